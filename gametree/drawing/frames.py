"""A figure step by step, for slides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gametree.drawing.figure import Figure
from gametree.drawing.formats import FORMATS
from gametree.errors import note
from gametree.files import file_kind, named_file, write_files
from gametree.game import counted


@dataclass(frozen=True, repr=False)
class Frames:
    """A sequence of figures of one size. Each one's `alt` is its caption."""

    figures: tuple[Figure, ...]

    def __len__(self) -> int:
        return len(self.figures)

    def __getitem__(self, index: int) -> Figure:
        return self.figures[index]

    def __iter__(self) -> Iterator[Figure]:
        return iter(self.figures)

    def __repr__(self) -> str:
        return f"<Frames: {counted(len(self), 'step')}. The last: {self[-1].alt}>"

    def save(self, path: str | Path) -> list[Path]:
        """The pages of one PDF, or NAME-01.svg and so on. Gives the files that it wrote."""
        path = named_file(path, "steps.pdf")
        files = self.files(path)
        write_files(files)
        return list(files)

    def files(self, path: Path) -> dict[Path, bytes]:
        kind = file_kind(path, *self[0].kinds)
        if FORMATS[kind].has_pages:
            return {path: FORMATS[kind].write(*self)}
        digits = max(2, len(str(len(self))))
        files = {
            path.with_stem(f"{path.stem}-{number:0{digits}}"): figure.render(kind)
            for number, figure in enumerate(self, 1)
        }
        numbered = re.compile(rf"{re.escape(path.stem)}-\d\d+{re.escape(path.suffix)}")
        others = {each for each in path.parent.glob("*") if numbered.fullmatch(each.name)}
        if left := sorted(others - files.keys()):
            note(f"{left[0]} is not one of these {len(self)} frames. It may be from a longer run.")
        return files
