"""What all games of k in a row share: X and O take turns on a grid, and a line ends the game."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from functools import cache, lru_cache
from typing import Self

from gametree.errors import IllegalError, InputError, option
from gametree.game import Cell, P, counted
from gametree.games.built_in import BuiltIn

MAX_SIDE = 15  # so that a square's number fits a byte

Squares = tuple[int, ...]  # each counted from 0, in reading order


def stencil(groups: Iterable[Squares]) -> bytes:
    """A quick way to read many groups of squares at once, such as all the lines of a board.

    It has one byte for each square, and byte 255 between groups. Pad a board to 256 bytes with
    spaces, and `translate` turns the stencil into "XO. ..X", several times faster than a loop.
    """
    return b"\xff".join(map(bytes, groups))


def weight(marks: int) -> int:
    """What an open line with so many marks counts for in `weighted-lines`."""
    return int(3 ** (marks - 1)) if marks else 0


class InARow(BuiltIn[P, int]):
    """The base of the m,n,k game and Connect Four: their lines, estimates and checks of a board.

    A board is X, O and dots in reading order; `format` gives a position's.
    """

    players = ("X", "O")
    _deed = "had won"  # what a player with a line has done, for messages

    def __init__(self, columns: int, rows: int, k: int, example: str) -> None:
        if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
            raise InputError(f"A board has 1 to {MAX_SIDE} columns and rows. Try {example}.")
        if not 1 <= k <= max(columns, rows):
            raise InputError(
                f"No line of {k} fits a {columns}×{rows} board. "
                f"Choose K from 1 to {max(columns, rows)}."
            )
        self.columns, self.rows, self.k = columns, rows, k
        self.whole_lines = _whole_lines(columns, rows, k)
        runs = (line[at : at + k] for line in self.whole_lines for at in range(len(line) - k + 1))
        self.lines = list(dict.fromkeys(runs))
        self._line_stencil = stencil(self.lines)
        self._squares = columns * rows
        self._padding = b" " * (256 - self._squares)

    def begun_by(self, player: int) -> Self:
        """The same game, in which X (1) or O (2) moves first."""
        other = copy(self)
        other._begin(player)
        return other

    @abstractmethod
    def _begin(self, player: int) -> None:
        """Set all that depends on who moves first."""

    def completed_lines(self, board: str, marks: str = "XO") -> list[Squares]:
        """The lines that one of these marks has filled."""
        return [
            line
            for line in self.lines
            if any(all(board[square] == mark for square in line) for mark in marks)
        ]

    def open_lines(self, position: P) -> float:
        """X's lines that O has not blocked, less O's. A line needs a mark to count."""
        return sum(map(_open_value, self._each_line(position)))

    def weighted_lines(self, position: P) -> float:
        """As `open_lines`, but each further mark trebles a line's worth."""
        return sum(map(_weighted_value, self._each_line(position)))

    def _each_line(self, position: P) -> list[bytes]:
        """The marks in each line, such as b"XO."."""
        return self._line_stencil.translate(self.format(position).encode() + self._padding).split()

    def _winning_cells(self, board: str) -> tuple[Cell, ...]:
        """The cells of the winning line, which a picture strikes through."""
        lines = self.completed_lines(board)
        return tuple(divmod(square, self.columns) for square in lines[0]) if lines else ()

    def _require_reachable(self, board: str) -> None:
        """Refuse a board that no game reaches, and say why."""
        if fault := self._why_unreachable(board, self.first):
            other = self.players[2 - self.first]
            if not self._why_unreachable(board, 3 - self.first):
                fault += f"; or, if {other} began, use {option('first', other.lower())}"
            raise IllegalError(f"No game reaches {board!r}: {fault}.")

    def _why_unreachable(self, board: str, first: int) -> str | None:
        """Why no game that player `first` began reaches the board. None if one may."""
        starter, second = self.players if first == 1 else self.players[::-1]
        xs, os = board.count("X"), board.count("O")
        lead = board.count(starter) - board.count(second)
        if lead == -1:
            return (
                f"{second} has more marks than {starter}, as if {second} had started. "
                f"{starter} starts here, so swap the marks"
            )
        if not 0 <= lead <= 1:
            return (
                f"{'X' if xs > os else 'O'} moved twice in a row (X has {counted(xs, 'mark')} and "
                f"O has {os}). {starter} must have as many marks as {second}, or one more"
            )
        x_lines, o_lines = self.completed_lines(board, "X"), self.completed_lines(board, "O")
        if x_lines and o_lines:
            return "both players have a line, but the game ends at the first. Break one of them"
        if lines := x_lines or o_lines:
            owner, last = "X" if x_lines else "O", starter if lead else second
            if last != owner:
                return f"{last} moved after {owner} {self._deed}. Take one {last} away"
            if not set(lines[0]).intersection(*lines):
                return f"{owner} played on after {owner} {self._deed}. Break one of the lines"
        return None


def _line_value(worth: Callable[[int], int]) -> Callable[[bytes], int]:
    """Make a function that scores one line, given what a player's marks in it are `worth`.

    A line that both players are in counts for nothing.
    """

    @lru_cache(maxsize=100_000)
    def value(line: bytes) -> int:
        xs, os = line.count(b"X"), line.count(b"O")
        return 0 if xs and os else worth(xs) - worth(os)

    return value


_open_value, _weighted_value = _line_value(bool), _line_value(weight)


@cache
def _whole_lines(columns: int, rows: int, k: int) -> list[Squares]:
    """The rows, columns and diagonals that have room for k marks, each from edge to edge."""
    lines: list[dict[int, list[int]]] = [defaultdict(list) for _ in range(4)]
    for square in range(columns * rows):
        row, column = divmod(square, columns)
        for direction, number in zip(lines, [row, column, row - column, row + column], strict=True):
            direction[number].append(square)
    return [tuple(line) for direction in lines for line in direction.values() if len(line) >= k]
