"""Rings round a hub, with an arc for each share."""

import math
from collections.abc import Sequence

from gametree.drawing.layouts.boxes import measure
from gametree.drawing.layouts.frames import Frame
from gametree.drawing.layouts.placed import Arcs, Group, Item, Placed, PlacedNode
from gametree.drawing.layouts.text import Label
from gametree.site.ring_shares import Rings, Share

_SIZE, _HUB, _RING_GAP, _SEAM = 680, 62, 1.6, 1.1


def ring_chart(rings: Rings) -> Placed:
    thickness = (_SIZE / 2 - _HUB) / (1 + max(ring for ring, _ in rings.shares))
    items: list[Item] = []
    for (ring, fill), shares in rings.shares.items():
        inner = _HUB + ring * thickness
        items.append(Arcs(fill, inner, inner + thickness - _RING_GAP, _seamed(shares, inner)))
    first = sorted(share for (ring, _), each in rings.shares.items() if ring == 0 for share in each)
    for name, (start, end) in zip(rings.names, first, strict=True):
        angle = 180 * (start + end)
        upright = -1 if 90 < angle < 270 else 1
        label = Label(name, 0, -upright * (_HUB + thickness / 2 - 1), 15, "strong")
        items.append(Group([label], degrees=angle + 90 - 90 * upright))
    items.append(PlacedNode(rings.hub, measure(rings.hub, Frame(72, 72, 72)), -36, -36))
    return Placed(_SIZE, _SIZE, [Group(items, _SIZE / 2, _SIZE / 2)])


def _seamed(shares: Sequence[Share], radius: float) -> list[Share]:
    """Part the arcs that are wide enough to see, and join the neighbours that are not."""
    seam = (_SEAM if radius > _HUB else 2 * _SEAM) / (math.tau * radius)
    joined: list[Share] = []
    for start, end in shares:
        if end - start > 4 * seam:
            joined.append((start + seam / 2, end - seam / 2))
        elif joined and math.isclose(joined[-1][1], start):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined
