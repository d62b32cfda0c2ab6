"""A merged diagram in one row or column, such as heaps by their size. Each move is an arc."""

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.arrows import FreeArrow, best_last
from gametree.drawing.layouts.boxes import largest, measure_all, tag_of
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.placed import Item, Placed
from gametree.drawing.shapes import Point

_APART = 6  # from the middle of a node to where arcs leave it, and to where they arrive


def in_one_row(diagram: AnyDiagram, size: float, gap: float = 8, down: bool = False) -> Placed:
    """Lay the nodes out in a line. The further a move goes, the higher its arc rises."""

    def turned(along: float, across: float) -> Point:
        """From along the line and across it to x and y, or back."""
        return (across, along) if down else (along, across)

    boxes = measure_all(diagram, size, "beside" if down else "under")
    places = {key: index for index, key in enumerate(diagram.row)}
    length, depth = turned(*largest(box.size for box in boxes.values()))
    tags = [turned(*tag_of(edge.text).size) for edge in diagram.edges]
    slot, step = length + gap, max([9, *(tall for _, tall in tags)])
    spans = sorted({abs(places[edge.parent] - places[edge.child]) for edge in diagram.edges})
    rises = {
        span: step * (rank + 1) + 1.6 * (span * slot) ** 0.5 for rank, span in enumerate(spans)
    }
    base = max(rises.values(), default=0) + step / 2
    items: list[Item] = []
    for edge in best_last(diagram.edges):
        start, end = (2 + length / 2 + places[key] * slot for key in (edge.parent, edge.child))
        inwards = -_APART if start > end else _APART
        start, end = start + inwards, end - inwards
        rise = rises[abs(places[edge.parent] - places[edge.child])]
        pull = base - rise * 4 / 3  # a cubic curve goes three quarters of the way to its controls
        points = (start, base), (start, pull), (end, pull), (end, base - 1)
        top = turned((start + end) / 2, base - rise)
        items.append(FreeArrow(edge, [turned(*point) for point in points], top))
    for key, box in boxes.items():
        along = 2 + places[key] * slot + (length - turned(box.width, box.height)[0]) / 2
        items.append(PlacedNode(diagram.nodes[key], box, *turned(along, base + 1), key))
    return Placed(*turned(len(boxes) * slot - gap + 4, base + depth + 3), items)
