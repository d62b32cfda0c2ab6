"""What a layout gives: things with coordinates, in the order in which to paint them."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from gametree.drawing.diagram import Edge, Key, Node
from gametree.drawing.layouts.boxes import Box, Tag
from gametree.drawing.layouts.text import Label, text_width, wrap

Point = tuple[float, float]
Heading = Literal["down", "right", "along"]
STEM = 7  # straight before an arrow's head, so that the head sits square on the line


class PlacedNode(NamedTuple):
    node: Node
    box: Box
    x: float
    y: float
    key: Hashable = None


class Curve(NamedTuple):
    """Straight for its `lead` and again for its `stem`, with a bend between."""

    start: Point
    end: Point
    stem: float = STEM
    lead: float = 0


class Spline(NamedTuple):
    """The start, then three points for each piece of curve."""

    points: Sequence[Point]

    @property
    def end(self) -> Point:
        return self.points[-1]


class Corner(NamedTuple):
    x: float
    y: float
    radius: float = 0


class Elbows(NamedTuple):
    """Level and upright lines, by way of the `corners`."""

    start: Point
    corners: Sequence[Corner]
    end: Point


class PlacedEdge(NamedTuple):
    """With a `heading` it is an arrow, which stops `gap` short of its route's end."""

    edge: Edge[Any]
    route: Curve | Elbows | Spline
    heading: Heading | None
    gap: float = 1.5
    tag: tuple[Tag, Point] | None = None


class Patch(NamedTuple):
    """A filled rectangle: a tray, a bar or a swatch."""

    fill: str
    x: float
    y: float
    width: float
    height: float
    corner: float = 0


class Arcs(NamedTuple):
    """Parts of a ring round the origin, each from and to a fraction of a turn."""

    fill: str
    inner: float
    outer: float
    spans: Sequence[tuple[float, float]]


class Group(NamedTuple):
    """Items that are turned about the origin by `degrees`, or moved."""

    items: Sequence["Item"]
    x: float = 0
    y: float = 0
    degrees: float = 0


Item: TypeAlias = PlacedNode | PlacedEdge | Label | Patch | Arcs | Group


class Placed(NamedTuple):
    """Items that fill a box with its corner at the origin."""

    width: float
    height: float
    items: Sequence[Item]


def tagged(edge: Edge[Key], route: Curve | Elbows, heading: Heading, tag: Tag) -> PlacedEdge:
    """The tag sits on the arrow's last straight, where nothing else passes."""
    x, y = route.end
    back = STEM + 3 + (tag.height if heading == "down" else tag.width) / 2
    middle = (x, y - back) if heading == "down" else (x - back, y)
    return PlacedEdge(edge, route, heading, tag=(tag, middle) if tag.lines else None)


def tag_room(lengths: Iterable[float]) -> float:
    """How much longer that straight must be, for tags of these lengths."""
    longest = max(lengths, default=0)
    return longest + 10 if longest else 0


def best_last(edges: Iterable[Edge[Key]]) -> list[Edge[Key]]:
    """The order in which to paint arrows: no thin one may stripe a bold one."""
    return sorted(edges, key=lambda edge: edge.look == "best")


def stacked(parts: Sequence[Placed], gap: float) -> Placed:
    """One under another, centred."""
    width = max(part.width for part in parts)
    groups, top = [], 0.0
    for part in parts:
        groups.append(Group(part.items, (width - part.width) / 2, top))
        top += part.height + gap
    return Placed(width, top - gap, groups)


def paragraph(text: str, width: float, size: float, style: str = "muted") -> Placed:
    """Centred lines that fit `width`; a word that is longer widens the paragraph."""
    bold = "strong" in style
    lines = wrap(text, size, width - 4, bold)
    width = max([width, *(text_width(line, size, bold) for line in lines)])
    step = size * 1.36
    labels = [Label(line, width / 2, step * (i + 0.5), size, style) for i, line in enumerate(lines)]
    return Placed(width, step * len(lines), labels)
