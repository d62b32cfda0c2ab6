"""An error as the studio shows it: in the form's words, with the place to point at."""

import re
from typing import Any

from gametree.errors import GameTreeError
from gametree.studio.fields import CODE_FILE, DRAW, as_field

_IN_CODE = re.compile(rf"{re.escape(CODE_FILE)}, line (\d+)")
_IN_TEXT = re.compile(r"at character (\d+)|at line (\d+), column (\d+)")  # as `Place` writes it
_QUOTED = re.compile(r"(?<!\w)'([^']+)'")


def problem(error: GameTreeError, text: str) -> dict[str, Any]:
    """`field` is the option at fault, or "code". `line` and `column` count from 1, or are 0."""
    words = error.worded(as_field)
    field, line, column = error.about or _first_option(error), 0, 0
    if in_code := _IN_CODE.search(words):
        field, line = "code", int(in_code[1])
    elif error.about in ("", "position") and (place := _place(words, text)):
        field, (line, column) = "position", place
    return {"words": words, "field": field, "line": line, "column": column}


def _first_option(error: GameTreeError) -> str:
    named: list[str] = []

    def remember(name: str, _: str) -> str:
        named.append(name)
        return ""

    error.worded(remember)
    return next((name for name in named if name in DRAW), "")


def _place(words: str, text: str) -> tuple[int, int] | None:
    """Where the message says, or else where the text has the one thing that it quotes."""
    said, quote = _IN_TEXT.search(words), _QUOTED.search(words)
    if said and said[2]:
        return int(said[2]), int(said[3])
    if said:
        offset = int(said[1]) - 1
    elif quote and text.count(quote[1]) == 1:
        offset = text.index(quote[1])
    else:
        return None
    lines = text[:offset].split("\n")
    return len(lines), len(lines[-1]) + 1
