"""A knockout bracket: a tree that is read from its leaves, on the left, to its root."""

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.arrows import Arrow, Elbows, best_last
from gametree.drawing.layouts.boxes import measure_all
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.placed import Item, Placed
from gametree.drawing.layouts.spread import spread
from gametree.drawing.layouts.typeface import NOTE_SIZE, text_width
from gametree.drawing.shapes import Text

_HEADING = 24


def bracket(diagram: AnyDiagram, round_gap: float) -> Placed:
    """Lay the rounds out in columns, with the winner on the right."""
    boxes = measure_all(diagram, 44)
    panel = boxes[diagram.root].panel
    # A note hangs below its name: reserve as much above, so that names line up with the lines.
    spots = spread(diagram, {key: 2 * box.height - panel.height for key, box in boxes.items()}, 12)
    slot = max(
        *(box.width for box in boxes.values()),
        *(text_width(label.ply, NOTE_SIZE, bold=True) for label in diagram.ply_labels),
    )
    step = slot + round_gap
    rounds = list(zip(diagram.plies, diagram.ply_labels, strict=True))[::-1]
    items: list[Item] = []
    for index, (keys, label) in enumerate(rounds):
        x = 2 + slot / 2 + index * step
        items.append(Text(label.ply, x, 7, NOTE_SIZE, "strong muted"))
        for key in keys:
            box, y = boxes[key], _HEADING + spots[key]
            for edge in best_last(diagram.edges_from[key]):
                start = (x - step + panel.width / 2, _HEADING + spots[edge.child])
                corners = [(x - step / 2, start[1], 0), (x - step / 2, y, 0)]
                route = Elbows(start, corners, (x - panel.width / 2 - 1, y))
                items.append(Arrow(edge, route, gap=0, has_head=False))
            items.append(
                PlacedNode(diagram.nodes[key], box, x - box.width / 2, y - panel.height / 2)
            )
    height = max(spots[key] + box.height - panel.height / 2 for key, box in boxes.items())
    return Placed(len(rounds) * step - round_gap + 4, _HEADING + height + 3, items)
