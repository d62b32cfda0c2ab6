"""Seeded openings, so that two bots that always play alike still have different games."""

from random import Random
from typing import NamedTuple

from gametree.analysis.search import SearchSettings, alpha_beta
from gametree.errors import LimitError
from gametree.game import AnyGame, Move, Position

MOST_OPENINGS = 5
_LENGTHS = (4, 3, 2, 1)  # in plies; a short game may have no long opening that is undecided
_TRIES = 30  # at each length
_FEW_MOVES = 10
_PLIES_AHEAD, _PLIES_AHEAD_IF_WIDE = 6, 3


class Opening(NamedTuple):
    """The moves that are played for the bots, and the position in which they take over."""

    moves: tuple[Move, ...]
    position: Position


def seeded_openings(game: AnyGame, seed: int) -> list[Opening]:
    """Pick openings that are undecided, and no copies of each other. A small game may have none."""
    random, openings, seen = Random(f"{seed} openings"), list[Opening](), set()
    for plies in _LENGTHS:
        for _ in range(_TRIES):
            opening = _random_opening(game, plies, random)
            key = game.canonical(opening.position)
            if key not in seen and not _is_decided(game, opening.position):
                openings.append(opening)
            if len(openings) == MOST_OPENINGS:
                return openings
            seen.add(key)
    return openings


def _random_opening(game: AnyGame, plies: int, random: Random) -> Opening:
    position, moves = game.start(), list[Move]()
    while len(moves) < plies and game.outcome(position) is None:
        moves.append(random.choice(game.moves(position)))
        position = game.play_listed(position, moves[-1])
    return Opening(tuple(moves), position)


def _is_decided(game: AnyGame, position: Position) -> bool:
    """Whether the game is over, or a player can force a win within a few plies."""
    if game.outcome(position) is not None:
        return True
    if game.kind.values == "points":  # even a sure winner still plays for more points
        return False
    plies = _PLIES_AHEAD if len(game.moves(position)) <= _FEW_MOVES else _PLIES_AHEAD_IF_WIDE
    only_wins_count = SearchSettings(plies=plies, estimate=lambda _: 0)
    try:
        return alpha_beta(game, position, only_wins_count).value != 0
    except LimitError:
        return False
