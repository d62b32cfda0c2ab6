"""A knockout bracket: a tree that is read from its leaves, on the left, to its root."""

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.boxes import measure_all
from gametree.drawing.layouts.placed import (
    Corner,
    Elbows,
    Item,
    Placed,
    PlacedEdge,
    PlacedNode,
    best_last,
)
from gametree.drawing.layouts.spread import spread
from gametree.drawing.layouts.text import NOTE_SIZE, Label, text_width

_HEADING = 24


def bracket(diagram: AnyDiagram, round_gap: float = 40) -> Placed:
    boxes = measure_all(diagram, 44)
    frame = boxes[diagram.root].frame
    # A note hangs below its name: reserve as much above, so that names line up with the lines.
    spots = spread(diagram, {key: 2 * box.height - frame.height for key, box in boxes.items()}, 12)
    slot = max(
        *(box.width for box in boxes.values()),
        *(text_width(label.ply, NOTE_SIZE, bold=True) for label in diagram.ply_labels),
    )
    step = slot + round_gap
    rounds = list(zip(diagram.plies, diagram.ply_labels, strict=True))[::-1]
    items: list[Item] = []
    for index, (keys, label) in enumerate(rounds):
        x = 2 + slot / 2 + index * step
        items.append(Label(label.ply, x, 7, NOTE_SIZE, "strong muted"))
        for key in keys:
            box, y = boxes[key], _HEADING + spots[key]
            for edge in best_last(diagram.edges_from[key]):
                start = (x - step + frame.width / 2, _HEADING + spots[edge.child])
                corners = [Corner(x - step / 2, start[1]), Corner(x - step / 2, y)]
                items.append(
                    PlacedEdge(edge, Elbows(start, corners, (x - frame.width / 2 - 1, y)), None)
                )
            items.append(
                PlacedNode(diagram.nodes[key], box, x - box.width / 2, y - frame.height / 2)
            )
    height = max(spots[key] + box.height - frame.height / 2 for key, box in boxes.items())
    return Placed(len(rounds) * step - round_gap + 4, _HEADING + height + 3, items)
