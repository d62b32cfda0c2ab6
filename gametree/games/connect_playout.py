"""Random games of Connect Four, quickly: no positions are made, and a move is one addition.

A player's `counts` are one integer, with a few bits for each line of the board. They count the
player's discs in that line, and start so high that the last disc carries into their top bit.
"""

from collections.abc import Callable
from typing import Any

from gametree.games.connect_gains import bits
from gametree.games.in_a_row import InARow


class RandomPlay:
    """The tables for playing random games on a board of one size."""

    def __init__(self, game: InARow[Any]) -> None:
        self._columns, self._squares = game.columns, game.columns * game.rows
        upwards = [range(top, self._squares, game.columns)[::-1] for top in range(game.columns)]
        self._stacks = [(each, bits(game, each)) for each in upwards]
        self._xs = bits(game, range(self._squares), 1)
        top_bit = 1 << game.k.bit_length()
        ones = {line: 1 << n * top_bit.bit_length() for n, line in enumerate(game.lines)}
        self._complete = top_bit * sum(ones.values())
        self._empty = (top_bit - game.k) * sum(ones.values())
        # What a disc on each square adds to its player's counts.
        self._adds = [
            sum(one for line, one in ones.items() if square in line)
            for square in range(self._squares)
        ]

    def outcome(self, marks: int, player: int, random: Callable[[], float]) -> int:
        """Play random moves to the end, and say who won. `marks` and `player` are as in `Discs`."""
        columns, adds, complete = self._columns, self._adds, self._complete
        own, other = self._counts(marks & self._xs), self._counts(marks >> 1 & self._xs)
        own, other, win = (own, other, 1) if player == 1 else (other, own, -1)
        # The lowest free square of each column that has one.
        free = [
            upwards[height]
            for upwards, column in self._stacks
            if (height := (marks & column).bit_count()) < len(upwards)
        ]
        while free:
            choice = int(random() * len(free))
            square = free[choice]
            own += adds[square]
            if own & complete:
                return win
            if square < columns:
                del free[choice]
            else:
                free[choice] = square - columns
            own, other, win = other, own, -win
        return 0

    def _counts(self, discs: int) -> int:
        """One player's `counts`, from the bits of their discs."""
        counts = self._empty
        while discs:
            bit = discs.bit_length() - 1
            counts += self._adds[-1 - bit // 2]
            discs ^= 1 << bit
        return counts
