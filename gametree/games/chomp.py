"""Chomp: eat a square of the bar and all beyond it, and leave the poisoned one to the other."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from gametree.common.words import phrase
from gametree.errors import IllegalError, InputError, LimitError, blamed
from gametree.game import Kind, Picture, Size, win_for
from gametree.games.built_in import BuiltIn
from gametree.games.in_a_row import MAX_SIDE
from gametree.reading.piles import read_piles
from gametree.reading.typed_text import with_turn


class Chocolate(NamedTuple):
    """A position: what is left of the bar, and the player to move."""

    rows: tuple[int, ...]  # their lengths, the poisoned square's row first
    player: int


class Bite(NamedTuple):
    """A move: the square that is eaten, counted from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.row}-{self.column}"


class Chomp(BuiltIn[Chocolate, Bite]):
    title = phrase("Chomp")
    goal = phrase(
        "Eat a square, with all that is below it and to its right. "
        "Whoever is left with only the crossed square, which is poisoned, loses."
    )
    kind = Kind(ties=False, impartial="normal")

    def __init__(self, columns: int, rows: int) -> None:
        if min(columns, rows) < 1:
            raise InputError("A bar has at least 1 column and 1 row. Try chomp:3,2.")
        if max(columns, rows) > MAX_SIDE:
            raise LimitError(f"A bar has at most {MAX_SIDE} squares on a side. Try a smaller one.")
        self.columns, self.rows, self.name = columns, rows, f"chomp:{columns},{rows}"

    def start(self) -> Chocolate:
        return Chocolate((self.columns,) * self.rows, 1)

    def moves(self, position: Chocolate) -> list[Bite]:
        """Every square but the first, which is the poisoned one."""
        rows = enumerate(position.rows, 1)
        return [Bite(row, column + 1) for row, length in rows for column in range(length)][1:]

    def play_listed(self, position: Chocolate, move: Bite) -> Chocolate:
        whole, bitten = position.rows[: move.row - 1], position.rows[move.row - 1 :]
        shortened = tuple([min(length, move.column - 1) for length in bitten])
        return Chocolate(whole + shortened, 3 - position.player)

    def outcome(self, position: Chocolate) -> int | None:
        return None if sum(position.rows) > 1 else win_for(3 - position.player)

    def parse(self, text: str) -> Chocolate:
        """Read the length of each row. Rows that are eaten whole may be left out."""
        rows, player = read_piles(text)
        if len(rows) > self.rows or max(rows) > self.columns:
            raise InputError(
                f"{blamed(text.strip())} does not fit {self.name}, which has {self.rows} rows of "
                f"{self.columns}. Give each row's length, like {self.format(self.start())}."
            )
        if not rows[0] or any(upper < lower for upper, lower in pairwise(rows)):
            raise IllegalError(
                f"No game reaches {blamed(text.strip())}. Begin with the poisoned square's row: "
                "it is never empty, and no row is longer than the one before."
            )
        return Chocolate(rows + (0,) * (self.rows - len(rows)), player)

    def format(self, position: Chocolate) -> str:
        return with_turn(",".join(map(str, position.rows)), position.player)

    def picture(self, position: Chocolate) -> Picture:
        marks = [["#"] * length + [""] * (self.columns - length) for length in position.rows]
        marks[0][0] = "X"
        return Picture(tuple(map(tuple, marks)), "bar")

    def size(self, position: Chocolate) -> Size:
        """Count the bars that can be left, row by row from the bottom."""
        ways = [1] * (position.rows[-1] + 1)  # to leave the rows so far, by the longest of them
        for length in position.rows[-2::-1]:
            ways = [*accumulate(ways + [0] * (length + 1 - len(ways)))]
        bars = sum(ways) - 1
        # On average they hold about half of the squares, and never less than a third.
        return Size(sum(position.rows) - 1, bars, bars * (sum(position.rows) - 1) // 3, bars)
