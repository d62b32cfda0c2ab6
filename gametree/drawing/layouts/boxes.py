"""The room that a node takes up: its picture, and its name, badge and notes under or beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from gametree.drawing.diagram import ABOUT, Badge, Chooser, Diagram, Edge, Key, Node
from gametree.drawing.layouts.frames import Frame, shared_frame
from gametree.drawing.layouts.text import NOTE_SIZE, Label, text_width, wrap

BADGE_TEXT_SIZE = 11.5
_NAME_SIZE = 12
_LINE_HEIGHT, _GAP, _GOES_ON = 11, 3, 8
_WRAP_AT = 96
_ROOM_INSIDE = 16  # for a name in a triangle

Segment = tuple[float, float, float, float]


class Box(NamedTuple):
    """Its parts are measured from its corner. The picture's own corner is at (`left`, 0)."""

    width: float
    height: float
    frame: Frame
    left: float
    badge_at: tuple[float, float]
    labels: Sequence[Label]
    fan: Sequence[Segment]  # the short lines that say that the tree goes on


class Tag(NamedTuple):
    """The label of an edge, measured from its middle."""

    width: float = 0
    height: float = 0
    lines: Sequence[Label] = ()


def badge_size(badge: Badge) -> tuple[float, float]:
    if badge.kind == "write":
        return 36, 24
    if badge.kind == "estimate":
        return max(
            28, text_width(badge.text.removeprefix(ABOUT), BADGE_TEXT_SIZE, bold=True) + 21
        ), 17
    return max(28, text_width(badge.text, BADGE_TEXT_SIZE, bold=True) + 10), 17


def tag_of(edge: Edge[Key]) -> Tag:
    if not (lines := wrap(edge.text, NOTE_SIZE, _WRAP_AT, bold=False)):
        return Tag()
    step = _LINE_HEIGHT + _GAP
    labels = [
        Label(line, 0, step * (index + 0.5 - len(lines) / 2), NOTE_SIZE, "move")
        for index, line in enumerate(lines)
    ]
    return Tag(max(text_width(line, NOTE_SIZE) for line in lines) + 6, step * len(lines), labels)


def tags_into(diagram: Diagram[Key]) -> dict[Key, Tag]:
    """In a tree, the tag of the one edge into each node."""
    return {diagram.root: Tag(), **{edge.child: tag_of(edge) for edge in diagram.edges}}


def measure_all(diagram: Diagram[Key], size: float, beside: bool = False) -> dict[Key, Box]:
    frame = shared_frame(diagram.nodes.values(), size)
    return {key: measure(node, frame, beside) for key, node in diagram.nodes.items()}


def measure(node: Node, frame: Frame, beside: bool = False) -> Box:
    inside = _name_inside(node, frame)
    parts = _parts(node, with_name=not inside)
    sizes = [_size(part) for part in parts]
    widest = max((width for width, _ in sizes), default=0)
    tall = sum(height + _GAP for _, height in sizes)
    if beside:
        left, width = 0.0, frame.width + (widest + 2 * _GAP if sizes else 0)
        height = max(frame.height, tall - _GAP)
        y = (height - tall + _GAP) / 2
    else:
        width, height = max(frame.width, widest), frame.height + tall
        left, y = (width - frame.width) / 2, frame.height + _GAP
    labels = [inside._replace(x=left + inside.x)] if inside else []
    badge_at = (0.0, 0.0)
    for part, (own_width, own_height) in zip(parts, sizes, strict=True):
        x = frame.width + 2 * _GAP if beside else (width - own_width) / 2
        if isinstance(part, Badge):
            badge_at = (x, y)
        else:
            labels.append(part._replace(x=x + own_width / 2, y=y + 6))
        y += own_height + _GAP
    fan: list[Segment] = []
    if node.goes_on and beside:
        fan = [(width + 2, height / 2, width + 10, height / 2 + d) for d in (-7, 0, 7)]
        width += 10
    elif node.goes_on:
        fan = [(width / 2, height + 1, width / 2 + d, height + _GOES_ON) for d in (-8, 0, 8)]
        height += _GOES_ON
    return Box(width, height, frame, left, badge_at, labels, fan)


def _name_inside(node: Node, frame: Frame) -> Label | None:
    if not isinstance(node.face, Chooser) or not node.name:
        return None
    if text_width(node.name, _NAME_SIZE, bold=True) > _ROOM_INSIDE * frame.height / 32:
        return None
    height, ink = {1: (0.68, " on-badge-x"), 2: (0.32, "")}.get(node.face.player, (0.5, ""))
    return Label(node.name, frame.width / 2, frame.height * height, _NAME_SIZE, f"name strong{ink}")


def _parts(node: Node, with_name: bool) -> list[Label | Badge]:
    """From the top down, and not yet in their places."""
    name = wrap(node.name, _NAME_SIZE, _WRAP_AT, bold=True) if with_name else []
    style = "accent strong" if node.look == "flagged" else "muted"
    return [
        *(Label(line, 0, 0, _NAME_SIZE, "name strong") for line in name),
        *([node.badge] if node.badge else []),
        *(Label(line, 0, 0, NOTE_SIZE, style) for line in node.note.splitlines()),
        *(Label(line, 0, 0, NOTE_SIZE, "window") for line in node.window),
    ]


def _size(part: Label | Badge) -> tuple[float, float]:
    if isinstance(part, Badge):
        return badge_size(part)
    return text_width(part.text, part.size, bold="strong" in part.style), _LINE_HEIGHT
