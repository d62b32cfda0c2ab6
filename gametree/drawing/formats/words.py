"""A diagram in words, for somebody who cannot see it."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from gametree.common.words import first_few, phrase, said, say, say_for, sentences
from gametree.drawing.diagram import AnyDiagram, Board, Dot, Face, Payoffs, Token
from gametree.drawing.layouts.panels import lines_of
from gametree.drawing.mathematics import on_one_level
from gametree.errors import quoted

_MOST_MARKS = 30  # of one sort, in a text alternative
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def text_alternative(
    title: str, diagram: AnyDiagram, way_to: Callable[[Any], str] | None = None
) -> str:
    """Describe a diagram in a few sentences: its size, its root's value, its marks and its footer.

    A marked node goes by its name, or else by the `way_to` it.
    """
    root = diagram.nodes[diagram.root]
    unseen = sum(node.look == "unseen" for node in diagram.nodes.values())
    drawn = {key for key, node in diagram.nodes.items() if node.look != "absent"}
    nodes = say_for(len(drawn), "{n} node", "{n} nodes")
    gaps = {"title": title, "root": quoted(root.position), "nodes": nodes}
    if diagram.merged:
        gaps["arrows"] = say_for(len(diagram.edges), "{n} arrow", "{n} arrows")
        size = say("{title}: the tree below {root}, merged into {nodes} and {arrows}.", **gaps)
    else:
        depth = sum(not drawn.isdisjoint(ply) for ply in diagram.plies[1:])
        plies = say_for(depth, "{n} ply", "{n} plies")
        size = say("{title}: the tree below {root}, with {nodes} on {plies}.", plies=plies, **gaps)
    shown = root.badge.text if root.badge else ""
    value = say("The root shows {value}.", value=shown) if shown else ""
    cut = say_for(unseen, "The search cuts {n} node.", "The search cuts {n} nodes.")
    marks = _marks_in_words(diagram, way_to) if way_to else ()
    return on_one_level(sentences(size, value, cut if unseen else "", *marks, diagram.footer))


def _marks_in_words(diagram: AnyDiagram, way_to: Callable[[Any], str]) -> Iterator[str]:
    """A sentence for each sort of mark that the diagram has."""

    def name(key: Any) -> str:
        return diagram.nodes[key].name or (say("the root") if key is diagram.root else way_to(key))

    def names_with(mark: str) -> Iterator[str]:
        return (name(key) for key, node in diagram.nodes.items() if getattr(node.marks, mark))

    def notes() -> Iterator[str]:
        for key, node in diagram.nodes.items():
            if words := ", ".join(filter(None, [node.marks.number, *node.marks.notes])):
                yield f"{name(key)}: {words}"

    branches = (name(edge.child) for edge in diagram.edges if edge.highlighted)
    for sentence, names in [
        (phrase("Highlighted: {nodes}."), chain(names_with("ring"), branches)),
        (phrase("Circled, with all below: {nodes}."), names_with("loop")),
        (phrase("An arc joins the branches of: {nodes}."), names_with("arc")),
        (phrase("Folded: {nodes}."), names_with("folded")),
        (phrase("Notes at {nodes}."), notes()),
    ]:
        if listed := first_few([*islice(names, _MOST_MARKS + 1)], _MOST_MARKS):
            yield said(sentence, nodes="; ".join(listed))


def face_text(face: Face) -> str:
    """What a node's face shows, as plain text."""
    if isinstance(face, Token):
        return face.text
    if isinstance(face, Dot | Payoffs):
        return face.name if isinstance(face, Dot) else ", ".join(face.texts)
    if not isinstance(face, Board):
        return ""
    if face.picture.kind == "text":
        return "\n".join(lines_of(face.picture))
    return "\n".join(" ".join(mark or "·" for mark in row) or "·" for row in face.picture.rows)


def printable(text: str) -> str:
    """Text without the characters that no XML file may hold."""
    return _NOT_XML.sub("\ufffd", text)
