"""What a layout gives and a format paints. Lengths are in pixels, and y grows downwards.

A shape's `role` is a few words, such as "edge best". formats/styles.py says how each looks.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom
# A movement of the pen, with the letters of SVG paths: ("M", x, y) lifts it, L, H and
# V are lines, C and Q curves, A an arc, and z closes. Small letters measure from where the pen is.
PenMove = tuple[str, *tuple[float, ...]]


class Contour(NamedTuple):
    """Lines, curves or a polygon."""

    role: str
    moves: tuple[PenMove, ...]
    thickness: float | None = None  # if it depends on the size, and so is not in the role's style
    decimals: int = 1


class Rectangle(NamedTuple):
    role: str
    x: float
    y: float
    width: float
    height: float
    corner: float = 0


class Circle(NamedTuple):
    role: str
    x: float
    y: float
    radius: float
    thickness: float | None = None


class Text(NamedTuple):
    """One line, centred on the height `y`. Its middle or its start is at `x`."""

    text: str
    x: float
    y: float
    size: float
    role: str = ""
    anchor: str = "middle"


class Group(NamedTuple):
    """Shapes that are moved, or turned about the origin. `data` is for programs to read."""

    shapes: Sequence["AnyShape"]
    x: float = 0
    y: float = 0
    role: str = ""
    data: Mapping[str, str | None] = {}
    degrees: float = 0


AnyShape: TypeAlias = Contour | Rectangle | Circle | Text | Group


def segment(x1: float, y1: float, x2: float, y2: float) -> tuple[PenMove, ...]:
    """The pen's moves for one straight line."""
    return ("M", x1, y1), ("L", x2, y2)
