"""A whole pruned tree as rings: the root in the middle, a ring per ply, an arc per node."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from gametree.analysis.solve import Solution
from gametree.analysis.tree import branches
from gametree.drawing.layouts.boxes import measure
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.panels import Panel
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.shapes import AnyShape, Contour, Group, PenMove, Point, Text
from gametree.drawing.views.trees import position_node
from gametree.game import Position

FILLS = {1: "fill-x", 0: "fill-tie", -1: "fill-o"}
Share = tuple[float, float]  # from and to, in fractions of all the games
_SIZE, _HUB, _RING_GAP, _SEAM = 680, 62, 1.6, 1.1


def ring_chart(solution: Solution, names: Sequence[str]) -> Placed:
    """`names` label the first ring."""
    shares = _shares(solution)
    thickness = (_SIZE / 2 - _HUB) / (1 + max(ring for ring, _ in shares))
    shapes: list[AnyShape] = []
    for (ring, rating), each in sorted(shares.items()):
        inner = _HUB + ring * thickness
        outer = inner + thickness - _RING_GAP
        moves = [move for share in _seamed(each, inner) for move in _sector(*share, inner, outer)]
        shapes.append(Contour(FILLS[rating], tuple(moves), decimals=2))
    first = sorted(share for (ring, _), each in shares.items() if ring == 0 for share in each)
    for name, (start, end) in zip(names, first, strict=True):
        angle = 180 * (start + end)
        upright = -1 if 90 < angle < 270 else 1
        label = Text(name, 0, -upright * (_HUB + thickness / 2 - 1), 15, "strong")
        shapes.append(Group([label], degrees=angle + 90 - 90 * upright))
    hub = position_node(solution.game, solution.root)
    shapes += PlacedNode(hub, measure(hub, Panel(72, 72, 72)), -36, -36).shapes()
    return Placed(_SIZE, _SIZE, [Group(shapes, _SIZE / 2, _SIZE / 2)])


def _shares(solution: Solution) -> dict[tuple[int, int], list[Share]]:
    """By ring and rating. A node's share is the games below it, so early endings leave gaps."""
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
    return shares


def _seamed(shares: Sequence[Share], radius: float) -> list[Share]:
    """Part the arcs that are wide enough to see, and join the neighbours that are not."""
    seam = (_SEAM if radius > _HUB else 2 * _SEAM) / (math.tau * radius)
    joined: list[Share] = []
    for start, end in shares:
        if end - start > 4 * seam:
            joined.append((start + seam / 2, end - seam / 2))
        elif joined and math.isclose(joined[-1][1], start):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined


def _sector(start: float, end: float, inner: float, outer: float) -> list[PenMove]:
    def point(turn: float, radius: float) -> Point:
        return radius * math.sin(turn * math.tau), -radius * math.cos(turn * math.tau)

    a, b, c, d = point(start, outer), point(end, outer), point(end, inner), point(start, inner)
    if end - start < 0.003:  # too narrow for its curve to show
        return [("M", *a), ("L", *b, *c, *d), ("z",)]
    large = end - start > 0.5
    there, back = ("A", outer, outer, 0, large, 1, *b), ("A", inner, inner, 0, large, 0, *d)
    return [("M", *a), there, ("L", *c), back, ("z",)]
