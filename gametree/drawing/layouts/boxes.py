"""The room that one node takes up: its picture, with its badge and note under it or beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from gametree.drawing.layouts.frames import Frame, shared_frame
from gametree.drawing.layouts.text import NOTE_SIZE, Label, text_width
from gametree.drawing.model.diagram import Badge, Diagram, Key, Node

BADGE_TEXT_SIZE = 11.5
_NOTE_HEIGHT, _GAP, _GOES_ON = 11, 3, 8

Segment = tuple[float, float, float, float]


class Box(NamedTuple):
    """Its parts are measured from its corner. The picture's own corner is at (`left`, 0)."""

    width: float
    height: float
    frame: Frame
    left: float
    badge_at: tuple[float, float]
    notes: Sequence[Label]
    fan: Sequence[Segment]  # the short lines that say that the tree goes on


def badge_size(badge: Badge) -> tuple[float, float]:
    if badge.kind == "write":
        return 36, 24
    return max(28, text_width(badge.text, BADGE_TEXT_SIZE, bold=True) + 10), 17


def measure_all(diagram: Diagram[Key], size: float, beside: bool = False) -> dict[Key, Box]:
    frame = shared_frame(diagram.nodes.values(), size)
    return {key: measure(node, frame, beside) for key, node in diagram.nodes.items()}


def measure(node: Node, frame: Frame, beside: bool = False) -> Box:
    flagged, lines = node.look == "flagged", node.note.splitlines()
    sizes = [badge_size(node.badge)] if node.badge else []
    sizes += [(text_width(line, NOTE_SIZE, bold=flagged), _NOTE_HEIGHT) for line in lines]
    widest = max((width for width, _ in sizes), default=0)
    tall = sum(height + _GAP for _, height in sizes)
    if beside:
        left, width = 0.0, frame.width + (widest + 2 * _GAP if sizes else 0)
        height = max(frame.height, tall - _GAP)
        y = (height - tall + _GAP) / 2
    else:
        width, height = max(frame.width, widest), frame.height + tall
        left, y = (width - frame.width) / 2, frame.height + _GAP
    corners = []
    for own_width, own_height in sizes:
        corners.append((frame.width + 2 * _GAP if beside else (width - own_width) / 2, y))
        y += own_height + _GAP
    badge_at = corners[0] if node.badge else (0, 0)
    first, style = len(sizes) - len(lines), "accent strong" if flagged else "muted"
    notes = [
        Label(line, x + own_width / 2, y + 6, NOTE_SIZE, style)
        for line, (x, y), (own_width, _) in zip(lines, corners[first:], sizes[first:], strict=True)
    ]
    fan: list[Segment] = []
    if node.goes_on and beside:
        fan = [(width + 2, height / 2, width + 10, height / 2 + d) for d in (-7, 0, 7)]
        width += 10
    elif node.goes_on:
        fan = [(width / 2, height + 1, width / 2 + d, height + _GOES_ON) for d in (-8, 0, 8)]
        height += _GOES_ON
    return Box(width, height, frame, left, badge_at, notes, fan)
