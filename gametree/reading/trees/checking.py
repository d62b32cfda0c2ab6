"""From text to a number tree whose names and chances have been checked."""

import re
from fractions import Fraction

from gametree.errors import InputError, LimitError, note, quoted
from gametree.files import MAX_TEXT_CHARACTERS
from gametree.game import CHANCE
from gametree.reading.trees.dictionaries import is_dictionary, joined
from gametree.reading.trees.doubts import (
    refuse_decimal_commas,
    separator_doubts,
    stray_chance_doubts,
)
from gametree.reading.trees.nodes import MAX_DEPTH, NumberNode
from gametree.reading.trees.notations import DOUBTFUL, first_sign, refuse_other_notations
from gametree.reading.trees.syntax import EXAMPLE, Draft, read_draft, without_words
from gametree.values import require_short

_CHANCE = re.compile(r"[0-9]{1,15}/(?!0+$)[0-9]{1,15}|([0-9]{1,15}\.?|[0-9]{0,15}\.[0-9]{1,20})%?")


def read_tree(text: str) -> tuple[NumberNode, str]:
    """The tree, and the text that follows it."""
    if len(text.strip()) > MAX_TEXT_CHARACTERS:
        raise LimitError("A number tree holds at most 1 MB of text. Try one of its branches.")
    refuse_other_notations(text)
    leaves = without_words(text)
    refuse_decimal_commas(leaves)
    draft, rest = read_draft(text)
    if draft.label is not None:
        raise InputError(
            f"No move leads to the root, so it has no label. To name it, write "
            f"{quoted(draft.label + '=')} before it."
        )
    doubts: list[str] = []
    tree = _checked(joined(draft) if is_dictionary(draft) else draft, {}, doubts, 0)
    doubts += separator_doubts(leaves)
    for doubt in doubts or filter(None, [first_sign(DOUBTFUL, text)]):
        note(doubt)
    return tree, rest


def _checked(draft: Draft, named: dict[str, Draft], doubts: list[str], depth: int) -> NumberNode:
    if draft.name and named.setdefault(draft.name, draft) is not draft:
        raise InputError(
            f"The name {quoted(draft.name)} is used twice, {named[draft.name].where} and "
            f"{draft.where}. Rename one of them."
        )
    if draft.value is not None:
        return NumberNode((), draft.value, None, draft.name)
    if draft.children is None and re.fullmatch(r"-?[0-9.]+", draft.name):
        raise InputError(
            f"{quoted(draft.name)} {draft.where} is in quotes, so it is a name. "
            "Take the quotes off."
        )
    if draft.children is None:
        raise InputError(
            f"{quoted(draft.name)} {draft.where} is not a number, and is never defined as a name. "
            f"Define a name like B=3 or B[3,12], and put one with a space in quotes. {EXAMPLE}"
        )
    if depth == MAX_DEPTH:
        raise LimitError(f"A number tree is at most {MAX_DEPTH} deep. Try a shallower one.")
    children = tuple([_checked(child, named, doubts, depth + 1) for child in draft.children])
    labels = tuple([child.label or "" for child in draft.children])
    chances = _chances(draft, draft.children) if draft.kind == CHANCE else ()
    node = NumberNode(children, 0, draft.kind, draft.name, labels if any(labels) else (), chances)
    if node.labels or chances:
        doubts += stray_chance_doubts(node)
    return node


def _chances(parent: Draft, children: list[Draft]) -> tuple[Fraction, ...]:
    if not any(child.label for child in children):
        return (Fraction(1, len(children)),) * len(children)
    chances, total = tuple(map(_chance, children)), Fraction()
    for chance in chances:
        total = require_short(total + chance)
    if total != 1:
        raise InputError(
            f"In the chance node {parent.where}, the chances add up to {total}, not 1. "
            "Change them; a fraction such as 1/3 is exact."
        )
    return chances


def _chance(draft: Draft) -> Fraction:
    if not draft.label:
        raise InputError(
            f"The branch {draft.where} has no chance, though others beside it do. "
            "Give one to all of them, like 1/6:8, or to none."
        )
    if not _CHANCE.fullmatch(draft.label):
        raise InputError(
            f"{quoted(draft.label)} {draft.where} is not a chance. Write it like 1/6, 0.25 or 25%."
        )
    return Fraction(draft.label.removesuffix("%")) / (100 if "%" in draft.label else 1)
