"""How many positions lie below an m,n,k board: never too many, and exact where that is quick.

Marks that make no line can be played in any order. So a position is a set of new squares for each
player, and we count the pairs of sets that do not overlap, without making the positions.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from typing import NamedTuple

from gametree.games.in_a_row import Squares

_MOST_SETS = 20_000  # of one size; leaving sets out only makes the count smaller
_ENOUGH = 10**8  # past every limit, even after dividing by eight symmetries


class _Sets(NamedTuple):
    """One player's sets of equally many squares. Those in `finished` have just made a line."""

    unfinished: list[Squares]
    finished: list[Squares]


def positions_and_moves(board: str, lines: Sequence[Squares], marks: str) -> tuple[int, int]:
    """Count the positions below an unfinished board, and the moves between them.

    `marks` has the mark of the player to move, then the other's.
    """
    free = [square for square, mark in enumerate(board) if mark == "."]
    # We may keep only the first sets. The players start from opposite ends, so few overlap.
    growing = [_sets(board, lines, marks[0], free), _sets(board, lines, marks[1], free[::-1])]
    latest = [_Sets([()], []), _Sets([()], [])]
    positions, moves = 1, len(free)
    for ply in count(1):
        mover = (ply - 1) % 2
        latest[mover] = next(growing[mover])
        unfinished, finished = _pairs(latest[mover], latest[1 - mover].unfinished)
        positions += unfinished + finished
        moves += unfinished * (len(free) - ply)
        if not unfinished or positions > _ENOUGH:
            break
    return positions, moves


def _sets(board: str, lines: Sequence[Squares], mark: str, free: list[int]) -> Iterator[_Sets]:
    """One player's sets of one square, of two squares, and so on."""
    # For each line through a square, the squares that the player still needs there, as bits.
    needs: dict[int, list[int]] = {square: [] for square in free}
    for line in lines:
        if all(board[square] in (".", mark) for square in line):
            missing = [square for square in line if board[square] == "."]
            for square in missing:
                needs[square].append(sum(1 << each for each in missing))
    sets: dict[int, Squares] = {0: ()}  # by their bits
    while True:
        unfinished: dict[int, Squares] = {}
        finished: dict[int, Squares] = {}
        for bits, squares in sets.items():
            for square in free:
                more = bits | 1 << square
                if more != bits and more not in unfinished:
                    makes_a_line = any(more & need == need for need in needs[square])
                    (finished if makes_a_line else unfinished)[more] = (*squares, square)
            if len(unfinished) > _MOST_SETS:
                break
        sets = unfinished
        yield _Sets([*unfinished.values()], [*islice(finished.values(), 4 * _MOST_SETS)])


def _pairs(ours: _Sets, theirs: list[Squares]) -> tuple[int, int]:
    """How many pairs share no square, for our unfinished sets and for our finished ones."""
    # For each square, one bit for each of their sets that holds it.
    holders = {square: bytearray(len(theirs) // 8 + 1) for square in set(chain(*theirs))}
    for index, squares in enumerate(theirs):
        for square in squares:
            holders[square][index // 8] |= 1 << index % 8
    holding = {square: int.from_bytes(bits, "little") for square, bits in holders.items()}

    def apart(squares: Squares) -> int:
        overlapping = 0
        for square in squares:
            overlapping |= holding.get(square, 0)
        return len(theirs) - overlapping.bit_count()

    return sum(map(apart, ours.unfinished)), sum(map(apart, ours.finished))
