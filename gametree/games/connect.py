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
_WON = math.inf
_DROPS: dict[tuple[int, int, int], dict[int, dict[int, list[tuple[Any, ...]]]]] = {}  # by size
_new = tuple.__new__  # twice as quick as calling a named tuple's class


class Discs(NamedTuple):
    marks: int  # a bit for each square, set if it holds X; then the same for O
    mirrored: int  # the marks of the board's mirror image
    heights: int  # four bits for each column
    score: float  # the `weighted-lines` estimate; infinite once somebody has won
    player: int


class _Gains:
    """What a disc on one square adds to the score, along one direction.

    The key of `known` is `marks & near`: the discs that share a line with it in that direction.
    It is a plain dictionary, as one that filled in its own gaps would take twice as long to read.
    """

    def __init__(self, lines: list[Squares], player: int, squares: int) -> None:
        self._lines = [sum(1 << square for square in line) for line in lines]
        self._k, self._player, self._squares = len(lines[0]) if lines else 0, player, squares
        near = 0
        for line in self._lines:
            near |= line
        self.near = near | near << squares
        self.known: dict[int, float] = {}

    def gain(self, marks: int) -> float:
        if (key := marks & self.near) not in self.known:
            self.known[key] = self._worked_out(key)
        return self.known[key]

    def _worked_out(self, marks: int) -> float:
        xs, os = marks, marks >> self._squares
        gain: float = 0
        for line in self._lines:
            x, o = (xs & line).bit_count(), (os & line).bit_count()
            own, other = (x, o) if self._player == 1 else (o, x)
            if not other:
                gain += math.inf if own + 1 == self._k else weight(own + 1) - weight(own)
            elif not own:
                gain += weight(other)  # the line is blocked now
        return gain if self._player == 1 else -gain


def _learned(gains: list[_Gains], marks: int) -> float:
    """Their sum, the slow way, after which each of them knows its part."""
    return sum(each.gain(marks) for each in gains)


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
        self._drops, self._all_moves = _DROPS[columns, rows, k], [*range(1, columns + 1)]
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
        """For each height: what to add to `marks`, `mirrored` and `heights`, and four `_Gains`.

        Their parts are laid out flat, ready to unpack.
        """
        above = self._squares * (player - 1)
        for row in reversed(range(self.rows)):
            square = row * self.columns + move - 1
            mirror = row * self.columns + self.columns - move
            through = [line for line in self.whole_lines if square in line]
            gains = [self._gains(line, square, player) for line in [*through, *[()] * 4][:4]]
            bits = 1 << square + above, 1 << mirror + above, 1 << 4 * (move - 1)
            yield *bits, *(part for each in gains for part in (each.known, each.near)), gains

    def _gains(self, whole: Squares, square: int, player: int) -> _Gains:
        lines = [whole[at : at + self.k] for at in range(len(whole) - self.k + 1)]
        return _Gains([line for line in lines if square in line], player, self._squares)

    def start(self) -> Discs:
        return Discs(0, 0, 0, 0, self.first)

    def to_move(self, position: Discs) -> int:
        return position.player

    def moves(self, position: Discs) -> list[int]:
        if not -_WON < position.score < _WON:
            return []
        if not position.marks & self._top_row:
            return [*self._all_moves]
        return self._open_columns(position.heights)

    def _open_columns(self, heights: int) -> list[int]:
        return [move for move, shift in self._columns if heights >> shift & 15 < self.rows]

    def play_listed(self, position: Discs, move: int) -> Discs:
        marks, mirrored, heights, score, player = position
        drop = self._drops[player][move][heights >> 4 * move - 4 & 15]
        bit, mirror, one_higher, a, near_a, b, near_b, c, near_c, d, near_d, gains = drop
        try:
            score += a[marks & near_a] + b[marks & near_b] + c[marks & near_c] + d[marks & near_d]
        except KeyError:
            score += _learned(gains, marks)
        return _new(
            Discs, (marks | bit, mirrored | mirror, heights + one_higher, score, 3 - player)
        )

    def outcome(self, position: Discs) -> int | None:
        if -_WON < position.score < _WON:
            return 0 if position.heights == self._full else None
        return 1 if position.score > 0 else -1

    def estimate(self, position: Discs) -> float:
        return position.score

    def estimates_after(self, position: Discs, moves: Sequence[int]) -> list[tuple[int, float]]:
        """A search sorts all moves but tries few, so we score them without making positions."""
        marks, _, heights, score, player = position
        drops, scores = self._drops[player], []
        for move in moves:
            drop = drops[move][heights >> 4 * move - 4 & 15]
            _, _, _, a, near_a, b, near_b, c, near_c, d, near_d, gains = drop
            try:
                gain = a[marks & near_a] + b[marks & near_b] + c[marks & near_c] + d[marks & near_d]
            except KeyError:
                gain = _learned(gains, marks)
            scores.append((move, score + gain))
        return scores  # a full board with no line scores 0 by itself, as every line is blocked

    def random_outcome(self, position: Discs, random: Callable[[], float]) -> int:
        return self._random_play.outcome(position.marks, position.heights, position.player, random)

    @cached_property
    def _random_play(self) -> RandomPlay:
        return RandomPlay(self)

    def canonical(self, position: Discs) -> int:
        marks, mirrored = position.marks, position.mirrored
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
        struck = self._struck(board) if self.outcome(position) else ()
        return Picture(rows_of(board, self.columns), "discs", struck)

    def ply(self, position: Discs) -> int:
        return position.marks.bit_count()

    def size(self, position: Discs) -> Size:
        if self._squares - self.ply(position) <= _ALWAYS_SMALL or self.outcome(position):
            return Size()
        positions = least_positions(self, position)
        return Size(classes=positions // 2, positions=positions)
