"""The m,n,k game: k in a row on a board of any size. Tic-tac-toe is 3,3,3.

A position is the board in reading order, such as "XO..X...O"; a move is a square, from 1.
"""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from itertools import compress
from math import ceil, prod
from typing import Self

from gametree.errors import IllegalError, InputError, option
from gametree.game import Outline, Picture, Size, counted
from gametree.games.board_text import read_board, rows_of
from gametree.games.built_in import BuiltIn
from gametree.games.mnk_size import positions_and_moves
from gametree.games.symmetry import board_symmetries

MAX_SIDE = 15  # so that a square's number fits a byte
_ALWAYS_SMALL = 13  # free squares: even every way of filling them is within the limits
_NUMBERING = "Squares are numbered from 1, row by row."
_IS_FREE = bytes(code == ord(".") for code in range(256))


def _stencil(groups: Iterable[tuple[int, ...]]) -> bytes:
    """Groups of squares, as bytes to translate with a board padded to 256 bytes by spaces.

    That reads every group at once, such as "XO. ..X", several times faster than a loop does.
    """
    return b"\xff".join(map(bytes, groups))


class MNK(BuiltIn[str, int]):
    players = ("X", "O")
    _x_line_rating = 1

    def __init__(self, columns: int = 3, rows: int = 3, k: int = 3) -> None:
        if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
            raise InputError(f"A board has 1 to {MAX_SIDE} columns and rows. Try mnk:4,3,3.")
        if not 1 <= k <= max(columns, rows):
            raise InputError(
                f"No line of {k} fits a {columns}×{rows} board. "
                f"Choose K from 1 to {max(columns, rows)}."
            )
        self.columns, self.rows = columns, rows
        classic = columns == rows == k == 3
        self.name = "tictactoe" if classic else f"mnk:{columns},{rows},{k}"
        self.title = "Tic-tac-toe" if classic else f"{k} in a row on {columns}×{rows} squares"
        self.k = k
        self.symmetries = board_symmetries(columns, rows)
        self.lines = _lines(columns, rows, k)
        self._squares = columns * rows
        self._x_line, self._o_line = "X" * k, "O" * k
        self._numbers = range(1, self._squares + 1)
        self._around = [
            (slice(square - 1), slice(square, None)) for square in range(self._squares + 1)
        ]
        self._padding = b" " * (256 - self._squares)
        self._all_lines = _stencil(_whole_lines(columns, rows, k))
        self._unfinished = ""  # the last such position, as `moves` asks again at once
        self._all_images = _stencil(symmetry.sources for symmetry in self.symmetries)
        self._begin(1)

    def begun_by(self, player: int) -> Self:
        """The same game, in which X (1) or O (2) moves first."""
        other = copy(self)
        other._begin(player)
        return other

    def _begin(self, player: int) -> None:
        self.first = player
        # By the number of free squares.
        self._turns = [
            1 + (self._squares - free + player - 1) % 2 for free in range(self._squares + 1)
        ]
        self._marks = [self.players[turn - 1] for turn in self._turns]
        self.goal = (
            f"{self.players[player - 1]} starts. The first to get {self.k} in a row "
            f"{'wins' if self._x_line_rating > 0 else 'loses'}. {_NUMBERING}"
        )

    def start(self) -> str:
        return "." * self._squares

    def to_move(self, position: str) -> int:
        return self._turns[position.count(".")]

    def moves(self, position: str) -> list[int]:
        if position is not self._unfinished and self.outcome(position) is not None:
            return []
        return [*compress(self._numbers, position.encode().translate(_IS_FREE))]

    def play_listed(self, position: str, move: int) -> str:
        before, after = self._around[move]
        return f"{position[before]}{self._marks[position.count('.')]}{position[after]}"

    def play(self, position: str, move: int) -> str:
        if isinstance(position, str) and (len(position) != self._squares or position.strip("XO.")):
            position = self.parse(position)
        return super().play(position, move)

    def outcome(self, position: str) -> int | None:
        lines = self._all_lines.translate(position.encode() + self._padding).decode()
        if self._x_line in lines:
            return self._x_line_rating
        if self._o_line in lines:
            return -self._x_line_rating
        if "." not in position:
            return 0
        self._unfinished = position
        return None

    def canonical(self, position: str) -> bytes:
        images = self._all_images.translate(position.encode() + self._padding).split()
        images.sort()  # quicker than min on a list this short
        return images[0]

    def images(self, position: str) -> list[str]:
        return [symmetry.apply(position) for symmetry in self.symmetries]

    def completed_lines(self, position: str, marks: str = "XO") -> list[tuple[int, ...]]:
        return [
            line
            for line in self.lines
            if any(all(position[square] == mark for square in line) for mark in marks)
        ]

    def completing_squares(self, position: str, mark: str) -> list[int]:
        """The free squares on which `mark` would complete a line, whoever's turn it is."""
        wanted = sorted("." + mark * (self.k - 1))
        nearly = [line for line in self.lines if sorted(position[i] for i in line) == wanted]
        return sorted({i + 1 for line in nearly for i in line if position[i] == "."})

    def parse(self, text: str) -> str:
        board = read_board(text, self.columns, self.rows)
        if not (fault := self._why_unreachable(board, self.first)):
            return board
        other = self.players[2 - self.first]
        if not self._why_unreachable(board, 3 - self.first):
            fault += f"; or, if {other} began, use {option('first', other.lower())}"
        raise IllegalError(f"No game reaches {board!r}: {fault}.")

    def _why_unreachable(self, board: str, first: int) -> str | None:
        starter, second = self.players if first == 1 else self.players[::-1]
        xs, os, lead = (
            board.count("X"),
            board.count("O"),
            board.count(starter) - board.count(second),
        )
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
            deed = "had won" if self._x_line_rating > 0 else "had made a line"
            if last != owner:
                return f"{last} moved after {owner} {deed}. Take one {last} away"
            if not set(lines[0]).intersection(*lines):
                return f"{owner} played on after {owner} {deed}. Break one of the lines"
        return None

    def picture(self, position: str) -> Picture:
        lines = self.completed_lines(position)
        cells = tuple(divmod(square, self.columns) for square in lines[0]) if lines else ()
        return Picture(rows_of(position, self.columns), "grid", cells)

    def ply(self, position: str) -> int:
        return self._squares - position.count(".")

    def size(self, position: str) -> Size:
        free = len(self.moves(position))
        if free <= _ALWAYS_SMALL:
            return Size()
        marks = self._marks[free] + self._marks[free - 1]
        positions, moves = positions_and_moves(position, self.lines, marks)
        # Only a symmetry that puts no X on an O can turn one position below into another.
        copies = sum(
            all(a == b or "." in (a, b) for a, b in zip(position, image, strict=True))
            for image in self.images(position)
        )
        return Size(0, positions // copies, moves // copies, positions, moves)

    def outline(self, position: str, symmetry: bool = False) -> Outline:
        """Until a line can be made, a proof meets every move of the player to move."""
        free = len(self.moves(position))
        plies = free
        for line in self.lines if free else []:
            marks = "".join(position[square] for square in line)
            for later, other in enumerate([self._marks[free - 1], self._marks[free]]):
                if other not in marks:
                    plies = min(plies, 2 * marks.count(".") - 1 + later)
        copies = len(self.symmetries) if symmetry else 1
        return Outline(prod(ceil(moves / copies) for moves in range(free, free - plies, -2)))


class Misere(MNK):
    """Tic-tac-toe in which making a line loses."""

    _x_line_rating = -1

    def __init__(self) -> None:
        super().__init__()
        self.name = "misere"
        self.title = "Misère tic-tac-toe"


def _whole_lines(columns: int, rows: int, k: int) -> list[tuple[int, ...]]:
    """The rows, columns and diagonals that have room for k marks, each from edge to edge."""
    lines: dict[tuple[int, int], list[int]] = defaultdict(list)
    for square in range(columns * rows):
        row, column = divmod(square, columns)
        for direction in enumerate([row, column, row - column, row + column]):
            lines[direction].append(square)
    return [tuple(line) for line in lines.values() if len(line) >= k]


def _lines(columns: int, rows: int, k: int) -> list[tuple[int, ...]]:
    lines = (
        tuple((row + step * down) * columns + column + step * across for step in range(k))
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
        for row in range(rows - (k - 1) * down)
        for column in range(columns)
        if 0 <= column + (k - 1) * across < columns
    )
    return list(dict.fromkeys(lines))
