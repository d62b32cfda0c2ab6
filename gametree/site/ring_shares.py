"""A whole pruned tree as rings: the root in the middle, a ring per ply, an arc per node."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gametree.analysis.solve import Solution
from gametree.analysis.tree import branches
from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import position_node
from gametree.game import Position

FILLS = {1: "fill-x", 0: "fill-tie", -1: "fill-o"}
Share = tuple[float, float]  # from and to, in fractions of all the games


class Rings(NamedTuple):
    """`shares` are listed by ring and fill. `names` label the first ring."""

    hub: Node
    shares: Mapping[tuple[int, str], Sequence[Share]]
    names: Sequence[str]


def tree_rings(solution: Solution, names: Sequence[str]) -> Rings:
    """A node's share is the games below it. Early endings leave gaps."""
    game = solution.game

    @cache
    def children(position: Position) -> list[tuple[Position, int]]:
        return [(each, solution.rating(each)) for each, _ in branches(game, position, True)]

    @cache
    def games(position: Position) -> int:
        return sum(games(child) for child, _ in children(position)) or 1

    shares: dict[tuple[int, int], list[Share]] = defaultdict(list)

    def share(position: Position, ring: int, start: float, end: float) -> None:
        step = (end - start) / games(position)
        for child, rating in children(position):
            shares[ring, rating].append((start, start + step * games(child)))
            share(child, ring + 1, start, start + step * games(child))
            start += step * games(child)

    share(solution.root, 0, 0, 1)
    filled = {(ring, FILLS[rating]): each for (ring, rating), each in sorted(shares.items())}
    return Rings(position_node(game, solution.root), filled, names)
