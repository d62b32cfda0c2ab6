"""The arrow of a move. Its head is part of its path, as a marker would need an id."""

from gametree.drawing.cards import Card
from gametree.drawing.svg import element, n, segment

Point = tuple[float, float]
_HEAD_DOWN, _HEAD_RIGHT = "m-3 -4.5l3 4.5l3 -4.5", "m-4.5 -3l4.5 3l-4.5 3"
_STEM = 7  # straight before the head, so that the head sits square on the line


def curve_down(start: Point, end: Point) -> str:
    (x1, y1), (x2, y2) = start, end
    bend = n((y1 + y2 - _STEM) / 2)
    return f"M{n(x1)} {n(y1)}C{n(x1)} {bend} {n(x2)} {bend} {n(x2)} {n(y2 - _STEM)}V{n(y2 - 1.5)}"


def curve_right(start: Point, end: Point) -> str:
    (x1, y1), (x2, y2) = start, end
    bend = n((x1 + x2 - _STEM) / 2)
    return f"M{n(x1)} {n(y1)}C{bend} {n(y1)} {bend} {n(y2)} {n(x2 - _STEM)} {n(y2)}H{n(x2 - 1.5)}"


def edge(parent: Card, child: Card, path: str, end: Point, down: bool) -> str:
    """`path` leads to `end`, arriving downwards or from the left."""
    states = {"best": child.best, "faded": child.faded, "cut": child.unseen}
    kind = " ".join(["edge", *(name for name, holds in states.items() if holds)])
    body = element("path", kind, d=path + (_HEAD_DOWN if down else _HEAD_RIGHT))
    if child.unseen and not parent.unseen:
        x, y = (end[0], end[1] - 9) if down else (end[0] - 9, end[1])
        dx, dy = (7, -2) if down else (2, -7)
        body += element("path", "snip", d=segment(x - dx, y - dy, x + dx, y + dy))
    return body
