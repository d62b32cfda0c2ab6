"""A tree as nested objects with `children`, in JSON or as Python or JavaScript prints them.

They fit our own grammar, whose reader knows the place of each; `json` does not, and `ast` stops
short of our depth.
"""

import contextlib
import json
import re

from gametree.errors import InputError, note, quoted
from gametree.game import CHANCE
from gametree.reading.trees.choosers import chooser_in, choosers_hinted
from gametree.reading.trees.drafts import Draft

_SIGN = re.compile(r"""[{,]\s*["']?children["']?\s*:""", re.IGNORECASE)
_FIRST_BRACKET = re.compile(r"[^\[({]*(\[\s*)?\{")
_NOTHING = ("null", "None", "undefined")
# The keys for a node's name, the label and chance of the branch into it, its value, and its kind.
_KEYS = ["name label id", "move", "probability prob p", "value payoffs payoff", "type player turn"]


def has_objects(text: str) -> bool:
    return bool(_FIRST_BRACKET.match(text) and _SIGN.search(text))


def from_objects(draft: Draft, payoffs: bool) -> Draft:
    """Turn objects, which were read as plain brackets, into the tree that they describe."""
    # Programs often wrap the root: {"tree": {...}} or [{...}].
    while len(inner := draft.children or []) == 1 and inner[0].opener == "{":
        draft = inner[0]
    unused: dict[str, None] = {}
    root = _node(draft, unused, below_chance=False)
    for each in root.walk() if not payoffs else ():
        if each.children and each.word and each.kind is None:
            raise InputError(
                f"The type {quoted(each.word)} {each.where} is not max, min or chance."
            )
    if unused:
        note(f"These keys were not used: {', '.join(map(quoted, [*unused][:10]))}.")
    return root


def _node(draft: Draft, unused: dict[str, None], below_chance: bool) -> Draft:
    """Turn one object into a node. Keys that mean nothing to us are added to `unused`."""
    if draft.opener == "[" and draft.children:
        return Draft(draft.where, children=[_node(each, unused, False) for each in draft.children])
    if draft.opener != "{":
        return Draft(draft.where).take(_text(draft))
    fields, node = _fields(draft), Draft(draft.where)
    if (listed := fields.pop("children", None)) and listed.opener not in ("[", "("):
        raise InputError(f"The children {listed.where} are not a list. Put them in [ and ].")
    keys = [next((key for key in each.split() if key in fields), "") for each in _KEYS]
    node.name, node.label, node.chance, value, kind = (
        _text(fields.pop(key)) or None if key else None for key in keys
    )
    node.take(value or "")
    if listed and listed.children:
        node.word = kind or _kind_in(fields)
        if in_set := next((key for key in fields if re.fullmatch("info.*set", key)), None):
            node.typed = f"{node.word or node.name or ''}#{_text(fields.pop(in_set))}"
        is_chance = CHANCE in map(chooser_in, [node.word or "", node.name or ""])
        node.children = [_node(child, unused, is_chance) for child in listed.children]
    elif not value:  # a name such as "3" may be all that says what the leaf is
        is_telling = node.name and keys[0] != "id"
        node.take(str(node.name) if is_telling else "?").name = None if is_telling else node.name
    for key, field in fields.items() if below_chance and not node.chance else ():
        if field.is_number and key != "id":
            raise InputError(f'{quoted(key)} {field.where} could be a chance. Add "probability".')
    unused |= dict.fromkeys(key for key in fields if key != "id")
    return node


def _kind_in(fields: dict[str, Draft]) -> str | None:
    """Find who chooses under a key of the program's own: "role": "min", or "isMax": false."""
    for key, field in [*fields.items()]:
        word, (who, *_) = str(field.word).lower(), [*choosers_hinted(key.removeprefix("is")), None]
        if chooser_in(word) is not None:
            return fields.pop(key).word
        if who is not None and (word == "true" or (word == "false" and who != CHANCE)):
            del fields[key]
            return ["chance", "max", "min"][who if word == "true" else 3 - who]
    return None


def _fields(draft: Draft) -> dict[str, Draft]:
    """An object's values by their keys, in lower case. Those that are null are left out."""
    fields: dict[str, Draft] = {}
    for field in draft.children or []:
        if field.label is None or field.label.lower() in fields:
            raise InputError(f"The value {field.where} needs a key of its own. Give it one.")
        if field.word not in _NOTHING or field.is_quoted:
            fields[field.label.lower()] = field
    return fields


def _text(draft: Draft) -> str:
    """A field's value as text. A flat list, such as the move [1, 2], becomes (1,2)."""
    if draft.children is not None:
        if draft.children and all(each.children is None for each in draft.children):
            return f"({','.join(map(_text, draft.children))})"
        raise InputError(f"The value {draft.where} is not a number or a text. Give one.")
    with contextlib.suppress(ValueError):  # for escapes such as \u00e9
        return " ".join(json.loads(draft.typed if draft.is_quoted else "").split())
    return draft.typed if draft.word is None else draft.word
