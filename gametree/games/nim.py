"""Nim: take any number of sticks from one pile."""

from collections import Counter
from functools import reduce
from itertools import accumulate, islice, permutations
from math import factorial, prod
from operator import xor
from typing import NamedTuple

from gametree.common.words import phrase
from gametree.game import Kind, Outline, Picture, Size, Verdict, text_picture, win_for
from gametree.games.built_in import BuiltIn
from gametree.reading.pile_sizes import may_be_several
from gametree.reading.piles import read_piles
from gametree.reading.typed_text import with_turn

_MOST_STICKS_DRAWN, _MOST_PILES_DRAWN = 12, 6


class Piles(NamedTuple):
    """A position: the sticks in each pile, and the player to move."""

    sizes: tuple[int, ...]
    player: int


class Take(NamedTuple):
    """A move: so many sticks from one pile, which is counted from 1."""

    pile: int
    sticks: int

    def __str__(self) -> str:
        return f"{self.pile}-{self.sticks}"


class Nim(BuiltIn[Piles, Take]):
    def __init__(self, misere: bool = False) -> None:
        self.misere = misere
        self.kind = Kind(ties=False, impartial="misere" if misere else "normal")
        self.name = "nim-misere" if misere else "nim"
        self.title = phrase("Misère Nim") if misere else phrase("Nim")
        self.legend = phrase("Each row is a pile, and a dash is an empty one.")
        wins = phrase("Take any number of sticks from one pile. Whoever takes the last stick wins.")
        loses = phrase(
            "Take any number of sticks from one pile. Whoever takes the last stick loses."
        )
        self.goal = loses if misere else wins

    def start(self) -> Piles:
        return Piles((3, 4, 5), 1)

    def moves(self, position: Piles) -> list[Take]:
        return [
            Take(pile, sticks)
            for pile, size in enumerate(position.sizes, 1)
            for sticks in range(1, size + 1)
        ]

    def play_listed(self, position: Piles, move: Take) -> Piles:
        sizes = list(position.sizes)
        sizes[move.pile - 1] -= move.sticks
        return Piles(tuple(sizes), 3 - position.player)

    def outcome(self, position: Piles) -> int | None:
        if any(position.sizes):
            return None
        return win_for(position.player if self.misere else 3 - position.player)

    def canonical(self, position: Piles) -> tuple[int, ...]:
        return (position.player, *sorted(position.sizes))

    def images(self, position: Piles) -> list[Piles]:
        orders = islice(permutations(position.sizes), factorial(_MOST_PILES_DRAWN))
        return [Piles(order, position.player) for order in orders]

    def parse(self, text: str) -> Piles:
        return Piles(*read_piles(text))

    def format(self, position: Piles) -> str:
        sizes = ",".join(map(str, position.sizes))
        return with_turn(f"[{sizes}]" if may_be_several(sizes) else sizes, position.player)

    def picture(self, position: Piles) -> Picture:
        if max(position.sizes) > _MOST_STICKS_DRAWN or len(position.sizes) > _MOST_PILES_DRAWN:
            return text_picture(", ".join(map(str, position.sizes)))
        return Picture(tuple(("|",) * size for size in position.sizes), "sticks")

    def verdict(self, position: Piles) -> Verdict | None:
        """Who wins, by the nim-sum: the exclusive or of the piles' sizes."""
        sizes = position.sizes
        total = reduce(xor, sizes)
        if self.misere:  # the same, unless no pile has two sticks
            return Verdict((total != 0) == (max(sizes) > 1))
        # The loser can always take one stick so that the winner must take one too. So the game
        # lasts as many plies as there are sticks, once the winner has taken the most that wins.
        most = max(size - (size ^ total) for size in sizes)
        return Verdict(total != 0, total, sum(sizes) - max(most - 1, 0))

    def size(self, position: Piles) -> Size:
        sizes = sorted(size for size in position.sizes if size)
        sticks, fillings = sum(sizes), prod(size + 1 for size in sizes)
        # Either player may face the piles, unless no pile has lost more than one stick.
        positions = 2 * fillings - 2 ** len(sizes)
        all_moves = fillings * sticks - 2 ** len(sizes) * (2 * sticks - len(sizes)) // 2
        orderless, held = _orderless_piles(sizes)
        one_sided = min(orderless, prod(same + 1 for same in Counter(sizes).values()))
        moves = max(held, 2 * held - one_sided * sticks)
        return Size(sticks, 2 * orderless - one_sided, moves, positions, all_moves)

    def outline(self, position: Piles, symmetry: bool = False) -> Outline:
        sizes = [*{*position.sizes}] if symmetry else position.sizes
        sticks, piles = max(sizes) if symmetry else sum(sizes), sum(map(bool, sizes))
        # Two lower bounds. The first line searched takes one stick at a time, and nothing is cut
        # along it. And a search must try every move of one player: at least one for each pile.
        return Outline(max(sticks * (sticks + 1) // 2, prod(range(piles, 0, -2))))


def _orderless_piles(sizes: list[int]) -> tuple[int, int]:
    """How many ways the piles can be left, whatever their order, and the sticks in all those ways.

    `sizes` is sorted, the smallest first.
    """
    sets, held = [1], [0]  # by the size of the largest pile so far
    for size in sizes:
        padding = [0] * (size + 1 - len(sets))
        sets, held = [*accumulate(sets + padding)], [*accumulate(held + padding)]
        held = [
            total + pile * count for pile, (count, total) in enumerate(zip(sets, held, strict=True))
        ]
    return sum(sets), sum(held)
