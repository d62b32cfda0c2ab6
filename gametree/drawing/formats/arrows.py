"""Painting the arrow of a move. Its head is part of its path, as a marker would need an id."""

from collections.abc import Iterator

from gametree.drawing.formats.elements import Element, at, segment, shape
from gametree.drawing.layouts.placed import Curve, Elbows, PlacedEdge, Point

_HEADS = {"down": "m-3 -4.5l3 4.5l3 -4.5", "right": "m-4.5 -3l4.5 3l-4.5 3", None: ""}
_STEM = 7  # straight before the head, so that the head sits square on the line


def paint_edge(placed: PlacedEdge) -> Iterator[Element]:
    edge, route, heading, gap = placed
    (x, y), down = route.end, heading == "down"
    path = _curve(route, down) if isinstance(route, Curve) else _elbows(route)
    path += f"V{at(y - gap)}" if down else f"H{at(x - gap if heading else x)}"
    yield shape("path", f"edge {edge.look}".strip(), d=path + _HEADS[heading])
    if edge.snipped:
        x, y, dx, dy = (x, y - 9, 7, -2) if down else (x - 9, y, 2, -7)
        yield shape("path", "snip", d=segment(x - dx, y - dy, x + dx, y + dy))


def _curve(curve: Curve, down: bool) -> str:
    (x1, y1), (x2, y2) = curve
    if down:
        bend = (y1 + y2 - _STEM) / 2
        return f"M{at(x1, y1)}C{at(x1, bend, x2, bend, x2, y2 - _STEM)}"
    bend = (x1 + x2 - _STEM) / 2
    return f"M{at(x1, y1)}C{at(bend, y1, bend, y2, x2 - _STEM, y2)}"


def _elbows(route: Elbows) -> str:
    """As far as the end of the last corner."""
    points = [route.start, *(corner[:2] for corner in route.corners), route.end]
    path = f"M{at(*route.start)}"
    for before, (x, y, radius), after in zip(points, route.corners, points[2:], strict=False):
        (in_x, in_y), (out_x, out_y) = _step(before, (x, y), radius), _step((x, y), after, radius)
        path += f"H{at(x - in_x)}" if before[1] == y else f"V{at(y - in_y)}"
        if radius:
            path += f"q{at(in_x, in_y, in_x + out_x, in_y + out_y)}"
    return path


def _step(start: Point, end: Point, length: float) -> Point:
    x, y = (length * ((b > a) - (b < a)) for a, b in zip(start, end, strict=True))
    return x, y
