"""Subtraction games: Nim, but only certain numbers of sticks may be taken."""

from functools import reduce
from itertools import count
from math import comb, prod
from operator import xor

from gametree.common.words import phrase
from gametree.errors import InputError
from gametree.game import Outline, Size, Verdict, win_for
from gametree.games.nim import Nim, Piles, Take

_MOST_TAKES = 100


class Subtraction(Nim):
    """The rules: a move takes one of the numbers in `takes` from one heap."""

    def __init__(self, *takes: int, misere: bool = False) -> None:
        super().__init__(misere)
        self.takes = sorted(set(takes))
        if self.takes[0] < 1 or len(self.takes) > _MOST_TAKES:
            raise InputError(
                f"List 1 to {_MOST_TAKES} numbers of sticks, each at least 1. Try subtract:1,3,4."
            )
        *others, last = listed = [*map(str, self.takes)]
        self.name = f"subtract{'-misere' if misere else ''}:{','.join(listed)}"
        self.title = phrase("Misère subtraction") if misere else phrase("Subtraction")
        some = phrase("{others} or {last}", others=", ".join(others), last=last) if others else last
        self.goal = (
            phrase("Take {some} from one heap. Whoever cannot move wins.", some=some)
            if misere
            else phrase("Take {some} from one heap. Whoever cannot move loses.", some=some)
        )
        self._grundy: list[int] = []  # of each single heap

    def start(self) -> Piles:
        return Piles((21,), 1)

    def moves(self, position: Piles) -> list[Take]:
        piles = enumerate(position.sizes, 1)
        return [Take(pile, take) for pile, size in piles for take in self.takes if take <= size]

    def outcome(self, position: Piles) -> int | None:
        if max(position.sizes) >= self.takes[0]:
            return None
        return win_for(position.player if self.misere else 3 - position.player)

    def verdict(self, position: Piles) -> Verdict | None:
        """Who wins a sum of heaps, by their Grundy numbers.

        One heap is left to the solver, which also tells how long the game lasts.
        """
        if self.misere or len(position.sizes) == 1:
            return None
        known = self._grundy[:] if max(position.sizes) >= len(self._grundy) else self._grundy
        for size in range(len(known), max(position.sizes) + 1):
            after = {known[size - take] for take in self.takes if take <= size}
            known.append(next(number for number in count() if number not in after))
        self._grundy = known  # a copy was extended, as another thread may be reading
        total = reduce(xor, (known[size] for size in position.sizes))
        return Verdict(total != 0, total)

    def size(self, position: Piles) -> Size:
        """Lower bounds, from what the smallest take alone can reach."""
        steps = [size // self.takes[0] for size in position.sizes]
        positions = prod(each + 1 for each in steps)
        # The k largest heaps can each lose up to the same number of takes, in any multiset.
        multisets = (comb(k + most, k) for k, most in enumerate(sorted(steps, reverse=True), 1))
        classes = max(positions // prod(range(1, sum(map(bool, steps)) + 1)), *multisets)
        return Size(sum(steps), classes, max(classes - 1, 0), positions)

    def outline(self, position: Piles, symmetry: bool = False) -> Outline:
        return Outline()
