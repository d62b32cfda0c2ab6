"""A diagram as DOT, for people who want to lay it out or restyle it themselves."""

import re
from itertools import pairwise
from typing import Any

from gametree.common.words import say, sentences
from gametree.drawing.diagram import AnyDiagram, Chooser
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import face_text, printable
from gametree.drawing.mathematics import on_one_level

_GREY = "gray55"
_NODE_LOOKS = {
    "flagged": {"penwidth": "2.5"},
    "faded": {"color": _GREY, "fontcolor": _GREY},
    "absent": {"style": "invis"},
    "unseen": {"color": _GREY, "fontcolor": _GREY, "style": "rounded,dashed"},
}
_EDGE_LOOKS = {
    "best": {"style": "bold"},
    "faded": {"color": _GREY},
    "absent": {"style": "invis"},
    "cut": {"style": "dashed", "color": _GREY},
}
_HIGHLIGHTED = {"penwidth": "4", "color": "purple"}
_INFORMATION_SET = {"style": "dashed", "dir": "none", "constraint": "false"}
_NAME_OR_NUMBER = re.compile(r"[a-zA-Z_]\w*|-?(\.\d+|\d+(\.\d*)?)", re.ASCII)
_KEYWORDS = {"node", "edge", "graph", "digraph", "subgraph", "strict"}
_ESCAPES = str.maketrans({"&": "&amp;", "\\": "\\\\", "\n": "\\n", '"': '\\"'})


def dot_file(figure: Figure) -> bytes:
    diagram = figure.diagram
    assert diagram, "only a figure with a diagram offers DOT"
    names = {key: f"n{index}" for index, key in enumerate(diagram.nodes)}
    graph = {} if diagram.merged else {"ordering": "out"}
    graph |= {"rankdir": "LR"} if diagram.direction == "right" else {}
    lines = [
        _statement("graph", figure.caption or diagram.footer, graph),
        "\tnode [fontname=Courier shape=box style=rounded]\n",
    ]
    for key, node in diagram.nodes.items():
        badge = (node.badge.text or "[  ]") if node.badge else ""
        parts = [node.name, face_text(node.face), badge, node.note, *node.window]
        parts += [f"({node.marks.number})" if node.marks.number else "", *node.marks.notes]
        parts += [f"[{box.text}  ]" for box in node.boxes]
        own = {"tooltip": node.position[:1000], **_NODE_LOOKS.get(node.look, {})}
        own |= _HIGHLIGHTED if node.marks.ring else {}
        own |= {"xlabel": "◡"} if node.marks.arc else {}
        if isinstance(node.face, Chooser):
            own["shape"] = {1: "triangle", 2: "invtriangle"}.get(node.face.player or 0, "circle")
        lines.append(_statement(names[key], "\n".join(filter(None, parts)), own))
    for edge in diagram.edges:
        label = sentences(edge.text, say("cut") if edge.snipped else "") or None
        arrow = f"{names[edge.parent]} -> {names[edge.child]}"
        thickness = {"penwidth": str(edge.thickness)} if edge.thickness else {}
        look = _EDGE_LOOKS.get(edge.look, {}) | (_HIGHLIGHTED if edge.highlighted else {})
        lines.append(_statement(arrow, label, look | thickness))
    if diagram.has_loops:
        lines.append(f"\t{_clusters(diagram, names)}\n")
    for one, other in (pair for keys in diagram.information_sets for pair in pairwise(keys)):
        lines.append(_statement(f"{names[one]} -> {names[other]}", None, _INFORMATION_SET))
    return f"digraph gametree {{\n{''.join(lines)}}}\n".encode()


def _clusters(diagram: AnyDiagram, names: dict[Any, str]) -> str:
    """All nodes, with a cluster round each that is circled and all below it."""
    inside: dict[Any, str] = {}
    for key, node in reversed([*diagram.nodes.items()]):
        inside[key] = " ".join([names[key], *map(inside.pop, diagram.children(key))])
        if node.marks.loop:
            inside[key] = f'subgraph cluster_{names[key]} {{label="" style=rounded {inside[key]}}}'
    return inside[diagram.root]


def _statement(subject: str, label: str | None, others: dict[str, str]) -> str:
    """One line of DOT: a node, an edge or the graph, with its attributes."""
    pairs = [("label", label), *sorted(others.items())]
    attributes = " ".join(f"{name}={_literal(each)}" for name, each in pairs if each is not None)
    return f"\t{subject} [{attributes}]\n" if attributes else f"\t{subject}\n"


def _literal(text: str) -> str:
    """Text as DOT takes it: in quotes, unless it is a plain name or a number."""
    if _NAME_OR_NUMBER.fullmatch(text) and text.lower() not in _KEYWORDS:
        return text
    return f'"{printable(on_one_level(text)).translate(_ESCAPES)}"'
