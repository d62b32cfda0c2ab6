"""The room that a node takes up: its picture, and its name, badge and notes under or beside it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from gametree.drawing.diagram import Badge, Chooser, Diagram, Key, Node
from gametree.drawing.layouts.badges import badge_shapes, badge_size
from gametree.drawing.layouts.panels import Panel, shared_panel
from gametree.drawing.layouts.typeface import NOTE_SIZE, text_width, wrap
from gametree.drawing.shapes import AnyShape, Contour, Group, Point, Text, segment

_NAME_SIZE = 12
_LINE_HEIGHT, _GAP = 11, 3
_WRAP_AT, _WIDEST_NOTE = 96, 130
_ROOM_INSIDE = 16  # for a name in a triangle

# Where a node's words stand. "flanking" is under it, but with the marks of a triangle or a circle
# on its two sides, where no arrow passes if play goes down.
Words = Literal["under", "beside", "flanking"]


class Box(NamedTuple):
    """A node that has been measured, but not yet placed.

    Its parts are measured from its corner. The picture's own corner is at (`left`, 0).
    """

    width: float
    height: float
    panel: Panel
    left: float
    around: Sequence[AnyShape]  # all but the picture
    words: Words

    @property
    def size(self) -> Point:
        return self.width, self.height


class Tag(NamedTuple):
    """The label of an edge, measured from its middle."""

    width: float = 0
    height: float = 0
    lines: Sequence[Text] = ()

    @property
    def size(self) -> Point:
        return self.width, self.height


def largest(sizes: Iterable[Point]) -> Point:
    """The least width and height that have room for any of these."""
    widths, heights = zip(*sizes, strict=True)
    return max(widths), max(heights)


@lru_cache(maxsize=1024)
def tag_of(text: str) -> Tag:
    """Wrap and measure an edge's label."""
    if not (lines := wrap(text, NOTE_SIZE, _WRAP_AT, bold=False)):
        return Tag()
    step = _LINE_HEIGHT + _GAP
    labels = [
        Text(line, 0, step * (index + 0.5 - len(lines) / 2), NOTE_SIZE, "move")
        for index, line in enumerate(lines)
    ]
    return Tag(max(text_width(line, NOTE_SIZE) for line in lines) + 6, step * len(lines), labels)


def tags_into(diagram: Diagram[Key]) -> dict[Key, Tag]:
    """In a tree, the tag of the one edge into each node."""
    return {diagram.root: Tag(), **{edge.child: tag_of(edge.text) for edge in diagram.edges}}


def measure_all(diagram: Diagram[Key], size: float, words: Words = "under") -> dict[Key, Box]:
    """Measure every node. `size` is the width that a 3×3 board would have."""
    panel = shared_panel(diagram.nodes.values(), size)
    return {key: measure(node, panel, words) for key, node in diagram.nodes.items()}


def measure(node: Node, panel: Panel, words: Words = "under") -> Box:
    """Arrange a node's words round its picture, and find the room that they take together."""
    if words == "flanking" and isinstance(node.face, Chooser) and note_parts(node):
        return _flanked(node, panel)
    beside = words == "beside"
    if beside and isinstance(node.face, Chooser):  # or a wide leaf would keep its arrows far off
        panel = panel._replace(width=min(panel.width, panel.height * 1.3))
    inside = _name_inside(node, panel)
    parts = _parts(node, with_name=not inside)
    sizes = [_size(part) for part in parts]
    widest = max((width for width, _ in sizes), default=0)
    tall = sum(height + _GAP for _, height in sizes)
    if beside:
        left, width = 0.0, panel.width + (widest + 2 * _GAP if sizes else 0)
        height = max(panel.height, tall - _GAP)
        y = (height - tall + _GAP) / 2
    else:
        width, height = max(panel.width, widest), panel.height + tall
        left, y = (width - panel.width) / 2, panel.height + _GAP
    around: list[AnyShape] = [inside._replace(x=left + inside.x)] if inside else []
    for part, (own_width, own_height) in zip(parts, sizes, strict=True):
        x = panel.width + 2 * _GAP if beside else (width - own_width) / 2
        if isinstance(part, Badge):
            around.insert(0, Group([*badge_shapes(part)], x, y))
        else:
            around.append(part._replace(x=x + own_width / 2, y=y + 6))
        y += own_height + _GAP
    if node.marks.notes:  # or a thick branch would touch them
        width, height = (width + _GAP, height) if beside else (width, height + _GAP)
    if node.goes_on:  # three short lines say so
        if beside:
            fan = [segment(width + 2, height / 2, width + 10, height / 2 + d) for d in (-7, 0, 7)]
            width += 10
        else:
            fan = [segment(width / 2, height + 1, width / 2 + d, height + 8) for d in (-8, 0, 8)]
            height += 8
        around.append(Contour("goes-on", sum(fan, ())))
    return Box(width, height, panel, left, around, words)


