"""How soon a proved win comes. To alpha-beta all wins are equal, but a player hurries."""

import contextlib
import sys
from itertools import count
from math import inf
from typing import NamedTuple

from gametree.analysis.search import AlphaBeta, BestPlay, SearchSettings
from gametree.analysis.solve import solve
from gametree.errors import LimitError, RulesError, note
from gametree.game import AnyGame, Move, Position, win_for
from gametree.tasks.task import Progress

_NEARLY_A_WIN = sys.float_info.max
_ALWAYS_WORTH_RATING = 5_000  # positions


class Soonest(NamedTuple):
    """How a won game ends, with the winner hurrying and the loser stalling."""

    plies_to_end: int
    best_moves: list[Move]


def soonest(
    game: AnyGame, root: Position, settings: SearchSettings, found: BestPlay, progress: Progress
) -> Soonest | None:
    """Find the quickest win and the longest defence, if the search has proved a win."""
    win = 1 if settings.plies is None else inf
    if game.kind.values != "ratings" or abs(found.value) != win:
        return None
    if settings.plies is None:
        with contextlib.suppress(LimitError, RulesError):
            return _by_rating(game, root, max(found.nodes_visited, _ALWAYS_WORTH_RATING))
    try:
        return _by_deepening(game, root, settings, 1 if found.value > 0 else -1, progress)
    except LimitError:
        note("The best move may not be the soonest win or the latest loss: that takes too long.")
        return None


def _by_rating(game: AnyGame, root: Position, most_positions: int) -> Soonest:
    """Ask the solver. That is quick for a long game with few positions, where deepening is slow."""

    def give_up(positions: int, _: object) -> None:
        if positions > most_positions:
            raise LimitError("")

    give_up(game.size(root).classes, None)
    solution = solve(game, root, give_up)
    return Soonest(solution.plies_to_end(root) or 0, solution.best_moves(root))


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

    depths = count() if settings.plies is None else range(settings.plies + 1)
    plies = next((each for each in depths if wins_within(root, each)), None)
    if not plies:
        return None if plies is None else Soonest(0, [])
    after = [(move, game.play_listed(root, move)) for move in game.moves(root)]
    if win_for(game.to_move(root)) == winner:
        return Soonest(plies, [move for move, child in after if wins_within(child, plies - 1)])
    return Soonest(plies, [move for move, child in after if not wins_within(child, plies - 2)])
