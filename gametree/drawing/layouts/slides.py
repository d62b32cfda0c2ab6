"""Several diagrams of one tree, such as slides: of one size, with each node in the same place."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from gametree.drawing.diagram import AnyDiagram, Node
from gametree.drawing.layouts.arrows import Arrow, Curve, FreeArrow
from gametree.drawing.layouts.badges import badge_size
from gametree.drawing.layouts.boxes import measure
from gametree.drawing.layouts.dots import Branch, PlacedDot
from gametree.drawing.layouts.fitting import arranged, with_footer
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.panels import shared_panel
from gametree.drawing.layouts.pen import PenLine
from gametree.drawing.layouts.placed import Inset, Item, Placed, stacked
from gametree.drawing.layouts.typeface import text_width
from gametree.drawing.shapes import Group, Text

_CAPTION_SIZE = 14


def in_common_places(
    frames: Sequence[AnyDiagram], layout: Callable[[AnyDiagram], Placed]
) -> list[Placed]:
    """Lay out the frames so that no node moves. `layout` places one diagram with room for all."""
    room = frames[0].with_nodes(
        lambda key, _: _largest({id(d.nodes[key]): d.nodes[key] for d in frames}.values())
    )
    placed, latest = layout(room), dict[Hashable, PlacedNode]()
    return [_refilled(placed, room, frame, latest) for frame in frames]


def without_room_below(frame: Placed) -> Placed:
    """Cut off the plies that only later frames fill. The frame must have no footer."""
    nodes = [item for item in frame.items if isinstance(item, PlacedNode)]
    drawn = [each for each in nodes if each.node.look != "absent"]
    if len(drawn) == len(nodes):
        return frame
    return frame._replace(height=max(each.y + each.box.height for each in drawn) + 2)


def versions(
    frames: Sequence[Placed], x: float = 0, y: float = 0
) -> Iterator[list[tuple[Group, range]]]:
    """What changes between frames in common places, so that a file can hold each shape once.

    For each item, in the order of painting: each look that it has, with the frames that show it.
    """
    for items in zip(*(frame.items for frame in frames), strict=True):
        if insets := [item for item in items if isinstance(item, Inset)]:
            yield from versions([each.placed for each in insets], x + insets[0].x, y + insets[0].y)
            continue
        looks, start = [], 0
        for item, run in groupby(items):
            shown = range(start, start := start + len([*run]))
            looks.append((Group(Placed(0, 0, [item]).shapes(), x, y), shown))
        yield looks


def under_captions(frames: Sequence[Placed], captions: Sequence[str]) -> list[Placed]:
    """Put each frame under its caption. All come out equally wide."""
    width = max(text_width(caption, _CAPTION_SIZE) for caption in captions) + 4
    lines = (Text(caption, width / 2, 10, _CAPTION_SIZE, "caption") for caption in captions)
    return [
        stacked([Placed(width, 20, [line]), frame], gap=16)
        for line, frame in zip(lines, frames, strict=True)
    ]


def in_places_of(answer: AnyDiagram, question: AnyDiagram) -> Placed:
    """Lay a question out like its answer, so that the two pages line up.

    It keeps its own edges, as even their order in a file would give the answer away.
    """

    def with_room(key: Hashable, node: Node) -> Node:
        asked = question.nodes[key]
        window = () if asked.boxes else node.window
        return replace(node, badge=node.badge or asked.badge, window=window, boxes=asked.boxes)

    room = replace(answer, edges=question.edges).with_nodes(with_room)
    placed = _refilled(arranged(room), room, question, {})
    return with_footer(placed, question.footer, room_for=answer.footer)


def filled_in(placed: Placed, question: AnyDiagram, filled: AnyDiagram) -> Placed:
    """The layout of a question, with the nodes of a copy in which some boxes are `filled`."""
    return _refilled(placed, question, filled, {})


def _largest(states: Iterable[Node]) -> Node:
    """A node that needs as much room as any of these."""
    nodes = list(states)
    badges = [node.badge for node in nodes if node.badge]
    return replace(
        nodes[0].marked(
            number=max((node.marks.number for node in nodes), key=len),
            notes=_widest(node.marks.notes for node in nodes),
        ),
        face=max(nodes, key=lambda node: shared_panel([node], 50)).face,
        goes_on=any(node.goes_on for node in nodes),
        look="flagged",  # a flagged node's notes are bold, and so wider
        note=max((node.note for node in nodes), key=len),
        badge=max(badges, key=badge_size, default=None),
        window=_widest(node.window for node in nodes),
    )


def _widest(states: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """The widest first line of any state, the widest second line, and so on."""
    lines = zip_longest(*states, fillvalue="")
    return tuple(max(each, key=lambda line: text_width(line, 1)) for each in lines)


def _refilled(
    placed: Placed, room: AnyDiagram, frame: AnyDiagram, latest: dict[Hashable, PlacedNode]
) -> Placed:
    """The layout of `room`, with the frame's nodes and edges in its places.

    `latest` has the nodes of the frame before. Only those that differ are measured and replaced.
    """
    edges = {id(old): new for old, new in zip(room.edges, frame.edges, strict=True)}
    nodes = {item.key: item for item in placed.items if isinstance(item, PlacedNode)}
    for key, (_, old, x, y, _) in nodes.items():
        if key not in latest or latest[key].node != frame.nodes[key]:
            box = measure(frame.nodes[key], old.panel, old.words)
            latest[key] = PlacedNode(frame.nodes[key], box, x + old.left - box.left, y, key)
    boxes = {key: latest[key].box for key in nodes}

    def swapped(item: Item) -> Item:
        """The frame's own version of an item, in the same place."""
        match item:
            case Inset(inner, x, y):
                return Inset(_refilled(inner, room, frame, latest), x, y)
            case PlacedNode():
                return latest[item.key]
            case Arrow(edge, Curve((x, y), end, stem, lead), down=True):
                # The parent may be shorter than its room, so the arrow starts higher up.
                rise = nodes[edge.parent].box.height - boxes[edge.parent].height
                return Arrow(edges[id(edge)], Curve((x, y - rise), end, stem, lead + rise), True)
            case Arrow(edge, Curve((x, y), end, stem, lead)) if (
                boxes[edge.parent].words == "beside"
            ):
                back = nodes[edge.parent].box.width - boxes[edge.parent].width
                return Arrow(edges[id(edge)], Curve((x - back, y), end, stem, lead + back))
            case PlacedDot() | PenLine():
                return item._replace(node=frame.nodes[item.key])
            case Arrow(edge) | FreeArrow(edge) | Branch(edge):
                return item._replace(edge=edges[id(edge)])
        return item

    return placed._replace(items=[*map(swapped, placed.items)])
