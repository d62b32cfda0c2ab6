"""Judging a bot by every line that an opponent could play against it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.solve import Solution, solve
from gametree.bots.bot import Bot, Fault
from gametree.bots.lines import Line, Lines, Opponent, Route
from gametree.bots.replies import require_playable
from gametree.errors import LimitError, option
from gametree.game import AnyGame, Move, Position, win_for
from gametree.needs import AUDITABLE, require

_SPOT_CHECKS = 20  # as each player, where not every flawed game is replayed


class Mistake(NamedTuple):
    """The bot's `move` after the moves `before` made its rating worse."""

    before: list[Move]
    position: Position
    move: Move
    better: list[Move]
    misses_a_win: bool


class Loss(NamedTuple):
    """`mistake` is the move that gave the game away, if one came before the `fault`."""

    moves: list[Move]
    mistake: Mistake | None
    fault: Fault | None

    @property
    def forced(self) -> bool:
        """Whether the bot was lost from the start, and never had a chance."""
        return not self.mistake and not self.fault


@dataclass
class Record:
    """The bot's results as one player. A fault is a loss."""

    wins: int = 0
    ties: int = 0
    losses: int = 0
    missed_wins: int = 0
    mistakes: int = 0
    shortest_loss: Loss | None = None
    first_mistake: Mistake | None = None
    first_missed_win: Mistake | None = None
    faults: Counter[Fault] = field(default_factory=Counter)  # games lost to each


class Audit(NamedTuple):
    """`real_games`: the bot goes by more than the position, so lines were played in full.

    `sampled`: there were too many to play them all.
    """

    as_x: Record
    as_o: Record
    complete: bool
    uses_chance: bool
    real_games: bool
    sampled: bool

    @property
    def deterministic(self) -> bool:
        """Whether the position alone decides its move."""
        return not self.uses_chance and not self.real_games

    @property
    def forfeits(self) -> bool:
        return bool(self.as_x.faults or self.as_o.faults)

    @property
    def mistakes(self) -> int:
        return self.as_x.mistakes + self.as_o.mistakes


def solve_for_audit(game: AnyGame, progress: Progress = no_progress) -> Solution:
    """The ratings that an audit judges by, or the reason why there are none."""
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


def audit(
    bot: Bot,
    solution: Solution,
    seed: int,
    tick: Callable[[], None] = lambda: None,
    thorough: bool = True,
) -> Audit:
    """`tick` is called for each position that the bot is shown.

    For a tie-break it need not be `thorough`. It then asks nothing a second time with another
    seed, and of very many flawed games it replays a spread, with a fault if there is one.
    """
    sides = [
        (Opponent(solution.game, bot, player, seed, tick), _Judge(solution, player))
        for player in (1, 2)
    ]
    found = [_believed_lines(opponent, judge, thorough) for opponent, judge in sides]
    real_games = None in found
    as_x, as_o = (
        judge.record(opponent.real_lines() if real_games or lines is None else lines)
        for (opponent, judge), lines in zip(sides, found, strict=True)
    )
    return Audit(
        as_x,
        as_o,
        complete=all(opponent.complete for opponent, _ in sides),
        uses_chance=any(opponent.saw_chance for opponent, _ in sides),
        real_games=real_games,
        sampled=real_games and any(opponent.too_many_lines for opponent, _ in sides),
    )


def _believed_lines(opponent: Opponent, judge: "_Judge", thorough: bool) -> Lines | None:
    """The quick lines, unless real games go another way."""
    found = opponent.quick_lines()
    lines = sorted(found.lines, key=_shortest_first)
    flawed = [line for line in lines if judge.result(line) == -1 or judge.slips(line)]
    if not thorough or opponent.too_many_lines:
        faults = [line for line in flawed if line.fault]
        flawed = faults[:1] + flawed[:: len(flawed) // _SPOT_CHECKS + 1]
    # A long game from each position that it starts on, as it may play worse in real games too.
    longest = {line.route[: opponent.player - 1]: line for line in lines}
    if not all(map(opponent.happens, dict.fromkeys([*longest.values(), *flawed]))):
        return None
    return found if not thorough or opponent.answers_again() else None


def _shortest_first(line: Line) -> tuple[int, Route]:
    return len(line.route), line.route


class _Slip(NamedTuple):
    """The last move of `route` lowered the bot's rating."""

    route: Route
    misses_a_win: bool
    leaves_it_lost: bool


class _Judge:
    """Rates the games of a bot that is `player`."""

    def __init__(self, solution: Solution, player: int) -> None:
        self._solution, self._game = solution, solution.game
        self._player, self._win = player, win_for(player)
        self._known: dict[Route, tuple[Position, list[_Slip]]] = {(): (self._game.start(), [])}

    def result(self, line: Line) -> float | None:
        """From the bot's side. None if the game was not played out."""
        if line.fault:
            return -1
        outcome = self._game.outcome(self._after(line.route)[0])
        return None if outcome is None else outcome * self._win

    def slips(self, line: Line) -> list[_Slip]:
        return self._after(line.route)[1]

    def record(self, found: Lines) -> Record:
        record, slips = Record(), set[_Slip]()  # lines share them
        for line in sorted(found.lines, key=_shortest_first):
            made, result = self.slips(line), self.result(line)
            games = found.stands_for.get(line.route, 1)
            slips.update(made)
            record.wins += games * (result == 1)
            record.ties += games * (result == 0)
            record.losses += games * (result == -1)
            if line.fault:
                record.faults[line.fault] += games
            if result == -1 and not record.shortest_loss:
                fatal = [each for each in made if each.leaves_it_lost]
                mistake = self._mistake(fatal[-1]) if fatal else None
                record.shortest_loss = Loss(self._moves(line.route), mistake, line.fault)
        for slip in sorted(slips, key=lambda each: (len(each.route), each.route)):
            times = found.stands_for.get(slip.route[:-1], 1)
            record.mistakes += times
            record.first_mistake = record.first_mistake or self._mistake(slip)
            if slip.misses_a_win:
                record.missed_wins += times
                record.first_missed_win = record.first_missed_win or self._mistake(slip)
        return record

    def _mistake(self, slip: _Slip) -> Mistake:
        *before, move = self._moves(slip.route)
        position, _ = self._after(slip.route[:-1])
        better = self._solution.best_moves(position)
        return Mistake(before, position, move, better, slip.misses_a_win)

    def _moves(self, route: Route) -> list[Move]:
        return [self._game.moves(self._after(route[:ply])[0])[at] for ply, at in enumerate(route)]

    def _after(self, route: Route) -> tuple[Position, list[_Slip]]:
        """The position that the route leads to, and the bot's slips along it."""
        known = len(route)
        while route[:known] not in self._known:
            known -= 1
        position, made = self._known[route[:known]]
        for ply in range(known, len(route)):
            child = self._game.play_listed(position, self._game.moves(position)[route[ply]])
            if self._game.to_move(position) == self._player:
                before, after = (self._solution.rating(at) * self._win for at in (position, child))
                if after < before:
                    made = [*made, _Slip(route[: ply + 1], before > 0, after < 0)]
            position = child
            self._known[route[: ply + 1]] = position, made
        return position, made
