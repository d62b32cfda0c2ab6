"""Several diagrams of one tree as slides: all of one size, with every node in the same place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from gametree.drawing.diagram import AnyDiagram, Node
from gametree.drawing.layouts.boxes import badge_size, measure
from gametree.drawing.layouts.placed import (
    Curve,
    Group,
    Item,
    Placed,
    PlacedEdge,
    PlacedNode,
    stacked,
)
from gametree.drawing.layouts.text import Label, text_width

_CAPTION_SIZE = 14


def slides(
    frames: Sequence[tuple[AnyDiagram, str]], layout: Callable[[AnyDiagram], Placed]
) -> list[Placed]:
    """Each frame is a diagram and its caption. `layout` places one that has room for them all."""
    room = frames[0][0].with_nodes(
        lambda key, _: _largest({id(d.nodes[key]): d.nodes[key] for d, _ in frames}.values())
    )
    placed = layout(room)
    width = max(text_width(caption, _CAPTION_SIZE) for _, caption in frames) + 4
    return [
        stacked(
            [
                Placed(width, 20, [Label(caption, width / 2, 10, _CAPTION_SIZE, "caption")]),
                placed._replace(items=_Swap(room, diagram).items(placed.items)),
            ],
            gap=16,
        )
        for diagram, caption in frames
    ]


def _largest(states: Iterable[Node]) -> Node:
    """One that is as wide and as tall as any."""
    nodes = list(states)
    badges = [node.badge for node in nodes if node.badge]
    lines = zip_longest(*(node.window for node in nodes), fillvalue="")
    return replace(
        nodes[0],
        look="flagged",  # its notes are bold
        badge=max(badges, key=badge_size, default=None),
        window=tuple(max(each, key=lambda line: text_width(line, 1)) for each in lines),
    )


class _Swap:
    """Puts a frame's nodes and edges in the places of the room's."""

    def __init__(self, room: AnyDiagram, diagram: AnyDiagram) -> None:
        self._diagram = diagram
        self._edges = {id(old): new for old, new in zip(room.edges, diagram.edges, strict=True)}
        self._shorter: dict[object, float] = {}

    def items(self, items: Sequence[Item]) -> list[Item]:
        with_nodes = [self._node(item) if isinstance(item, PlacedNode) else item for item in items]
        return [self._rest(item) for item in with_nodes]

    def _node(self, placed: PlacedNode) -> PlacedNode:
        node = self._diagram.nodes[placed.key]
        box = measure(node, placed.box.frame)
        self._shorter[placed.key] = placed.box.height - box.height
        return placed._replace(node=node, box=box, x=placed.x + placed.box.left - box.left)

    def _rest(self, item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=self.items(item.items))
        if not isinstance(item, PlacedEdge):
            return item
        route = item.route
        if isinstance(route, Curve) and item.heading == "down":  # reach up to a shorter parent
            rise = self._shorter[item.edge.parent]
            route = route._replace(
                start=(route.start[0], route.start[1] - rise), lead=route.lead + rise
            )
        return item._replace(edge=self._edges[id(item.edge)], route=route)
