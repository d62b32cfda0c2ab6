"""The fast alpha-beta: the one in plain.py, with no limit on depth, and able to leave a trace.

It can also stop at a horizon, try promising moves first, and remember what it has proved.
"""

import math
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.path import Path
from gametree.analysis.trace import Trace
from gametree.analysis.tree import branches
from gametree.game import CHANCE, AnyGame, Estimate, Move, Position
from gametree.memory import MemoryGuard
from gametree.values import Value, average

# What to do when a move can at best equal one already found: stop looking, or keep looking.
Equal = Literal["cut", "keep"]
CONVENTIONS: dict[Equal, str] = {
    "cut": "Equal values are cut (cut when α ≥ β).",
    "keep": "Equal values are kept (cut only when α > β).",
}
_GUESS = itemgetter(1)
_BEYOND_ANY_ESTIMATE: dict[float | None, float] = {1: math.inf, 0: 0, -1: -math.inf}

_Line: TypeAlias = "tuple[Move, _Line] | None"  # a move and the rest, so that nothing is copied
_Result: TypeAlias = tuple[Value, _Line]
_Proved: TypeAlias = tuple[Value, Value, _Line]  # the least and the most that it is worth
# A call that yields each call that it would make, and is sent the result.
_Call: TypeAlias = Generator["_Call", _Result, _Result]


class Method(NamedTuple):
    """How to search. `plies` and `best_first` need an `estimate`."""

    equal: Equal = "cut"
    symmetry: bool = False
    exact_plies: float = 0  # nothing is cut this near the root, so values there are exact
    plies: int | None = None  # the horizon
    estimate: Estimate | None = None
    best_first: bool = False
    remember: bool = False


_USUAL = Method()


class Found(NamedTuple):
    """`line` is best play, as far as a leaf, the horizon or a chance node."""

    value: Value
    line: list[Move]
    nodes_visited: int


def alpha_beta(
    game: AnyGame,
    root: Position,
    method: Method = _USUAL,
    trace: Trace | None = None,
    progress: Progress = no_progress,
) -> Found:
    equal, symmetry, exact_plies, horizon, _, best_first, remember = method
    if horizon is None and not (best_first or remember):
        _check_budget(game, game.outline(root, symmetry).least_visits)
    final, guess = _values_of(game, method)
    to_move, play, cut_equal = game.to_move, game.play_listed, equal == "cut"
    path = Path(game) if horizon is None else None  # a horizon ends any loop
    # A position that comes back with other plies left is another question.
    proved: dict[tuple[Position, int | None], _Proved] = {}
    visited, next_check, check_memory = 1, limits.CHECK_EVERY, MemoryGuard("search")

    def guess_each(position: Position, moves: Sequence[Move]) -> list[tuple[Move, Any]]:
        return [(move, guess(play(position, move))) for move in moves]

    guesses_after = (
        game.estimates_after
        if game.estimates_after and method.estimate == game.estimate
        else guess_each
    )

    def visit(position: Position, ply: int, alpha: Value, beta: Value) -> _Call:
        nonlocal visited, next_check
        chooser = to_move(position)
        moves = _pruned_moves(game, position) if symmetry else game.moves(position)
        if chooser == CHANCE:  # an average needs every child's exact value
            alpha, beta = -math.inf, math.inf
        ranked: Iterable[tuple[Move, Value | None]]  # each with its estimate, if that is known
        if best_first and chooser != CHANCE:
            ranked = guesses_after(position, moves)
            ranked.sort(key=_GUESS, reverse=chooser == 1)
        else:
            ranked = zip(moves, repeat(None))
        left = None if horizon is None else horizon - ply - 1
        values: list[Value] = []
        best: Value = 0
        line: _Line = None
        for move, guessed in ranked:
            if left != 0 or guessed is None or trace:  # else the guess is all we need
                child = play(position, move)
            visited += 1
            if visited > next_check:
                next_check += limits.CHECK_EVERY
                _check_budget(game, visited)
                check_memory()
                progress(visited, None)
            if trace:
                trace.enter(child, move, alpha, beta)
            value: Value | None
            rest = None
            if left == 0:
                value = guess(child) if guessed is None else guessed
            elif (value := final(child)) is None:
                known = proved.get((child, left)) if remember else None
                if known and (value := _settled(known, alpha, beta, cut_equal)) is not None:
                    rest = known[2]
                    if trace:
                        trace.recall(known[0], known[1])
                else:
                    if path:
                        path.enter(child, move)
                    value, rest = yield visit(child, ply + 1, alpha, beta)
                    if path:
                        path.leave()
                    if remember:
                        least = value if value > alpha else -math.inf
                        proved[child, left] = least, value if value < beta else math.inf, rest
            if trace:
                trace.leave(value)
            if chooser == CHANCE:
                values.append(value)
            elif not line or (value > best if chooser == 1 else value < best):
                best, line = value, (move, rest)
                if ply < exact_plies:
                    continue
                if chooser == 1 and best > alpha:
                    alpha = best
                elif chooser == 2 and best < beta:
                    beta = best
                if alpha >= beta if cut_equal else alpha > beta:
                    if trace:
                        trace.cut([each[0] for each in ranked] if best_first else moves)
                    break
        return (average(game.chances(position), values) if values else best), line

    if trace:
        trace.enter(root, None, -math.inf, math.inf)
    value, line = guess(root) if horizon == 0 else final(root), None
    if value is None:
        if path:
            path.enter(root, None)
        value, line = _run(visit(root, 0, -math.inf, math.inf))
    if trace:
        trace.leave(value)
    return Found(value, [*_moves_of(line)], visited)


def traced(game: AnyGame, root: Position, method: Method = _USUAL) -> tuple[Found, Trace]:
    """A search of a small tree, with its whole trace."""
    trace = Trace(game)
    return alpha_beta(game, root, method, trace), trace


def _values_of(
    game: AnyGame, method: Method
) -> tuple[Callable[[Position], Value | None], Callable[[Position], Value]]:
    """The value of a position if the game is over; and that, or else its estimate."""
    outcome_of, estimate = game.outcome, method.estimate or game.estimate
    scale = None if (game.kind.values == "points") else _BEYOND_ANY_ESTIMATE

    def guess(position: Position) -> Value:
        if (outcome := outcome_of(position)) is None:
            return estimate(position)
        return scale[outcome] if scale else outcome

    def final(position: Position) -> Value | None:
        return _BEYOND_ANY_ESTIMATE.get(outcome_of(position))

    return final if scale and method.plies is not None else outcome_of, guess


def _settled(known: _Proved, alpha: Value, beta: Value, cut_equal: bool) -> Value | None:
    """A value that will do in this window, if what was proved gives one."""
    least, most, _ = known
    if least == most or least > beta or (cut_equal and least == beta):
        return least
    return most if most < alpha or (cut_equal and most == alpha) else None


def _pruned_moves(game: AnyGame, position: Position) -> list[Move]:
    return [moves[0] for _, moves in branches(game, position, symmetry=True)]


def _moves_of(line: _Line) -> Iterator[Move]:
    while line:
        move, line = line
        yield move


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


def _check_budget(game: AnyGame, visited: int) -> None:
    if visited > limits.SEARCH_NODES:
        raise limits.too_big("search", limits.SEARCH_NODES, "nodes", limits.look_ahead(game))
