"""Judging a bot by every line that an opponent could play against it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gametree.analysis.solve import Solution
from gametree.classroom.bots import Bot, Fault
from gametree.classroom.lines import Line, Moves, Opponent
from gametree.game import win_for

_SPOT_CHECKS = 20  # as each player, in an audit that is not thorough


class Mistake(NamedTuple):
    """The bot's `move` after the moves `before` made its rating worse."""

    before: Moves
    board: str
    move: int
    better: list[int]
    misses_a_win: bool
    leaves_it_lost: bool


class Loss(NamedTuple):
    """`mistake` is the move that gave the game away, if one came before the `fault`."""

    moves: Moves
    mistake: Mistake | None
    fault: Fault | None


@dataclass
class Record:
    """The bot's results as one player. A fault is a loss."""

    wins: int = 0
    ties: int = 0
    losses: int = 0
    missed_wins: int = 0
    mistakes: int = 0
    shortest_loss: Loss | None = None
    first_missed_win: Mistake | None = None
    faults: list[Fault] = field(default_factory=list)


class Audit(NamedTuple):
    """`real_games`: the bot goes by more than the board, so every line was played in full."""

    as_x: Record
    as_o: Record
    complete: bool
    uses_chance: bool
    real_games: bool

    @property
    def sides(self) -> dict[str, Record]:
        return {"X": self.as_x, "O": self.as_o}

    @property
    def deterministic(self) -> bool:
        """Whether the board alone decides its move."""
        return not self.uses_chance and not self.real_games

    @property
    def forfeits(self) -> bool:
        return bool(self.as_x.faults or self.as_o.faults)

    @property
    def mistakes(self) -> int:
        return self.as_x.mistakes + self.as_o.mistakes


def audit(
    bot: Bot,
    solution: Solution,
    seed: int,
    tick: Callable[[], None] = lambda: None,
    thorough: bool = True,
) -> Audit:
    """`tick` is called for each board that the bot is shown.

    For a tie-break it need not be `thorough`. It then asks no board a second time with another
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
    )


def _believed_lines(opponent: Opponent, judge: "_Judge", thorough: bool) -> list[Line] | None:
    """The quick lines, unless real games go another way."""
    lines = sorted(opponent.quick_lines(), key=_shortest_first)
    flawed = [line for line in lines if judge.result(line) == -1 or judge.mistakes(line)]
    if not thorough:
        faults = [line for line in flawed if line.fault]
        flawed = faults[:1] + flawed[:: len(flawed) // _SPOT_CHECKS + 1]
    # A long game from each board that it starts on, as it may play worse in real games too.
    longest = {line.moves[: opponent.player - 1]: line for line in lines}
    if not all(map(opponent.happens, dict.fromkeys([*longest.values(), *flawed]))):
        return None
    return lines if not thorough or opponent.answers_again() else None


def _shortest_first(line: Line) -> tuple[int, Moves]:
    return len(line.moves), line.moves


class _Judge:
    """Rates the games of a bot that is `player`."""

    def __init__(self, solution: Solution, player: int) -> None:
        self._solution, self._game = solution, solution.game
        self._player, self._win = player, win_for(player)
        self._known: dict[Moves, tuple[str, list[Mistake]]] = {(): (self._game.start(), [])}

    def result(self, line: Line) -> float | None:
        """From the bot's side. None if the game was not played out."""
        if line.fault:
            return -1
        outcome = self._game.outcome(self._after(line.moves)[0])
        return None if outcome is None else outcome * self._win

    def mistakes(self, line: Line) -> list[Mistake]:
        return self._after(line.moves)[1]

    def record(self, lines: list[Line]) -> Record:
        record = Record()
        mistakes: dict[Line, Mistake] = {}  # by the moves up to each, as lines share them
        for line in sorted(lines, key=_shortest_first):
            made, result = self.mistakes(line), self.result(line)
            mistakes |= {Line((*each.before, each.move)): each for each in made}
            record.wins += result == 1
            record.ties += result == 0
            record.losses += result == -1
            if line.fault:
                record.faults.append(line.fault)
            if result == -1 and not record.shortest_loss:
                fatal = [each for each in made if each.leaves_it_lost]
                record.shortest_loss = Loss(line.moves, fatal[-1] if fatal else None, line.fault)
        missed = [line for line, mistake in mistakes.items() if mistake.misses_a_win]
        record.mistakes, record.missed_wins = len(mistakes), len(missed)
        record.first_missed_win = mistakes[min(missed, key=_shortest_first)] if missed else None
        return record

    def _after(self, moves: Moves) -> tuple[str, list[Mistake]]:
        """The board that the moves lead to, and the bot's mistakes among them."""
        if moves not in self._known:
            board, made = self._after(moves[:-1])
            child = self._game.play_listed(board, moves[-1])
            if self._game.to_move(board) == self._player:
                before, after = (self._solution.rating(each) * self._win for each in (board, child))
                if after < before:
                    better = self._solution.best_moves(board)
                    mistake = Mistake(moves[:-1], board, moves[-1], better, before > 0, after < 0)
                    made = [*made, mistake]
            self._known[moves] = child, made
        return self._known[moves]
