"""A diagram whose nodes have several parents. Graphviz places the nodes and routes the edges."""

import graphviz

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.boxes import measure_all, tag_of
from gametree.drawing.layouts.engine import POINTS_PER_INCH, inches, run_dot
from gametree.drawing.layouts.layered import column_headings, ply_label, ply_label_width
from gametree.drawing.layouts.placed import Item, Placed, PlacedEdge, PlacedNode, Point, Spline
from gametree.errors import LimitError, option

# Graphviz bends an edge once on each row that it passes, and its time grows faster than they do.
MOST_BENDS = 6_000
_CLEARANCE = 3


def merged(
    diagram: AnyDiagram, size: float, gap: float = 22, ply_gap: float = 34, down: bool = True
) -> Placed:
    spans = _spans(diagram)
    boxes, tags = measure_all(diagram, size), [tag_of(edge) for edge in diagram.edges]
    names = {key: str(index) for index, key in enumerate(diagram.nodes)}
    graph = graphviz.Digraph(
        graph_attr={
            "rankdir": "TB" if down else "LR",
            "nodesep": inches(gap),
            "ranksep": inches(ply_gap),
            **({"nslimit": "2", "mclimit": "0.3"} if len(diagram.edges) > 400 else {}),
        },
        node_attr={"shape": "box", "fixedsize": "true", "label": ""},
        edge_attr={"arrowhead": "none"},
    )
    # One size for all, so that the pictures in a row are level.
    width, height = (max(side) for side in zip(*(box[:2] for box in boxes.values()), strict=True))
    for name in names.values():
        graph.node(name, width=inches(width + _CLEARANCE), height=inches(height + _CLEARANCE))
    for index, (edge, tag) in enumerate(zip(diagram.edges, tags, strict=True)):
        # An empty table has a size that no font affects. The colour numbers the edge.
        extent = f'width="{tag.width + 2:.0f}" height="{tag.height:.0f}"'
        room = f'<<table border="0" fixedsize="true" {extent}><tr><td></td></tr></table>>'
        graph.edge(
            names[edge.parent],
            names[edge.child],
            room if tag.lines else None,
            color=f"#{index:06x}",
            minlen=str(spans[index]),
        )
    (_, _, *whole), *rows = (line.split() for line in run_dot(graph.source).splitlines())
    whole_width, whole_height = (float(side) * POINTS_PER_INCH for side in whole)
    headings, heading_height = column_headings(diagram)
    labels = diagram.ply_labels if down else headings
    left = max(map(ply_label_width, labels)) + 10 if labels and down else 2
    top = heading_height if labels and not down else 2

    def point(x: str, y: str) -> Point:
        return left + float(x) * POINTS_PER_INCH, top + whole_height - float(y) * POINTS_PER_INCH

    middles = {row[1]: point(*row[2:4]) for row in rows if row[0] == "node"}
    edges: list[PlacedEdge] = []
    for row in (row for row in rows if row[0] == "edge"):
        index, numbers = int(row[-1].strip('"#'), 16), row[4 : 4 + 2 * int(row[3])]
        route = Spline([point(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])
        placed_tag = (tags[index], point(*row[-4:-2])) if tags[index].lines else None
        edges.append(PlacedEdge(diagram.edges[index], route, "along", tag=placed_tag))
    items: list[Item] = [*sorted(edges, key=lambda placed: placed.edge.look == "best")]
    for key, node in diagram.nodes.items():
        x, y = middles[names[key]]
        items.append(PlacedNode(node, boxes[key], x - boxes[key].width / 2, y - height / 2, key))
    lines = sorted({round(middle[down]) for middle in middles.values()})
    for label, line in zip(labels, lines, strict=False):
        items += ply_label(label, *((0, line - height / 2) if down else (line - width / 2, 0)))
    overhang = ply_label_width(labels[-1]) - width if labels and not down else 0
    return Placed(left + whole_width + max(overhang, 0) + 2, top + whole_height + 2, items)


def _spans(diagram: AnyDiagram) -> list[int]:
    """The rows that each edge goes down. Without plies, a row is equally far from the end."""
    heights = dict.fromkeys(diagram.nodes, 0)
    for edge in reversed(diagram.edges):
        heights[edge.parent] = max(heights[edge.parent], heights[edge.child] + 1)
    spans = [
        1 if diagram.ply_labels else heights[e.parent] - heights[e.child] for e in diagram.edges
    ]
    if sum(spans) > MOST_BENDS:
        raise LimitError(
            f"This is too tangled to draw merged: the limit is {MOST_BENDS:,} arrows, each counted "
            f"once for every row that it passes. Try fewer {option('plies')}, or a later position."
        )
    return spans
