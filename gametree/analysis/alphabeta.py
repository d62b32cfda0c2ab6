"""Alpha-beta search, left to right, from an infinite window."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.tree import Node, branches
from gametree.game import AnyGame, Move, Position, number_text

# What to do when a move can at best equal one already found: stop looking, or keep looking.
Equal = Literal["cut", "keep"]
CONVENTIONS: dict[Equal, str] = {
    "cut": "Equal values are cut (cut when α ≥ β).",
    "keep": "Equal values are kept (cut only when α > β).",
}


class Estimate(NamedTuple):
    """What the search proved about a node: its value, or only a bound on it."""

    value: float
    relation: Literal["=", "≤", "≥"] = "="

    def __str__(self) -> str:
        return f"{self.relation} {number_text(self.value)}".removeprefix("= ")


class Visit(NamedTuple):
    """A node that the search has finished with, and the moves that it cut there."""

    position: Position
    estimate: Estimate
    cut_moves: Sequence[Move]
    ply: int


@dataclass(frozen=True)
class Search:
    """`best_move` is the first that is proven to reach `value`; None in a finished game."""

    value: float
    best_move: Move | None
    nodes_visited: int


@dataclass(slots=True)
class _Frame:
    """A node being searched. Every number is from the side of its chooser, who wants it high."""

    position: Position
    sign: int
    moves: Sequence[Move]
    alpha: float
    beta: float
    tried: int = 0
    best: float = -math.inf
    best_index: int = 0
    # The true value lies between these, whatever the unseen leaves hold.
    floor: float = -math.inf
    ceiling: float = -math.inf

    def absorb(self, value: float, low: float, high: float) -> None:
        """Take in a child's result, given from Player 1's side."""
        if self.sign < 0:
            value, low, high = -value, -high, -low
        if value > self.best:
            self.best, self.best_index = value, self.tried - 1
            self.alpha = max(self.alpha, value)
        self.floor, self.ceiling = max(self.floor, low), max(self.ceiling, high)

    def result(self) -> tuple[float, float, float]:
        """The value and its bounds, from Player 1's side."""
        ceiling = self.ceiling if self.tried == len(self.moves) else math.inf
        if self.sign > 0:
            return self.best, self.floor, ceiling
        return -self.best, -ceiling, -self.floor


def alpha_beta(
    game: AnyGame,
    root: Position,
    equal: Equal = "cut",
    *,
    symmetry: bool = False,
    on_visit: Callable[[Visit], None] | None = None,
    progress: Progress = no_progress,
) -> Search:
    """Search on a stack of our own, as games can be long. Children are reported before parents."""

    def enter(position: Position, parent: _Frame | None) -> _Frame:
        sign = 1 if game.to_move(position) == 1 else -1
        alpha, beta = (parent.alpha, parent.beta) if parent else (-math.inf, math.inf)
        if parent and parent.sign != sign:
            alpha, beta = -beta, -alpha
        if position in on_path:
            first = [each.position for each in stack].index(position)
            raise limits.loop_error(game, position, [f.moves[f.tried - 1] for f in stack[first:]])
        on_path.add(position)
        if symmetry:
            kept = [moves[0] for _, moves in branches(game, position, symmetry)]
            return _Frame(position, sign, kept, alpha, beta)
        return _Frame(position, sign, game.moves(position), alpha, beta)

    if (outcome := game.outcome(root)) is not None:
        if on_visit:
            on_visit(Visit(root, Estimate(outcome), (), 0))
        return Search(outcome, None, 1)
    on_path: set[Position] = set()
    stack: list[_Frame] = []
    stack.append(enter(root, None))
    visited = 1
    while True:
        frame = stack[-1]
        cut = frame.best >= frame.beta if equal == "cut" else frame.best > frame.beta
        if frame.tried == len(frame.moves) or (cut and frame.tried):
            value, low, high = stack.pop().result()
            on_path.remove(frame.position)
            if on_visit:
                estimate = Estimate(value, "=" if low == high else "≥" if value == low else "≤")
                on_visit(Visit(frame.position, estimate, frame.moves[frame.tried :], len(stack)))
            if not stack:
                return Search(value, frame.moves[frame.best_index], visited)
            stack[-1].absorb(value, low, high)
            continue
        child = game.play(frame.position, frame.moves[frame.tried])
        frame.tried += 1
        visited += 1
        if visited > limits.SEARCH_NODES:
            raise limits.too_big("search", limits.SEARCH_NODES, "nodes")
        if visited % 20_000 == 0:
            progress(visited, None)
        if (outcome := game.outcome(child)) is None:
            stack.append(enter(child, frame))
        else:
            frame.absorb(outcome, outcome, outcome)
            if on_visit:
                on_visit(Visit(child, Estimate(outcome), (), len(stack)))


def search_tree(
    game: AnyGame, top: Node, equal: Equal, symmetry: bool = False, progress: Progress = no_progress
) -> tuple[Search, dict[Node, Estimate]]:
    """Search below `top`, and give what was proved at each of its nodes. Cut nodes are left out."""
    deepest = max(node.ply for node in top.walk())
    by_ply: list[list[Visit]] = [[] for _ in range(deepest + 1)]

    def note(visit: Visit) -> None:
        if visit.ply <= deepest:
            by_ply[visit.ply].append(visit)

    search = alpha_beta(
        game, top.position, equal, symmetry=symmetry, on_visit=note, progress=progress
    )
    estimates: dict[Node, Estimate] = {}
    layer = [top]
    for visits in by_ply:  # each ply is visited from left to right
        below: list[Node] = []
        for node, visit in zip(layer, visits, strict=True):
            estimates[node] = visit.estimate
            below += node.children[: len(node.children) - len(visit.cut_moves)]
        layer = below
    return search, estimates
