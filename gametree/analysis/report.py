"""What `search` tells its caller."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.limits import Progress
from gametree.analysis.search import Method, alpha_beta
from gametree.analysis.trace import Trace
from gametree.game import AnyGame, Move, Position, note_if_unequal
from gametree.values import Value, as_number, exactly


class Step(NamedTuple):
    """A visit to `node`, which is its moves joined by dots. α and β are as it was entered."""

    node: str
    alpha: float
    beta: float
    value: float


@dataclass(frozen=True)
class Search:
    """`line` is best play, and `best_move` its first move: None at a leaf or a chance node.

    `cut_leaves` are a number tree's leaves that were never visited, numbered from 1. `exact` is
    the value of a tree with chance.
    """

    value: float
    best_move: Move | None
    nodes_visited: int
    line: list[Move]
    cut_leaves: list[int] | None = None
    exact: Fraction | float | None = None
    steps: list[Step] | None = None
    trace: Trace | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        shown = ("value", "best_move", "nodes_visited", "line", "cut_leaves", "exact")
        known = [f"{name}={vars(self)[name]!r}" for name in shown if vars(self)[name] is not None]
        return f"Search({', '.join(known)}{', steps=[...]' if self.steps else ''})"


def search(
    game: AnyGame, root: Position, method: Method, with_steps: bool, progress: Progress
) -> Search:
    if method.remember:
        note_if_unequal(game, root, by_class=False)
    outline = game.outline(root)
    trace = Trace(game) if with_steps or outline.leaves else None

    def watch(visited: int, total: int | None) -> None:
        if with_steps and visited > limits.TRACE_NODES:
            raise limits.too_big("trace", limits.TRACE_NODES, "nodes")
        progress(visited, total)

    value, line, visited = alpha_beta(game, root, method, trace, watch)
    return Search(
        as_number(value),
        line[0] if line else None,
        visited,
        line,
        cut_leaves=trace.cut_leaves() if trace and outline.leaves else None,
        exact=_exact(value) if outline.has_chance else None,
        steps=_steps(trace) if trace and with_steps else None,
        trace=trace if with_steps else None,
    )


def _exact(value: Value) -> Fraction | float:
    return value if abs(value) == math.inf else exactly(value)


def _steps(trace: Trace) -> list[Step]:
    return [
        Step(node, as_number(visit.alpha), as_number(visit.beta), as_number(visit.value))
        for node, visit in trace.entered()
    ]
