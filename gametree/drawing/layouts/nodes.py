"""A node as shapes: its face, and around it whatever its box holds."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from gametree.common.values import Value, as_number, is_unknown
from gametree.drawing.diagram import Board, Chooser, EmptyBoard, Face, Node, Token
from gametree.drawing.layouts.boxes import Box
from gametree.drawing.layouts.panels import Panel
from gametree.drawing.layouts.pictures import board_shapes, emptied, piece_role
from gametree.drawing.shapes import (
    AnyShape,
    Bounds,
    Circle,
    Contour,
    Group,
    Rectangle,
    Text,
    segment,
)
from gametree.game import CHANCE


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
        face = list(_face(node.face, panel))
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


def _face(face: Face, panel: Panel) -> Iterator[AnyShape]:
    """Draw what stands for the position: a board, a token, a circle or a triangle."""
    width, height, size = panel
    match face:
        case Board():
            yield from board_shapes(face, panel)
        case EmptyBoard(picture):
            yield from board_shapes(Board(emptied(picture)), panel)
        case Token(numeral, player):
            yield Circle(piece_role(player == 1), size / 2, size / 2, size / 2 - 0.5)
            ink = "strong on-badge-x" if player == 1 else "strong"
            yield Text(numeral, size / 2, size / 2, max(size * 0.62, 10), ink)
        case Chooser(player) if player in (CHANCE, None):
            role = "chance" if player == CHANCE else "plain"
            yield Circle(role, width / 2, height / 2, min(width, height) / 2 - 1)
        case Chooser(player):
            tip, base = (0, height) if player == 1 else (height, 0)
            middle, half = width / 2, min(width / 2, height * 0.58)
            triangle = *segment(middle, tip, middle + half, base), ("H", middle - half), ("z",)
            yield Contour(piece_role(player == 1), triangle)
