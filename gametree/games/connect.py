"""Connect Four, on a board of any size: a disc drops to the lowest free cell of its column.

Searches make millions of positions, so a board is the bits of an integer, and a move works out
only what it changes in the estimate.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gametree.errors import IllegalError
from gametree.game import Kind, Picture, Size
from gametree.games.connect_order import why_not_stacked
from gametree.games.connect_playout import RandomPlay
from gametree.games.connect_size import least_positions
from gametree.games.in_a_row import InARow, Squares, weight
from gametree.reading.board_text import rows_of
from gametree.reading.connect_text import floating_disc, read_discs, upside_down
from gametree.words import phrase

_ALWAYS_SMALL = 16  # with so few empty cells, all the work is within the limits
_WINS = {math.inf: 1, -math.inf: -1}
_DROPS: dict[tuple[int, int, int], dict[int, dict[int, list[tuple[Any, ...]]]]] = {}  # by size
_new = tuple.__new__  # twice as quick as calling a named tuple's class


class Discs(NamedTuple):
    marks: int  # a bit for each square, set if it holds X; then the same for O
    mirrored: int  # the marks of the board's mirror image
    heights: int  # four bits for each column
    score: float  # the `weighted-lines` estimate; infinite once somebody has won
    player: int


class _Gains(dict[int, float]):
    """What a disc on one square adds to the score, along one direction.

    The key is `marks & near`: the discs that share a line with it in that direction.
    Each entry is worked out when it is first needed.
    """

    def __init__(self, lines: list[Squares], player: int, squares: int) -> None:
        self._lines = [sum(1 << square for square in line) for line in lines]
        self._k, self._player, self._squares = len(lines[0]) if lines else 0, player, squares
        near = 0
        for line in self._lines:
            near |= line
        self.near = near | near << squares

    def __missing__(self, marks: int) -> float:
        xs, os = marks, marks >> self._squares
        gain: float = 0
        for line in self._lines:
            x, o = (xs & line).bit_count(), (os & line).bit_count()
            own, other = (x, o) if self._player == 1 else (o, x)
            if not other:
                gain += math.inf if own + 1 == self._k else weight(own + 1) - weight(own)
            elif not own:
                gain += weight(other)  # the line is blocked now
        self[marks] = gain if self._player == 1 else -gain
        return self[marks]


class Connect(InARow[Discs]):
    kind = Kind(estimate=True, move="column")

    def __init__(self, columns: int = 7, rows: int = 6, k: int = 4) -> None:
        super().__init__(columns, rows, k, "connect:5,4,4")
        classic = (columns, rows, k) == (7, 6, 4)
        self.name = "connect4" if classic else f"connect:{columns},{rows},{k}"
        other = phrase("Connect {k} on {size} cells", k=k, size=f"{columns}×{rows}")
        self.title = phrase("Connect Four") if classic else other
        self._full = sum(rows << 4 * column for column in range(columns))
        self._top_row = (2**columns - 1) * (1 + 2**self._squares)
        self._columns = [(column + 1, 4 * column) for column in range(columns)]
        # All that a move needs is worked out beforehand, for each player, column and height.
        if (columns, rows, k) not in _DROPS:
            _DROPS[columns, rows, k] = {
                player: {move: [*self._drops_in(move, player)] for move, _ in self._columns}
                for player in (1, 2)
            }
        self._drops = _DROPS[columns, rows, k]
        self._begin(1)

    def _begin(self, player: int) -> None:
        self.first = player
        self.goal = phrase(
            "X has solid discs and O hollow ones, and {player} starts. A disc drops to the bottom "
            "of its column. The first to get {k} in a row wins. Columns are numbered from 1.",
            player=self.players[player - 1],
            k=self.k,
        )

    def _drops_in(self, move: int, player: int) -> Iterator[tuple[Any, ...]]:
        """For each height: what to add to `marks`, `mirrored` and `heights`, and four `_Gains`."""
        above = self._squares * (player - 1)
        for row in reversed(range(self.rows)):
            square = row * self.columns + move - 1
            mirror = row * self.columns + self.columns - move
            through = [line for line in self.whole_lines if square in line]
            gains = [self._gains(line, square, player) for line in [*through, *[()] * 4][:4]]
            bits = 1 << square + above, 1 << mirror + above, 1 << 4 * (move - 1)
            yield *bits, *(part for each in gains for part in (each, each.near))

    def _gains(self, whole: Squares, square: int, player: int) -> _Gains:
        lines = [whole[at : at + self.k] for at in range(len(whole) - self.k + 1)]
        return _Gains([line for line in lines if square in line], player, self._squares)

    def start(self) -> Discs:
        return Discs(0, 0, 0, 0, self.first)

    def to_move(self, position: Discs) -> int:
        return position.player

    def moves(self, position: Discs) -> list[int]:
        marks, _, heights, score, _ = position
        if score in _WINS:
            return []
        if not marks & self._top_row:
            return [*self._drops[1]]
        rows = self.rows
        return [move for move, shift in self._columns if heights >> shift & 15 < rows]

    def play_listed(self, position: Discs, move: int) -> Discs:
        marks, mirrored, heights, score, player = position
        drop = self._drops[player][move][heights >> 4 * move - 4 & 15]
        bit, mirror, one_higher, a, near_a, b, near_b, c, near_c, d, near_d = drop
        score += a[marks & near_a] + b[marks & near_b] + c[marks & near_c] + d[marks & near_d]
        return _new(
            Discs, (marks | bit, mirrored | mirror, heights + one_higher, score, 3 - player)
        )

    def outcome(self, position: Discs) -> int | None:
        if position.heights == self._full:
            return _WINS.get(position.score, 0)
        return _WINS.get(position.score)

    def estimate(self, position: Discs) -> float:
        return position.score

    def estimates_after(self, position: Discs, moves: Sequence[int]) -> list[tuple[int, float]]:
        """A search sorts all moves but tries few, so we score them without making positions."""
        marks, _, heights, score, player = position
        drops, scores = self._drops[player], []
        for move in moves:
            drop = drops[move][heights >> 4 * move - 4 & 15]
            _, _, _, a, near_a, b, near_b, c, near_c, d, near_d = drop
            gain = a[marks & near_a] + b[marks & near_b] + c[marks & near_c] + d[marks & near_d]
            scores.append((move, score + gain))
        return scores  # a full board with no line scores 0 by itself, as every line is blocked

    def random_outcome(self, position: Discs, random: Callable[[], float]) -> int:
        return self._random_play.outcome(position.marks, position.heights, position.player, random)

    @cached_property
    def _random_play(self) -> RandomPlay:
        return RandomPlay(self)

    def canonical(self, position: Discs) -> int:
        marks, mirrored, _, _, _ = position
        return marks if marks < mirrored else mirrored

    def images(self, position: Discs) -> list[Discs]:
        rows = rows_of(self.format(position), self.columns)
        mirrored = "".join(mark or "." for row in rows for mark in reversed(row))
        return [position, self._discs(mirrored)]

    def parse(self, text: str) -> Discs:
        board = read_discs(text, self.columns, self.rows, self.first)
        try:
            self._require_reachable(board)
        except IllegalError as error:
            turned = upside_down(board, self.columns)
            if floating_disc(turned, self.columns) or self._why_unreachable(turned, self.first):
                raise
            advice = " If you wrote the bottom row first, turn the board over."
            raise IllegalError(error.template + advice) from None
        return self._discs(board)

    def _discs(self, board: str) -> Discs:
        """Drops the discs row by row: the order does not change where it ends."""
        position = self.start()
        for square in reversed(range(self._squares)):
            if board[square] != ".":
                dropping = position._replace(player=1 + "XO".index(board[square]))
                position = self.play_listed(dropping, square % self.columns + 1)
        return position._replace(player=3 - self.first if self.ply(position) % 2 else self.first)

    def _why_unreachable(self, board: str, first: int) -> str | None:
        return super()._why_unreachable(board, first) or why_not_stacked(self, board, first)

    def format(self, position: Discs) -> str:
        marks, squares = position.marks, self._squares
        return "".join(
            [
                "X" if marks >> s & 1 else "O" if marks >> squares + s & 1 else "."
                for s in range(squares)
            ]
        )

    def picture(self, position: Discs) -> Picture:
        board = self.format(position)
        struck = self._struck(board) if position.score in _WINS else ()
        return Picture(rows_of(board, self.columns), "discs", struck)

    def ply(self, position: Discs) -> int:
        return position.marks.bit_count()

    def size(self, position: Discs) -> Size:
        if self._squares - self.ply(position) <= _ALWAYS_SMALL or position.score in _WINS:
            return Size()
        positions = least_positions(self, position)
        return Size(classes=positions // 2, positions=positions)
