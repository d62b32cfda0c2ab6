"""Nodes side by side rather than as a tree, such as a game move by move."""

import math

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.arrows import Arrow, Elbows
from gametree.drawing.layouts.boxes import measure_all
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.placed import Item, Placed


def strip(diagram: AnyDiagram, size: float, width: float, gap: float = 16) -> Placed:
    """Lay nodes out in rows of equal length that fit `width`. No arrow leads from row to row."""
    boxes = measure_all(diagram, size)
    panel = boxes[diagram.root].panel
    slot = max(panel.width + gap, *(box.width + 6 for box in boxes.values()))
    row_height = max(box.height for box in boxes.values()) + 14
    rows = math.ceil(len(boxes) / max(1, width // slot))
    per_row = math.ceil(len(boxes) / rows)
    edge_into = {edge.child: edge for edge in diagram.edges}
    items: list[Item] = []
    for index, (key, box) in enumerate(boxes.items()):
        row, place = divmod(index, per_row)
        middle, top = (place + 0.5) * slot, 2 + row * row_height
        if place and key in edge_into:
            y = top + panel.height / 2
            start, end = (middle - slot + panel.width / 2 + 3, y), (middle - panel.width / 2, y)
            items.append(Arrow(edge_into[key], Elbows(start, (), end), gap=3))
        items.append(PlacedNode(diagram.nodes[key], box, middle - box.width / 2, top))
    return Placed(per_row * slot, rows * row_height - 10, items)
