"""A diagram as DOT, for people who want to lay it out or restyle it themselves."""

import graphviz

from gametree.drawing.diagram import AnyDiagram, Chooser, Node
from gametree.drawing.formats.elements import printable
from gametree.drawing.formats.words import face_text

_GREY = "gray55"
_NODE_LOOKS = {
    "": {},
    "flagged": {"penwidth": "2.5"},
    "faded": {"color": _GREY, "fontcolor": _GREY},
    "unseen": {"color": _GREY, "fontcolor": _GREY, "style": "rounded,dashed"},
}
_EDGE_LOOKS = {
    "": {},
    "best": {"style": "bold"},
    "faded": {"color": _GREY},
    "cut": {"style": "dashed", "color": _GREY},
}


def diagram_dot(diagram: AnyDiagram) -> str:
    graph = graphviz.Digraph(
        "gametree",
        graph_attr={
            **({} if diagram.merged else {"ordering": "out"}),
            "label": _literal(diagram.footer),
        },
        node_attr={"shape": "box", "style": "rounded", "fontname": "Courier"},
    )
    names = {key: f"n{index}" for index, key in enumerate(diagram.nodes)}
    for key, node in diagram.nodes.items():
        badge = node.badge.text if node.badge else ""
        lines = [node.name, face_text(node.face), badge, node.note, *node.window]
        label, tooltip = "\n".join(filter(None, lines)), node.position[:1000]
        look = _NODE_LOOKS[node.look]
        graph.node(
            names[key], _literal(label), tooltip=_literal(tooltip), shape=_shape(node), **look
        )
    for edge in diagram.edges:
        label = _literal(f"{edge.text} {'cut' * edge.snipped}".strip())
        graph.edge(names[edge.parent], names[edge.child], label or None, **_EDGE_LOOKS[edge.look])
    return str(graph.source)


def _shape(node: Node) -> str | None:
    if isinstance(node.face, Chooser):
        return {1: "triangle", 2: "invtriangle"}.get(node.face.player, "circle")
    return None


def _literal(text: str) -> str:
    """DOT gives meaning to backslashes, to entities and to text in angle brackets."""
    escaped = graphviz.escape(printable(text).replace("&", "&amp;"))
    literal: str = graphviz.nohtml(escaped.replace("\n", "\\n"))
    return literal
