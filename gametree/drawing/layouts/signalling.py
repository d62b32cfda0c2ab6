"""A signalling game as the textbooks' H, in which no dashed line crosses a branch.

Chance is in the middle, and the sender's two types are above and below it. Each sends its two
signals left and right, so that the receiver's two information sets are the sides of the H.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from gametree.drawing.diagram import AnyDiagram, Dot, Edge, Payoffs
from gametree.drawing.layouts.boxes import largest, tag_of
from gametree.drawing.layouts.dots import CLEAR, Branch, PlacedDot, dashed, words_size
from gametree.drawing.layouts.placed import Placed, framed
from gametree.drawing.shapes import Point
from gametree.game import CHANCE


def is_signalling(diagram: AnyDiagram) -> bool:
    """Whether it has that shape, and nothing that the H has no room for."""
    sets, plies = diagram.information_sets, diagram.plies
    if diagram.direction or diagram.has_loops or diagram.has_arcs or len(plies) != 4:
        return False
    players = [{_player(diagram, key) for key in ply} for ply in plies]
    signals = [{*diagram.children(key)} for key in plies[1]]
    return (
        (players[0], len(players[1])) == ({CHANCE}, 1)
        and [*map(len, signals)] == [*map(len, sets)] == [2, 2]
        and all(len(own & {*keys}) == 1 for own in signals for keys in sets)
        and all(map(diagram.children, plies[2]))
        and all(isinstance(diagram.nodes[key].face, Payoffs) for key in plies[3])
    )


def _player(diagram: AnyDiagram, key: Any) -> int | None:
    face = diagram.nodes[key].face
    return face.player if isinstance(face, Dot) else None


def signalling(diagram: AnyDiagram, gap: float) -> Placed:
    """Lay it out as an H. `gap` is the air round its words."""
    nodes, root = diagram.nodes, diagram.root
    words = [largest(words_size(nodes[key]) for key in ply) for ply in diagram.plies]
    chance, signal, reply = (
        largest(tag_of(edge.text).size for key in ply for edge in diagram.edges_from[key])
        for ply in diagram.plies[:3]
    )
    most = max(len(diagram.children(key)) for key in diagram.plies[2])
    step = max(words[3][1], reply[1]) + 6 + gap / 2  # from one leaf to the next
    # Half of the H's width, and half of its height.
    wide = max(words[1][0] / 2 + words[2][0] + CLEAR, words[0][0] + 12, chance[0], signal[0]) + gap
    tall = max(step * most / 2 + 4, words[0][1] / 2 + chance[1] + signal[1] + 8 + gap)
    branches, dots = list[Branch](), [PlacedDot(nodes[root], 0, 0, (-1, 0), root)]
    left = next(each for each in diagram.information_sets if diagram.plies[2][0] in each)
    for up, kind in zip((-1, 1), diagram.edges_from[root], strict=True):
        y, label = up * tall, (tag_of(kind.text).width / 2 + 3, up * (tall - signal[1]) / 2)
        branches.append(Branch(kind, [(0, 0), (0, y)], label))
        dots.append(PlacedDot(nodes[kind.child], 0, y, (0, up), kind.child))
        for edge in diagram.edges_from[kind.child]:
            side = -1 if edge.child in left else 1
            x, inside = side * wide, y - up * (tag_of(edge.text).height / 2 + 3)
            branches.append(Branch(edge, [(0, y), (x, y)], (x / 2, inside)))
            dots.append(PlacedDot(nodes[edge.child], x, y, (-side, up), edge.child))
            for branch in _replies(diagram.edges_from[edge.child], (x, y), step, reply[0], gap):
                leaf = branch.edge.child
                branches.append(branch)
                dots.append(PlacedDot(nodes[leaf], *branch.points[-1], (side, 0), leaf))
    at = {dot.key: dot for dot in dots}
    lines = [
        dashed(_player(diagram, one), [((at[one].x, at[one].y), (at[other].x, at[other].y))])
        for one, other in diagram.information_sets
    ]
    return framed([*lines, *branches, *(at[key] for key in nodes)])


def _replies(
    edges: Sequence[Edge[Any]], start: Point, step: float, label_width: float, gap: float
) -> Iterator[Branch]:
    """The receiver's branches, which fan outwards and then run level under their labels."""
    x, y = start
    bend, end = (x + math.copysign(length, x) for length in (8 + gap, 12 + gap + label_width))
    for index, edge in enumerate(edges):
        level = y + step * (index - (len(edges) - 1) / 2)
        label = (bend + end) / 2, level - tag_of(edge.text).height / 2 - 3
        yield Branch(edge, [start, (bend, level), (end, level)], label)
