"""Finding the fenced `gametree` blocks of a page, and passing over those that are only quoted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gametree.errors import InputError

_OPENING = re.compile(r"([ \t>]*)(`{3,}(?!.*`)|~{3,})(?! *-->)(.*)")
_OURS = re.compile(r"\{? *\.?gametree(?![\w.-]) *\}?(.*)", re.IGNORECASE)


class Block(NamedTuple):
    """`margin` is the indentation or quote marks, which `lines` are without."""

    margin: str
    lines: Sequence[str]
    is_closed: bool

    @property
    def source(self) -> str:
        return "\n".join(self.lines)

    def body(self) -> str:
        if not self.is_closed:
            raise InputError("It is never closed. End it with the fence that began it.")
        if (name := _OURS.search(self.lines[0])) and name[1].strip():
            raise InputError("Only the word gametree follows the fence. Put keys inside the block.")
        return "\n".join(self.lines[1:-1])


def with_blocks(lines: Sequence[str]) -> Iterator[str | Block]:
    """The lines of a page, with a `Block` in place of those of each of ours."""
    start = 0
    while start < len(lines):
        opening = _OPENING.fullmatch(lines[start].rstrip())
        end = _closing(lines, start, opening[1] + opening[2]) if opening else None
        own = lines[start : (end or start) + 1]
        if opening and _OURS.fullmatch(opening[3].strip()):
            margin = opening[1]
            bare = [
                line[len(margin) :] if line.startswith(margin) else line.lstrip(" \t>")
                for line in own
            ]
            yield Block(margin, [line.rstrip("\r") for line in bare], end is not None)
        else:
            yield from own
        start += len(own)


def _closing(lines: Sequence[str], start: int, fence: str) -> int | None:
    """Python-Markdown closes a block only with the very fence that opened it."""
    later = range(start + 1, len(lines))
    return next((at for at in later if _plain(lines[at]) == _plain(fence)), None)


def _plain(line: str) -> str:
    return line.rstrip().expandtabs(4).replace("> ", ">")
