"""The first place where a search parts from the right one, and one sentence about it."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from gametree.analysis.search import CUTS_WHEN
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import as_number, number_text
from gametree.common.words import phrase, said, say, sentences
from gametree.comparing.attempts import Attempt, Run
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


def first_difference(
    tree: Tree, attempt: Attempt, right: RightSearch, run: Run, agrees: Callable[[str], object]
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
    assert right.style
    read, numbers = leaves_read(tree, attempt), leaf_numbers(tree)
    own, wanted = next(pair for pair in zip_longest(read, right.leaves) if pair[0] is not pair[1])
    is_early = wanted in read and numbers[own] > numbers[wanted]
    if own and own not in right.visits and not is_early:
        leaf, branch = own, next(node for node in own.path() if node not in right.visits)
        why = _why_cut(*right.windows[branch], attempt.hides_values)
    elif wanted in read:
        why = say(
            "You came to leaf {leaf} too late: try the moves as given, from left to right.",
            leaf=numbers[wanted],
        )
        return Difference(why, wanted)
    else:
        visited = {tree.nodes[each] for each in attempt.visits or []}
        leaf, branch = wanted, next(node for node in wanted.path()[1:] if node not in visited)
        why = _why_not_cut(*right.windows[branch])
    alpha, beta = map(number_text, right.windows[branch])
    why = said(why, leaf=numbers[leaf], alpha=alpha, beta=beta, sign=CUTS_WHEN[right.style.equal])
    return Difference(why, leaf, branch)


def _no_number(shown: str) -> str:
    if shown == "None":
        return say("You returned None: every way through your search must end in a return.")
    return say("You returned {shown}: return the value alone, as a number.", shown=shown)


def _why_cut(alpha: float, beta: float, hides_values: bool) -> str:
    """A phrase on a leaf that was read, but should have been cut."""
    if hides_values:
        return phrase(
            "You asked for the outcome of leaf {leaf}, which α = {alpha} {sign} β = {beta} cuts: "
            "that counts as reading it, even for a copy."
        )
    if alpha == beta:  # it may go on here, unless it has cut at equal values before
        return phrase(
            "You read leaf {leaf} at α = β = {alpha}, but elsewhere you cut on equal values: "
            "keep to one rule."
        )
    return phrase("You read leaf {leaf}, but α = {alpha} {sign} β = {beta} had already cut it.")


def _why_not_cut(alpha: float, beta: float) -> str:
    """A phrase on a leaf that was skipped, but should have been read."""
    if alpha < beta:
        return phrase("You skipped leaf {leaf}, but α = {alpha} < β = {beta} allows no cut.")
    return phrase(
        "You skipped leaf {leaf} at α = β = {alpha}, but elsewhere you go on at equal values: "
        "keep to one rule."
    )
