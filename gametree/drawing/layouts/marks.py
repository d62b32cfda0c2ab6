"""Adding loops and arcs to a finished layout, whichever it is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.arrows import Arrow, FreeArrow, tag_bounds
from gametree.drawing.layouts.dots import Branch, PlacedDot
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.pen import LOOP_ROOM, PenLine, arc_across, corners, hull, loop_round
from gametree.drawing.layouts.placed import Inset, Placed, reaching
from gametree.drawing.shapes import Bounds, Point

Line = Arrow | FreeArrow | Branch


def with_pen_lines(placed: Placed, diagram: AnyDiagram) -> Placed:
    """Draw the diagram's loops and arcs under its layout, which grows if a loop sticks out."""
    if not (diagram.has_loops or diagram.has_arcs):
        return placed
    (first, *_), x, y = placed.items, 0.0, 0.0
    tree = placed
    if isinstance(first, Inset):  # as in every layout of dots
        tree, x, y = first
    lines: dict[Any, list[Line]] = defaultdict(list)
    for item in tree.items:
        if isinstance(item, Line):
            lines[item.edge.parent].append(item)
    whole: Bounds = (-x, -y, placed.width - x, placed.height - y)
    pen_lines, reached = [*_arcs(diagram, lines)], corners(whole)
    for key, outline in _outlines(diagram, tree, lines, whole):
        pen_lines.append(PenLine(loop_round(outline), diagram.nodes[key], key))
        reached += _widened(outline, LOOP_ROOM + 1)
    for _, *numbers in (move for line in pen_lines for move in line.contour.moves):
        reached += [(numbers[-2], numbers[-1])] if numbers else []  # an arc may stick out too
    return reaching([*pen_lines, *tree.items], reached)


def _arcs(diagram: AnyDiagram, lines: dict[Any, list[Line]]) -> Iterator[PenLine]:
    for key, node in diagram.nodes.items():
        if node.marks.arc and lines[key]:
            yield PenLine(arc_across([line.trail() for line in lines[key]]), node, key)


def _outlines(
    diagram: AnyDiagram, tree: Placed, lines: dict[Any, list[Line]], whole: Bounds
) -> Iterator[tuple[Any, list[Point]]]:
    """Each circled node, with the hull of all that is below it, inner loops included."""
    bounds = {i.key: i.bounds() for i in tree.items if isinstance(i, PlacedNode | PlacedDot)}
    inside = {key for key, node in diagram.nodes.items() if node.marks.loop}
    for edge in diagram.edges:
        if edge.parent in inside:
            inside.add(edge.child)
    held: dict[Any, list[Point]] = {}
    for key in reversed([key for key in diagram.nodes if key in inside]):
        # Round the root, a loop must not cross the plies' labels.
        held[key] = corners(whole if key is diagram.root and diagram.ply_labels else bounds[key])
        for line in lines[key]:
            tag = corners(tag_bounds(line.edge, line.tag_at)) if line.edge.text else []
            held[key] += [*line.trail(), *tag, *held.pop(line.edge.child)]
        if diagram.nodes[key].marks.loop:
            yield key, (outline := hull(held[key]))
            held[key] = _widened(outline, LOOP_ROOM)


def _widened(points: Sequence[Point], margin: float) -> list[Point]:
    return [corner for x, y in points for corner in corners((x, y, x, y), margin)]
