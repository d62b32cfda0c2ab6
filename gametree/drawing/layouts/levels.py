"""Lining up each information set, so that one straight dashed line joins it and crosses no word.

A node waits for the rest of its set, so it may stand on a later level than its ply. Within a level,
sets that reach across each other take different tracks, and what they reach across takes the last.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gametree.drawing.diagram import AnyDiagram


class Level(NamedTuple):
    """The nodes that stand side by side. A track is a line within the level, counted from 0."""

    tracks: dict[Any, int]  # by node, from left to right
    lines: list[tuple[int, list[Any]]]  # a set's index, and those of its nodes that are here


def levels_of(diagram: AnyDiagram) -> Iterator[Level]:
    """Deal the nodes into levels, from the root down."""
    order = {key: index for index, key in enumerate(diagram.nodes)}
    set_of = {key: index for index, keys in enumerate(diagram.information_sets) for key in keys}
    missing = Counter(set_of.values())
    waiting = [diagram.root]
    while waiting:
        arrived = Counter(set_of.get(key) for key in waiting)
        ready = {None, *(each for each in arrived if arrived[each] == missing[each or 0])}
        # Sets may wait for each other, or for a node below their own. Then the first goes ahead.
        ready = ready & arrived.keys() or {set_of[waiting[0]]}
        here = [key for key in waiting if set_of.get(key) in ready]
        lines: dict[int, list[Any]] = {}
        for key in filter(set_of.__contains__, here):
            lines.setdefault(set_of[key], []).append(key)
            missing[set_of[key]] -= 1
        yield Level(_tracks(diagram, here, lines, order), [*lines.items()])
        waiting = [
            each
            for key in waiting
            for each in (diagram.children(key) if set_of.get(key) in ready else [key])
        ]


def _tracks(
    diagram: AnyDiagram, here: Sequence[Any], lines: dict[int, list[Any]], order: dict[Any, int]
) -> dict[Any, int]:
    """Give each node of a level its track, so that no dashed line passes through a stranger."""
    tracks, ends, spans = dict[Any, int](), list[float](), []
    for index, keys in lines.items():
        is_whole = len(keys) == len(diagram.information_sets[index])
        start, end = order[keys[0]], order[keys[-1]] if is_whole else math.inf  # to the margin
        track = next((track for track, last in enumerate(ends) if last < start), len(ends))
        ends[track : track + 1] = [end]
        spans.append((start, end))
        tracks |= dict.fromkeys(keys, track)
    crossed = {key for key in here if any(start < order[key] < end for start, end in spans)}
    leaves = {key for key in here if not diagram.edges_from[key]}
    crossed |= leaves if crossed & leaves else set()  # so that the payoffs stay in one line
    return {key: tracks.get(key, len(ends) if key in crossed else 0) for key in here}
