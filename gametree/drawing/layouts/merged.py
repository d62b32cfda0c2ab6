"""Laying out a merged diagram, in which a node may have several parents."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.arrows import FreeArrow
from gametree.drawing.layouts.boxes import largest, measure_all, tag_of
from gametree.drawing.layouts.graphviz import EMPTY_BOXES, POINTS_PER_INCH, inches, run_dot
from gametree.drawing.layouts.layered import column_headings, ply_label, ply_label_width
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.pen import ARC_REACH
from gametree.drawing.layouts.placed import Item, Placed
from gametree.drawing.layouts.rows import Routing, Spacing, in_rows
from gametree.drawing.shapes import Point
from gametree.errors import LimitError, option

MOST_BENDS = 6_000  # an arrow bends once on each row that it passes
_MOST_FOR_GRAPHVIZ = 400  # arrows; its time grows much faster than their number
_CLEARANCE = 3


def merged(
    diagram: AnyDiagram, size: float, gap: float = 22, ply_gap: float = 34, down: bool = True
) -> Placed:
    """Lay the nodes out in rows: by Graphviz or, with too many arrows for that, by `in_rows`."""
    spans, boxes = _spans(diagram), measure_all(diagram, size)
    width, height = largest(box.size for box in boxes.values())
    # One size for all keeps the pictures in a row level. Graphviz can give a note its own room.
    is_for_graphviz = len(diagram.edges) <= _MOST_FOR_GRAPHVIZ
    usual = width, height
    if is_for_graphviz:
        without_notes = diagram.with_nodes(lambda _, node: node.marked(notes=()))
        usual = largest(box.size for box in measure_all(without_notes, size).values())
    sizes = {key: largest([usual, box.size]) for key, box in boxes.items()}
    ply_gap = max(ply_gap, ARC_REACH + 16) if diagram.has_arcs else ply_gap
    headings, heading_height = column_headings(diagram)
    labels = diagram.ply_labels if down else headings
    left = max(map(ply_label_width, labels)) + 10 if labels and down else 2
    top = heading_height if labels and not down else 2
    spacing = Spacing(left, top, width + _CLEARANCE, height + _CLEARANCE, gap, ply_gap, down)
    arrange = partial(_by_graphviz, sizes=sizes) if is_for_graphviz else in_rows
    (right, bottom), middles, routes = arrange(diagram, spans, spacing)
    routes.sort(key=lambda route: (route[0].highlighted, route[0].look == "best"))
    items: list[Item] = [FreeArrow(*route) for route in routes]
    for key, box in boxes.items():
        x, y = middles[key]
        corner = x - box.width / 2, y - sizes[key][1] / 2
        items.append(PlacedNode(diagram.nodes[key], box, *corner, key))
    lines = sorted({round(y if down else x) for x, y in middles.values()})
    for label, line in zip(labels, lines, strict=False):
        items += ply_label(label, *((0, line - height / 2) if down else (line - width / 2, 0)))
    overhang = ply_label_width(labels[-1]) - width if labels and not down else 0
    return Placed(right + max(overhang, 0) + 2, bottom + 2, items)


def _spans(diagram: AnyDiagram) -> list[int]:
    """How many rows each edge goes down. Without plies, rows are counted up from the leaves."""
    heights = dict.fromkeys(diagram.nodes, 0)
    for edge in reversed(diagram.edges):
        heights[edge.parent] = max(heights[edge.parent], heights[edge.child] + 1)
    drops = [heights[edge.parent] - heights[edge.child] for edge in diagram.edges]
    spans = [1] * len(drops) if diagram.ply_labels else drops
    if sum(spans) > MOST_BENDS:
        raise LimitError(
            f"This is too tangled to draw merged: the limit is {MOST_BENDS:,} arrows, each counted "
            f"once for every row that it passes. Try fewer {option('plies')}, or a later position."
        )
    return spans


def _by_graphviz(
    diagram: AnyDiagram,
    spans: Sequence[int],
    spacing: Spacing,
    sizes: Mapping[Any, Point],
) -> Routing:
    """Describe the diagram to Graphviz, and read back where it put each node and arrow."""
    left, top, _, _, gap, ply_gap, down = spacing
    names = {key: index for index, key in enumerate(diagram.nodes)}
    source = [
        f"rankdir={'TB' if down else 'LR'} nodesep={inches(gap)} ranksep={inches(ply_gap)}",
        f"{EMPTY_BOXES} edge [arrowhead=none]",
    ]
    for key, size in sizes.items():
        width, height = (inches(side + _CLEARANCE) for side in size)
        source.append(f"{names[key]} [width={width} height={height}]")
    for index, (edge, span) in enumerate(zip(diagram.edges, spans, strict=True)):
        # An empty table keeps room for the tag. The colour is a number by which to find the edge.
        tag = tag_of(edge.text)
        extent = f'width="{tag.width + 2:.0f}" height="{tag.height:.0f}"'
        room = f'label=<<table border="0" fixedsize="true" {extent}><tr><td></td></tr></table>>'
        own = f'{room if tag.lines else ""} color="#{index:06x}" minlen={span}'
        if diagram.nodes[edge.parent].marks.arc:  # it crosses branches that start at one point
            own += " tailport=s" if down else " tailport=e"
        source.append(f"{names[edge.parent]} -> {names[edge.child]} [{own}]")
    plain = run_dot("\n".join(["digraph {", *source, "}"]))
    (_, _, across, along), *rows = (line.split() for line in plain.splitlines())
    bottom = top + float(along) * POINTS_PER_INCH

    def point(x: str, y: str) -> Point:
        return left + float(x) * POINTS_PER_INCH, bottom - float(y) * POINTS_PER_INCH

    found = {int(row[1]): point(*row[2:4]) for row in rows if row[0] == "node"}
    routes = []
    for row in (row for row in rows if row[0] == "edge"):
        edge, numbers = diagram.edges[int(row[-1].strip('"#'), 16)], row[4 : 4 + 2 * int(row[3])]
        routes.append((edge, [*map(point, numbers[::2], numbers[1::2])], point(*row[-4:-2])))
    return point(across, "0"), {key: found[name] for key, name in names.items()}, routes
