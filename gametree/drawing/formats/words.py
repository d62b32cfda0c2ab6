"""A diagram in words, for somebody who cannot see it."""

import re

from gametree.drawing.diagram import AnyDiagram, Board, Dot, Face, Payoffs, Token
from gametree.drawing.layouts.panels import lines_of
from gametree.errors import quoted
from gametree.game import counted

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def text_alternative(title: str, diagram: AnyDiagram) -> str:
    root = diagram.nodes[diagram.root]
    unseen = sum(node.look == "unseen" for node in diagram.nodes.values())
    nodes = counted(len(diagram.nodes), "node")
    if diagram.merged:
        size = f"merged into {nodes} and {counted(len(diagram.edges), 'arrow')}"
    else:
        size = f"with {nodes} on {counted(len(diagram.plies) - 1, 'ply', 'plies')}"
    sentences = [
        f"{title}: the tree below {quoted(root.position)}, {size}.",
        f"The root shows {root.badge.text}." if root.badge and root.badge.text else "",
        f"The search cuts {counted(unseen, 'node')}." if unseen else "",
        diagram.footer,
    ]
    return " ".join(filter(None, sentences))


def face_text(face: Face) -> str:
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
