"""Spreading the nodes of a tree along each ply."""

from collections.abc import Mapping

from gametree.drawing.diagram import Diagram, Key
from gametree.drawing.layouts.graphviz import EMPTY_BOXES, POINTS_PER_INCH, inches, run_dot
from gametree.drawing.layouts.pen import LOOP_ROOM


def spread(diagram: Diagram[Key], extents: Mapping[Key, float], gap: float) -> dict[Key, float]:
    """Where the middle of each node goes along its ply, given the room that each takes up."""
    if diagram.has_loops:
        return _in_strips(diagram, extents, gap)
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


def _in_strips(diagram: Diagram[Key], extents: Mapping[Key, float], gap: float) -> dict[Key, float]:
    """Give each subtree a strip of its own. Graphviz tucks them under each other, into any loop."""
    reach: dict[Key, tuple[float, float]] = {}  # how far a subtree goes before its top, and after
    offsets: dict[Key, float] = {}
    for key, node in reversed([*diagram.nodes.items()]):
        children, spots, end = diagram.children(key), list[float](), -gap
        for child in children:
            spots.append(end + gap + reach[child][0])
            end = spots[-1] + reach[child][1]
        middle = (spots[0] + spots[-1]) / 2 if spots else 0
        offsets |= {child: spot - middle for child, spot in zip(children, spots, strict=True)}
        own, room = extents[key] / 2, LOOP_ROOM if node.marks.loop else 0
        reach[key] = max(own, middle) + room, max(own, end - middle) + room
    middles = {diagram.root: reach[diagram.root][0]}
    for edge in diagram.edges:
        middles[edge.child] = middles[edge.parent] + offsets[edge.child]
    return middles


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
