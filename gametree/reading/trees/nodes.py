"""The nodes of a number tree, and writing them as text that reads back."""

import re
from fractions import Fraction
from typing import NamedTuple

from gametree.game import CHANCE

KINDS = {"max": 1, "min": 2, "chance": CHANCE}
MAX_DEPTH = 100
_KIND_WORDS: dict[int | None, str] = {chooser: word for word, chooser in KINDS.items()}
_PLAIN_WORD = re.compile(r"[\w+-][\w.+-]*")


class NumberNode(NamedTuple):
    """A leaf has a `value` and no children. `kind` is who chooses here, if the text says so."""

    children: tuple["NumberNode", ...] = ()
    value: float = 0
    kind: int | None = None
    name: str = ""
    labels: tuple[str, ...] = ()  # of the moves to the children, if any has one
    chances: tuple[Fraction, ...] = ()


def write_node(node: NumberNode) -> str:
    if not node.children:
        return f"{_word(node.name)}={node.value}" if node.name else str(node.value)
    parts = [write_node(child) for child in node.children]
    for index, label in enumerate(node.labels):
        if label:
            parts[index] = f"{label if node.chances else _word(label)}:{parts[index]}"
    name = f"{_word(node.name)}=" if node.name else ""
    return f"{name}{_KIND_WORDS.get(node.kind, '')}[{','.join(parts)}]"


def _word(text: str) -> str:
    if not text or _PLAIN_WORD.fullmatch(text):
        return text
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def mirrored(node: NumberNode) -> NumberNode:
    children = tuple(map(mirrored, reversed(node.children)))
    return node._replace(children=children, labels=node.labels[::-1], chances=node.chances[::-1])
