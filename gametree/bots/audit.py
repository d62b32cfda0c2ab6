"""Judging a bot by every line that an opponent could play against it."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from gametree.analysis.solve import Solution, solve
from gametree.bots.bot import Bot
from gametree.bots.lines import Mistake, PlayedLine, shortest_first
from gametree.bots.opponent import Opponent
from gametree.bots.replies import Fault, require_playable
from gametree.errors import LimitError, option
from gametree.game import AnyGame
from gametree.tasks.needs import AUDITABLE, require
from gametree.tasks.task import Progress, no_progress

_SPOT_CHECKS = 20  # as each player, where not every flawed game is replayed


class Tally:
    """The bot's results as one player. It is made from its lines, the shortest first."""

    def __init__(self, lines: list[PlayedLine]) -> None:
        results = Counter[float | None]()
        self.faults = Counter[Fault]()  # games lost to each
        for line in lines:
            results[line.result] += line.stands_for
            if line.fault:
                self.faults[line.fault] += line.stands_for
        self.wins, self.ties, self.losses = results[1], results[0], results[-1]
        self.shortest_loss = next((line for line in lines if line.result == -1), None)

        # Lines that begin alike share their mistakes, and each counts once.
        distinct = {each.indexes: each for line in lines for each in line.mistakes}
        mistakes = sorted(distinct.values(), key=shortest_first)
        missed_wins = [each for each in mistakes if each.misses_a_win]
        self.mistakes = sum(each.lines for each in mistakes)
        self.missed_wins = sum(each.lines for each in missed_wins)
        self.first_mistake: Mistake | None = next(iter(mistakes), None)
        self.first_missed_win: Mistake | None = next(iter(missed_wins), None)


class Audit(NamedTuple):
    """All that an audit found out about one bot."""

    sides: list[Tally]  # as Player 1, and as Player 2
    complete: bool  # false if we stopped waiting for the bot
    uses_chance: bool
    real_games: bool  # the bot goes by more than the position, so lines were played in full
    sampled: bool  # there were too many real games to play them all


def solve_for_audit(game: AnyGame, progress: Progress = no_progress) -> Solution:
    """Rate every position of the game, or say why it can have no audit."""
    require_playable(game)
    require(game, AUDITABLE)
    try:
        return solve(game, game.start(), progress)
    except LimitError as error:
        raise LimitError(
            f"{game.name} has no audit: an audit judges each move by perfect play, and this game "
            "is too big to solve. To compare bots, play a tournament with the same "
            f"{option('game')}."
        ) from error


def audit_bot(
    bot: Bot,
    solution: Solution,
    seed: int,
    tick: Callable[[], None] = lambda: None,
    thorough: bool = True,
) -> Audit:
    """Play every line against the bot, as each player, and count its results and mistakes.

    `tick` is called for each position that the bot is shown. A tie-break need not be `thorough`.
    Then no position is asked again with another seed, and only some of the flawed games are
    replayed.
    """
    opponents = [Opponent(solution, bot, player, seed, tick) for player in (1, 2)]
    quick = [_confirmed_quick_lines(opponent, thorough) for opponent in opponents]
    real_games = not all(quick)
    found = [opponent.real_lines() for opponent in opponents] if real_games else quick
    return Audit(
        [Tally(lines) for lines in found],
        complete=all(opponent.complete for opponent in opponents),
        uses_chance=any(opponent.saw_chance for opponent in opponents),
        real_games=real_games,
        sampled=real_games and any(opponent.too_many_lines for opponent in opponents),
    )


def _confirmed_quick_lines(opponent: Opponent, thorough: bool) -> list[PlayedLine]:
    """Find the lines the quick way, and test them in real games.

    Empty if the bot plays otherwise.
    """
    lines = opponent.quick_lines()
    flawed = [line for line in lines if line.result == -1 or line.mistakes]
    if not thorough or opponent.too_many_lines:
        faults = [line for line in flawed if line.fault]
        flawed = faults[:1] + flawed[:: len(flawed) // _SPOT_CHECKS + 1]
    # A bot whose quick lines are flawless may still play worse in real games. So we also replay
    # its longest line or, as Player 2, its longest after each first move.
    longest = {line.indexes[: opponent.player - 1]: line for line in lines}
    if not all(map(opponent.happens, dict.fromkeys([*longest.values(), *flawed]))):
        return []
    return lines if not thorough or opponent.repeats_its_choices() else []
