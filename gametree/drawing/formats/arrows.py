"""Painting the arrow of a move. Its head is part of its path, as a marker would need an id."""

import math
from collections.abc import Iterator

from gametree.drawing.formats.elements import Element, at, moved, segment, shape, text
from gametree.drawing.layouts.boxes import Tag
from gametree.drawing.layouts.placed import Curve, Elbows, PlacedEdge, Point, Spline

_HEADS = {"down": "m-3 -4.5l3 4.5l3 -4.5", "right": "m-4.5 -3l4.5 3l-4.5 3"}


def paint_edge(placed: PlacedEdge) -> Iterator[Element]:
    edge, route, heading, gap, tag = placed
    (x, y), down = route.end, heading == "down"
    if isinstance(route, Spline):
        path = _spline(route)
    else:
        path = _curve(route, down) if isinstance(route, Curve) else _elbows(route)
        path += f"V{at(y - gap)}" if down else f"H{at(x - gap if heading else x)}"
    yield shape("path", f"edge {edge.look}".strip(), d=path + _HEADS.get(heading or "", ""))
    if edge.snipped:
        back = 9 + (7 + (tag[0].height if down else tag[0].width) if tag else 0)
        x, y, dx, dy = (x, y - back, 7, -2) if down else (x - back, y, 2, -7)
        yield shape("path", "snip", d=segment(x - dx, y - dy, x + dx, y + dy))
    if tag:
        yield _tag(*tag, pale=edge.look in ("faded", "cut"))


def _tag(tag: Tag, middle: Point, pale: bool) -> Element:
    width, height, lines = tag
    back = shape("rect", "backdrop", x=-width / 2, y=-height / 2, width=width, height=height, rx=3)
    return moved([back, *map(text, lines)], *middle, "tag pale" if pale else "tag")


def _curve(curve: Curve, down: bool) -> str:
    (x1, y1), (x2, y2), stem, lead = curve
    start = f"M{at(x1, y1)}"
    if down:
        bend = (y1 + lead + y2 - stem) / 2
        return start + f"v{at(lead)}" * bool(lead) + f"C{at(x1, bend, x2, bend, x2, y2 - stem)}"
    bend = (x1 + lead + x2 - stem) / 2
    return start + f"h{at(lead)}" * bool(lead) + f"C{at(bend, y1, bend, y2, x2 - stem, y2)}"


def _spline(spline: Spline) -> str:
    """With a head that points the way that it arrives."""
    start, *rest = spline.points
    x, y = spline.end
    before = next((p for p in reversed(spline.points) if math.dist(p, (x, y)) > 2), start)
    angle = math.atan2(before[1] - y, before[0] - x)
    one, other = ((x + 6 * math.cos(angle + t), y + 6 * math.sin(angle + t)) for t in (-0.5, 0.5))
    curves = at(*(coordinate for point in rest for coordinate in point))
    return f"M{at(*start)}C{curves}M{at(*one)}L{at(x, y)}L{at(*other)}"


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
