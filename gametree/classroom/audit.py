"""Trying every line that an opponent could play against a tic-tac-toe bot."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gametree.analysis.solve import Solution
from gametree.classroom.bots import Bot, Choice, Fault
from gametree.game import win_for

MOST_TIMEOUTS = 2  # as each player; then the audit stops waiting


class Mistake(NamedTuple):
    """The bot's `move` after the moves `before` made its rating worse."""

    before: tuple[int, ...]
    board: str
    move: int
    better: list[int]


class Loss(NamedTuple):
    """`mistake` is the move that gave the game away, if one came before the `fault`."""

    moves: tuple[int, ...]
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
    deterministic: bool = True
    complete: bool = True


class Audit(NamedTuple):
    as_x: Record
    as_o: Record

    @property
    def deterministic(self) -> bool:
        return self.as_x.deterministic and self.as_o.deterministic

    @property
    def complete(self) -> bool:
        return self.as_x.complete and self.as_o.complete

    @property
    def forfeits(self) -> bool:
        return bool(self.as_x.faults or self.as_o.faults)

    @property
    def mistakes(self) -> int:
        return self.as_x.mistakes + self.as_o.mistakes


def audit(
    bot: Bot, solution: Solution, seed: int, tick: Callable[[], None] = lambda: None
) -> Audit:
    """`tick` is called for each position that the bot is shown."""
    return Audit(*(_Auditor(bot, solution, seed, player, tick).run() for player in (1, 2)))


class _Auditor:
    def __init__(
        self, bot: Bot, solution: Solution, seed: int, player: int, tick: Callable[[], None]
    ) -> None:
        self._bot, self._solution, self._seed, self._tick = bot, solution, seed, tick
        self._game, self._player, self._win = solution.game, player, win_for(player)
        self._record = Record()
        self._answers: dict[str, Choice | Fault] = {}
        self._timeouts = 0

    def run(self) -> Record:
        """Shorter games first, so the first loss found is a shortest one."""
        game, record = self._game, self._record
        self._bot.forget()
        lines: list[tuple[str, tuple[int, ...], Mistake | None]] = [(game.start(), (), None)]
        for board, moves, mistake in lines:  # the loop sees the lines that we add
            if (outcome := game.outcome(board)) is not None:
                record.wins += outcome == self._win
                record.ties += outcome == 0
                if outcome == -self._win:
                    self._lose(Loss(moves, mistake, None))
            elif game.to_move(board) != self._player:
                lines += [(game.play(board, m), (*moves, m), mistake) for m in game.moves(board)]
            elif self._timeouts >= MOST_TIMEOUTS:
                record.complete = False
            elif isinstance(answer := self._ask(board), Fault):
                record.faults.append(answer)
                self._lose(Loss(moves, mistake, answer))
            else:
                fatal = self._judge(board, moves, answer)
                lines.append((game.play(board, answer), (*moves, answer), fatal or mistake))
        record.deterministic = self._answers_again()
        return record

    def _ask(self, board: str) -> int | Fault:
        if board not in self._answers:
            self._tick()
            self._answers[board] = self._bot.choose(board, str(self._seed))
        answer = self._answers[board]
        if isinstance(answer, Fault):
            self._timeouts += answer.timed_out
            return answer
        return answer.square

    def _answers_again(self) -> bool:
        """In the opposite order and with another seed, which shows up memory as well as chance."""
        self._bot.forget()
        return all(
            answer == self._bot.choose(board, f"{self._seed} again")
            for board, answer in reversed(self._answers.items())
            if isinstance(answer, Choice)
        )

    def _judge(self, board: str, moves: tuple[int, ...], move: int) -> Mistake | None:
        """Count the move if it is a mistake, and return it if it leaves a lost position."""
        before = self._solution.rating(board) * self._win
        after = self._solution.rating(self._game.play(board, move)) * self._win
        if after == before:
            return None
        mistake = Mistake(moves, board, move, self._solution.best_moves(board))
        self._record.mistakes += 1
        if before > 0:
            self._record.missed_wins += 1
            self._record.first_missed_win = self._record.first_missed_win or mistake
        return mistake if after < 0 else None

    def _lose(self, loss: Loss) -> None:
        self._record.losses += 1
        self._record.shortest_loss = self._record.shortest_loss or loss
