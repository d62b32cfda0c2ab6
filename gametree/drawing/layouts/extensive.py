"""A tree as economists draw it. Play runs *along* the page, and siblings spread *across* it.

Each subtree keeps a strip of its own, which is why no branch crosses a label. Graphviz tucks
subtrees under each other, so it is not used here.
"""

from collections.abc import Iterator
from typing import Any

from gametree.drawing.diagram import AnyDiagram, Dot, Edge
from gametree.drawing.layouts.arrows import best_last
from gametree.drawing.layouts.boxes import tag_of
from gametree.drawing.layouts.dots import CLEAR, Branch, PlacedDot, Side, dashed, words_size
from gametree.drawing.layouts.levels import levels_of
from gametree.drawing.layouts.pen import ARC_REACH, LOOP_ROOM
from gametree.drawing.layouts.placed import Placed, framed
from gametree.drawing.shapes import Contour, Point

_MOST_STRAIGHT = 3  # more branches fork first, and then run side by side with their labels
_LANE = 14


def extensive(diagram: AnyDiagram, gap: float, lead: float, down: bool = True) -> Placed:
    """Lay out a tree with payoffs.

    `gap` is between subtrees, and `lead` is how far branches run before their labels.
    """
    return _Layout(diagram, gap, lead, down).placed()


