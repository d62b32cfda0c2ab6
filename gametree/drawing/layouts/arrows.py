"""The arrow of a move, and its label. The head is part of the line, as a marker needs an id."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from gametree.drawing.diagram import Edge, Key
from gametree.drawing.layouts.boxes import tag_of
from gametree.drawing.shapes import (
    AnyShape,
    Bounds,
    Contour,
    Group,
    PenMove,
    Point,
    Rectangle,
    segment,
)

STEM = 7  # an arrow runs straight for this long before its head, so that the head is not askew
_HEAD_DOWN = ("m", -3, -4.5), ("l", 3, 4.5), ("l", 3, -4.5)
_HEAD_RIGHT = ("m", -4.5, -3), ("l", 4.5, 3), ("l", -4.5, 3)
_SAMPLES = 12  # points that stand for one curve


class Curve(NamedTuple):
    """A route that is straight for its `lead` and again for its `stem`, with a bend between."""

    start: Point
    end: Point
    stem: float
    lead: float = 0

    def _bend(self, down: bool) -> list[Point]:
        """The four points of the curve between the straight stretches."""
        (x1, y1), (x2, y2), stem, lead = self
        if down:
            middle = (y1 + lead + y2 - stem) / 2
            return [(x1, y1 + lead), (x1, middle), (x2, middle), (x2, y2 - stem)]
        middle = (x1 + lead + x2 - stem) / 2
        return [(x1 + lead, y1), (middle, y1), (middle, y2), (x2 - stem, y2)]

    def up_to_stem(self, down: bool) -> Iterator[PenMove]:
        """The pen's moves, as far as the last straight stretch."""
        yield "M", *self.start
        if self.lead:
            yield "v" if down else "h", self.lead
        yield "C", *chain(*self._bend(down)[1:])

    def trail(self, down: bool) -> list[Point]:
        """Points on it, from where it leaves its siblings."""
        return [*_sampled(self._bend(down)), self.end]


class Elbows(NamedTuple):
    """A route of horizontal and vertical lines.

    Each corner is x, y and the radius that rounds it.
    """

    start: Point
    corners: Sequence[tuple[float, float, float]]
    end: Point

    def up_to_stem(self, down: bool) -> Iterator[PenMove]:
        """The pen's moves, as far as the last straight stretch."""
        points = self.trail(down)
        yield "M", *self.start
        for before, (x, y, radius), after in zip(points, self.corners, points[2:], strict=False):
            in_x, in_y = direction(before, (x, y), radius)
            out_x, out_y = direction((x, y), after, radius)
            yield ("H", x - in_x) if before[1] == y else ("V", y - in_y)
            if radius:
                yield "q", in_x, in_y, in_x + out_x, in_y + out_y

    def trail(self, down: bool) -> list[Point]:
        """Its ends and its corners."""
        return [self.start, *(corner[:2] for corner in self.corners), self.end]


class Arrow(NamedTuple):
    """An edge of a tree. It arrives `down` or rightwards, and stops `gap` short of its end."""

    edge: Edge[Any]
    route: Curve | Elbows
    down: bool = False
    gap: float = 1.5
    has_head: bool = True

    @property
    def tag_at(self) -> Point:
        """The middle of its label: on the stem, where no other arrow passes."""
        (x, y), tag = self.route.end, tag_of(self.edge.text)
        back = STEM + 3 + (tag.height if self.down else tag.width) / 2
        return (x, y - back) if self.down else (x - back, y)

    def trail(self) -> Sequence[Point]:
        return self.route.trail(self.down)

    def shapes(self) -> Iterator[AnyShape]:
        """Its line and head, the stroke that snips it if it is cut, and its label."""
        edge, route, down, gap, has_head = self
        if edge.look == "absent":
            return
        (x, y), tag = route.end, tag_of(edge.text)
        stem = ("V", y - gap) if down else ("H", x - gap)
        # A highlighted line is so thick that it would swallow its head.
        head = (_HEAD_DOWN if down else _HEAD_RIGHT) if has_head and not edge.highlighted else ()
        if edge.thickness:
            role = "weighted chosen" if edge.look == "best" else "weighted"
            role = "weighted accent" if edge.highlighted else role
            line = Contour(role, (*route.up_to_stem(down), stem), edge.thickness)
            # On the line, these roles would set the thickness.
            yield Group([line], role="edge highlighted" if edge.highlighted else "edge")
        else:
            yield Contour(edge.role, (*route.up_to_stem(down), stem, *head))
        tag_length = tag.height if down else tag.width
        if edge.snipped:
            back = 9 + (7 + tag_length if tag.lines else 0)
            mid_x, mid_y, dx, dy = (x, y - back, 7, -2) if down else (x - back, y, 2, -7)
            yield Contour("snip", segment(mid_x - dx, mid_y - dy, mid_x + dx, mid_y + dy))
        if tag.lines:
            yield tag_shape(edge, self.tag_at)


class FreeArrow(NamedTuple):
    """An edge that may arrive from any side. After its start, three points make each curve."""

    edge: Edge[Any]
    points: Sequence[Point]
    tag_at: Point

    def trail(self) -> Sequence[Point]:
        starts = range(0, len(self.points) - 1, 3)
        return [point for start in starts for point in _sampled(self.points[start : start + 4])]

    def shapes(self) -> Iterator[AnyShape]:
        """Its curve, a head that points the way the curve arrives, and its label."""
        edge, points, tag_at = self
        start, end = points[0], points[-1]
        (x, y), before = end, next((p for p in reversed(points) if math.dist(p, end) > 2), start)
        angle = math.atan2(before[1] - y, before[0] - x)
        turns = angle - 0.5, angle + 0.5
        one, other = ((x + 6 * math.cos(turn), y + 6 * math.sin(turn)) for turn in turns)
        line: PenMove = ("C", *chain(*points[1:]))
        head = *segment(*one, *end), ("L", *other)
        yield Contour(edge.role, (("M", *start), line, *head))
        if tag_of(edge.text).lines:
            yield tag_shape(edge, tag_at)


def _sampled(curve: Sequence[Point]) -> Iterator[Point]:
    """Points along a cubic curve, from its start to its end."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = curve
    for t in (index / _SAMPLES for index in range(_SAMPLES + 1)):
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def tag_bounds(edge: Edge[Key], middle: Point) -> Bounds:
    """The box that holds an edge's label."""
    (x, y), (width, height, _) = middle, tag_of(edge.text)
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def tag_shape(edge: Edge[Key], middle: Point, is_on_the_line: bool = True) -> Group:
    """Draw an edge's label. One that is on the line gets a backdrop, which hides the line there."""
    width, height, lines = tag_of(edge.text)
    backdrop = Rectangle("backdrop", -width / 2, -height / 2, width, height, 3)
    role = "tag pale" if edge.look in ("faded", "cut") else "tag"
    return Group([backdrop, *lines] if is_on_the_line else lines, *middle, role)


def direction(start: Point, end: Point, length: float) -> Point:
    """A step towards the end: on each axis `length`, or 0 if the two are level."""
    x, y = (length * ((b > a) - (b < a)) for a, b in zip(start, end, strict=True))
    return x, y


def tag_room(lengths: Iterable[float]) -> float:
    """How much longer a stem must be, to carry tags of these lengths."""
    longest = max(lengths, default=0)
    return longest + 10 if longest else 0


def best_last(edges: Iterable[Edge[Key]]) -> list[Edge[Key]]:
    """Sort edges for painting: the bold ones last, so that no thin one shows on top of them."""
    return sorted(edges, key=lambda edge: (edge.highlighted, edge.look == "best"))
