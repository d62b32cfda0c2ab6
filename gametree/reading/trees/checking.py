"""From text to a typed tree whose names, leaves and chances have been checked."""

import re
from fractions import Fraction

from gametree.errors import InputError, note, quoted
from gametree.game import CHANCE
from gametree.reading.trees.doubts import stray_chance_doubts
from gametree.reading.trees.drafts import Draft, read_chance, too_deep, total_of
from gametree.reading.trees.nodes import MAX_DEPTH, MAX_NAME, TypedNode
from gametree.reading.trees.notations import read_draft
from gametree.reading.trees.syntax import EXAMPLE

_CHANCE = re.compile(r"[0-9]{1,15}/(?!0+$)[0-9]{1,15}|([0-9]{1,15}\.?|[0-9]{0,15}\.[0-9]{1,20})%?")
_LIKE_A_NUMBER = re.compile(r"[-+.]?[0-9]")
_SURELY_TEXT = re.compile(r"[^\W\d]|\?|\.\.\.|[^\x00-\x7f–]")  # what a slip in a number never holds


def read_tree(text: str) -> tuple[TypedNode, str]:
    """Read a number tree in any notation. Gives the tree, and the text that follows it."""
    draft, rest, vague_doubt = read_draft(text)
    if draft.label is not None:
        raise InputError(
            f"No move leads to the root, so it has no label. To name it, write "
            f"{quoted(draft.label + '=')} before it."
        )
    doubts: list[str] = []
    tree = _checked(draft, doubts, 0)
    for doubt in dict.fromkeys(doubts or filter(None, [vague_doubt])):
        note(doubt)
    return tree, rest


def _checked(draft: Draft, doubts: list[str], depth: int) -> TypedNode:
    """Turn a draft and all below it into nodes. Notes for the user are added to `doubts`."""
    name = checked_word(draft.name, draft) if draft.name else ""
    if draft.children is None:
        if draft.word is None and draft.value is not None:
            return TypedNode((), draft.value, None, name)
        return TypedNode(name=name, text=_leaf_text(draft))
    if not draft.children:
        raise InputError(f"The list {draft.where} is empty. {EXAMPLE}")
    if depth == MAX_DEPTH:
        raise too_deep()
    if draft.word is not None and draft.kind is None:
        if name:
            raise InputError(
                f"The node {draft.where} has the kind {quoted(draft.word)}, not max, min or chance."
            )
        name = checked_word(draft.word, draft)
    children = tuple([_checked(child, doubts, depth + 1) for child in draft.children])
    return with_branches(TypedNode(children, draft.value, draft.kind, name), draft, doubts)


def with_branches(node: TypedNode, draft: Draft, doubts: list[str]) -> TypedNode:
    """Give the node the labels and chances that were typed before its children."""
    labels, odds = _labels_and_odds(node.kind == CHANCE, draft.children or [])
    if not labels and node.kind != CHANCE:
        return node
    chances = _chances(draft, draft.children or [], odds) if node.kind == CHANCE else ()
    node = node._replace(labels=labels, chances=chances, odds=odds)
    doubts += stray_chance_doubts(node)
    return node


def checked_word(word: str, draft: Draft) -> str:
    """The word, if it is fit to be a name or a label."""
    if not 0 < len(word) <= MAX_NAME or not word.isprintable():
        raise InputError(
            f"{quoted(word)} {draft.where} cannot be a name or a label. "
            f"Use 1 to {MAX_NAME} characters that can be printed."
        )
    return word


def _leaf_text(draft: Draft) -> str:
    """The text of a leaf that is no number. What looks like a mistyped number is refused."""
    if draft.word is None or draft.value is not None:
        raise InputError(f"The leaf {draft.where} needs one value. Give a number, or ? if unknown.")
    if draft.quoted_word and re.fullmatch(r"-?[0-9.]*[0-9]\.?", draft.word):
        raise InputError(
            f"{quoted(draft.word)} {draft.where} is in quotes, so it is a text. "
            "Take the quotes off."
        )
    if not (draft.quoted_word or _SURELY_TEXT.search(draft.word)):
        raise InputError(
            f"{quoted(draft.word)} {draft.where} is not a number. A leaf is one number, like 3, "
            "-0.5 or 1/3, or else a text in quotes."
        )
    return checked_word(draft.word, draft)


def _labels_and_odds(by_chance: bool, children: list[Draft]) -> tuple[tuple[str, ...], ...]:
    """The children's labels, and their chances as typed. Each is empty if no child has one.

    Under chance, a lone label that begins like a number is the chance.
    """
    if all(child.label is None for child in children):
        return (), ()
    pairs = []
    for child in children:
        label = "" if child.label is None else checked_word(child.label, child)
        if child.chance is not None and not by_chance:
            raise InputError(
                f"{quoted(child.chance)} {child.where} is a second label. A branch has one label "
                "and, under chance, its chance."
            )
        is_chance = by_chance and child.chance is None and _LIKE_A_NUMBER.match(label)
        pairs.append(("", label) if is_chance else (label, child.chance or ""))
    return tuple(column if any(column) else () for column in zip(*pairs, strict=True))


def _chances(parent: Draft, children: list[Draft], odds: tuple[str, ...]) -> tuple[Fraction, ...]:
    """The exact chance of each child. If none was typed, all are equally likely."""
    if not odds:
        return (Fraction(1, len(children)),) * len(children)
    chances = tuple(map(_chance, odds, children))
    if (total := total_of(chances)) != 1:
        raise InputError(
            f"In the chance node {parent.where}, the chances add up to {total}, not 1. "
            "Change them; a fraction such as 1/3 is exact."
        )
    return chances


def _chance(text: str, draft: Draft) -> Fraction:
    if not text:
        raise InputError(
            f"The branch {draft.where} has no chance, though others beside it do. "
            "Give one to all of them, like 1/6:8, or to none."
        )
    if not _CHANCE.fullmatch(text):
        raise InputError(
            f"{quoted(text)} {draft.where} is not a chance. Write it like 1/6, 0.25 or 25%."
        )
    return read_chance(text)
