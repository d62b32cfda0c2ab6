"""Spreading the nodes of a tree along each ply."""

from collections.abc import Mapping

from gametree.drawing.diagram import Diagram, Key
from gametree.drawing.layouts.graphviz import EMPTY_BOXES, POINTS_PER_INCH, inches, run_dot


def spread(diagram: Diagram[Key], extents: Mapping[Key, float], gap: float) -> dict[Key, float]:
    """Where the middle of each node goes along its ply, given the room that each takes up."""
    names = {key: str(index) for index, key in enumerate(diagram.nodes)}
    source = [f"ordering=out nodesep=0.02 splines=none {EMPTY_BOXES} node [height=0.5]"]
    source += (f"{name} [width={inches(extents[key] + gap - 1)}]" for key, name in names.items())
    for key, name in names.items():
        # A heavy edge holds a parent over its middle child. An even number of children have no
        # middle one, so an invisible sliver stands in.
        heads = [names[child] for child in diagram.children(key)]
        middle = len(heads) // 2
        if heads and len(heads) % 2 == 0:
            heads.insert(middle, f"sliver{name}")
            source.append(f"sliver{name} [width=0.01]")
        for index, head in enumerate(heads):
            source.append(f"{name} -> {head}" + (" [weight=20]" if index == middle else ""))
    rows = (line.split() for line in run_dot("\n".join(["digraph {", *source, "}"])).splitlines())
    found = {row[1]: float(row[2]) * POINTS_PER_INCH for row in rows if row[0] == "node"}
    middles = {key: found[name] for key, name in names.items()}
    _centre_parents(diagram, middles, extents, gap)
    start = min(middles[key] - extents[key] / 2 for key in names)
    return {key: middle - start for key, middle in middles.items()}


def _centre_parents(
    diagram: Diagram[Key], middles: dict[Key, float], extents: Mapping[Key, float], gap: float
) -> None:
    """Move each parent towards its children's middle, as far as its neighbours allow."""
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
