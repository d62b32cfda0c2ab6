"""What a disc adds to the `weighted-lines` estimate, worked out once and then looked up.

A board is an integer, `marks`, with two bits for each square: one for X and one for O. The bottom
row has the lowest bits, as small integers are the quickest to look up. The tables are plain
dictionaries, since one that filled in its own gaps would take twice as long to read.
"""

import math
from collections.abc import Iterable
from typing import Any

from gametree.games.in_a_row import InARow, Squares, weight


def bits(game: InARow[Any], squares: Iterable[int], players: int = 1 | 2) -> int:
    """The bits that stand for these squares: X's (1), O's (2), or both."""
    return sum(players << 2 * (game.columns * game.rows - 1 - square) for square in squares)


class _Gains:
    """What a disc on one square adds along one direction.

    The key of `known` is `marks & near`: the discs that share a line with it in that direction.
    """

    def __init__(self, game: InARow[Any], whole: Squares, square: int, player: int) -> None:
        lines = [whole[at : at + game.k] for at in range(len(whole) - game.k + 1)]
        lines = [line for line in lines if square in line]
        self._lines = [(bits(game, line, player), bits(game, line, 3 - player)) for line in lines]
        self._k, self._sign = game.k, 1 if player == 1 else -1
        self.near = bits(game, {each for line in lines for each in line})
        self.known: dict[int, float] = {}

    def gain(self, marks: int) -> float:
        """The gain on this board. It is worked out the first time, and then remembered."""
        if (key := marks & self.near) not in self.known:
            self.known[key] = self._worked_out(key)
        return self.known[key]

    def _worked_out(self, marks: int) -> float:
        gain: float = 0
        for own_bits, other_bits in self._lines:
            own, other = (marks & own_bits).bit_count(), (marks & other_bits).bit_count()
            if not other:
                gain += math.inf if own + 1 == self._k else weight(own + 1) - weight(own)
            elif not own:
                gain += weight(other)  # the line is blocked now
        return self._sign * gain


class Drops:
    """A player's next disc in one column.

    The key of `known` is `marks & column`. An entry is flat, ready to unpack: the disc's bit, its
    mirror image's, its gain in the column, and `known` and `near` of the three other directions.
    """

    def __init__(self, game: InARow[Any], move: int, player: int) -> None:
        self._game, self._move, self._player = game, move, player
        self._upwards = tuple(range(move - 1, game.columns * game.rows, game.columns))[::-1]
        self._gains: dict[int, list[_Gains]] = {}
        self.column, self.top = bits(game, self._upwards), bits(game, self._upwards[-1:])
        self.known: dict[int, tuple[Any, ...]] = {}

    def learn(self, marks: int) -> tuple[int, int, float]:
        """Work out a drop that the tables lack, and add it to them.

        Gives the disc's bit, its mirror image's, and its gain.
        """
        game, player, stack = self._game, self._player, marks & self.column
        square = self._upwards[stack.bit_count()]
        if square not in self._gains:
            through = [line for line in game.whole_lines if square in line]
            across = [line for line in through if {*line} - {*self._upwards}]
            lines = [self._upwards, *across, (), (), ()][:4]
            self._gains[square] = [_Gains(game, line, square, player) for line in lines]
        down, a, b, c = gains = self._gains[square]
        if stack not in self.known:
            mirror = square + game.columns + 1 - 2 * self._move
            discs = bits(game, [square], player), bits(game, [mirror], player)
            parts = a.known, a.near, b.known, b.near, c.known, c.near
            self.known[stack] = *discs, down.gain(stack), *parts
        bit, mirrored, *_ = self.known[stack]
        return bit, mirrored, sum(each.gain(marks) for each in gains)
