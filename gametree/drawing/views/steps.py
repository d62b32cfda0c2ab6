"""A search or a rating as a diagram for each step, with a sentence on what happened and why."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.search import Equal
from gametree.analysis.trace import Proved, Trace, Visit
from gametree.analysis.tree import TreeNode
from gametree.drawing.diagram import NOT_RATED, Node
from gametree.drawing.views import captions
from gametree.drawing.views.results import (
    IsBest,
    Scale,
    Values,
    has_window,
    keeping_the_value,
    showing,
    window_lines,
    with_best_line,
    with_bold,
    with_convention,
)
from gametree.drawing.views.trees import TreeDiagram
from gametree.game import CHANCE


class Frame(NamedTuple):
    diagram: TreeDiagram
    caption: str


def require_few(frames: int, diagram: TreeDiagram) -> None:
    if frames > limits.FRAMES:
        raise limits.too_big("show step by step", limits.FRAMES, "frames", limits.DRAW_LESS)
    if frames * len(diagram.nodes) > limits.NODES_IN_FRAMES:
        unit = "nodes in all frames together"
        raise limits.too_big("show step by step", limits.NODES_IN_FRAMES, unit, limits.DRAW_LESS)


def rating_order(diagram: TreeDiagram, leaves_given: bool) -> list[TreeNode]:
    """The nodes to rate, a frame each: the leaves, and then upwards."""
    leaves = [key for key, node in diagram.nodes.items() if not key.children and node.value is None]
    parents = [key for key in diagram.nodes if key.children]
    upwards = parents[::-1] if diagram.merged else sorted(parents, key=lambda key: -key.ply)
    return upwards if leaves_given else leaves + upwards


def rating_frames(
    scale: Scale, diagram: TreeDiagram, values: Values, is_best: IsBest, order: list[TreeNode]
) -> Iterator[Frame]:
    waiting = set(order)
    nodes = {
        key: replace(node, badge=NOT_RATED)
        if key in waiting
        else showing(scale, node, Proved(values[key]))
        for key, node in diagram.nodes.items()
    }
    yield Frame(replace(diagram, nodes=dict(nodes)), captions.rating_begins(scale))
    for key in order:
        waiting.remove(key)
        nodes[key] = showing(scale, diagram.nodes[key], Proved(values[key]))
        frame = replace(diagram, nodes={**nodes, key: replace(nodes[key], look="flagged")})
        yield Frame(
            with_bold(frame, lambda edge: edge.parent not in waiting and is_best(edge)),
            captions.rated(scale, diagram, key, values),
        )


def search_frames(scale: Scale, diagram: TreeDiagram, trace: Trace, equal: Equal) -> list[Frame]:
    """A frame on entering a node, on leaving it, and on cutting. A leaf has one for both."""
    visits = trace.visits(diagram.root)
    steps = (1 + bool(key.children) * (1 + bool(each.cut_moves)) for key, each in visits.items())
    require_few(sum(steps), diagram)
    keys = {visit: key for key, visit in visits.items()}
    diagram = with_convention(diagram, equal)
    nodes = {key: replace(node, look="faded") for key, node in diagram.nodes.items()}
    words, frames = captions.SearchWords(scale, diagram, trace, equal), []

    def so_far(key: TreeNode, searched: int) -> Node:
        """An open node, after so many of its children."""
        visit, node = visits[key], replace(diagram.nodes[key], badge=NOT_RATED)
        if has_window(scale.game, key):
            node = replace(node, window=window_lines(scale, *trace.window_after(visit, searched)))
        bound = _bound(scale.game.to_move(key.position), visit.children[:searched])
        return showing(scale, node, bound) if bound else node

    for kind, visit in trace.events():
        if (key := keys.get(visit)) is None or (not key.children and kind != "leave"):
            continue
        if kind == "enter":
            nodes[key], caption = so_far(key, 0), words.entering(key)
        elif kind == "cut":
            for child in key.children[len(visit.children) :]:
                nodes |= {each: replace(nodes[each], look="unseen") for each in child.walk()}
            caption = words.cutting(key)
        else:
            done = replace(diagram.nodes[key], window=nodes[key].window)
            nodes[key], caption = showing(scale, done, visit.proved), words.leaving(key)
            if key.parent:
                nodes[key.parent] = so_far(key.parent, key.parent.children.index(key) + 1)
        frame = replace(diagram, nodes={**nodes, key: replace(nodes[key], look="flagged")})
        frames.append(Frame(_with_path(frame.with_edges_like_nodes(), key), caption))
    values = trace.values(diagram.root)
    last = with_best_line(frames[-1].diagram, keeping_the_value(scale.game, values))
    return [*frames[:-1], Frame(last, frames[-1].caption)]


def _bound(chooser: int, searched: list[Visit]) -> Proved | None:
    if chooser == CHANCE or not searched:
        return None
    if chooser == 1:
        bound = Proved(max(visit.least for visit in searched), "≥")
    else:
        bound = Proved(min(visit.most for visit in searched), "≤")
    return bound if math.isfinite(bound.value) else None


def _with_path(diagram: TreeDiagram, key: TreeNode) -> TreeDiagram:
    path = set(key.path())
    return with_bold(diagram, lambda edge: edge.child in path)