def _flanked(node: Node, panel: Panel) -> Box:
    """A node with its number on its left, and its notes on its right."""
    box, parts = measure(node.marked(number="", notes=()), panel, "flanking"), note_parts(node)
    lines = [part for part in parts if isinstance(part, Text)]
    step, middle = _LINE_HEIGHT + _GAP, panel.height / 2
    top = max(middle - step * len(lines) / 2, 0)
    # Long notes reach down beside the words under the face.
    face = min(panel.width / 2, panel.height * 0.58)
    clear = 2 * _GAP + max(face, box.width / 2 if top == 0 else 0)
    half = max(box.width / 2, clear + max(_size(part)[0] for part in parts) + _GAP)
    around: list[AnyShape] = [Group(box.around, half - box.width / 2, 0)]
    for index, line in enumerate(lines):
        around.append(line._replace(x=half + clear, y=top + step * (index + 0.5), anchor="start"))
    for number in (part for part in parts if isinstance(part, Badge)):
        width, height = badge_size(number)
        around.append(Group([*badge_shapes(number)], half - clear - width, middle - height / 2))
    height = max(box.height, step * len(lines) + _GAP)
    return Box(2 * half, height, panel, half - panel.width / 2, around, "flanking")


def _name_inside(node: Node, panel: Panel) -> Text | None:
    """The node's name inside its triangle or circle, if it fits there."""
    if not isinstance(node.face, Chooser) or not node.name:
        return None
    if text_width(node.name, _NAME_SIZE, bold=True) > _ROOM_INSIDE * panel.height / 32:
        return None
    height, ink = {1: (0.68, " on-badge-x"), 2: (0.32, "")}.get(node.face.player or 0, (0.5, ""))
    return Text(node.name, panel.width / 2, panel.height * height, _NAME_SIZE, f"name strong{ink}")


def _parts(node: Node, with_name: bool) -> list[Text | Badge]:
    """The lines of words and the badge, from the top down. They are not yet in their places."""
    name = wrap(node.name, _NAME_SIZE, _WRAP_AT, bold=True) if with_name else []
    role = "accent strong" if node.look == "flagged" else "muted"
    return [
        *(Text(line, 0, 0, _NAME_SIZE, "name strong") for line in name),
        *([node.badge] if node.badge else []),
        *(Text(line, 0, 0, NOTE_SIZE, role) for line in node.note.splitlines()),
        *(Text(line, 0, 0, NOTE_SIZE, "window") for line in node.window),
        *node.boxes,
        *note_parts(node),
    ]


def note_parts(node: Node) -> list[Text | Badge]:
    """A node's marks that are words: its number in a ring, and the lines of its notes."""
    notes = (wrap(note, _NAME_SIZE, _WIDEST_NOTE, bold=False) for note in node.marks.notes)
    number = [Badge("number", node.marks.number)] if node.marks.number else []
    return [*number, *(Text(line, 0, 0, _NAME_SIZE, "note") for lines in notes for line in lines)]


def _size(part: Text | Badge) -> tuple[float, float]:
    if isinstance(part, Badge):
        return badge_size(part)
    return text_width(part.text, part.size, bold="strong" in part.role), _LINE_HEIGHT
