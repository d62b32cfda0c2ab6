"""The m,n,k game: k in a row on a board of any size. Tic-tac-toe is 3,3,3.

A position is the board in reading order, such as "XO..X...O"; a move is a square, from 1.
"""

from collections.abc import Iterable
from itertools import compress
from math import comb

from gametree.errors import IllegalError, InputError
from gametree.game import Picture, Size, counted
from gametree.games.board_text import read_board, rows_of
from gametree.games.built_in import BuiltIn
from gametree.games.symmetry import board_symmetries

MAX_SIDE = 15  # so that a square's number fits a byte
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
        self.goal = f"X starts. The first to get {k} in a row wins. {_NUMBERING}"
        self.symmetries = board_symmetries(columns, rows)
        self.lines = _lines(columns, rows, k)
        self._squares = columns * rows
        self._x_line, self._o_line = "X" * k, "O" * k
        self._numbers = range(1, self._squares + 1)
        self._around = [
            (slice(square - 1), slice(square, None)) for square in range(self._squares + 1)
        ]
        self._marks = ["XO"[(self._squares - free) % 2] for free in range(self._squares + 1)]
        self._padding = b" " * (256 - self._squares)
        self._all_lines = _stencil(self.lines)
        self._all_images = _stencil(symmetry.sources for symmetry in self.symmetries)

    def start(self) -> str:
        return "." * self._squares

    def to_move(self, position: str) -> int:
        return 1 + (self._squares - position.count(".")) % 2

    def moves(self, position: str) -> list[int]:
        if self.outcome(position) is not None:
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
        return None if "." in position else 0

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
        wanted = sorted("." + mark * (len(self._x_line) - 1))
        nearly = [line for line in self.lines if sorted(position[i] for i in line) == wanted]
        return sorted({i + 1 for line in nearly for i in line if position[i] == "."})

    def parse(self, text: str) -> str:
        board = read_board(text, self.columns, self.rows)
        if fault := self._why_unreachable(board):
            raise IllegalError(f"No game reaches {board!r}: {fault}.")
        return board

    def _why_unreachable(self, board: str) -> str | None:
        xs, os = board.count("X"), board.count("O")
        if os == xs + 1:
            return "O has more marks than X, as if O had started. X starts here, so swap the marks"
        if not 0 <= xs - os <= 1:
            return (
                f"{'X' if xs > os else 'O'} moved twice in a row (X has {counted(xs, 'mark')} and "
                f"O has {os}). X must have as many marks as O, or one more"
            )
        x_lines, o_lines = self.completed_lines(board, "X"), self.completed_lines(board, "O")
        if x_lines and o_lines:
            return "both players have a line, but the game ends at the first. Break one of them"
        if lines := x_lines or o_lines:
            owner, last = "X" if x_lines else "O", "X" if xs > os else "O"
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
        # A quick win cuts the tree far below this count of ways to fill the squares.
        if len(self._x_line) < 3:
            return Size(plies=free)
        fillings = sum(comb(free, marks) * comb(marks, marks // 2) for marks in range(free + 1))
        return Size(plies=free, classes=fillings // len(self.symmetries))


class Misere(MNK):
    """Tic-tac-toe in which making a line loses."""

    _x_line_rating = -1

    def __init__(self) -> None:
        super().__init__()
        self.name = "misere"
        self.title = "Misère tic-tac-toe"
        self.goal = f"X starts. The first to get 3 in a row loses. {_NUMBERING}"


def _lines(columns: int, rows: int, k: int) -> list[tuple[int, ...]]:
    lines = (
        tuple((row + step * down) * columns + column + step * across for step in range(k))
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
        for row in range(rows - (k - 1) * down)
        for column in range(columns)
        if 0 <= column + (k - 1) * across < columns
    )
    return list(dict.fromkeys(lines))
