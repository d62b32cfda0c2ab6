"""How soon a proved win comes. To alpha-beta all wins are equal, but a player hurries."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from math import inf
from typing import NamedTuple

from gametree.analysis.search import AlphaBeta, SearchSettings
from gametree.analysis.solve import solve
from gametree.common.values import Value
from gametree.errors import LimitError, RulesError
from gametree.game import AnyGame, Move, Position, win_for
from gametree.tasks.task import Progress

_NEARLY_A_WIN = sys.float_info.max
_ALWAYS_WORTH_RATING = 5_000  # positions


class Soonest(NamedTuple):
    """How a won game ends, with the winner hurrying and the loser stalling.

    If finding that takes too long, there are no `best_moves`, and the `line` is empty.
    """

    plies_to_end: int | None
    best_moves: list[Move] | None
    line: list[Move]


def soonest(
    game: AnyGame,
    root: Position,
    settings: SearchSettings,
    value: Value,
    nodes_visited: int,
    progress: Progress,
) -> Soonest | None:
    """Find the quickest win and the longest defence, if a search's `value` is a proved win."""
    win = 1 if settings.plies is None else inf
    if game.kind.values != "ratings" or abs(value) != win:
        return None
    if settings.plies is None:
        with contextlib.suppress(LimitError, RulesError):
            return _by_rating(game, root, max(nodes_visited, _ALWAYS_WORTH_RATING))
    try:
        return _by_deepening(game, root, settings, 1 if value > 0 else -1, progress)
    except LimitError:
        return Soonest(None, None, [])


def _played_out(
    game: AnyGame, root: Position, plies: int, best: Callable[[Position, int], Iterable[Move]]
) -> Soonest:
    """Play to the end, given the `best` moves of a position with so many plies left."""
    best_moves = [*best(root, plies)] if plies else []
    line, position = best_moves[:1], root
    for left in range(plies - 1, 0, -1):
        position = game.play_listed(position, line[-1])
        line.append(next(iter(best(position, left))))
    return Soonest(plies, best_moves, line)


def _by_rating(game: AnyGame, root: Position, most_positions: int) -> Soonest:
    """Ask the solver. That is quick for a long game with few positions, where deepening is slow."""

    def give_up(positions: int, _: object) -> None:
        if positions > most_positions:
            raise LimitError("")

    give_up(game.size(root).classes, None)
    solution = solve(game, root, give_up)
    if (plies := solution.plies_to_end(root)) is None:  # a rule tells who wins, but not when
        raise LimitError("")
    return _played_out(game, root, plies, lambda position, _: solution.best_moves(position))


def _by_deepening(
    game: AnyGame, root: Position, settings: SearchSettings, winner: int, progress: Progress
) -> Soonest | None:
    """Look for the win at one depth after another, and then for the moves that keep to it."""
    ranking = settings.estimate if settings.best_first else None

    def estimate(position: Position) -> float:
        """Only orders the moves, so even if it is infinite it must not pass for a win."""
        return max(-1e300, min(ranking(position), 1e300)) if ranking else 0

    def wins_within(position: Position, plies: int) -> bool:
        to_there = SearchSettings(plies=plies, estimate=estimate, best_first=True, remember=True)
        alpha, beta = sorted([winner * _NEARLY_A_WIN, winner * inf])  # all but a win is cut at once
        search = AlphaBeta(game, to_there, progress=progress)
        return plies >= 0 and search.search(position, alpha, beta).value == winner * inf

    def best(position: Position, plies: int) -> Iterator[Move]:
        is_winning = win_for(game.to_move(position)) == winner
        for move in game.moves(position):
            child = game.play_listed(position, move)
            if wins_within(child, plies - 1) if is_winning else not wins_within(child, plies - 2):
                yield move

    depths = count() if settings.plies is None else range(settings.plies + 1)
    plies = next((each for each in depths if wins_within(root, each)), None)
    return None if plies is None else _played_out(game, root, plies, best)
