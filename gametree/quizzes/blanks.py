"""What a question asks, blank by blank, with every answer that a right method can give."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, Literal, NamedTuple

from gametree.analysis.induction import passed_over, ties_matter
from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import TreeNode
from gametree.common.values import average, is_unknown
from gametree.drawing.diagram import Node
from gametree.drawing.views.questions import Question
from gametree.drawing.views.trees import TreeDiagram
from gametree.errors import InputError, if_installed
from gametree.game import CHANCE


class Blank(NamedTuple):
    """One thing to answer. The `node` is the moves that lead to it, joined by dots."""

    node: str
    asks: Literal["value", "move", "read", "payoff"]
    right: list[str]


class UnmarkableError(InputError):
    """A question that no machine can mark."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        remedy = remedy or if_installed("Write it as .pdf or .tex.", "Print it instead.")
        super().__init__(f"A quiz cannot mark this, as {cause}. {remedy}")


def blanks_of(question: Question | None) -> list[tuple[TreeNode, Blank]]:
    """The blanks in reading order, each with its node."""
    if not (question and question.record):
        raise UnmarkableError("its answer is drawn by hand, or has no numbers to check")
    record, diagram = question.record, question.diagram
    parents = diagram.parents
    if not parents:
        raise UnmarkableError("it has no branch")
    if any(set(key.children) - set(diagram.children(key)) for key in parents):
        raise UnmarkableError(
            "a strategy leaves out moves, and so gives the best ones away", "Take it off."
        )
    if record.values == "payoffs":
        found = _of_induction(record, parents)
    elif question.convention:
        found = _of_alpha_beta(record, diagram)
    else:
        found = ((key, "value", [record.findings[key].value]) for key in parents)
    return [
        (key, Blank(".".join(diagram.nodes[key].way), asks, [*map(as_answer, right)]))
        for key, asks, right in found
    ]


def as_answer(value: object) -> str:
    """A value or a move as plain text, such as -3, 7/3 or inf."""
    text = str(value).replace("−", "-")
    return text.removesuffix(".0") if isinstance(value, float) else text


def value_shown(leaf: Node) -> Any:
    """The number that a student reads at a leaf: its own, or one that is given under it."""
    return leaf.badge.value if leaf.value is None and leaf.badge else leaf.value


_Found = Iterator[tuple[TreeNode, Any, Sequence[object]]]


def _of_alpha_beta(record: AnyRecord, diagram: TreeDiagram) -> _Found:
    """Bounds are left to paper, as fail-soft and fail-hard give different ones."""
    root, game = record.tree.root, record.tree.game

    def worth(key: TreeNode) -> Any:
        """The minimax value, if every unknown leaf is as bad as can be for the root's player."""
        if not (values := [*map(worth, diagram.children(key))]):
            if is_unknown(value := value_shown(diagram.nodes[key])):
                return -inf if game.to_move(root.position) == 1 else inf
            return -value if key in (record.negated or ()) else value
        if (chooser := game.to_move(key.position)) == CHANCE:
            return average(game.chances(key.position), values)
        return max(values) if chooser == 1 else min(values)

    yield root, "value", [record.at_root.value]
    if record.at_root.best:  # a move that was cut at an equal bound may be as good, or worse
        best = worth(root)
        yield root, "move", [child.move for child in root.children if worth(child) == best]
    for leaf in diagram.leaves:
        yield leaf, "read", ["yes" if leaf in record.findings else "no"]


def _of_induction(record: AnyRecord, parents: Sequence[TreeNode]) -> _Found:
    if ties_matter(record):
        raise UnmarkableError("a player has equally good moves that lead to different results")
    for key in parents:
        if best := record.findings[key].best:
            tied = {*best, *passed_over(record, key)}
            yield key, "move", [child.move for child in key.children if child in tied]
    yield from ((record.tree.root, "payoff", [each]) for each in record.at_root.value)
