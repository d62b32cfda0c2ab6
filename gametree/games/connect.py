"""Connect Four, on a board of any size: a disc drops to the lowest free cell of its column.

Searches make millions of positions, so a board is the bits of an integer, and a move works out
only what it changes in the estimate.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gametree.common.words import phrase
from gametree.errors import IllegalError
from gametree.game import Children, Kind, Picture, Size
from gametree.games.built_in import rows_of
from gametree.games.connect_gains import Drops, bits
from gametree.games.connect_order import why_not_stacked
from gametree.games.connect_playout import RandomPlay
from gametree.games.connect_size import least_positions
from gametree.games.in_a_row import InARow
from gametree.reading.connect_text import floating_disc, read_discs, upside_down

_ALWAYS_SMALL = 16  # with so few empty cells, all the work is within the limits
_WINS = frozenset([math.inf, -math.inf])
_Column = tuple[int, int, dict[int, Any], Drops]  # a move, then `column` and `known` of its drops
_COLUMNS: dict[tuple[int, int, int], dict[int, list[_Column]]] = {}  # by size, then by player
_new = tuple.__new__  # twice as quick as calling a named tuple's class


class Discs(NamedTuple):
    """A position: the board as bits, with what is costly to work out again."""

    marks: int  # see connect_gains.py
    mirrored: int  # the marks of the board's mirror image
    score: float  # the `weighted-lines` estimate; infinite once somebody has won
    player: int


class Connect(InARow[Discs]):
    """The rules: K discs in a row win. A move is a column, from 1."""

    kind = Kind(estimate=True, move="column")

    def __init__(self, columns: int = 7, rows: int = 6, k: int = 4) -> None:
        super().__init__(columns, rows, k, "connect:5,4,4")
        classic = (columns, rows, k) == (7, 6, 4)
        self.name = "connect4" if classic else f"connect:{columns},{rows},{k}"
        other = phrase("Connect {k} on {size} cells", k=k, size=f"{columns}×{rows}")
        self.title = phrase("Connect Four") if classic else other
        if (columns, rows, k) not in _COLUMNS:
            _COLUMNS[columns, rows, k] = {player: [*self._drops(player)] for player in (1, 2)}
        self._columns, self._all_moves = _COLUMNS[columns, rows, k], [*range(1, columns + 1)]
        self._top_row = bits(self, range(columns))
        self._begin(1)

    def _begin(self, player: int) -> None:
        self.first = player
        self.goal = phrase(
            "X has solid discs and O hollow ones, and {player} starts. A disc drops to the bottom "
            "of its column. The first to get {k} in a row wins. Columns are numbered from 1.",
            player=self.players[player - 1],
            k=self.k,
        )

    def _drops(self, player: int) -> Iterator[_Column]:
        """For each column, the tables that say what the player's next disc there changes."""
        for move in range(1, self.columns + 1):
            drops = Drops(self, move, player)
            yield move, drops.column, drops.known, drops

    def start(self) -> Discs:
        return Discs(0, 0, 0, self.first)

    def moves(self, position: Discs) -> list[int]:
        if position.score in _WINS:
            return []
        if not position.marks & self._top_row:
            return [*self._all_moves]
        return [each[0] for each in self._open_columns(position.marks, position.player)]

    def _open_columns(self, marks: int, player: int) -> list[_Column]:
        """The player's tables for the columns that are not full."""
        return [each for each in self._columns[player] if not marks & each[3].top]

    def play_listed(self, position: Discs, move: int) -> Discs:
        """Drop a disc. What it adds to the score is looked up: `Drops` explains the tables."""
        marks, mirrored, score, player = position
        _, column, known, drops = self._columns[player][move - 1]
        try:
            bit, mirror, down, a, near_a, b, near_b, c, near_c = known[marks & column]
            gain = down + a[marks & near_a] + b[marks & near_b] + c[marks & near_c]
        except KeyError:
            bit, mirror, gain = drops.learn(marks)
        return _new(Discs, (marks | bit, mirrored | mirror, score + gain, 3 - player))

    def outcome(self, position: Discs) -> int | None:
        if position.score not in _WINS:
            return 0 if position.marks.bit_count() == self._squares else None
        return 1 if position.score > 0 else -1

    def estimate(self, position: Discs) -> float:
        return position.score

    def estimates_after(self, position: Discs, moves: Sequence[int]) -> list[tuple[int, float]]:
        children = self._children(position.marks, position.score)[1]
        return [(move, score) for score, move, _ in children if move in moves]

    def lighter(self, position: Discs) -> tuple[int, Children]:
        return position.marks, self._children

    def _children(self, marks: int, score: float) -> tuple[int, list[tuple[float, int, int]]]:
        """Who moves, and each child's score, move and marks.

        A search sorts all moves but tries few, so we score them without making positions. The
        look-up repeats that of `play_listed`, as a call would slow both.
        """
        player, children = 3 - self.first if marks.bit_count() & 1 else self.first, []
        if score in _WINS:
            return player, []
        columns = (
            self._open_columns(marks, player) if marks & self._top_row else self._columns[player]
        )
        for move, column, known, drops in columns:
            try:
                bit, _, down, a, near_a, b, near_b, c, near_c = known[marks & column]
                gain = down + a[marks & near_a] + b[marks & near_b] + c[marks & near_c]
            except KeyError:
                bit, _, gain = drops.learn(marks)
            children.append((score + gain, move, marks | bit))
        return player, children  # a full board scores 0 by itself, as every line is blocked

    def random_outcome(self, position: Discs, random: Callable[[], float]) -> int:
        return self._random_play.outcome(position.marks, position.player, random)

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
        """Make the position of a board by dropping its discs, from the bottom row up."""
        position = self.start()
        for square in reversed(range(self._squares)):
            if board[square] != ".":
                dropping = position._replace(player=1 + "XO".index(board[square]))
                position = self.play_listed(dropping, square % self.columns + 1)
        return position._replace(player=3 - self.first if self.ply(position) % 2 else self.first)

    def _why_unreachable(self, board: str, first: int) -> str | None:
        return super()._why_unreachable(board, first) or why_not_stacked(self, board, first)

    def format(self, position: Discs) -> str:
        marks, shifts = position.marks, range(2 * self._squares - 2, -1, -2)
        return "".join([".XO"[marks >> shift & 3] for shift in shifts])

    def picture(self, position: Discs) -> Picture:
        board = self.format(position)
        struck = self._winning_cells(board) if self.outcome(position) else ()
        return Picture(rows_of(board, self.columns), "discs", struck)

    def ply(self, position: Discs) -> int:
        return position.marks.bit_count()

    def size(self, position: Discs) -> Size:
        if self._squares - self.ply(position) <= _ALWAYS_SMALL or self.outcome(position):
            return Size()
        positions = least_positions(self, position)
        return Size(classes=positions // 2, positions=positions)
