"""Sticks: take a few from one heap; taking the last one wins, or in the misère game loses."""

from typing import NamedTuple

from gametree.common.words import phrase
from gametree.errors import InputError
from gametree.game import Kind, Picture, Size, text_picture, win_for
from gametree.games.built_in import BuiltIn
from gametree.reading.piles import read_heap
from gametree.reading.typed_text import with_turn

_ROW, _MOST_STICKS_DRAWN = 5, 25


class Heap(NamedTuple):
    """A position: the sticks that are left, and the player to move."""

    sticks: int
    player: int


def _goal(most: int, misere: bool) -> str:
    """The rules in words."""
    if most == 1 and misere:
        return phrase("Take 1 stick. Whoever takes the last stick loses.")
    if most == 1:
        return phrase("Take 1 stick. Whoever takes the last stick wins.")
    if misere:
        return phrase("Take 1 to {most} sticks. Whoever takes the last stick loses.", most=most)
    return phrase("Take 1 to {most} sticks. Whoever takes the last stick wins.", most=most)


class Sticks(BuiltIn[Heap, int]):
    """The rules: a move takes 1 to `most` sticks."""

    def __init__(self, most: int, misere: bool = False) -> None:
        if most < 1:
            raise InputError("A player must be able to take at least 1 stick. Try sticks:3.")
        self.most, self.misere = most, misere
        self.kind = Kind(ties=False, impartial="misere" if misere else "normal")
        self.name = f"sticks-misere:{most}" if misere else f"sticks:{most}"
        self.title = phrase("Misère sticks") if misere else phrase("Sticks")
        self.legend = phrase("A dash means none.")
        self.goal = _goal(most, misere)

    def start(self) -> Heap:
        return Heap(21, 1)

    def moves(self, position: Heap) -> range:
        return range(1, min(self.most, position.sticks) + 1)

    def play_listed(self, position: Heap, move: int) -> Heap:
        return Heap(position.sticks - move, 3 - position.player)

    def outcome(self, position: Heap) -> int | None:
        if position.sticks:
            return None
        return win_for(position.player if self.misere else 3 - position.player)

    def parse(self, text: str) -> Heap:
        return Heap(*read_heap(text))

    def format(self, position: Heap) -> str:
        return with_turn(str(position.sticks), position.player)

    def picture(self, position: Heap) -> Picture:
        if position.sticks > _MOST_STICKS_DRAWN:
            return text_picture(str(position.sticks))
        left = range(position.sticks, 0, -_ROW)
        return Picture(tuple(("|",) * min(_ROW, sticks) for sticks in left or [0]), "sticks")

    def size(self, position: Heap) -> Size:
        sticks = position.sticks
        # Either player may face a heap that is two or more smaller, unless moves are forced.
        heaps = [*range(sticks + 1), *range(sticks - 1 if self.most > 1 else 0)]
        return Size(sticks, len(heaps), sum(min(heap, self.most) for heap in heaps), len(heaps))
