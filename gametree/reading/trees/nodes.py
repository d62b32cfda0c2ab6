"""The nodes of a typed tree, and writing them as text that reads back."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gametree.common.values import Value, is_unknown
from gametree.game import CHANCE
from gametree.reading.trees.choosers import KINDS, choosers_hinted

MAX_DEPTH = 100
MAX_NAME = 100
_KIND_WORDS: dict[int | None, str] = {chooser: word for word, chooser in KINDS.items()}
# Such as $a_{12}$, whose brackets are not the tree's. Prices, as in [$5:1, $7:2], do not fit.
FORMULA = r"\$[^$\s,:\\_^]*+[\\_^][^$\n]{0,100}+\$(?![0-9])"
_PLAIN_WORD = re.compile(r"[\w+-][\w.+-]*")
_PLAIN_PLAYER = re.compile(r"\w[\w.+-]*( [\w.+-]+)*")
_PLAIN_LEAF = re.compile(r"(?!inf|max|min|chance)[^\W\d][\w.+-]*|\?", re.IGNORECASE)


class TypedNode(NamedTuple):
    """One checked node of a typed tree, with all that is below it.

    A leaf has a `value`, a `text` or `payoffs`. A parent's `value` is an estimate.
    """

    children: tuple["TypedNode", ...] = ()
    value: Value | None = None
    kind: int | None = None  # who chooses here, if the text says so
    name: str = ""
    labels: tuple[str, ...] = ()  # of the moves to the children, if any has one
    chances: tuple[Fraction, ...] = ()
    odds: tuple[str, ...] = ()  # the chances as they were typed, if they were
    text: str = ""
    payoffs: tuple[Value, ...] = ()
    information_set: str = ""


def write_node(node: TypedNode, is_root: bool = True) -> str:
    """Write a number tree in our own brackets."""
    name = f"{as_word(node.name)}=" if node.name else ""
    if not node.children:
        return name + (as_word(node.text, _PLAIN_LEAF) or str(node.value))
    parts = [write_node(child, False) for child in node.children]
    if node.children[0].text and not node.children[0].name and (is_root or parts[0][0] == "'"):
        parts[0] = f"={parts[0]}"  # or it could pass for the name of its list
    head = [_KIND_WORDS.get(node.kind), None if node.value is None else str(node.value)]
    return f"{name}{' '.join(filter(None, head))}[{labelled(node, parts)}]"


def write_payoff_tree(node: TypedNode, players: Sequence[str]) -> str:
    """Write a tree with payoffs in our own brackets."""
    if not node.children:
        words = (as_word(str(p), _PLAIN_LEAF) if is_unknown(p) else str(p) for p in node.payoffs)
        return f"({','.join(words)})"
    chooser = "chance" if node.kind == CHANCE else player_word(players[(node.kind or 1) - 1])
    where = f"#{as_word(node.information_set)}" if node.information_set else ""
    children = [write_payoff_tree(child, players) for child in node.children]
    return f"{chooser}{where}[{labelled(node, children)}]"


def player_word(name: str) -> str:
    """A player's name, in quotes if it needs them or could pass for chance."""
    return _in_quotes(name) if CHANCE in choosers_hinted(name) else as_word(name, _PLAIN_PLAYER)


def labelled(node: TypedNode, children: list[str]) -> str:
    """Join the children's texts with commas, each after its move's label and chance."""
    for column in (node.odds, [*map(as_word, node.labels)]):
        for index, word in enumerate(column):
            children[index] = f"{word}:{children[index]}" if word else children[index]
    return ",".join(children)


def as_word(text: str, plain: re.Pattern[str] = _PLAIN_WORD) -> str:
    """Put text in quotes, unless it is `plain` enough to read back without them."""
    is_plain = not text or plain.fullmatch(text) or re.fullmatch(FORMULA, text)
    return text if is_plain else _in_quotes(text)


def _in_quotes(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def mirrored(node: TypedNode) -> TypedNode:
    """The tree with every node's children in the opposite order."""
    children = tuple(map(mirrored, reversed(node.children)))
    return node._replace(
        children=children,
        labels=node.labels[::-1],
        chances=node.chances[::-1],
        odds=node.odds[::-1],
    )
