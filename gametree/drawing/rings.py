"""A whole pruned tree as rings: the root in the middle, a ring per ply, an arc per node."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from gametree.analysis.solve import Solution
from gametree.analysis.tree import branches
from gametree.drawing.cards import draw_card
from gametree.drawing.diagram import position_card
from gametree.drawing.pictures import Frame
from gametree.drawing.svg import Drawing, element, label, moved, n
from gametree.game import Position

_SIZE, _HUB, _RING_GAP, _SEAM = 680, 62, 1.6, 1.1
FILLS = {1: "fill-x", 0: "fill-tie", -1: "fill-o"}
Span = tuple[float, float]  # in fractions of a turn


def draw_rings(solution: Solution, root: Position, names: Sequence[str]) -> Drawing:
    """An arc is as wide as the number of games below its node. Early endings leave gaps.

    `names` label the root's children.
    """
    game = solution.game

    @cache
    def children(position: Position) -> list[tuple[Position, int]]:
        return [(each, solution.rating(each)) for each, _ in branches(game, position, True)]

    @cache
    def games(position: Position) -> int:
        return sum(games(child) for child, _ in children(position)) or 1

    spans: dict[tuple[int, int], list[Span]] = defaultdict(list)

    def share(position: Position, ply: int, start: float, end: float) -> None:
        step = (end - start) / games(position)
        for child, rating in children(position):
            spans[ply, rating].append((start, start + step * games(child)))
            share(child, ply + 1, start, start + step * games(child))
            start += step * games(child)

    share(root, 0, 0, 1)
    thickness = (_SIZE / 2 - _HUB) / (1 + max(ply for ply, _ in spans))
    parts = []
    for (ply, rating), arcs in sorted(spans.items()):
        inner = _HUB + ply * thickness
        outer = inner + thickness - _RING_GAP
        path = "".join(_sector(span, inner, outer) for span in _seamed(arcs, inner))
        parts.append(element("path", FILLS[rating], d=path))
    first_ring = sorted(span for (ply, _), arcs in spans.items() if ply == 0 for span in arcs)
    for name, (start, end) in zip(names, first_ring, strict=True):
        angle = 180 * (start + end)
        upright = -1 if 90 < angle < 270 else 1
        text = label(name, 0, -upright * (_HUB + thickness / 2 - 1), 15, "strong")
        parts.append(element("g", body=text, transform=f"rotate({n(angle + 90 - 90 * upright)})"))
    hub = draw_card(position_card(game, root), Frame(72, 72, 72))
    body = moved("\n".join(parts) + moved(hub.body, -36, -36), _SIZE / 2, _SIZE / 2)
    return Drawing(_SIZE, _SIZE, body)


def _seamed(arcs: list[Span], radius: float) -> list[Span]:
    """Part the arcs that are wide enough to see, and join the neighbours that are not."""
    seam = (_SEAM if radius > _HUB else 2 * _SEAM) / (math.tau * radius)
    joined: list[Span] = []
    for start, end in arcs:
        if end - start > 4 * seam:
            joined.append((start + seam / 2, end - seam / 2))
        elif joined and math.isclose(joined[-1][1], start):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined


def _sector(span: Span, inner: float, outer: float) -> str:
    def point(turn: float, radius: float) -> str:
        return f"{radius * math.sin(turn * math.tau):.2f} {-radius * math.cos(turn * math.tau):.2f}"

    start, end = span
    a, b, c, d = point(start, outer), point(end, outer), point(end, inner), point(start, inner)
    if end - start < 0.003:  # too narrow for its curve to show
        return f"M{a} {b} {c} {d}z"
    large = int(end - start > 0.5)
    return (
        f"M{a}A{outer:.2f} {outer:.2f} 0 {large} 1 {b}L{c}A{inner:.2f} {inner:.2f} 0 {large} 0 {d}z"
    )
