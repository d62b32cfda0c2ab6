"""A tree with a row or a column for each ply, in the places that Graphviz gives."""

from collections.abc import Sequence
from typing import Any

from gametree.drawing.diagram import AnyDiagram, PlyLabel
from gametree.drawing.layouts.arrows import STEM, Arrow, Curve, best_last, tag_room
from gametree.drawing.layouts.boxes import measure_all, tags_into
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.pen import ARC_REACH
from gametree.drawing.layouts.placed import Item, Placed
from gametree.drawing.layouts.spread import spread
from gametree.drawing.layouts.typeface import NOTE_SIZE, text_width, wrap
from gametree.drawing.shapes import Text

_LINE, _WIDEST_HEADING = 13, 56
_EDGE = 2  # room for strokes at the border of the drawing


def ply_label(label: PlyLabel, x: float, y: float) -> list[Text]:
    """Write a ply's number, and under it whose turn it is."""
    turn = [
        Text(line, x, y + 21 + _LINE * index, NOTE_SIZE, "muted", "start")
        for index, line in enumerate(label.turn.splitlines())
    ]
    return [Text(label.ply, x, y + 7, NOTE_SIZE + 0.5, "strong", "start"), *turn]


def ply_label_width(label: PlyLabel) -> float:
    turn = [text_width(line, NOTE_SIZE) for line in label.turn.splitlines()]
    return max([text_width(label.ply, NOTE_SIZE + 0.5, bold=True), *turn])


def column_headings(diagram: AnyDiagram) -> tuple[list[PlyLabel], float]:
    """The plies' labels, wrapped to fit above columns, and the height that they need."""
    labels = [
        label._replace(turn="\n".join(wrap(label.turn, NOTE_SIZE, _WIDEST_HEADING, bold=False)))
        for label in diagram.ply_labels
    ]
    if not any(label.ply for label in labels):
        return labels, _EDGE
    return labels, 36 + _LINE * max((label.turn.count("\n") for label in labels), default=0)


def downwards(diagram: AnyDiagram, size: float, gap: float = 6, ply_gap: float = 0) -> Placed:
    """Lay a tree out with its root on top. Without a `ply_gap`, wider fans get more room."""
    boxes, tags = measure_all(diagram, size, "flanking"), tags_into(diagram)
    panel = boxes[diagram.root].panel
    widths = {key: max(box.width, tags[key].width) for key, box in boxes.items()}
    gutter = max(map(ply_label_width, diagram.ply_labels)) + gap + 2
    middles = {key: gutter + spot for key, spot in spread(diagram, widths, gap).items()}
    items: list[Item] = []
    top, bottom = float(_EDGE), 0.0
    for ply, label in zip(diagram.plies, diagram.ply_labels, strict=True):
        bottom = top + max(boxes[key].height for key in ply)
        edges = [edge for key in ply for edge in best_last(diagram.edges_from[key])]
        fan = max((abs(middles[each.parent] - middles[each.child]) for each in edges), default=0)
        room = tag_room(tags[edge.child].height for edge in edges)
        below = bottom + max(ply_gap or max(28, 24 + fan * 0.1), _arc_room(diagram, ply)) + room
        items += ply_label(label, 0, top + panel.height / 2 - 14)
        for edge in edges:
            x, y = middles[edge.parent], top + boxes[edge.parent].height + 2
            curve = Curve((x, y), (middles[edge.child], below), STEM + room, _lead(bottom - y))
            items.append(Arrow(edge, curve, down=True))
        for key in ply:
            left = middles[key] - boxes[key].width / 2
            items.append(PlacedNode(diagram.nodes[key], boxes[key], left, top, key))
        top = below
    width = max(middles[key] + widths[key] / 2 for key in boxes)
    return Placed(width + _EDGE, bottom + _EDGE, items)


def rightwards(diagram: AnyDiagram, size: float, gap: float = 7, ply_gap: float = 34) -> Placed:
    """Lay a tree out with its root on the left, for narrow screens and tall pages."""
    boxes, tags = measure_all(diagram, size, "beside"), tags_into(diagram)
    middle = boxes[diagram.root].panel.height / 2
    headings, heading_height = column_headings(diagram)
    # A tall tag reaches above its node.
    above = {key: max(tag.height / 2 - middle, 0) for key, tag in tags.items()}
    heights = {
        key: above[key] + max(box.height, middle + tags[key].height / 2)
        for key, box in boxes.items()
    }
    spots = spread(diagram, heights, gap)
    tops = {key: heading_height + spots[key] - heights[key] / 2 + above[key] for key in boxes}
    items: list[Item] = []
    left, right = float(_EDGE), 0.0
    for ply, label in zip(diagram.plies, headings, strict=True):
        widest = max(boxes[key].width for key in ply)
        right = left + max(widest, ply_label_width(label))
        room = tag_room(tags[child].width for key in ply for child in diagram.children(key))
        beyond = max(left + widest + max(ply_gap, _arc_room(diagram, ply)) + room, right + 8)
        items += ply_label(label, left, 0)
        for key in ply:
            start = (left + boxes[key].width + 2, tops[key] + middle)
            lead = _lead(widest - boxes[key].width)
            for edge in best_last(diagram.edges_from[key]):
                curve = Curve(start, (beyond, tops[edge.child] + middle), STEM + room, lead)
                items.append(Arrow(edge, curve))
            items.append(PlacedNode(diagram.nodes[key], boxes[key], left, tops[key], key))
        left = beyond
    height = max(tops[key] - above[key] + heights[key] for key in boxes)
    return Placed(right + _EDGE, height + _EDGE, items)


def _arc_room(diagram: AnyDiagram, ply: Sequence[Any]) -> float:
    """How long a ply's arrows must be, for their heads to clear any arc."""
    return ARC_REACH + 18 if any(diagram.nodes[key].marks.arc for key in ply) else 0


def _lead(shorter: float) -> float:
    """How far an arrow runs straight to pass its neighbours, if its node is so much `shorter`."""
    return shorter if shorter > 24 else 0
