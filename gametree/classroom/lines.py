"""Finding every line that an opponent could play against a bot.

The quick way asks about each board once, which is right only if the bot goes by the board alone.
The sure way plays each line as a real game, from a fresh start.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gametree.classroom.bots import Bot, Choice, Fault
from gametree.game import AnyGame

MOST_TIMEOUTS = 2  # as each player; then the audit stops waiting

Moves = tuple[int, ...]


class Line(NamedTuple):
    """A game, up to its end, or the bot's `fault`, or where the audit stopped waiting."""

    moves: Moves
    fault: Fault | None = None


class Opponent:
    """Plays against a bot that is `player`. `tick` is called for each board that it is shown."""

    def __init__(
        self, game: AnyGame, bot: Bot, player: int, seed: int, tick: Callable[[], None]
    ) -> None:
        self._game, self._bot, self._seed, self._tick = game, bot, str(seed), tick
        self.player = player
        self.complete = True
        self.saw_chance = False
        self._by_board: dict[str, Choice | Fault] = {}
        self._by_moves: dict[Moves, Choice] = {}

    def quick_lines(self) -> list[Line]:
        game, lines, timeouts = self._game, list[Line](), 0
        self._bot.forget()
        reached: list[tuple[str, Moves]] = [(game.start(), ())]
        for board, moves in reached:  # the loop sees the boards that we add
            if game.outcome(board) is not None:
                lines.append(Line(moves))
            elif game.to_move(board) != self.player:
                reached += [(game.play(board, m), (*moves, m)) for m in game.moves(board)]
            elif timeouts >= MOST_TIMEOUTS:
                self.complete = False
                lines.append(Line(moves))
            elif isinstance(answer := self._ask_once(board), Fault):
                timeouts += answer.timed_out
                lines.append(Line(moves, answer))
            else:
                reached.append((game.play(board, answer.square), (*moves, answer.square)))
        return lines

    def answers_again(self) -> bool:
        """Whether the quick answers stand in the opposite order, chance apart."""
        self._bot.forget()
        for board, answer in reversed(self._by_board.items()):
            if isinstance(answer, Fault):
                continue
            if answer != self._ask(board, f"{self._seed} again"):
                self.saw_chance = bool(answer.luck)
                return self.saw_chance
        return True

    def happens(self, line: Line) -> bool:
        """Whether a real game goes as `line` does."""
        self._bot.forget()
        board = self._game.start()
        for move in line.moves:
            if self._game.to_move(board) == self.player:
                answer = self._ask(board, self._seed)
                if isinstance(answer, Fault) or answer.square != move:
                    return False
            board = self._game.play(board, move)
        if line.fault is None:
            return True
        answer = self._ask(board, self._seed)
        # Not the cause, which may hold an address in memory.
        return isinstance(answer, Fault) and answer.line == line.fault.line

    def real_lines(self) -> list[Line]:
        lines: dict[Moves, Line] = {}
        plans: list[list[int]] = [[]]
        timeouts, self.complete = 0, True
        for plan in plans:  # the loop sees the plans that we add
            if timeouts >= MOST_TIMEOUTS:
                self.complete = False
                break
            line, widths = self._play(plan)
            lines[line.moves] = line
            timeouts += bool(line.fault and line.fault.timed_out)
            for turn in range(len(plan), len(widths)):
                firsts = [0] * (turn - len(plan))
                plans += [[*plan, *firsts, other] for other in range(1, widths[turn])]
        return list(lines.values())

    def _play(self, plan: Sequence[int]) -> tuple[Line, list[int]]:
        """A real game, and how many moves we had on each of our turns.

        The plan says which of our moves to take on each turn; after it, we take the first.
        Unlike a list of squares, it can be followed even if the bot does not repeat itself.
        """
        game, picks, widths = self._game, iter(plan), list[int]()
        self._bot.forget()
        board = game.start()
        moves: Moves = ()
        while game.outcome(board) is None:
            if game.to_move(board) != self.player:
                ours = game.moves(board)
                widths.append(len(ours))
                move = ours[next(picks, 0) % len(ours)]
            elif isinstance(answer := self._ask(board, self._seed), Fault):
                return Line(moves, answer), widths
            else:
                earlier = self._by_moves.setdefault(moves, answer)
                self.saw_chance |= bool(answer.luck) or answer != earlier
                move = answer.square
            board, moves = game.play(board, move), (*moves, move)
        return Line(moves), widths

    def _ask_once(self, board: str) -> Choice | Fault:
        if board not in self._by_board:
            self._by_board[board] = self._ask(board, self._seed)
        return self._by_board[board]

    def _ask(self, board: str, seed: str) -> Choice | Fault:
        self._tick()
        return self._bot.choose(board, seed)
