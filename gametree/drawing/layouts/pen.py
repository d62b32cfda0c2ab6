"""The marks that are lines round and across a tree: loops, and arcs. They know no layout.

A layout only keeps `LOOP_ROOM` clear round each circled subtree, and its labels beyond
`ARC_REACH`. The shapes are then worked out from where its nodes and branches came to be.
"""

import cmath
import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from gametree.drawing.diagram import Node
from gametree.drawing.shapes import AnyShape, Bounds, Contour, PenMove, Point

LOOP_ROOM = 7  # from what a loop holds to its line. It must pass between a node and its label
ARC_REACH = 28  # from where branches start to the arc across them
_OVERHANG = 3  # how far an arc goes past the outer branches
_FAN = math.radians(34)  # to each side of a lone branch, which stands for a range of moves


class PenLine(NamedTuple):
    """A loop or an arc, which is drawn whenever its node is."""

    contour: Contour
    node: Node
    key: Hashable

    def shapes(self) -> Iterator[AnyShape]:
        if self.node.look != "absent":
            yield self.contour


def corners(bounds: Bounds, margin: float = 0) -> list[Point]:
    left, top, right, bottom = bounds
    return [*product((left - margin, right + margin), (top - margin, bottom + margin))]


def hull(points: Sequence[Point]) -> list[Point]:
    """The points that a rubber band round them all would touch, clockwise on the page."""

    def half(ordered: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in ordered:
            while len(kept) > 1:
                (x0, y0), (x1, y1) = kept[-2:]
                if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                    break
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    ordered = sorted({(round(x, 1), round(y, 1)) for x, y in points})
    return half(ordered) + half(ordered[::-1])


def loop_round(outline: Sequence[Point]) -> Contour:
    """A closed line that keeps `LOOP_ROOM` away from a hull's sides, and rounds off its corners."""
    points = [complex(*point) for point in outline]
    moves: list[PenMove] = []
    for index, point in enumerate(points):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        coming, going = ((b - a) / abs(b - a) for a, b in [(before, point), (point, after)])
        half_turn = max(cmath.phase(going / coming) / 2, 0.01)
        away = LOOP_ROOM / math.cos(half_turn)
        corner = point + coming * cmath.rect(away, half_turn - math.pi / 2)
        # The curve may begin so far from the corner, and still keep half of the room.
        most = 2 * (away - LOOP_ROOM / 2) / math.sin(half_turn)
        back, on = (min(most, abs(other - point) / 2) for other in (before, after))
        moves.append(("L" if moves else "M", *_point(corner - coming * back)))
        moves.append(("Q", *_point(corner), *_point(corner + going * on)))
    return Contour("circled", (*moves, ("z",)))


def arc_across(trails: Sequence[Sequence[Point]]) -> Contour:
    """An arc that crosses each branch of a node.

    A lone branch stands for a whole range, and so gets the two sides of a fan.
    """
    lines = [[complex(*point) for point in trail] for trail in trails]
    centre = sum(line[0] for line in lines) / len(lines)
    radius = ARC_REACH + max(abs(line[0] - centre) for line in lines)
    crossings = [_crossing(line, centre, radius) - centre for line in lines]
    middle = sum(crossings)
    angles = [cmath.phase(each / middle) for each in crossings]
    beyond = _FAN if len(lines) == 1 else _OVERHANG / radius
    first, last = min(angles) - beyond, max(angles) + beyond
    start, end = (centre + cmath.rect(radius, cmath.phase(middle) + a) for a in (first, last))
    arc: PenMove = ("A", radius, radius, 0, int(last - first > math.pi), 1, *_point(end))
    if len(lines) == 1:
        return Contour("arc", (("M", *_point(centre)), ("L", *_point(start)), arc, ("z",)))
    return Contour("arc", (("M", *_point(start)), arc))


def _crossing(line: Sequence[complex], centre: complex, radius: float) -> complex:
    """About where a line first gets so far from the centre."""
    for near, far in pairwise(line):
        before, after = abs(near - centre), abs(far - centre)
        if after >= radius:
            return near + (far - near) * (radius - before) / (after - before)
    return line[-1]


def _point(point: complex) -> Point:
    return point.real, point.imag
