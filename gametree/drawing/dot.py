"""A tree as DOT, for people who want to lay it out or restyle it themselves."""

import graphviz

from gametree.drawing.cards import Card
from gametree.drawing.pictures import picture_text
from gametree.drawing.svg import printable


def tree_dot(root: Card, footer: str = "") -> str:
    graph = graphviz.Digraph(
        "gametree",
        graph_attr={"ordering": "out", "label": _literal(footer)},
        node_attr={"shape": "box", "style": "rounded", "fontname": "Courier"},
    )
    names = {card: f"n{index}" for index, card in enumerate(root.walk())}
    for card, name in names.items():
        lines = [picture_text(card.picture), card.badge.text if card.badge else "", card.note]
        graph.node(
            name,
            _literal("\n".join(filter(None, lines))),
            tooltip=_literal(card.position[:1000]),
            shape={1: "triangle", 2: "invtriangle"}.get(card.chooser or 0),
            fontcolor="gray55" if card.faded or card.unseen else None,
        )
    for card, name in names.items():
        for child in card.children:
            style = "dashed" if child.unseen else "bold" if child.best else None
            graph.edge(name, names[child], style=style)
    return str(graph.source)


def _literal(text: str) -> str:
    """DOT gives meaning to backslashes, to entities and to text in angle brackets."""
    escaped = graphviz.escape(printable(text).replace("&", "&amp;"))
    literal: str = graphviz.nohtml(escaped.replace("\n", "\\n"))
    return literal
