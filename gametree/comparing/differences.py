"""The first place where a search parts from the right one, and one sentence about it."""

from collections.abc import Callable, Sequence
from itertools import takewhile, zip_longest
from operator import is_
from typing import NamedTuple

from gametree.analysis.search import CUTS_WHEN
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import as_number, number_text
from gametree.common.words import say, sentences
from gametree.comparing.attempts import Attempt
from gametree.comparing.causes import Experiments
from gametree.comparing.styles import RightSearch


class Difference(NamedTuple):
    """One sentence on what the search did wrong, and where a figure should show it."""

    why: str
    node: TreeNode | None  # the one to mark
    branch: TreeNode | None = None  # the one that was cut, or should have been


def leaves_read(tree: Tree, attempt: Attempt) -> list[TreeNode]:
    """The leaves that the search visited, in its order."""
    return [tree.nodes[each] for each in attempt.visits or [] if not tree.nodes[each].children]


def leaf_numbers(tree: Tree) -> dict[TreeNode, int]:
    """Number the leaves from the left, from 1."""
    leaves = (node for node in tree.nodes if not node.children)
    return {leaf: number for number, leaf in enumerate(leaves, 1)}


def matches(tree: Tree, attempt: Attempt, right: RightSearch) -> bool:
    """Whether the search found the right value and, for alpha-beta, read the right leaves."""
    reads_alike = right.style is None or leaves_read(tree, attempt) == right.leaves
    return attempt.value == as_number(right.value) and reads_alike


def nearest(tree: Tree, attempt: Attempt, rights: Sequence[RightSearch]) -> RightSearch:
    """The right search that this one follows for longest."""
    read = leaves_read(tree, attempt)
    return max(rights, key=lambda right: sum(takewhile(bool, map(is_, read, right.leaves))))


def first_difference(
    tree: Tree,
    attempt: Attempt,
    right: RightSearch,
    run: Callable[[str], Attempt],
    agrees: Callable[[str], bool],
) -> Difference:
    """Explain what went wrong: a fault, the value, or else the first leaf that differs.

    `run` and `agrees` try the search on other trees.
    """
    if attempt.fault:
        last = tree.nodes[attempt.visits[-1]] if attempt.visits else None
        if attempt.line:
            gaps = {"line": attempt.line, "cause": attempt.fault}
            return Difference(say("Your search stopped on line {line}: {cause}.", **gaps), last)
        return Difference(say("Your search stopped: {cause}.", cause=attempt.fault), last)
    if attempt.value is None:
        return Difference(_no_number(attempt.shown), tree.root)
    experiments = Experiments(tree, run)
    if attempt.value == as_number(right.value):
        difference = _wrong_leaf(tree, attempt, right)
    else:
        difference = Difference(*experiments.cause(attempt.value, set(leaves_read(tree, attempt))))
    if difference.node is tree.root or not agrees(experiments.text(experiments.in_tens())):
        return difference
    advice = say(
        "With leaves such as 10, 20 and 30 it goes right, so look for a margin, a rounding, or a "
        "number in place of ∞."
    )
    return difference._replace(why=sentences(difference.why, advice))


def _wrong_leaf(tree: Tree, attempt: Attempt, right: RightSearch) -> Difference:
    """The first difference in the leaves that were read."""
    read, numbers = leaves_read(tree, attempt), leaf_numbers(tree)
    own, wanted = next(pair for pair in zip_longest(read, right.leaves) if pair[0] is not pair[1])
    is_early = wanted in read and numbers[own] > numbers[wanted]
    if own and own not in right.visits and not is_early:
        return _not_cut(tree, own, attempt, right)
    return _not_read(tree, wanted, attempt, right)


def _no_number(shown: str) -> str:
    if shown == "None":
        return say("You returned None: every way through your search must end in a return.")
    return say("You returned {shown}: return the value alone, as a number.", shown=shown)


def _gaps(tree: Tree, leaf: TreeNode, window: tuple[float, float]) -> dict[str, object]:
    """What fills the gaps of a sentence about a leaf."""
    alpha, beta = map(number_text, window)
    return {"leaf": leaf_numbers(tree)[leaf], "alpha": alpha, "beta": beta}


def _not_cut(tree: Tree, leaf: TreeNode, attempt: Attempt, right: RightSearch) -> Difference:
    """The difference at a leaf that was read, but should have been cut."""
    assert right.style
    branch = next(node for node in leaf.path() if node not in right.visits)
    alpha, beta = window = right.windows[branch]
    gaps = _gaps(tree, leaf, window) | {"sign": CUTS_WHEN[right.style.equal]}
    if attempt.hides_values:
        why = say(
            "You asked for the outcome of leaf {leaf}, which α = {alpha} {sign} β = {beta} cuts: "
            "that counts as reading it, even for a copy.",
            **gaps,
        )
    elif alpha == beta:  # it may go on here, unless it has cut at equal values before
        why = say(
            "You read leaf {leaf} at α = β = {alpha}, but elsewhere you cut on equal values: "
            "keep to one rule.",
            **gaps,
        )
    else:
        why = say(
            "You read leaf {leaf}, but α = {alpha} {sign} β = {beta} had already cut it.", **gaps
        )
    return Difference(why, leaf, branch)


def _not_read(tree: Tree, leaf: TreeNode, attempt: Attempt, right: RightSearch) -> Difference:
    """The difference at a leaf that was skipped, or read too late."""
    visited = {tree.nodes[each] for each in attempt.visits or []}
    if leaf in visited:
        why = say(
            "You came to leaf {leaf} too late: try the moves as given, from left to right.",
            leaf=leaf_numbers(tree)[leaf],
        )
        return Difference(why, leaf)
    branch = next(node for node in leaf.path()[1:] if node not in visited)
    alpha, beta = window = right.windows[branch]
    gaps = _gaps(tree, leaf, window)
    if alpha < beta:
        why = say("You skipped leaf {leaf}, but α = {alpha} < β = {beta} allows no cut.", **gaps)
    else:
        why = say(
            "You skipped leaf {leaf} at α = β = {alpha}, but elsewhere you go on at equal values: "
            "keep to one rule.",
            **gaps,
        )
    return Difference(why, leaf, branch)
