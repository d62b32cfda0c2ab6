"""The parts of an economist's tree: dots with their words, straight branches and dashed lines."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from gametree.drawing.diagram import Badge, Dot, Edge, Node, Payoffs
from gametree.drawing.layouts.arrows import tag_bounds, tag_shape
from gametree.drawing.layouts.badges import badge_shapes, badge_size
from gametree.drawing.layouts.boxes import note_parts
from gametree.drawing.layouts.nodes import data_of
from gametree.drawing.layouts.typeface import NOTE_SIZE, text_width, wrap
from gametree.drawing.shapes import AnyShape, Bounds, Circle, Contour, Group, Point, Text, segment
from gametree.game import CHANCE

RADIUS, CLEAR = 4.5, 6  # a dot's, and how far its words keep from its middle
_SIZE, _LINE, _WRAP_AT = 12, 14.5, 90
Side = tuple[int, int]  # -1, 0 or 1, rightwards and downwards


class PlacedDot(NamedTuple):
    """A node at (`x`, `y`), with its words on one `side`."""

    node: Node
    x: float
    y: float
    side: Side
    key: Hashable

    def bounds(self) -> Bounds:
        """The box that holds the dot and its words."""
        width, height = words_size(self.node)
        left, top = self._corner(width, height)
        left, top, ring = left + self.x, top + self.y, RADIUS + 5
        return (
            min(left, self.x - ring),
            min(top, self.y - ring),
            max(left + width, self.x + ring),
            max(top + height, self.y + ring),
        )

    def face_bounds(self) -> Bounds:
        """The box that holds the dot alone, or all of a leaf."""
        if isinstance(self.node.face, Payoffs):
            return self.bounds()
        return self.x - RADIUS, self.y - RADIUS, self.x + RADIUS, self.y + RADIUS

    def _corner(self, width: float, height: float) -> Point:
        """Where the top left corner of words of this size goes, measured from the dot."""
        (sx, sy), is_leaf = self.side, isinstance(self.node.face, Payoffs)
        clear = 3 if is_leaf and sy else CLEAR if is_leaf or (sx and sy) else CLEAR + 3
        return sx * clear + (sx - 1) * width / 2, sy * clear / (1 + abs(sx)) + (sy - 1) * height / 2

    def shapes(self) -> Iterator[AnyShape]:
        """One group: the dot, its words, and the sign that the tree goes on below it."""
        node, shapes = self.node, list[AnyShape]()
        if node.goes_on:
            fan = [segment(0, 0, *((13, d) if self.side[1] > 0 else (d, 13))) for d in (-8, 0, 8)]
            shapes.append(Contour("goes-on", sum(fan, ())))
        if isinstance(face := node.face, Dot):
            if node.look == "flagged":
                shapes.append(Circle("halo", 0, 0, RADIUS + 3))
            if node.marks.ring:
                shapes.append(Circle("ring", 0, 0, RADIUS + 3.5))
            role = "plain" if face.player in (CHANCE, None) else f"player-{face.player}"
            shapes.append(Circle(f"dot {role}", 0, 0, RADIUS))
        rows = [(row, *_size(row)) for row in _rows(node)]
        y = self._corner(0, sum(height for *_, height in rows))[1]
        # Payoffs stand in a column, and other words hug their dot.
        column = words_size(node)[0] if isinstance(face, Payoffs) else 0
        for row, width, height in rows:
            left = self._corner(column or width, 0)[0]
            if isinstance(row, Badge):
                shapes.append(Group([*badge_shapes(row)], left, y + 1))
            else:
                shapes.append(row._replace(x=left + (column or width) / 2, y=y + height / 2))
            y += height
        yield Group(shapes, self.x, self.y, f"node {node.look}".strip(), data_of(node))


class Branch(NamedTuple):
    """An edge that goes straight from each point to the next. Its label's middle is at `tag_at`."""

    edge: Edge[Any]
    points: Sequence[Point]
    tag_at: Point
    is_on_the_line: bool = False

    def bounds(self) -> Bounds:
        """The box that holds its label."""
        return tag_bounds(self.edge, self.tag_at)

    def trail(self) -> Sequence[Point]:
        """The points that its line goes through."""
        return self.points

    def shapes(self) -> Iterator[AnyShape]:
        start, *rest = self.points
        yield Contour(self.edge.role, (("M", *start), *(("L", *p) for p in rest)))
        if self.edge.text:
            yield tag_shape(self.edge, self.tag_at, self.is_on_the_line)


def dashed(player: int | None, lines: Sequence[tuple[Point, Point]]) -> Contour:
    """The lines that join an information set, in its player's colour."""
    moves = tuple(move for start, end in lines for move in segment(*start, *end))
    return Contour(f"information set-{player or 1}", moves)


def words_size(node: Node) -> tuple[float, float]:
    """The width and height of a node's words.

    A value gets at least the room of an empty box, so that a question is as large as its answer.
    """
    sizes = [_size(row) for row in _rows(node)]
    if node.badge and isinstance(node.face, Dot):
        sizes.append((badge_size(Badge("blank", slots=node.face.players))[0], 0))
    return max((width for width, _ in sizes), default=0), sum(height for _, height in sizes)


def _rows(node: Node) -> Iterator[Text | Badge]:
    """A node's payoffs, names and badge, from the top down. They are not yet in their places."""
    face = node.face
    if isinstance(face, Payoffs):
        for player, text in enumerate(face.texts, 1):
            yield Text(text, 0, 0, _SIZE + 0.5, f"payoff strong player-{player}")
    yield from (Text(line, 0, 0, NOTE_SIZE, "name muted") for line in _lines(node.name))
    if isinstance(face, Dot):
        role = f"player-{face.player}" if face.player else "muted"
        yield from (Text(line, 0, 0, _SIZE, f"strong {role}") for line in _lines(face.name))
        yield from [node.badge._replace(slots=face.players)] if node.badge else []
    yield from note_parts(node)


def _lines(name: str) -> list[str]:
    return wrap(name, _SIZE, _WRAP_AT, bold=True)


def _size(row: Text | Badge) -> tuple[float, float]:
    if isinstance(row, Badge):
        width, height = badge_size(row)
        return width, height + 3
    height = _LINE + 4 if row.role == "note" else _LINE  # or a thick branch would touch it
    return text_width(row.text, row.size, "strong" in row.role), height
