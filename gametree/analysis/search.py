"""The fast alpha-beta: the one in plain.py, with no limit on depth, and able to leave a trace."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.path import Path
from gametree.analysis.trace import Trace
from gametree.analysis.tree import branches
from gametree.game import AnyGame, Move, Position
from gametree.memory import MemoryGuard

# What to do when a move can at best equal one already found: stop looking, or keep looking.
Equal = Literal["cut", "keep"]
CONVENTIONS: dict[Equal, str] = {
    "cut": "Equal values are cut (cut when α ≥ β).",
    "keep": "Equal values are kept (cut only when α > β).",
}

_Result = tuple[float, Move]  # a node's value, and the first move that reaches it
# A call that yields each call that it would make, and is sent the result.
_Call: TypeAlias = Generator["_Call", _Result, _Result]


@dataclass(frozen=True)
class Search:
    """`best_move` is the first that is proven to reach `value`; None in a finished game.

    In a number tree, `cut_leaves` are the leaves that were never visited, numbered from 1.
    """

    value: float
    best_move: Move | None
    nodes_visited: int
    cut_leaves: list[int] | None = None

    def __repr__(self) -> str:
        known = (f"{name}={each!r}" for name, each in vars(self).items() if each is not None)
        return f"Search({', '.join(known)})"


def alpha_beta(
    game: AnyGame,
    root: Position,
    equal: Equal = "cut",
    *,
    symmetry: bool = False,
    exact_plies: float = 0,
    trace: Trace | None = None,
    progress: Progress = no_progress,
) -> Search:
    """Left to right. Nothing is cut in the first `exact_plies`, so their values are exact."""
    path, visited, cut_equal = Path(game), 1, equal == "cut"
    check_memory = MemoryGuard("search")
    _check_budget(game.outline(root, symmetry).least_visits)

    def moves_from(position: Position) -> Sequence[Move]:
        if symmetry:
            return [moves[0] for _, moves in branches(game, position, symmetry)]
        return game.moves(position)

    def visit(position: Position, ply: int, alpha: float, beta: float) -> _Call:
        nonlocal visited
        max_chooses, moves = game.to_move(position) == 1, moves_from(position)
        best, best_move = -math.inf if max_chooses else math.inf, moves[0]
        for tried, move in enumerate(moves, 1):
            child = game.play_listed(position, move)
            visited += 1
            if visited % limits.CHECK_EVERY == 1:
                _check_budget(visited)
                check_memory()
                progress(visited, None)
            if trace:
                trace.enter(child, move, alpha, beta)
            if (value := game.outcome(child)) is None:
                path.enter(child, move)
                value, _ = yield visit(child, ply + 1, alpha, beta)
                path.leave()
            if trace:
                trace.leave(value)
            if value > best if max_chooses else value < best:
                best, best_move = value, move
            if ply >= exact_plies:
                alpha, beta = (max(alpha, best), beta) if max_chooses else (alpha, min(beta, best))
                if alpha >= beta if cut_equal else alpha > beta:
                    if trace:
                        trace.cut(moves[tried:])
                    break
        return best, best_move

    if trace:
        trace.enter(root, None, -math.inf, math.inf)
    value, best_move = game.outcome(root), None
    if value is None:
        path.enter(root, None)
        value, best_move = _run(visit(root, 0, -math.inf, math.inf))
    if trace:
        trace.leave(value)
    return Search(value, best_move, visited)


def traced(
    game: AnyGame, root: Position, equal: Equal = "cut", exact_plies: float = 0
) -> tuple[Search, Trace]:
    """A search of a small tree, with its whole trace."""
    trace = Trace(game)
    return alpha_beta(game, root, equal, exact_plies=exact_plies, trace=trace), trace


def _run(call: _Call) -> _Result:
    """Recursion on a stack of our own, as games can be longer than Python's."""
    stack, result = [call], None
    while True:
        try:
            stack.append(next(stack[-1]) if result is None else stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
            if not stack:
                return result  # type: ignore[no-any-return]


def _check_budget(visited: int) -> None:
    if visited > limits.SEARCH_NODES:
        raise limits.too_big("search", limits.SEARCH_NODES, "nodes")
