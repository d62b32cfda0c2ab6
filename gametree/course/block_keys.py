"""What a block holds: keys in TOML, or only a tree. Some text, such as `[3]`, could be either."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from textwrap import dedent

from gametree.course.keys import BLOCK, WORKSHEET, Keys, checked_keys, read_toml
from gametree.course.look_alikes import COMMENT, STRING, with_plain_blanks
from gametree.errors import InputError
from gametree.reading.trees.outlines import is_indented

_FIRST_WORD = re.compile(r"([\w-]+)(?:[\s=:]|$)")
_TREE = re.compile(r"(?!\[note\])[^\s=:]*[\[({]")  # [note] begins a table of notes
_TREE_NAMED_ROOT = re.compile(r"root\s*[=:]?\s*[\[({]", re.IGNORECASE)


def block_keys(body: str) -> Keys:
    """Read the inside of a block into checked keys. A bare tree becomes the key `position`."""
    lines = [*_outer_lines(body)]
    if any(map(_is_key, lines)) and not _is_outline(body):
        if any(map(_TREE.match, lines)):
            raise InputError('Beside other keys, a tree needs its own: position = "[[3,5],[2,9]]".')
    elif any("=" not in line or re.search(r"[\[({]", line) for line in lines):
        return checked_keys({"position": dedent(body).strip("\n")}, BLOCK)
    return checked_keys(read_toml(body), BLOCK)


def _outer_lines(body: str) -> Iterator[str]:
    """The lines that begin outside all brackets, without their strings and comments."""
    depth = 0
    # Of a string, only a single word is kept, as TOML allows a key in quotes.
    bare = re.sub(rf"""["']([\w-]+)["']|{STRING}|{COMMENT}""", r"\1", with_plain_blanks(body))
    for line in bare.splitlines():
        if depth <= 0 and line.strip():
            yield line.strip()
        depth += sum(map(line.count, "[({")) - sum(map(line.count, "])}"))


def _is_outline(body: str) -> bool:
    """Whether it is a tree typed as an outline, whose nodes may have names such as root or game.

    Keys may be indented too, but not under a bare word.
    """
    return is_indented(body) and not re.search(r"=|\w: *\S", body.strip().partition("\n")[0])


def _is_key(line: str) -> bool:
    """Whether a line begins with a key.

    A misspelt one counts, so that we can name the right one.
    """
    word = _FIRST_WORD.match(line)
    if not word or _TREE_NAMED_ROOT.match(line):
        return False
    return bool(get_close_matches(word[1].lower(), [*BLOCK, *WORKSHEET], cutoff=0.8))
