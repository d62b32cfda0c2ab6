"""The TOML keys that describe a figure or a worksheet, checked before any work is done."""

import re
import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, get_args

from gametree import api
from gametree.analysis.search import Equal
from gametree.errors import InputError, quoted
from gametree.setting_up import First, Root

Keys = dict[str, Any]


class _Kind(NamedTuple):
    wanted: str
    types: tuple[type, ...] = (str,)
    choices: Collection[str] = ()


def _one_of(literal: object) -> _Kind:
    choices = get_args(literal)
    return _Kind("one of " + ", ".join(f'"{each}"' for each in choices), choices=choices)


_TEXT, _SWITCH = _Kind("text in quotes"), _Kind("true or false, without quotes", (bool,))
_NUMBER = _Kind("a whole number, without quotes", (int,))
_TEXT_OR_LIST = _Kind("text in quotes, or a list", (str, int, list))
_SHARED = {
    "game": _TEXT,
    "position": _Kind("text in quotes, or a list", (str, int, list, dict)),
    "moves": _TEXT_OR_LIST,
    "first": _one_of(First),
    "from_zero": _SWITCH,
    "root": _one_of(Root),
    "shape": _TEXT_OR_LIST,
    "merge": _SWITCH,
    "equal": _one_of(Equal),
}
FIGURE = {
    **_SHARED,
    "plies": _NUMBER,
    "symmetry": _SWITCH,
    "ratings": _one_of(api.Ratings),
    "alpha_beta": _SWITCH,
    "evaluate": _TEXT,
    "show": _TEXT_OR_LIST,
    "steps": _SWITCH,
}
BLOCK = {**FIGURE, "caption": _TEXT}
WORKSHEET = {
    **_SHARED,
    "worksheet": _one_of(api.SheetKind),
    "seed": _NUMBER,
    "variants": _NUMBER,
    "paper": _one_of(api.Paper),
    "title": _TEXT,
    "no_code": _SWITCH,
}
_ON_NAMES = 'Name each file once, in straight quotes: ["slides/tree.svg"].'
_ON_BACKSLASHES = "Put text that has a backslash in single quotes, and write / between folders."
_TOML_ADVICE = [
    ("Unescaped|hex value", _ON_BACKSLASHES),
    ("Invalid value", 'Put text in quotes, straight ones, like ratings = "all".'),
    ("Unclosed array", "Check the commas and brackets, or put the whole tree in quotes."),
    ("overwrite", "Give each key once."),
]


def read_toml(text: str) -> Keys:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError("Its brackets are nested too deeply. Put the tree in quotes.") from None
    except ValueError as error:
        number, lines = re.search(r"line (\d+)", str(error)), text.rstrip().split("\n")
        line = lines[min(int(number[1]), len(lines)) - 1 if number else -1].strip()
        advice = next((words for cause, words in _TOML_ADVICE if re.search(cause, str(error))), "")
        if not advice:
            advice = _ON_NAMES if line.startswith("[") else 'Write keys like ratings = "all".'
        raise InputError(f"{quoted(line)} is not TOML: {error}. {advice}") from None


def checked_keys(given: Mapping[str, Any], kinds: Mapping[str, _Kind]) -> Keys:
    """By their names in Python. A key may have hyphens, as on the command line."""
    keys: Keys = {}
    for typed, value in given.items():
        name = typed.replace("-", "_")
        if name not in kinds:
            raise InputError(f"There is no key {quoted(typed)} here. {_advice(name, kinds)}")
        if name in keys:
            raise InputError(f"The key {name} is given twice. Keep one.")
        wanted, types, choices = kinds[name]
        keys[name] = value.lower() if choices and isinstance(value, str) else value
        if type(value) not in types or (choices and keys[name] not in choices):
            shown = str(value).lower() if isinstance(value, bool) else repr(value)[:60]
            raise InputError(f"{typed} cannot be {shown}. Give {wanted}.")
        if name in ("caption", "title") and re.search(r"[\b\t\f\r]", value):  # as in \beta
            raise InputError(f"{name} holds a control character. {_ON_BACKSLASHES}")
    return keys


def _advice(name: str, kinds: Mapping[str, _Kind]) -> str:
    if name == "caption":
        return "It is for a block in a page."
    if name in FIGURE:
        return "It is for figures, not worksheets."
    if name in WORKSHEET:
        return 'It is for worksheets, which a list makes with a key such as worksheet = "rate".'
    # A misspelt `worksheet` makes its entry pass for a figure.
    if nearest := get_close_matches(name.lower(), [*kinds, "worksheet"], 1):
        return f"Did you mean {nearest[0]}?"
    return f"Choose from {', '.join(kinds)}."


def as_key(name: str, value: str) -> str:
    """How a message writes an option."""
    value = value.lower() if value == "True" else value.replace("'", '"')
    return f"{name} = {value}" if value else name
