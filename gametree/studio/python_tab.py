"""The reader's code: what it is for, whether it is in the wrong tab, and its calls of `input`."""

import contextlib
import io
import re
import sys
import traceback
from collections.abc import Iterator
from typing import NoReturn

from gametree.errors import InputError, in_code
from gametree.studio.fields import CODE_FILE
from gametree.studio.problems import OfferingError

FUNCTION = re.compile(r"(?m)^[ \t]*def +(\w+) *\(")
_STATEMENT = re.compile(r"(?m)^(import \w|from [\w.]+ import |class \w.*:$|print\(|for .+ in .+:)")
_SEARCH = re.compile(r"(?m)^(def +search\b|search *=|def +\w+\(game\b)")
_PART_OF_A_GAME = re.compile(
    r"\bgame *=|import .*\bgame\b|def +(start|\w*moves|actions)\(\s*self\b"
)


def holds_a_search(code: str | None) -> bool:
    """Whether the code is a search to compare, by whatever name. Code with a `game` is drawn."""
    if not code or re.search(r"(?m)^game *[=:]", code):
        return False
    return bool(
        _SEARCH.search(code) or (FUNCTION.search(code) and not _PART_OF_A_GAME.search(code))
    )


def refuse_code(text: str, is_readable: bool) -> None:
    """Point code in the Tree tab to its own. An outline may well have a line "import cars"."""
    if FUNCTION.search(text) or (_STATEMENT.search(text) and not is_readable):
        raise OfferingError(
            InputError("This looks like Python code, which belongs in the Python tab."),
            [{"label": "Move it to the Python tab", "field": "code", "text": text}],
        )


class _AskedForInput(BaseException):
    """Not an `Exception`, so that it is not reported as a fault in a game or a search."""


class _NoKeyboard(io.StringIO):
    def readline(self, size: int | None = -1, /) -> NoReturn:
        raise _AskedForInput

    read = readline


@contextlib.contextmanager
def refusing_input() -> Iterator[None]:
    """Turn any call of `input` in the block into a plain message, with its line."""
    usual, sys.stdin = sys.stdin, _NoKeyboard()
    try:
        yield
    except _AskedForInput as asked:
        frames = traceback.extract_tb(asked.__traceback__)
        lines = [each.lineno or 1 for each in frames if each.filename == CODE_FILE] or [1]
        raise InputError(
            f"{in_code(CODE_FILE, lines[-1])}: input() cannot ask anything in the studio. "
            "Write the value into the code instead."
        ) from None
    finally:
        sys.stdin = usual
