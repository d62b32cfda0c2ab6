"""The m,n,k game: k in a row on a board of any size. Tic-tac-toe is 3,3,3.

A position is the board in reading order, such as "XO..X...O"; a move is a square, from 1.
"""

from collections.abc import Iterator
from itertools import compress
from math import ceil, prod

from gametree.common.words import phrase
from gametree.game import Kind, Outline, Picture, Size
from gametree.games.built_in import rows_of
from gametree.games.in_a_row import InARow, stencil
from gametree.games.mnk_size import positions_and_moves
from gametree.games.symmetry import board_symmetries
from gametree.reading.board_text import read_board

_ALWAYS_SMALL = 13  # free squares: even every way of filling them is within the limits
_NEW_MARK = 254  # a byte of a padded board that is beyond every square
_IS_FREE = bytes(255 if code == ord(".") else 0 for code in range(256))  # for `translate`


class MNK(InARow[str]):
    """K in a row. Searches spend their time here, so a board is read by `stencil`, not by loops."""

    kind = Kind(estimate=True, move="square")
    legend = phrase("Squares are numbered from 1, row by row.")
    _x_line_rating = 1

    def __init__(self, columns: int = 3, rows: int = 3, k: int = 3) -> None:
        super().__init__(columns, rows, k, "mnk:4,3,3")
        classic = columns == rows == k == 3
        self.name = "tictactoe" if classic else f"mnk:{columns},{rows},{k}"
        other = phrase("{k} in a row on {size} squares", k=k, size=f"{columns}×{rows}")
        self.title = phrase("Tic-tac-toe") if classic else other
        self.symmetries = board_symmetries(columns, rows)
        self._x_line, self._o_line = "X" * k, "O" * k
        self._number_bytes = int.from_bytes(bytes(range(1, self._squares + 1)))
        # For each square, the parts of a board before it and after it.
        self._around = [
            (slice(square - 1), slice(square, None)) for square in range(self._squares + 1)
        ]
        self._all_lines = stencil(self.whole_lines)
        # The last position that `outcome` found unfinished, so that `moves` need not ask again.
        self._unfinished = ""
        self._all_images = stencil(symmetry.sources for symmetry in self.symmetries)
        # For each move, that stencil with the square read from where the new mark is kept.
        self._stencils_after = [
            (move, self._all_images.replace(bytes([move - 1]), bytes([_NEW_MARK])))
            for move in range(1, self._squares + 1)
        ]
        self._begin(1)

    def _begin(self, player: int) -> None:
        self.first = player
        # Whose turn it is, and their mark, for each number of free squares.
        self._turns = [
            1 + (self._squares - free + player - 1) % 2 for free in range(self._squares + 1)
        ]
        self._marks = [self.players[turn - 1] for turn in self._turns]
        before_mark = self._padding[: _NEW_MARK - self._squares]
        self._padding_with_mark = [before_mark + f"{mark} ".encode() for mark in self._marks]
        gaps = {"player": self.players[player - 1], "k": self.k}
        self.goal = (
            phrase("{player} starts. The first to get {k} in a row wins.", **gaps)
            if self._x_line_rating > 0
            else phrase("{player} starts. The first to get {k} in a row loses.", **gaps)
        )

    def start(self) -> str:
        return "." * self._squares

    def to_move(self, position: str) -> int:
        return self._turns[position.count(".")]

    def moves(self, position: str) -> list[int]:
        if position is not self._unfinished and self.outcome(position) is not None:
            return []
        # Zero the numbers of all taken squares at once: on a large board, twice as quick as a loop.
        masked = int.from_bytes(position.encode().translate(_IS_FREE)) & self._number_bytes
        return [*masked.to_bytes(self._squares).replace(b"\0", b"")]

    def play_listed(self, position: str, move: int) -> str:
        before, after = self._around[move]
        return f"{position[before]}{self._marks[position.count('.')]}{position[after]}"

    def play(self, position: str, move: int) -> str:
        """Play a move, on a board that may be written in any way that `parse` reads."""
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

    def estimate(self, position: str) -> float:
        return self.weighted_lines(position)

    def canonical(self, position: str) -> bytes:
        images = self._all_images.translate(position.encode() + self._padding).split()
        images.sort()  # quicker than min on a list this short
        return images[0]

    def children_with_classes(self, position: str) -> Iterator[tuple[int, str, bytes]]:
        """Reads all the images of each child straight off its parent, through a move's stencil."""
        board = position.encode()
        padded = board + self._padding_with_mark[position.count(".")]
        for move, child_images in compress(self._stencils_after, board.translate(_IS_FREE)):
            images = child_images.translate(padded).split()
            child = images[0].decode()
            images.sort()
            yield move, child, images[0]

    def images(self, position: str) -> list[str]:
        return [symmetry.apply(position) for symmetry in self.symmetries]

    def completing_squares(self, position: str, mark: str) -> list[int]:
        """The free squares on which `mark` would complete a line, whoever's turn it is."""
        wanted = sorted("." + mark * (self.k - 1))
        nearly = [line for line in self.lines if sorted(position[i] for i in line) == wanted]
        return sorted({i + 1 for line in nearly for i in line if position[i] == "."})

    def parse(self, text: str) -> str:
        board = read_board(text, self.columns, self.rows)
        self._require_reachable(board)
        return board

    def picture(self, position: str) -> Picture:
        return Picture(rows_of(position, self.columns), "grid", self._winning_cells(position))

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
        """The least that a search must visit.

        Until somebody can make a line, it must try every move of the player to move.
        """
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

    kind = Kind(move="square")  # no estimate: ours takes lines to be good
    _x_line_rating = -1
    _deed = "had made a line"

    def __init__(self) -> None:
        super().__init__()
        self.name = "misere"
        self.title = phrase("Misère tic-tac-toe")
