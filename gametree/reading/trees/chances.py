"""The chances on the branches of a chance node, wherever in their labels they were typed."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce

from gametree.common.values import require_short
from gametree.errors import InputError, quoted
from gametree.reading.trees.drafts import Draft, plain_fractions
from gametree.reading.trees.nodes import MAX_NAME

_CHANCE = re.compile(r"[0-9]{1,15}/(?!0+$)[0-9]{1,15}|([0-9]{1,15}\.?|[0-9]{0,15}\.[0-9]{1,20})%?")
_LIKE_A_NUMBER = re.compile(r"[-+.]?[0-9]")
_IN_WORDS = re.compile(
    r"""
    [($]* (?: \b[pP]\w* \ ?=\ ? )?                                       # Heads (p = …
    ( [0-9]+ \ ?/\ ? [0-9]+ | [0-9]*[.,][0-9]+ (?:\ ?%)? | [0-9]+\ ?% )  # 1/4   0.25   25%
    [$)]*
    """,
    re.VERBOSE,
)


def chances_of(parent: Draft) -> tuple[Fraction, ...]:
    """The exact chance of each child of a chance node. If none was typed, all are equal.

    A chance that stands in a label or a name is moved to the child's `chance`.
    """
    children = parent.children or []
    for child in children:
        _move_chance_out(child)
    if not any(child.chance for child in children):
        _refuse_chances_as_numbers(parent, children)
        return (Fraction(1, len(children)),) * len(children)
    chances = tuple(map(_chance, children))
    if (total := total_of(chances)) != 1:
        raise InputError(
            f"In the chance node {parent.where}, the chances add up to {total}, not 1. "
            "Change them; a fraction such as 1/3 is exact."
        )
    return chances


def refuse_chances_as_labels(parent: Draft) -> None:
    """Refuse a node whose branches read like chances, though it does not say who chooses."""
    texts = [each.label or each.name or each.word or "" for each in parent.children or []]
    if all(texts) and _add_up_to_one([_split(text)[1] for text in texts]):
        raise InputError(
            f"The labels below the node {parent.where} add up to 1. If they are chances, write "
            "chance before its bracket. If they are moves, write max or min, or a player in quotes."
        )


def total_of(chances: Iterable[Fraction]) -> Fraction:
    """Add up chances, and refuse them as soon as the sum has too many digits."""
    return reduce(lambda total, chance: require_short(total + chance), chances, Fraction())


def _split(text: str) -> tuple[str, str]:
    """Part "Heads (0.9)" into its words and its chance. Several chances come as one text."""
    if text.isalpha() or len(text) > MAX_NAME:  # it has no chance, or will be refused
        return text, ""
    plain = re.sub(r"(?i) ?(\\%|per ?cent\b)", "%", plain_fractions(text))
    plain = re.sub("(?<=[0-9]) (in|out of) (?=[0-9])", "/", plain)
    if not (found := _IN_WORDS.findall(plain)):
        return text, ""
    rest = " ".join(_IN_WORDS.sub(" ", plain).split()).strip(" ,")
    return rest, " ".join(each.replace(" ", "") for each in found)


def _move_chance_out(child: Draft) -> None:
    """Look in the label, then the name, then a parent's words. A bare number is a chance too."""
    for field in ("label", "name", "word") if child.children else ("label", "name"):
        if child.chance is None and (text := getattr(child, field)):
            rest, chance = _split(text)
            if (chance and rest in ("-", "+")) or (field == "label" and _LIKE_A_NUMBER.match(rest)):
                rest, chance = "", text
            if chance:
                child.chance = chance
                setattr(child, field, rest or None)


def _refuse_chances_as_numbers(parent: Draft, children: Sequence[Draft]) -> None:
    """Refuse chance[[0.5, 3], [0.5, 9]] and chance[0.5[3], 0.5[9]], whose chances look equal."""
    estimates = [child.typed for child in children if child.children]
    leaves = [leaf.typed for child in children for leaf in child.children or [child]]
    if any(map(_add_up_to_one, [estimates, leaves[::2], leaves[1::2]])):
        raise InputError(
            f"Some numbers below the chance node {parent.where} add up to 1, so they could be its "
            "chances, or else values. Put each chance before a colon, like chance[0.5:3, 0.5:9]."
        )


def _add_up_to_one(texts: Sequence[str]) -> bool:
    """Whether there are several, all between 0 and 1, whose sum is 1."""
    parts = [_exactly(text) for text in map(plain_fractions, texts) if _CHANCE.fullmatch(text)]
    return len(parts) == len(texts) > 1 and all(parts) and total_of(parts) == 1


def _chance(child: Draft) -> Fraction:
    if not child.chance:
        raise InputError(
            f"The branch {child.where} has no chance, though others beside it do. "
            "Give one to all of them, like 1/6:8 or 0.5:8 with no decimal comma, or to none."
        )
    child.chance = plain_fractions(child.chance)
    if not _CHANCE.fullmatch(child.chance):
        raise InputError(
            f"{quoted(child.chance)} {child.where} is not a chance. "
            "Write it like 1/6, 0.25 or 25%, with no decimal comma."
        )
    return _exactly(child.chance)


def _exactly(text: str) -> Fraction:
    return Fraction(text.removesuffix("%")) / (100 if "%" in text else 1)
