"""Finding the fenced `gametree` blocks of a page, and passing over those that are only quoted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gametree.errors import InputError

# What begins an item of a list, a task, a definition or a footnote.
_MARKER = r"(?:[-+*:]|\d+[.)]|\[[ xX]\]|\[\^[^\]]*\]:)[ \t]"
# Its groups are the margin, the markers, the fence, and what follows: "> ", "1. ", ```, gametree
_OPENING = re.compile(rf"([ \t>]*)((?:{_MARKER}[ \t>]*)*)(`{{3,}}(?!.*`)|~{{3,}})(?! *-->)(.*)")
_OURS = re.compile(r"\{? *\.?gametree(?![\w.-]) *\}?(.*)", re.IGNORECASE)


class Block(NamedTuple):
    """One of our fenced blocks, as it stands in a page.

    `lines` are without the `margin` of indentation or quote marks, and a list's `markers`.
    """

    margin: str
    markers: str
    lines: Sequence[str]
    is_closed: bool

    @property
    def source(self) -> str:
        return "\n".join(self.lines)

    @property
    def hanging_source(self) -> str:
        """The block's text, with each later line indented to stand under the first."""
        return f"\n{_blanked(self.markers)}".join(self.lines)

    def body(self) -> str:
        """The text between the fences."""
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
        end = _closing(lines, start, *opening.group(1, 2, 3)) if opening else None
        own = lines[start : (end or start) + 1]
        if opening and _OURS.fullmatch(opening[4].strip()):
            inside = own[-1].partition(opening[3])[0]  # the margin of the closing fence
            bare = [own[0][opening.start(3) :]] + [
                line[len(inside) :] if line.startswith(inside) else line.lstrip(" \t>")
                for line in own[1:]
            ]
            yield Block(opening[1], opening[2], [each.rstrip("\r") for each in bare], bool(end))
        else:
            yield from own
        start += len(own)


def _closing(lines: Sequence[str], start: int, margin: str, markers: str, fence: str) -> int | None:
    """The index of the line that closes the block which opens at `start`, if any does.

    Python-Markdown closes a block only with the very fence that opened it. Under a marker, people
    indent by its width, by four spaces, or not at all.
    """
    wanted = _plain(margin + _blanked(markers) + fence)

    def closes(line: str) -> bool:
        is_alike = "".join(line.split()) == "".join(wanted.split())
        return is_alike and len(line) < len(wanted) + 4 if markers else line == wanted

    return next((at for at in range(start + 1, len(lines)) if closes(_plain(lines[at]))), None)


def _blanked(markers: str) -> str:
    """As much blank space as the markers take up."""
    return re.sub(r"[^>\t]", " ", markers)


def _plain(line: str) -> str:
    """A line with its spacing made regular, so that two can be compared."""
    return line.rstrip().expandtabs(4).replace("> ", ">")
