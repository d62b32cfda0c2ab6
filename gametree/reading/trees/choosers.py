"""Names that say who chooses at a node, such as Top (MIN), maximizer or Nature."""

import re
from functools import lru_cache

from gametree.game import CHANCE

KINDS = {"max": 1, "min": 2, "chance": CHANCE}
_WORDS = {
    1: r"m[aá]x(imi[sz]\w*|imier\w*|imum|imo)?",
    2: r"m[ií]n(imi[sz]\w*|imier\w*|imum|imo)?",
    CHANCE: r"chance|nature|avg|average|mean|exp|expect(ed|ation)?|rand|random|stochastic"
    r"|azar|naturaleza|aleatori[oa]|hasard|aléatoire|zufall\w*|natur",
}
# Beside such a word, these change nothing: MAX to move, chance node 2, B_min.
_FILLER = re.compile(
    r"node|player|agent|turn|moves?|plays|chooses|to|the|level|layer|value|event|root|top|left"
    r"|right|nodo|jugador|nœud|noeud|joueur|knoten|spieler|d[eu]|.|[0-9]+"
)
_PARTS = re.compile(r"[()\[\]:,]|\s[-–—]\s")


def _words_of(name: str) -> list[str]:
    """The words of a name, also where they run together: minNode, MIN1, chancenode."""
    apart = re.sub("(?<=[a-z])(?=[A-Z])|(?=node|player|knoten)", " ", name)
    return re.findall(r"[^\W\d_]+|[0-9]+", apart.lower())


def _chooser_of(word: str) -> int | None:
    return next((who for who, pattern in _WORDS.items() if re.fullmatch(pattern, word)), None)


@lru_cache(maxsize=1_000)
def chooser_in(name: str) -> int | None:
    """Who chooses, if the name says that and no more, or says it in a part of its own."""
    for part in reversed(_PARTS.split(name)):
        telling = [word for word in _words_of(part) if not _FILLER.fullmatch(word)]
        if len(telling) == 1 and (who := _chooser_of(telling[0])) is not None:
            return who
    return None


def choosers_hinted(name: str) -> set[int | None]:
    """Whom a name mentions, perhaps by accident, as "Last chance" does."""
    return {*map(_chooser_of, _words_of(name))} - {None}
