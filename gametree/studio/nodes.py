"""The nodes of a picture, for a reader who points at one: to mark it, edit it or see its answer.

The page knows a node by its `way`, which is its moves joined by dots.
"""

import contextlib
from collections.abc import Collection, Mapping
from typing import Any

from gametree.analysis.tree import TreeNode
from gametree.analysis.ways import Ways
from gametree.drawing.diagram import Node
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.slides import filled_in
from gametree.drawing.mathematics import on_one_level
from gametree.errors import InputError, Spot
from gametree.reading.trees.nodes import TypedNode
from gametree.tasks.node_text import listed_nodes, listed_notes


def listed(placed: Placed, figure: Figure) -> list[dict[str, Any]]:
    """The nodes in the order in which the SVG has them."""
    drawn = (item.node for item, _ in placed.faces() if item.node.look != "absent")
    return [
        {
            "way": _way(node),
            "parent": _parent(node),
            "words": _in_words(node),
            "hasBox": bool(figure.answer and node.has_empty_box),
        }
        for node in drawn
    ]


def revealed(placed: Placed, figure: Figure, ways: Collection[str]) -> Placed:
    """A question's layout, in which some nodes show their answers."""
    question, answer = figure.diagram, figure.answer
    if not (question and answer and ways):
        return placed

    def shown(key: TreeNode, node: Node) -> Node:
        """A leaf has no box of its own, so it is cut when its parent is revealed."""
        way = _way(node) if node.has_empty_box else _parent(node)
        return answer.nodes[key] if way in ways else node

    return filled_in(placed, question, question.with_nodes(shown).with_edges_like_nodes())


def menu(way: str, figure: Figure, given: Mapping[str, Any]) -> dict[str, Any]:
    """What can be done at one node. Each mark has the text that its option gets if it is chosen."""
    nodes, ways = figure.diagram.nodes if figure.diagram else {}, figure.ways
    key = next((key for key, node in nodes.items() if _way(node) == way), None)
    if not (key and ways):
        raise InputError("That node is no longer in the picture.")
    suits = {"arc": key.children, "fold": key.children}
    suits["open"] = nodes[key].goes_on and not key.children
    marks = []
    for name in ("highlight", "circle", "arc", "fold", "open"):
        own, others = _parted(listed_nodes(name, given.get(name)), key, ways)
        if own or suits.get(name, True):
            text = ",".join(others if own else [*others, ways.naming(key)])
            marks.append({"name": name, "isOn": bool(own), "text": text})
    notes = listed_notes("note", given.get("note"))
    own, others = _parted(notes, key, ways)
    return {
        "name": ways.naming(key),
        "marks": marks,
        "note": "\n".join(notes[each] for each in own),
        "otherNotes": [f"{each}={line}" for each in others for line in notes[each].splitlines()],
        "spot": _spot(key) if "position" in given else None,
    }


def _parted(texts: Collection[str], key: TreeNode, ways: Ways) -> tuple[list[str], list[str]]:
    """The texts that name this node, and all the others."""
    own = []
    for text in texts:
        with contextlib.suppress(InputError):  # its node may have been edited away
            own += [text] if ways.end_of(ways.find(text)) is key else []
    return own, [text for text in texts if text not in own]


def _spot(key: TreeNode) -> dict[str, object] | None:
    """Where a node begins in the text, if it was typed."""
    typed = getattr(key.position, "node", None)
    if isinstance(typed, TypedNode) and typed.origin.text:
        return Spot.at(typed.origin.text, typed.origin.offset)._asdict()
    return None if key.parent else Spot(1)._asdict()


def _way(node: Node) -> str:
    return ".".join(node.way)


def _parent(node: Node) -> str:
    return ".".join(node.way[:-1])


def _in_words(node: Node) -> str:
    """What a screen reader says of a node."""
    place = f"Node {_way(node)}" if node.way else "The root"
    never_visited = "never visited" if node.look == "unseen" else ""
    parts = [place, node.name, node.badge.text if node.badge else "", never_visited]
    return on_one_level(", ".join(filter(None, parts)))
