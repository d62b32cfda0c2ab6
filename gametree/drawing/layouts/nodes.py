"""A node as shapes: its face, and around it whatever its box holds."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from gametree.common.values import Value, as_number, is_unknown
from gametree.drawing.diagram import Chooser, EmptyBoard, Node, Token
from gametree.drawing.layouts.boxes import Box
from gametree.drawing.layouts.pictures import face_shapes
from gametree.drawing.shapes import AnyShape, Bounds, Group, Rectangle


class PlacedNode(NamedTuple):
    """A node with its box's top left corner at (`x`, `y`)."""

    node: Node
    box: Box
    x: float
    y: float
    key: Hashable = None

    def bounds(self) -> Bounds:
        """The box that holds its face and its words."""
        return self.x, self.y, self.x + self.box.width, self.y + self.box.height

    def face_bounds(self) -> Bounds:
        """The box that holds its face alone."""
        (width, height, _), left = self.box.panel, self.x + self.box.left
        return left, self.y, left + width, self.y + height

    def shapes(self) -> Iterator[AnyShape]:
        """One group: the face, and the words and badge round it."""
        node, box, panel = self.node, self.box, self.box.panel
        if node.look == "absent":
            return
        face = list(face_shapes(node.face, panel))
        if node.look == "flagged" and isinstance(node.face, Chooser | Token):
            # These have no card whose border could be thickened.
            face.insert(0, Rectangle("halo", -2, -2, panel.width + 4, panel.height + 4, 6))
        if node.marks.ring:
            face.insert(0, Rectangle("ring", -1.5, -1.5, panel.width + 3, panel.height + 3, 8))
        if box.left:
            face = [Group(face, box.left, 0)]
        blank = "blank" if isinstance(node.face, EmptyBoard) else ""
        role = " ".join(filter(None, ["node", node.look, blank]))
        yield Group([*face, *box.around], self.x, self.y, role, data_of(node))


def data_of(node: Node) -> dict[str, str | None]:
    """What a program can read of a node in the SVG, as `data-` attributes."""
    return {
        "position": None if isinstance(node.face, EmptyBoard) else node.position,
        "moves": node.route,
        "rating": _for_programs(node.badge.value if node.badge else None),
        "value": _for_programs(node.value),
    }


def _for_programs(value: Value | str | None) -> str | None:
    if value is None or is_unknown(value):
        return None
    return value if isinstance(value, str) else str(as_number(value))
