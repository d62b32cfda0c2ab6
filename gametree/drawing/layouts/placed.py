"""What a layout gives: things with coordinates, in the order in which to paint them."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from gametree.drawing.layouts.boxes import Box
from gametree.drawing.layouts.text import Label, text_width, wrap
from gametree.drawing.model.diagram import Edge, Key, Node

Point = tuple[float, float]
Heading = Literal["down", "right"]


class PlacedNode(NamedTuple):
    node: Node
    box: Box
    x: float
    y: float


class Curve(NamedTuple):
    start: Point
    end: Point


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
    route: Curve | Elbows
    heading: Heading | None
    gap: float = 1.5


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
