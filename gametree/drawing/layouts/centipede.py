"""A long line of choices between stopping and going on, drawn along its spine."""

from typing import Any

from gametree.drawing.diagram import AnyDiagram, Edge
from gametree.drawing.layouts.boxes import largest, tag_of
from gametree.drawing.layouts.dots import Branch, PlacedDot, words_size
from gametree.drawing.layouts.placed import Placed, framed

_LEAST_JOINTS = 4


def joints_of(diagram: AnyDiagram) -> list[tuple[Edge[Any], Edge[Any]]]:
    """Each decision's two edges, to stop and to go on. Empty if the tree has another shape."""
    joints, key, go = [], diagram.root, 1
    while edges := diagram.edges_from[key]:
        onward = [index for index, edge in enumerate(edges) if diagram.edges_from[edge.child]]
        if len(edges) != 2 or len(onward) == 2:
            return []
        go = onward[0] if onward else go
        joints.append((edges[1 - go], edges[go]))
        key = edges[go].child
    is_plain = not (diagram.information_sets or any(n.goes_on for n in diagram.nodes.values()))
    has_room = not (diagram.has_loops or diagram.has_arcs)
    return joints if is_plain and has_room and len(joints) >= _LEAST_JOINTS else []


def centipede(diagram: AnyDiagram, gap: float, down: bool = False) -> Placed:
    """Lay the decisions out in a line, each with a leg to the leaf where play stops."""
    joints, nodes = joints_of(diagram), diagram.nodes
    words_width, words_height = largest(map(words_size, nodes.values()))
    stop_width, stop_height = largest(tag_of(stop.text).size for stop, _ in joints)
    go_width, go_height = largest(tag_of(go.text).size for _, go in joints)
    if down:
        step, leg = max(words_height, 2 * stop_height) + go_height + gap, stop_width + 44
    else:
        step, leg = max(words_width, go_width + 8, stop_width) + gap, go_height + stop_height + 30
    branches, dots = [], []
    for index, (stop, go) in enumerate(joints):
        at = index * step
        (stop_w, stop_h, _), (go_w, go_h, _) = tag_of(stop.text), tag_of(go.text)
        if down:
            here, foot, after = (0.0, at), (leg, at), (0.0, at + step)
            tags = (leg / 2, at - stop_h / 2 - 1), (go_w / 2 + 2, at + (step - stop_height) / 2)
        else:
            here, foot, after = (at, 0.0), (at, leg), (at + step, 0.0)
            tags = (at + stop_w / 2 + 1, leg - 10 - stop_h / 2), (at + step / 2, go_h / 2 + 2)
        branches += [Branch(stop, [here, foot], tags[0]), Branch(go, [here, after], tags[1])]
        dots += [
            PlacedDot(nodes[go.parent], *here, (-1, 0) if down else (0, -1), go.parent),
            PlacedDot(nodes[stop.child], *foot, (1, 0) if down else (0, 1), stop.child),
        ]
    dots.append(PlacedDot(nodes[go.child], *after, (0, 1) if down else (1, 0), go.child))
    order = {key: index for index, key in enumerate(nodes)}
    return framed([*branches, *sorted(dots, key=lambda dot: order[dot.key])])
