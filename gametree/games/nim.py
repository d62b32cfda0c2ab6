"""Nim: take any number of sticks from one pile."""

import re
from itertools import islice, permutations
from math import factorial, prod
from typing import NamedTuple

from gametree.errors import InputError, LimitError
from gametree.game import Picture, Size, text_picture, win_for
from gametree.games.built_in import BuiltIn
from gametree.games.typed_text import MAX_PILE, read_pile, split_turn, with_turn

MAX_PILES = 100
_MOST_STICKS_DRAWN, _MOST_PILES_DRAWN = 12, 6


class Piles(NamedTuple):
    sizes: tuple[int, ...]
    player: int


class Take(NamedTuple):
    pile: int
    sticks: int

    def __str__(self) -> str:
        return f"{self.pile}-{self.sticks}"


class Nim(BuiltIn[Piles, Take]):
    def __init__(self, misere: bool = False) -> None:
        self.misere = misere
        self.name = "nim-misere" if misere else "nim"
        self.title = "Misère Nim" if misere else "Nim"
        self.goal = (
            "Each row is a pile, and a dash is an empty one. "
            "Take any number of sticks from one pile. "
            f"Whoever takes the last stick {'loses' if misere else 'wins'}."
        )

    def start(self) -> Piles:
        return Piles((3, 4, 5), 1)

    def to_move(self, position: Piles) -> int:
        return position.player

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
        body, player = split_turn(text)
        words = re.findall(r"""[^\s,;()\[\]"]+""", body)
        if not words:
            raise InputError("There are no piles here. Write their sizes like 3,4,5.")
        sizes = tuple(read_pile(word, "3,4,5") for word in words)
        if len(sizes) > MAX_PILES or sum(sizes) > MAX_PILE:
            raise LimitError(
                f"Nim has at most {MAX_PILES} piles and {MAX_PILE:,} sticks in all. Try fewer."
            )
        return Piles(sizes, player)

    def format(self, position: Piles) -> str:
        return with_turn(",".join(map(str, position.sizes)), position.player)

    def picture(self, position: Piles) -> Picture:
        if max(position.sizes) > _MOST_STICKS_DRAWN or len(position.sizes) > _MOST_PILES_DRAWN:
            return text_picture(", ".join(map(str, position.sizes)))
        return Picture(tuple(("|",) * size for size in position.sizes), "sticks")

    def size(self, position: Piles) -> Size:
        sizes = [size for size in position.sizes if size]
        classes = prod(size + 1 for size in sizes) // factorial(len(sizes))
        return Size(sum(sizes), classes, classes * sum(sizes))
