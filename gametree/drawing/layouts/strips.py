"""Nodes side by side rather than as a tree: a game move by move, or groups under headings."""

import math
from collections.abc import Sequence

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.boxes import measure_all
from gametree.drawing.layouts.placed import (
    Elbows,
    Group,
    Item,
    Patch,
    Placed,
    PlacedEdge,
    PlacedNode,
)
from gametree.drawing.layouts.text import Label


def strip(diagram: AnyDiagram, size: float, width: float, gap: float = 16) -> Placed:
    """In rows of equal length that fit `width`. The end of a row stands for its arrow."""
    boxes = measure_all(diagram, size)
    frame = boxes[diagram.root].frame
    slot = max(frame.width + gap, *(box.width + 6 for box in boxes.values()))
    row_height = max(box.height for box in boxes.values()) + 14
    rows = math.ceil(len(boxes) / max(1, width // slot))
    per_row = math.ceil(len(boxes) / rows)
    edge_into = {edge.child: edge for edge in diagram.edges}
    items: list[Item] = []
    for index, (key, box) in enumerate(boxes.items()):
        row, place = divmod(index, per_row)
        middle, top = (place + 0.5) * slot, 2 + row * row_height
        if place and key in edge_into:
            y = top + frame.height / 2
            start, end = (middle - slot + frame.width / 2 + 3, y), (middle - frame.width / 2, y)
            items.append(PlacedEdge(edge_into[key], Elbows(start, (), end), "right", gap=3))
        items.append(PlacedNode(diagram.nodes[key], box, middle - box.width / 2, top))
    return Placed(per_row * slot, rows * row_height - 10, items)


def trays(groups: Sequence[tuple[str, AnyDiagram]], size: float, width: float) -> Placed:
    """Each group on a tray with a heading: in one row if they fit, and otherwise stacked."""
    strips = [strip(diagram, size, width - 12, gap=8) for _, diagram in groups]
    widths = [max(each.width + 12, 84) for each in strips]
    in_a_row = sum(widths) + 10 * (len(groups) - 1) <= width
    if not in_a_row:
        widths = [max(widths)] * len(groups)
    items, x, y, right, bottom = [], 0.0, 0.0, 0.0, 0.0
    for (heading, _), inside, tray_width in zip(groups, strips, widths, strict=True):
        tray: list[Item] = [
            Patch("tray", 0, 0, tray_width, inside.height + 38, corner=8),
            Label(heading, tray_width / 2, 16, 12, "strong"),
            Group(inside.items, (tray_width - inside.width) / 2, 29),
        ]
        items.append(Group(tray, x, y))
        right, bottom = x + tray_width, max(bottom, y + inside.height + 38)
        x, y = (right + 10, 0) if in_a_row else (0, bottom + 8)
    return Placed(right, bottom, items)
