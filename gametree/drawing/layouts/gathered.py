"""A wide tree, folded: plies run left to right, and the last is gathered into a row per parent.

Each branch of the root gets a band of its own, so nothing can overlap. The bands may be dealt
into several columns.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Generic

from gametree.drawing.diagram import Diagram, Edge, Key
from gametree.drawing.layouts.arrows import STEM, Arrow, Curve, Elbows, best_last, tag_room
from gametree.drawing.layouts.boxes import measure_all, tags_into
from gametree.drawing.layouts.layered import column_headings, ply_label, ply_label_width
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.pen import LOOP_ROOM
from gametree.drawing.layouts.placed import Item, Placed
from gametree.drawing.shapes import Point

_RAIL = 14  # above a gathered row, for the line that its arrows hang from
_ROW_GAP = 5
_COLUMN_GAP = 24


class Gathered(Generic[Key]):
    """Measures the tree once; `extent` is then cheap, so arrangements can be compared."""

    def __init__(self, diagram: Diagram[Key], size: float, gap: float = 6) -> None:
        self._diagram, plies, children = diagram, diagram.plies, diagram.children
        self._margins = [max(map(self._margin, ply)) for ply in plies]
        self._gap = gap + 2 * self._margins[-1]
        self._boxes = measure_all(diagram, size)
        tags = tags_into(diagram)
        self._panel = self._boxes[diagram.root].panel
        self._widths = [max(self._boxes[key].width for key in ply) for ply in plies]
        most = max(len(children(key)) for key in plies[-2])
        # The parents whose children are gathered into rows.
        self._gatherers = {key for key in plies[-2] if children(key) and most > 1}
        # Tags stand above the nodes of gathered rows, and before all others.
        self._before = [tag_room(tags[key].width for key in ply) for ply in plies]
        self._drop = tag_room(tags[key].height for key in plies[-1]) if self._gatherers else 0
        if self._gatherers:
            self._widths[-1] = max(self._widths[-1], *(tags[key].width for key in plies[-1]))
            self._before[-1] = 0
        self._inset = max(max(tag.height for tag in tags.values()) - self._panel.height, 0) / 2
        self._per_row = min(most, max(12, math.ceil(1.4 * math.sqrt(most))))
        tallest = max(self._boxes[key].height for key in plies[-1])
        self._row_height = _RAIL + self._drop + tallest + self._margins[-1]
        self._bands: dict[Key, float] = {}  # the height of each node with all that is below it
        for key in reversed(self._boxes):
            own = self._own_height(key)
            if key in self._gatherers:
                rows = math.ceil(len(children(key)) / self._per_row)
                self._bands[key] = max(own, rows * (self._row_height + _ROW_GAP))
            else:
                self._bands[key] = max(own, sum(self._bands[each] for each in children(key)))
            self._bands[key] += 2 * self._margin(key)
        # The root stands above the columns, unless its own children are the gathered row.
        self._first_ply = 1 if len(plies) > 2 else 0
        self.branches = plies[self._first_ply]
        self._trunks = {edge.child: edge for edge in diagram.edges_from[diagram.root]}
        self._headings, self._heading_height = column_headings(diagram)
        root_height = self._boxes[diagram.root].height + 16
        self._top = self._first_ply * root_height + self._heading_height + self._inset

    def extent(self, columns: int, ply_gap: float) -> tuple[float, float]:
        """The width and height that `place` would give."""
        dealt = self._deal(columns)
        width = len(dealt) * (self._lefts(ply_gap)[-1] + _COLUMN_GAP) - _COLUMN_GAP
        return width, self._top + max(sum(self._bands[key] for key in each) for each in dealt)

    def place(self, columns: int, ply_gap: float) -> Placed:
        """Lay the tree out, with its branches dealt into so many columns."""
        root, lefts = self._diagram.root, self._lefts(ply_gap)
        items: list[Item] = []
        if self._first_ply:
            items.append(self._node(root, 2, 2))
            beside = self._boxes[root].width + 10
            items += ply_label(self._diagram.ply_labels[0], beside, self._panel.height / 2 - 12)
        for index, branches in enumerate(self._deal(columns)):
            shift = index * (lefts[-1] + _COLUMN_GAP)
            items += self._column(branches, [shift + left for left in lefts[:-1]], shift + 8)
        return Placed(*self.extent(columns, ply_gap), items)

    def _node(self, key: Key, x: float, y: float) -> PlacedNode:
        return PlacedNode(self._diagram.nodes[key], self._boxes[key], x, y, key)

    def _margin(self, key: Key) -> float:
        """The room above and below a node's band, for a loop."""
        return LOOP_ROOM if self._diagram.nodes[key].marks.loop else 0

    def _own_height(self, key: Key) -> float:
        return _RAIL + self._boxes[key].height + _ROW_GAP + 2 * self._inset

    def _lefts(self, ply_gap: float) -> list[float]:
        """Where each ply of a column starts, and then where the column ends."""
        first = self._first_ply
        pairs = zip(self._widths[first:-1], self._before[first + 1 :], strict=True)
        steps = [width + ply_gap + room for width, room in pairs]
        steps[-1] += min(ply_gap, 22) - ply_gap
        row = self._per_row * (self._widths[-1] + self._gap) - self._gap + 2
        row += sum(self._margins)  # for loops within loops
        steps.append(max(row, ply_label_width(self._headings[-1]) + 20))
        *lefts, end = accumulate(steps, initial=2 + 22 * first + self._before[first])
        last = self._heading_lefts(lefts)[-1]
        return [*lefts, max(end, last + ply_label_width(self._headings[-1]))]

    def _heading_lefts(self, lefts: list[float]) -> list[float]:
        """Where each ply's heading starts: above the ply, unless the one before is in the way."""
        found, clear = [], 0.0
        for label, left in zip(self._headings[self._first_ply :], lefts, strict=True):
            found.append(max(left, clear))
            clear = found[-1] + ply_label_width(label) + 10
        return found

    def _deal(self, columns: int) -> list[list[Key]]:
        """Deal the branches, in their order, into columns of about equal height."""
        share = sum(self._bands[key] for key in self.branches) / columns
        dealt: dict[int, list[Key]] = {}
        used = 0.0
        for key in self.branches:
            dealt.setdefault(int((used + self._bands[key] / 2) // share), []).append(key)
            used += self._bands[key]
        return list(dealt.values())

    def _column(self, branches: list[Key], lefts: list[float], trunk: float) -> Iterator[Item]:
        """The headings, nodes and arrows of one column. The root's line runs down at `trunk`."""
        diagram, headings = self._diagram, self._headings[self._first_ply :]
        for label, left in zip(headings, self._heading_lefts(lefts), strict=True):
            yield from ply_label(label, left, self._top - self._inset - self._heading_height + 3)
        plies = [branches]
        for _ in lefts[1 : -1 if self._gatherers else None]:
            plies.append([child for key in plies[-1] for child in diagram.children(key)])
        tops = self._tops(plies)

        def left_side(key: Key, left: float) -> Point:
            return left + self._boxes[key].left, tops[key] + self._panel.height / 2

        rooms = [*self._before[self._first_ply + 1 :], 0]
        for ply, left, beyond, room in zip(plies, lefts, [*lefts[1:], 0], rooms, strict=False):
            for key in ply:
                yield self._node(key, left, tops[key])
                start = left_side(key, left + self._panel.width + 1)
                if key in self._gatherers:
                    yield from self._row(key, start, beyond, tops[key])
                    continue
                for edge in best_last(diagram.edges_from[key]):
                    end = left_side(edge.child, beyond)
                    yield Arrow(edge, Curve(start, end, STEM + room))
        if self._first_ply:
            for edge in best_last(self._trunks[key] for key in branches):
                yield self._from_root(edge, trunk, left_side(edge.child, lefts[0]))

    def _tops(self, plies: Sequence[list[Key]]) -> dict[Key, float]:
        """The top of each node: that of its band or, for a parent, level with its children's
        middle.
        """
        tops: dict[Key, float] = {}
        families = [(self._top + _RAIL, plies[0])]
        for top, family in families:  # the loop sees the families that we add
            for key in family:
                tops[key] = top + self._margin(key)
                if key not in self._gatherers:
                    families.append((tops[key], self._diagram.children(key)))
                top += self._bands[key]
        for key in (key for ply in reversed(plies[:-1]) for key in ply):
            if children := self._diagram.children(key):
                lowest = (
                    tops[key] + self._bands[key] - 2 * self._margin(key) - self._own_height(key)
                )
                tops[key] = min(lowest, (tops[children[0]] + tops[children[-1]]) / 2)
        return tops

    def _from_root(self, edge: Edge[Key], trunk: float, end: Point) -> Arrow:
        """The arrow from the root, down the trunk and into one branch."""
        root = self._boxes[edge.parent]
        x, y = 2 + root.width / 2, root.height + 3
        corners = [(x, y + 7, 5), (trunk, y + 7, 5), (trunk, end[1], 6)]
        return Arrow(edge, Elbows((x, y), corners, end))

    def _row(self, parent: Key, start: Point, left: float, top: float) -> Iterator[Item]:
        """A parent's gathered children, with the arrows that hang from a rail above them."""
        edges, routes = self._diagram.edges_from[parent], {}
        for index, edge in enumerate(edges):
            row, place = divmod(index, self._per_row)
            x = left + place * (self._widths[-1] + self._gap) + self._widths[-1] / 2
            y = top + row * (self._row_height + _ROW_GAP) + self._drop
            rail = y - self._drop - _RAIL + 1
            corners = [(left - 6, start[1], 4), (left - 6, rail, 4), (x, rail, 5)]
            routes[edge.child] = Elbows(start, corners, (x, y))
            yield self._node(edge.child, x - self._boxes[edge.child].width / 2, y)
        yield from (Arrow(edge, routes[edge.child], down=True) for edge in best_last(edges))
