"""A tree as nested objects with `children`, in JSON or as Python or JavaScript prints them.

They fit our own grammar, whose reader knows the place of each; `json` does not, and `ast` stops
short of our depth.
"""

import contextlib
import json
import re

from gametree.errors import InputError, note, quoted
from gametree.reading.trees.drafts import Draft
from gametree.reading.trees.nodes import KINDS

_SIGN = re.compile(r"""[{,]\s*["']?children["']?\s*:""", re.IGNORECASE)
_FIRST_BRACKET = re.compile(r"[^\[({]*(\[\s*)?\{")
_DECLARATION = re.compile(r"\s*(?:const|let|var) ")
_NOTHING = ("null", "None", "undefined")


def start_of_objects(text: str) -> int | None:
    """Where the objects begin, after any `const`. None if the text is in another notation."""
    if not (_FIRST_BRACKET.match(text) and _SIGN.search(text)):
        return None
    return declared.end() if (declared := _DECLARATION.match(text)) else 0


def from_objects(draft: Draft) -> Draft:
    """Turn objects, which were read as plain brackets, into the tree that they describe."""
    # Programs often wrap the root: {"tree": {...}} or [{...}].
    while len(inner := draft.children or []) == 1 and inner[0].opener == "{":
        draft = inner[0]
    unused: dict[str, None] = {}
    root = _node(draft, unused)
    if unused:
        note(f"These keys were not used: {', '.join(map(quoted, [*unused][:10]))}.")
    return root


def _node(draft: Draft, unused: dict[str, None]) -> Draft:
    """Turn one object into a node. Keys that mean nothing to us are added to `unused`."""
    if draft.opener != "{":
        if draft.children:
            return Draft(draft.where, children=[_node(child, unused) for child in draft.children])
        return Draft(draft.where).take(_text(draft))
    fields = _fields(draft)
    node = Draft(draft.where)
    if (listed := fields.pop("children", None)) and listed.opener not in ("[", "("):
        raise InputError(f"The children {listed.where} are not a list. Put them in [ and ].")
    if listed and listed.children:
        node.children = [_node(child, unused) for child in listed.children]
    name = next((key for key in ("name", "label", "id") if key in fields), "")
    node.name, node.label, node.chance, kind, value = (
        _text(fields.pop(key)) or None if key in fields else None
        for key in (name, "move", "probability", "type", "value")
    )
    if node.label is None:
        node.label, node.chance = node.chance, None
    if value:
        node.take(value)
    # A name such as "MAX" or "3" may be all that says what the node is.
    is_telling = str(node.name).lower() in KINDS if node.children else not value and name != "id"
    if node.children and kind:
        node.word = _kind(kind, node)
    elif node.name and is_telling:
        node.take(node.name).name = None
    if not node.children and node.value is None:
        node.word = node.word or "?"
    unused |= dict.fromkeys(key for key in fields if key != "id")
    return node


def _fields(draft: Draft) -> dict[str, Draft]:
    """An object's values by their keys, in lower case. Those that are null are left out."""
    fields: dict[str, Draft] = {}
    for field in draft.children or []:
        if field.label is None or field.label.lower() in fields:
            raise InputError(f"The value {field.where} needs a key of its own. Give it one.")
        if field.word not in _NOTHING or field.quoted_word:
            fields[field.label.lower()] = field
    return fields


def _text(draft: Draft) -> str:
    """A field's value as text. A flat list, such as the move [1, 2], becomes (1,2)."""
    if draft.children is not None:
        if draft.children and all(each.children is None for each in draft.children):
            return f"({','.join(map(_text, draft.children))})"
        raise InputError(f"The value {draft.where} is not a number or a text. Give one.")
    with contextlib.suppress(ValueError):  # for escapes such as \u00e9
        return " ".join(json.loads(draft.quoted_word).split())
    return str(draft.value) if draft.word is None else draft.word


def _kind(text: str, node: Draft) -> str:
    """Find max, min or chance in a type such as "MAX", "minNode" or "maximizer"."""
    if not (kind := re.match("|".join(KINDS), text.lower())):
        raise InputError(f"The type {quoted(text)} {node.where} is not max, min or chance.")
    return kind[0]
