"""A finished layout, and ways to put several together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gametree.drawing.layouts.arrows import Arrow, FreeArrow
from gametree.drawing.layouts.dots import Branch, PlacedDot
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.pen import PenLine, corners
from gametree.drawing.layouts.typeface import text_width, wrap
from gametree.drawing.shapes import AnyShape, Bounds, Contour, Group, Point, Text


class Placed(NamedTuple):
    """A finished layout.

    Items in the order in which to paint them, in a box with its corner at the origin.

    Nodes and arrows become shapes only when asked, as most layouts are tried and thrown away.
    """

    width: float
    height: float
    items: Sequence["Item"]

    def size(self, margin: float = 0) -> tuple[float, float]:
        """Its width and height, with a margin all round."""
        return self.width + 2 * margin, self.height + 2 * margin

    def shapes(self) -> list[AnyShape]:
        found: list[AnyShape] = []
        for item in self.items:
            found += item.shapes() if isinstance(item, _Unpainted) else [item]
        return found

    def faces(self, x: float = 0, y: float = 0) -> Iterator[tuple[PlacedNode | PlacedDot, Bounds]]:
        """Each node, with the box of its face in this layout, if that is moved by `x` and `y`."""
        for item in self.items:
            if isinstance(item, Inset):
                yield from item.placed.faces(x + item.x, y + item.y)
            elif isinstance(item, PlacedNode | PlacedDot):
                left, top, right, bottom = item.face_bounds()
                yield item, (x + left, y + top, x + right, y + bottom)


class Inset(NamedTuple):
    """One layout inside another."""

    placed: Placed
    x: float
    y: float

    def shapes(self) -> Iterator[AnyShape]:
        yield Group(self.placed.shapes(), self.x, self.y)


_Unpainted: TypeAlias = PlacedNode | Arrow | FreeArrow | PlacedDot | Branch | PenLine | Inset
Item: TypeAlias = _Unpainted | AnyShape


def stacked(parts: Sequence[Placed], gap: float) -> Placed:
    """Put layouts one under another, centred."""
    width = max(part.width for part in parts)
    insets, top = [], 0.0
    for part in parts:
        insets.append(Inset(part, (width - part.width) / 2, top))
        top += part.height + gap
    return Placed(width, top - gap, insets)


def beside(parts: Sequence[Placed], gap: float) -> Placed:
    """Put layouts side by side, with their tops in line."""
    insets, left = [], 0.0
    for part in parts:
        insets.append(Inset(part, left, 0))
        left += part.width + gap
    return Placed(left - gap, max(part.height for part in parts), insets)


def framed(items: Sequence[PlacedDot | Branch | Contour]) -> Placed:
    """Make a layout of dots, branches and dashed lines, in the least box that holds them."""
    bounds = [item.bounds() for item in items if not isinstance(item, Contour)]
    lines = (item for item in items if isinstance(item, Contour))
    points = (move[1:] for line in lines for move in line.moves)
    bounds += [(at[0] - 2, at[1] - 2, at[0] + 2, at[1] + 2) for at in points]
    return reaching(items, [corner for each in bounds for corner in corners(each)])


def reaching(items: Sequence[Item], points: Sequence[Point]) -> Placed:
    """Make a layout of items that may be anywhere, in the least box that reaches these points."""
    across, down = zip(*points, strict=True)
    size = max(across) - min(across), max(down) - min(down)
    return Placed(*size, [Inset(Placed(*size, items), -min(across), -min(down))])


def paragraph(text: str, width: float, size: float, role: str = "muted") -> Placed:
    """Set text in centred lines that fit `width`. A word that is longer widens the paragraph."""
    bold = "strong" in role
    lines = wrap(text, size, width - 4, bold)
    width = max([width, *(text_width(line, size, bold) for line in lines)])
    step = size * 1.36
    texts = [Text(line, width / 2, step * (i + 0.5), size, role) for i, line in enumerate(lines)]
    return Placed(width, step * len(lines), texts)
