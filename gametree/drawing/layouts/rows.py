"""A large merged diagram in rows, in a time that grows only as fast as the diagram does.

An arrow gets a slot of its own in each row that it passes. Each row is then sorted by where its
neighbours are, which undoes most crossings (Sugiyama's method).
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from gametree.drawing.diagram import AnyDiagram, Edge
from gametree.drawing.layouts.arrows import STEM, tag_room
from gametree.drawing.layouts.boxes import tag_of
from gametree.drawing.shapes import Point

_SWEEPS = 13  # down and up in turn; so many leave about as few crossings as Graphviz does
_LANE = 8  # the least room for an arrow beside another


class Spacing(NamedTuple):
    """Where the drawing starts, the size of a node, and the room between nodes and between rows."""

    left: float
    top: float
    width: float
    height: float
    gap: float
    ply_gap: float
    down: bool


# The far corner of the drawing, the middle of each node, and each edge with its points and its tag.
Routing = tuple[Point, dict[Any, Point], list[tuple[Edge[Any], list[Point], Point]]]


@dataclass(eq=False)
class _Slot:
    """The room for a node or a passing arrow. x runs along its row, even an upright one."""

    row: int
    width: float = _LANE
    x: float = 0
    above: list["_Slot"] = field(default_factory=list)
    below: list["_Slot"] = field(default_factory=list)


def in_rows(diagram: AnyDiagram, spans: Sequence[int], spacing: Spacing) -> Routing:
    """Place the nodes and route the arrows. `spans` says how many rows each edge goes down."""

    def turned(x: float, y: float) -> Point:
        return (x, y) if spacing.down else (y, x)

    left, top = turned(spacing.left, spacing.top)
    width, height = turned(spacing.width, spacing.height)
    tags = [turned(*tag_of(edge.text).size) for edge in diagram.edges]
    lane, stem = max(_LANE, max(tags)[0] + 2), STEM + tag_room(tall for _, tall in tags)
    nodes, chains = {diagram.root: _Slot(0, width)}, []
    for edge, span in zip(diagram.edges, spans, strict=True):
        parent = nodes[edge.parent]
        child = nodes.setdefault(edge.child, _Slot(parent.row + span))
        chains.append(chain := [parent, *map(_Slot, range(parent.row + 1, child.row)), child])
        for upper, lower in pairwise(chain):
            upper.below.append(lower)
            lower.above.append(upper)
        child.width = max(width, lane * len(child.above)) + spacing.gap
    rows: list[list[_Slot]] = [[] for _ in range(1 + max(each.row for each in nodes.values()))]
    for slot in dict.fromkeys(slot for chain in chains for slot in chain):
        rows[slot.row].append(slot)
    right, tops = _untangle(rows, left), [top]
    for row in rows[:-1]:  # arrows that go far sideways get more room
        fan = max(abs(slot.x - each.x) for slot in row for each in slot.below)
        tops.append(tops[-1] + height + spacing.ply_gap + stem + fan * 0.1)
    routes, arrived = [], dict.fromkeys(nodes.values(), 0)
    # The arrows into a node arrive side by side, in the order that keeps them from crossing.
    for edge, chain in sorted(zip(diagram.edges, chains, strict=True), key=lambda e: e[1][-2].x):
        parent, *passed, child = chain
        count, y = len(child.above), tops[child.row]
        place = arrived[child] + 0.5 - count / 2
        arrived[child] += 1
        x = child.x + place * lane
        stops = [(parent.x, tops[parent.row] + height)]
        stops += ((slot.x, tops[slot.row] + dy) for slot in passed for dy in (-stem, height))
        stops += (x, y - stem), (child.x + place * min(lane, width / count), y)
        routes.append((edge, [turned(*p) for p in _smooth(stops)], turned(x, y - stem / 2 - 5)))
    middles = {key: turned(slot.x, tops[slot.row] + height / 2) for key, slot in nodes.items()}
    return turned(right, tops[-1] + height), middles, routes


def _untangle(rows: list[list[_Slot]], left: float) -> float:
    """Sorts each row, and spreads it over the width of the fullest. Gives the right edge."""
    width = max(math.fsum(slot.width for slot in row) for row in rows)
    for sweep in range(_SWEEPS):
        for row in reversed(rows) if sweep % 2 else rows:
            for slot in row:  # in the first sweep, the rows below have no places yet
                if neighbours := slot.above + slot.below if sweep else slot.above:
                    slot.x = median([each.x for each in neighbours])
            row.sort(key=lambda slot: slot.x)
            x, spare = left, (width - math.fsum(slot.width for slot in row)) / len(row)
            for slot in row:
                slot.x = x + (slot.width + spare) / 2
                x += slot.width + spare
    return left + width


def _smooth(stops: list[Point]) -> Iterator[Point]:
    """The points of curves that pass straight down through each stop."""
    yield stops[0]
    for (x1, y1), (x2, y2) in pairwise(stops):
        yield from [(x1, y1 + (y2 - y1) / 3), (x2, y2 - (y2 - y1) / 3), (x2, y2)]
