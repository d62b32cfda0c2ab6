"""Spreading the nodes of a tree along each ply."""

from collections.abc import Mapping

import graphviz

from gametree.drawing.diagram import Diagram, Key
from gametree.drawing.layouts.engine import POINTS_PER_INCH, inches, run_dot


def spread(diagram: Diagram[Key], extents: Mapping[Key, float], gap: float) -> dict[Key, float]:
    """Where the middle of each node goes along its ply, given the room that each takes up."""
    names = {key: str(index) for index, key in enumerate(diagram.nodes)}
    graph = graphviz.Digraph(
        graph_attr={"ordering": "out", "nodesep": "0.02", "splines": "none"},
        node_attr={"shape": "box", "fixedsize": "true", "label": "", "height": "0.5"},
    )
    for key, name in names.items():
        graph.node(name, width=inches(extents[key] + gap - 1))
    for key, name in names.items():
        # A heavy edge to the middle child, or to a sliver in its place, keeps families apart.
        heads = [names[child] for child in diagram.children(key)]
        if heads and len(heads) % 2 == 0:
            heads.insert(len(heads) // 2, f"sliver{name}")
            graph.node(heads[len(heads) // 2], width="0.01")
        for index, head in enumerate(heads):
            graph.edge(name, head, weight="20" if index == len(heads) // 2 else None)
    rows = (line.split() for line in run_dot(graph.source).splitlines())
    found = {row[1]: float(row[2]) * POINTS_PER_INCH for row in rows if row[0] == "node"}
    middles = {key: found[name] for key, name in names.items()}
    _centre_parents(diagram, middles, extents, gap)
    start = min(middles[key] - extents[key] / 2 for key in names)
    return {key: middle - start for key, middle in middles.items()}


def _centre_parents(
    diagram: Diagram[Key], middles: dict[Key, float], extents: Mapping[Key, float], gap: float
) -> None:
    """`dot` leaves parents off centre. Move each as far as its neighbours allow, and no further."""
    for ply in reversed(diagram.plies):
        indexes = range(len(ply))
        for index in [*indexes, *reversed(indexes)]:
            key = ply[index]
            if not (edges := diagram.edges_from[key]):
                continue
            middle = (middles[edges[0].child] + middles[edges[-1].child]) / 2
            room = extents[key] / 2 + gap
            for left in ply[max(index - 1, 0) : index]:
                middle = max(middle, middles[left] + extents[left] / 2 + room)
            for right in ply[index + 1 : index + 2]:
                middle = min(middle, middles[right] - extents[right] / 2 - room)
            middles[key] = middle
