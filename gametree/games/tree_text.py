"""Writing a typed tree as text that reads back."""

import re
from collections.abc import Sequence

from gametree.common.values import is_unknown
from gametree.game import CHANCE
from gametree.reading.trees.choosers import KINDS, choosers_hinted
from gametree.reading.trees.nodes import FORMULA, TypedNode

_KIND_WORDS: dict[int | None, str] = {chooser: word for word, chooser in KINDS.items()}
_PLAIN_WORD = re.compile(r"[\w+-][\w.+-]*")
_PLAIN_PLAYER = re.compile(r"\w[\w.+-]*( [\w.+-]+)*")
_PLAIN_LEAF = re.compile(r"(?!inf|max|min|chance)[^\W\d][\w.+-]*|\?", re.IGNORECASE)


def write_node(node: TypedNode, is_root: bool = True) -> str:
    """Write a number tree in our own brackets."""
    name = f"{_as_word(node.name)}=" if node.name else ""
    if not node.children:
        return name + (_as_word(node.text, _PLAIN_LEAF) or str(node.value))
    parts = [write_node(child, False) for child in node.children]
    if node.children[0].text and not node.children[0].name and (is_root or parts[0][0] == "'"):
        parts[0] = f"={parts[0]}"  # or it could pass for the name of its list
    head = [_KIND_WORDS.get(node.kind), None if node.value is None else str(node.value)]
    return f"{name}{' '.join(filter(None, head))}[{_labelled(node, parts)}]"


def write_payoff_tree(node: TypedNode, players: Sequence[str]) -> str:
    """Write a tree with payoffs in our own brackets."""
    if not node.children:
        words = (_as_word(str(p), _PLAIN_LEAF) if is_unknown(p) else str(p) for p in node.payoffs)
        return f"({','.join(words)})"
    chooser = node.name or "chance"
    if node.kind != CHANCE:
        chooser = player_word(players[(node.kind or 1) - 1])
    where = f"#{_as_word(node.information_set)}" if node.information_set else ""
    children = [write_payoff_tree(child, players) for child in node.children]
    return f"{chooser}{where}[{_labelled(node, children)}]"


def player_word(name: str) -> str:
    """A player's name, in quotes if it needs them or could pass for chance."""
    return _in_quotes(name) if CHANCE in choosers_hinted(name) else _as_word(name, _PLAIN_PLAYER)


def _labelled(node: TypedNode, children: list[str]) -> str:
    """Join the children's texts with commas, each after its move's label and chance."""
    for column in (node.odds, [*map(_as_word, node.labels)]):
        for index, word in enumerate(column):
            children[index] = f"{word}:{children[index]}" if word else children[index]
    return ",".join(children)


def _as_word(text: str, plain: re.Pattern[str] = _PLAIN_WORD) -> str:
    """Put text in quotes, unless it is `plain` enough to read back without them."""
    is_plain = not text or plain.fullmatch(text) or re.fullmatch(FORMULA, text)
    return text if is_plain else _in_quotes(text)


def _in_quotes(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
