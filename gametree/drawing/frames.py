"""A figure step by step, for slides."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gametree.analysis import limits
from gametree.common.files import file_kind, named_file, write_files
from gametree.common.memory import MemoryGuard
from gametree.common.words import speaking
from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.figure import Figure
from gametree.drawing.formats import FORMATS
from gametree.errors import note
from gametree.game import counted

# How an SVG with a caption begins, and a DOT file. A PNG holds nothing that shows whose it is.
_OUR_FRAME = re.compile(rb'<svg class="gt" .*?<text class="caption"|digraph gametree \{', re.DOTALL)


@dataclass(frozen=True, repr=False)
class Frames:
    """A sequence of figures of one size. Each one's `alt` is its caption."""

    figures: tuple[Figure, ...]

    @property
    def diagrams(self) -> list[AnyDiagram]:
        return [figure.diagram for figure in self if figure.diagram]

    def _repr_html_(self) -> str:
        from gametree.drawing.formats.html import notebook_html

        return notebook_html(self.figures)

    def __len__(self) -> int:
        return len(self.figures)

    def __getitem__(self, index: int) -> Figure:
        return self.figures[index]

    def __iter__(self) -> Iterator[Figure]:
        return iter(self.figures)

    def __repr__(self) -> str:
        return f"<Frames: {counted(len(self), 'step')}. The last: {self[-1].alt}>"

    def save(self, path: str | Path) -> list[Path]:
        """Write one file with them all, or else NAME-01.svg and so on, and give their paths."""
        path = named_file(path, "steps.pdf")
        files = self._makers(path)
        write_files(files)
        for left in [*self.leftovers(path)][:1]:
            note(f"{left} is not one of these {len(self)} frames. It may be from a longer run.")
        return list(files)

    def files(self, path: Path) -> dict[Path, bytes]:
        """What `save` would write, by path."""
        files, guard = {}, MemoryGuard("keep in memory")
        for each, make in self._makers(path).items():
            files[each] = make()
            guard()
        return files

    def _makers(self, path: Path) -> dict[Path, Callable[[], bytes]]:
        """For each file to write, a function that gives what it holds.

        A format that has pages makes one file, and any other a numbered file for each frame.
        """
        kind = file_kind(path, *self[0].kinds)
        if FORMATS[kind].has_pages:
            return {path: partial(self._in_one_file, kind)}
        digits = max(2, len(str(len(self))))
        return {
            path.with_stem(f"{path.stem}-{number:0{digits}}"): partial(figure.render, kind)
            for number, figure in enumerate(self, 1)
        }

    def _in_one_file(self, kind: str) -> bytes:
        most = limits.PAGES_MEGABYTES * 10**6
        # The last frame is the fullest.
        if FORMATS[kind].repeats and len(self) * len(self[-1].svg()) > most:
            work = f"write as one .{kind} file"
            remedy = "Write .html, or numbered .svg or .png files, or draw a smaller tree."
            raise limits.too_big(work, limits.PAGES_MEGABYTES, "MB for all frames as SVG", remedy)
        with speaking(self[0].voice):
            return FORMATS[kind].write(*self)

    def leftovers(self, path: Path) -> dict[Path, bool]:
        """Files that seem to be frames of a longer run, each with whether we surely wrote it."""
        numbered = re.compile(rf"{re.escape(path.stem)}-(\d\d+){re.escape(path.suffix)}")
        own, found = self._makers(path), dict[Path, bool]()
        is_one_file = path in own
        for other in [] if is_one_file else sorted(path.parent.glob("*")):
            if (number := numbered.fullmatch(other.name)) and other not in own and other.is_file():
                before = path.with_stem(f"{path.stem}-{int(number[1]) - 1:0{len(number[1])}}")
                is_ours = bool(_OUR_FRAME.match(other.read_bytes()))
                if is_ours or int(number[1]) == 1 or before in own or before in found:
                    found[other] = is_ours
        return found