class _Layout:
    """Places every node along the page, level by level, and then across it, subtree by subtree."""

    def __init__(self, diagram: AnyDiagram, gap: float, lead: float, down: bool) -> None:
        self._diagram, self._gap, self._lead, self._down = diagram, gap, lead, down
        self._levels = [*levels_of(diagram)]
        self._level_of = {key: n for n, level in enumerate(self._levels) for key in level.tracks}
        self._words = {key: self._turned(words_size(node)) for key, node in diagram.nodes.items()}
        self._tags = {e.child: self._turned(tag_of(e.text).size) for e in diagram.edges}
        self._along: dict[Any, float] = {}
        # For each parent: where its branches' labels begin and end, and where the next level is.
        self._stops: dict[Any, tuple[float, float, float]] = {}
        self._run_along()
        self._across, self._far_side = self._spread()

    def _turned(self, pair: tuple[float, float]) -> Point:
        """From x and y to across and along, or back."""
        return pair if self._down else (pair[1], pair[0])

    def _is_dot(self, key: Any) -> bool:
        return isinstance(self._diagram.nodes[key].face, Dot)

    def _run_along(self) -> None:
        """Find how far along each node stands, with room for the words between two levels."""

        def longest_words(keys: Any, of_dots: bool) -> float:
            return max((self._words[k][1] for k in keys if self._is_dot(k) == of_dots), default=0)

        nodes = self._diagram.nodes
        start, following = 0.0, [*(level.tracks for level in self._levels[1:]), {}]
        for (tracks, _), below in zip(self._levels, following, strict=True):
            pitch = longest_words(tracks, True) + 2 * CLEAR + 2
            self._along |= {key: start + track * pitch for key, track in tracks.items()}
            last, words = start + max(tracks.values()) * pitch, longest_words(below, True)
            children = (child for key in tracks for child in self._diagram.children(key))
            tag = max((self._tags[child][1] for child in children), default=0)
            # Downwards, words stand below the label. Rightwards, they share its stretch of branch.
            rest = tag + max(words + 8, self._lead * 0.8) if self._down else max(tag, words + 4) + 8
            if any(nodes[key].marks.loop for key in below):  # it passes between label and words
                rest = max(rest, tag + max(words, CLEAR) + 8 + LOOP_ROOM)
            has_arc = any(nodes[key].marks.arc for key in tracks)
            lead = max(self._lead, ARC_REACH + 10) if has_arc else self._lead
            start = last + max(lead + rest, longest_words(tracks, False) + 2 * CLEAR + 4)
            self._stops |= dict.fromkeys(tracks, (last + lead, last + lead + tag, start))

    def _side(self, edge: Edge[Any]) -> int:
        """Which side of a branch its label is on: -1 or 1 for the outer ones, and 0 for on the
        line.
        """
        edges = self._diagram.edges_from[edge.parent]
        if not (self._down and 1 < len(edges) <= _MOST_STRAIGHT):
            return 0
        return -1 if edge is edges[0] else int(edge is edges[-1])

    def _bend(self, edge: Edge[Any]) -> float:
        """Where a branch has gone all the way across."""
        labels, _, level = self._stops[edge.parent]
        if not self._side(edge):
            return labels - 5 if self._down else labels
        is_next = self._level_of[edge.child] == self._level_of[edge.parent] + 1
        return self._along[edge.child] if is_next else level

    def _share(self, edge: Edge[Any], along: float) -> float:
        """How much of its way across a branch has gone, when it is so far `along`."""
        start = self._along[edge.parent]
        return min((along - start) / (self._bend(edge) - start), 1)

    def _own_reach(self, edge: Edge[Any]) -> tuple[float, float]:
        """How far the child's words and its label reach before it and after it."""
        words, tag, side = self._words[edge.child][0], self._tags[edge.child][0], self._side(edge)
        before, after = (0 if side else tag / 2,) * 2 if self._down else (tag + 1, 0)
        if not self._is_dot(edge.child):
            return max(before, words / 2), max(after, words / 2)
        if side < 0:
            return max(before, words + CLEAR), max(after, 9)
        return max(before, 9), max(after, words + CLEAR)

    def _spread(self) -> tuple[dict[Any, float], float]:
        """Find how far across each node stands, and where the drawing ends.

        From the leaves up, each subtree is set just beyond the reach of the one before it.
        """
        diagram, offsets, reach = self._diagram, dict[Any, float](), dict[Any, Point]()
        for key in reversed([*diagram.nodes]):
            edges, spots, ends = diagram.edges_from[key], list[float](), [0.0]
            for edge, least in zip(edges, self._least_steps(key), strict=False):
                room = LOOP_ROOM + 1 if diagram.nodes[edge.child].marks.loop else 0
                own, below = self._own_reach(edge), reach[edge.child]
                before, after = (max(own[side], below[side]) + room for side in (0, 1))
                spot = max(ends[-1] + self._gap + before, spots[-1] + least) if spots else before
                spots.append(spot)
                ends.append(spots[-1] + after)
            middle = spots[1] if len(spots) == 3 else (spots[0] + spots[-1]) / 2 if spots else 0
            offsets |= {e.child: spot - middle for e, spot in zip(edges, spots, strict=True)}
            tags = [
                self._tag_across(edge, offsets[edge.child]) + side * self._tags[edge.child][0] / 2
                for edge in edges
                if (side := self._side(edge))
            ]
            reach[key] = max([middle, *(-each for each in tags)]), max([ends[-1] - middle, *tags])
        across = {diagram.root: 0.0}
        for edge in diagram.edges:
            across[edge.child] = across[edge.parent] + offsets[edge.child]
        return across, max(reach[diagram.root][1], self._words[diagram.root][0])

    def _least_steps(self, key: Any) -> list[float]:
        """The least distance to each child from the one before.

        Outer branches must clear what the middle one carries.
        """
        edges = self._diagram.edges_from[key]
        if len(edges) != 3 or not self._down:
            return [0] * len(edges)
        middle, labels = edges[1].child, self._stops[key][0]
        steps = [(self._tags[middle][0] / 2 + 3) / self._share(e, labels) for e in edges[::2]]
        if self._is_dot(middle):
            width, height = self._words[middle]
            share = self._share(edges[2], self._along[middle] - height - CLEAR)
            steps[1] = max(steps[1], (width + CLEAR + 3) / share)
        return [0, *steps]

    def _tag_across(self, edge: Edge[Any], offset: float) -> float:
        """How far across from the parent a label's middle is.

        Beside a slanting branch, its corner nearly touches the line.
        """
        width, clear = self._tags[edge.child][0], 3 if edge.highlighted else 1
        if side := self._side(edge):
            on_the_line = offset * self._share(edge, self._stops[edge.parent][1])
            return on_the_line + side * (width / 2 + clear)
        return offset if self._down else offset - width / 2 - clear

    def _branch(self, edge: Edge[Any]) -> Branch:
        parent, child, length = edge.parent, edge.child, self._tags[edge.child][1]
        start, end = ((self._across[key], self._along[key]) for key in (parent, child))
        points = dict.fromkeys([start, (end[0], self._bend(edge)), end])
        begin, finish, _ = self._stops[parent]
        tag_at = (
            start[0] + self._tag_across(edge, end[0] - start[0]),
            finish - length / 2 if self._down else begin + length / 2,
        )
        is_on_the_line = self._down and not self._side(edge)
        return Branch(edge, [*map(self._turned, points)], self._turned(tag_at), is_on_the_line)

    def _at(self, key: Any) -> Point:
        return self._turned((self._across[key], self._along[key]))

    def _dashed_lines(self) -> Iterator[Contour]:
        """Join each information set. One on several levels goes by way of a lane in the margin."""
        parts: dict[int, list[list[Any]]] = {}
        for index, keys in (line for level in self._levels for line in level.lines):
            parts.setdefault(index, []).append(keys)
        lane = self._far_side
        for groups in parts.values():
            lines = [(self._at(keys[0]), self._at(keys[-1])) for keys in groups]
            if len(groups) > 1:
                lane += _LANE
                ends = [self._turned((lane, self._along[keys[0]])) for keys in groups]
                lines = [*zip((line[0] for line in lines), ends, strict=True), (ends[0], ends[-1])]
            face = self._diagram.nodes[groups[0][0]].face
            yield dashed(face.player if isinstance(face, Dot) else None, lines)

    def placed(self) -> Placed:
        diagram = self._diagram
        sides: dict[Any, Side] = {diagram.root: (0, -1)}
        for edge in diagram.edges:
            sides[edge.child] = (self._side(edge) or 1, -1) if self._is_dot(edge.child) else (0, 1)
        dots = [
            PlacedDot(node, *self._at(key), sides[key] if self._down else sides[key][::-1], key)
            for key, node in diagram.nodes.items()
        ]
        return framed([*self._dashed_lines(), *map(self._branch, best_last(diagram.edges)), *dots])
