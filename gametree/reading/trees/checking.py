"""From text to a number tree whose names, leaves and chances have been checked."""

import re
from collections.abc import Callable

from gametree.errors import InputError, quoted
from gametree.game import CHANCE
from gametree.reading.trees.chances import chances_of, refuse_chances_as_labels
from gametree.reading.trees.choosers import chooser_in, choosers_hinted
from gametree.reading.trees.drafts import Draft, require_short_text, too_deep
from gametree.reading.trees.nodes import MAX_DEPTH, MAX_NAME, TypedNode
from gametree.reading.trees.notations import read_draft
from gametree.reading.trees.syntax import EXAMPLE
from gametree.reading.trees.which_game import games_that_fit

_SURELY_TEXT = re.compile(r"[^\W\d]|\?|\.\.\.|[^\x00-\x7f–]")  # what a slip in a number never holds


def read_tree(text: str) -> tuple[TypedNode, str]:
    """Read a number tree in any notation. Gives the tree, and the text that follows it."""
    require_short_text(text)
    if "(" in text and games_that_fit(text) == ["payoffs"]:
        raise InputError(
            "This tree has a payoff for each player, so it is of the game called payoffs. "
            "For a number tree, put each node's children in square brackets."
        )
    draft, rest = read_draft(text, payoffs=False)
    return _checked(draft, 0), rest


def _checked(draft: Draft, depth: int) -> TypedNode:
    """Turn a draft and all below it into nodes."""
    if draft.children is None:
        name = checked_word(draft.name, draft) if draft.name else ""
        if draft.word is None and draft.value is not None:
            return TypedNode(value=draft.value, name=name, origin=draft.where.origin)
        return TypedNode(name=name, text=_leaf_text(draft), origin=draft.where.origin)
    if draft.name and draft.word and draft.children and draft.kind is None:
        raise InputError(
            f"The node {draft.where} has the kind {quoted(draft.word)}, not max, min or chance."
        )
    name = checked_word(draft.own_name, draft) if draft.own_name else ""
    kind = _chooser(draft, name)
    node = parent_node(draft, kind, depth, lambda child: _checked(child, depth + 1))
    return node._replace(value=draft.value, name=name)


def _chooser(draft: Draft, name: str) -> int | None:
    """Who chooses at a parent, if its kind, its name or its label says so."""
    for who in (draft.kind, chooser_in(name), chooser_by_label(draft)):
        if who is not None:
            return who
    if choosers_hinted(name):
        raise InputError(
            f"{quoted(name)} {draft.where} could say who chooses there, or be only a name. Say "
            f"which: write {quoted(name)}=max, =min or =chance."
        )
    return None


def chooser_by_label(draft: Draft) -> int | None:
    """Who chooses after a label such as "min:". One that begins with a number may be "5 min"."""
    return chooser_in(draft.label) if draft.label and not draft.label[0].isdigit() else None


def parent_node(
    draft: Draft, kind: int | None, depth: int, checked: Callable[[Draft], TypedNode]
) -> TypedNode:
    """A parent of either game, with its `checked` children and their labels and chances."""
    children = draft.children or []
    if not children:
        raise InputError(f"The list {draft.where} is empty. {EXAMPLE}")
    if depth == MAX_DEPTH:
        raise too_deep()
    chances = chances_of(draft) if kind == CHANCE else ()
    if kind is None:
        refuse_chances_as_labels(draft)
    for child in children:
        if child.chance is not None and not chances:
            raise InputError(
                f"{quoted(child.chance)} {child.where} is a second label, or a chance. A branch "
                "has one label and, below a node that is marked as chance, its chance."
            )
    labels = tuple("" if c.label is None else checked_word(c.label, c) for c in children)
    odds = tuple(child.chance for child in children if child.chance)
    nodes = tuple([checked(child) for child in children])
    labels = labels if any(labels) else ()
    return TypedNode(nodes, None, kind, "", labels, chances, odds, origin=draft.where.origin)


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
    if draft.is_quoted and re.fullmatch(r"-?[0-9.]*[0-9]\.?", draft.word):
        raise InputError(
            f"{quoted(draft.word)} {draft.where} is in quotes, so it is a text. "
            "Take the quotes off."
        )
    if not (draft.is_quoted or _SURELY_TEXT.search(draft.word)):
        raise InputError(
            f"{quoted(draft.word)} {draft.where} is not a number. A leaf is one number, like 3, "
            "-0.5 or 1/3, with no decimal comma; or else a text in quotes."
        )
    return checked_word(draft.word, draft)
