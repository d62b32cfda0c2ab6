"""The fast alpha-beta: the one in plain.py, with no limit on depth, and able to leave a trace."""

import math
from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.path import Path
from gametree.analysis.trace import Trace
from gametree.analysis.tree import branches
from gametree.game import CHANCE, AnyGame, Move, Position
from gametree.memory import MemoryGuard
from gametree.values import Value, average

# What to do when a move can at best equal one already found: stop looking, or keep looking.
Equal = Literal["cut", "keep"]
CONVENTIONS: dict[Equal, str] = {
    "cut": "Equal values are cut (cut when α ≥ β).",
    "keep": "Equal values are kept (cut only when α > β).",
}

_Line: TypeAlias = "tuple[Move, _Line] | None"  # a move and the rest, so that nothing is copied
_Result: TypeAlias = tuple[Value, _Line]
# A call that yields each call that it would make, and is sent the result.
_Call: TypeAlias = Generator["_Call", _Result, _Result]


class Found(NamedTuple):
    """`line` is best play, as far as a leaf or a chance node."""

    value: Value
    line: list[Move]
    nodes_visited: int


def alpha_beta(
    game: AnyGame,
    root: Position,
    equal: Equal = "cut",
    *,
    symmetry: bool = False,
    exact_plies: float = 0,
    trace: Trace | None = None,
    progress: Progress = no_progress,
) -> Found:
    """Left to right. Nothing is cut in the first `exact_plies`, so their values are exact."""
    path, visited, cut_equal = Path(game), 1, equal == "cut"
    check_memory = MemoryGuard("search")
    _check_budget(game.outline(root, symmetry).least_visits)

    def moves_from(position: Position) -> Sequence[Move]:
        if symmetry:
            return [moves[0] for _, moves in branches(game, position, symmetry)]
        return game.moves(position)

    def visit(position: Position, ply: int, alpha: Value, beta: Value) -> _Call:
        nonlocal visited
        chooser, moves = game.to_move(position), moves_from(position)
        if chooser == CHANCE:  # an average needs every child's exact value
            alpha, beta = -math.inf, math.inf
        values: list[Value] = []
        best: Value = 0
        line: _Line = None
        for tried, move in enumerate(moves, 1):
            child = game.play_listed(position, move)
            visited += 1
            if visited % limits.CHECK_EVERY == 1:
                _check_budget(visited)
                check_memory()
                progress(visited, None)
            if trace:
                trace.enter(child, move, alpha, beta)
            value: Value | None = game.outcome(child)
            rest = None
            if value is None:
                path.enter(child, move)
                value, rest = yield visit(child, ply + 1, alpha, beta)
                path.leave()
            if trace:
                trace.leave(value)
            if chooser == CHANCE:
                values.append(value)
            elif tried == 1 or (value > best if chooser == 1 else value < best):
                best, line = value, (move, rest)
                if ply < exact_plies:
                    continue
                alpha, beta = (max(alpha, best), beta) if chooser == 1 else (alpha, min(beta, best))
                if alpha >= beta if cut_equal else alpha > beta:
                    if trace:
                        trace.cut(moves[tried:])
                    break
        return (average(game.chances(position), values) if values else best), line

    if trace:
        trace.enter(root, None, -math.inf, math.inf)
    value: Value | None = game.outcome(root)
    line = None
    if value is None:
        path.enter(root, None)
        value, line = _run(visit(root, 0, -math.inf, math.inf))
    if trace:
        trace.leave(value)
    moves = []
    while line:
        move, line = line
        moves.append(move)
    return Found(value, moves, visited)


def traced(
    game: AnyGame, root: Position, equal: Equal = "cut", exact_plies: float = 0
) -> tuple[Found, Trace]:
    """A search of a small tree, with its whole trace."""
    trace = Trace(game)
    return alpha_beta(game, root, equal, exact_plies=exact_plies, trace=trace), trace


def _run(call: _Call) -> _Result:
    """Recursion on a stack of our own, as games can be longer than Python's."""
    stack = [call]
    result: _Result | None = None
    while stack:
        try:
            stack.append(next(stack[-1]) if result is None else stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
    assert result
    return result


def _check_budget(visited: int) -> None:
    if visited > limits.SEARCH_NODES:
        raise limits.too_big("search", limits.SEARCH_NODES, "nodes")
