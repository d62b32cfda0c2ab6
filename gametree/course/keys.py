"""The TOML keys that describe a figure or a worksheet, checked before any work is done."""

import re
import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from gametree.course.look_alikes import advice_on_look_alike, trimmed, with_plain_blanks
from gametree.errors import InputError, quoted
from gametree.tasks.options import OPTIONS, options_of

Keys = dict[str, Any]

FIGURE = [*options_of("draw")]
BLOCK = [*FIGURE, *options_of("block")]
WORKSHEET = ["worksheet" if name == "kind" else name for name in options_of("worksheet")]
_ON_NAMES = 'Name each file once, in straight quotes: ["slides/tree.svg"].'
_ON_BACKSLASHES = "Put text that has a backslash in single quotes, and write / between folders."
_TOML_ADVICE = [
    ("Unescaped|hex value", _ON_BACKSLASHES),
    ("Invalid value", 'Put text in quotes, straight ones, like ratings = "all".'),
    ("Unclosed array", "Check the commas and brackets, or put the whole tree in quotes."),
    ("overwrite", "Give each key once."),
]


def read_toml(text: str) -> Keys:
    """Read TOML. An error quotes the line, with advice on the likeliest cause."""
    text = with_plain_blanks(text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError("Its brackets are nested too deeply. Put the tree in quotes.") from None
    except ValueError as error:
        place, lines = re.search(r"line (\d+), column (\d+)", str(error)), text.rstrip().split("\n")
        line = lines[min(int(place[1]), len(lines)) - 1 if place else -1]
        advice = (
            advice_on_look_alike(line, int(place[2]) - 1 if place else len(line))
            or next((words for cause, words in _TOML_ADVICE if re.search(cause, str(error))), "")
            or (_ON_NAMES if line.lstrip().startswith("[") else 'Write keys like ratings = "all".')
        )
        raise InputError(f"{quoted(line.strip())} is not TOML: {error}. {advice}") from None


def checked_keys(given: Mapping[str, Any], known: Collection[str]) -> Keys:
    """Check each key and its value, and give them by their options' names.

    A key may have hyphens, as on the command line.
    """
    keys: Keys = {}
    for typed, value in given.items():
        if (key := typed.replace("-", "_")) not in known:
            raise InputError(f"There is no key {quoted(typed)} here. {_advice(key, known)}")
        option = OPTIONS["kind" if key == "worksheet" else key]
        if option.name in keys:
            raise InputError(f"The key {key} is given twice. Keep one.")
        if option.form == "other" and not (key == "moves" and isinstance(value, list)):
            value = str(value)  # as if typed on the command line, so that it needs no quotes
        if isinstance(value, str) and key not in ("position", "caption", "title", "task", "note"):
            value = trimmed(value)
        texts = value.values() if isinstance(value, dict) else [value]
        if option.form in ("text", "notes") and any(
            re.search(r"[\b\t\f\r]", str(t)) for t in texts
        ):  # as in \beta
            raise InputError(f"{key} holds a control character. {_ON_BACKSLASHES}")
        keys[option.name] = option.checked(value)
    return keys


def _advice(name: str, known: Collection[str]) -> str:
    """What to tell somebody who wrote a key that is not `known` here."""
    if name == "caption":
        return "It is for a block in a page."
    if name in FIGURE:
        return "It is for figures, not worksheets."
    if name in WORKSHEET:
        return 'It is for worksheets, which a list makes with a key such as worksheet = "rate".'
    # A misspelt `worksheet` makes its entry pass for a figure.
    if nearest := get_close_matches(name.lower(), [*known, "worksheet", "questions"], 1):
        return f"Did you mean {nearest[0]}?"
    return f"Choose from {', '.join(known)}."


def as_key(name: str, value: str) -> str:
    """Write an option in a message as TOML has it, such as `plies = 2`."""
    name = "worksheet" if name == "kind" else name
    value = value.lower() if value in ("True", "False") else value.replace("'", '"')
    return " = ".join(filter(None, [name, value]))
