"""A knockout of bots."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from random import Random

from gametree.bots.bot import Bot
from gametree.bots.matches import Match, Referee
from gametree.bots.replies import LoadError, require_playable
from gametree.errors import InputError
from gametree.game import AnyGame
from gametree.tasks.task import Progress, no_progress

LEAST_BOTS, MOST_BOTS = 2, 64


def round_names(rounds: int) -> list[str]:
    """What the rounds are called, from the first to the final."""
    numbered = [f"Round {number}" for number in range(1, rounds - 2)]
    return [*numbered, "Quarter-finals", "Semi-finals", "Final"][-rounds:]


def run_tournament(
    game: AnyGame,
    entrants: Mapping[str, Path],
    seed: int,
    seconds: float,
    progress: Progress = no_progress,
) -> list[list[Match]]:
    """Play the knockout. Gives the matches of each round, first to last."""
    require_playable(game)
    if not LEAST_BOTS <= len(entrants) <= MOST_BOTS:
        raise InputError(
            f"A tournament takes {LEAST_BOTS} to {MOST_BOTS} bots, not {len(entrants)}. "
            "Give their .py files, or a folder that holds them."
        )
    random = Random(str(seed))
    referee = Referee(game, seed, coin=random)
    with contextlib.ExitStack() as running:
        bots = {
            name: running.enter_context(Bot(game, path, seconds, name))
            for name, path in entrants.items()
        }
        _require_one_that_loads(bots, entrants)
        pairs = _first_round([bots[name] for name in sorted(bots)], random)
        rounds: list[list[Match]] = []
        played = 0
        while pairs:
            rounds.append([])
            for pair in pairs:
                progress(played, len(bots) - 1)
                rounds[-1].append(referee.match(pair, len(rounds)))
                played += len(pair) - 1
            winners = [bots[each.winner] for each in rounds[-1]]
            pairs = [winners[start : start + 2] for start in range(0, len(winners) - 1, 2)]
    return rounds


def _require_one_that_loads(bots: Mapping[str, Bot], paths: Mapping[str, Path]) -> None:
    """Refuse a tournament whose winner would not have made a move."""
    refusals = []
    for name, bot in bots.items():
        bot.forget()
        if not bot.load_fault:
            return
        refusals.append(LoadError(paths[name], bot.load_fault))
    raise InputError(f"None of the bots can be loaded. The first is {refusals[0].template}")


def _first_round(bots: list[Bot], random: Random) -> list[list[Bot]]:
    """Draw the pairs. A bot that is alone has a bye.

    Byes fill the field to a power of two, and are spread evenly over the bracket.
    """
    waiting = iter(random.sample(bots, len(bots)))
    slots = 2 ** ((len(bots) - 1).bit_length() - 1)  # the greatest power of two below their number
    matches = len(bots) - slots
    sizes = [1 + (slot + 1) * matches // slots - slot * matches // slots for slot in range(slots)]
    return [[next(waiting) for _ in range(size)] for size in sizes]
