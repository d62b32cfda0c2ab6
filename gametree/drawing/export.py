"""A finished figure, as SVG, PNG, PDF or DOT."""

import html
import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gametree.drawing.palette import LIGHT, Palette
from gametree.drawing.svg import MARGIN, Drawing, printable, standalone_svg
from gametree.files import file_kind, write_files

_MOST_PIXELS = 50_000_000
_LONGEST_PAGE = 14_000  # points: PDF readers stop at 14,400
_PAGE = b"""#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(data.svg), format: "svg", width: data.width * 1pt, alt: data.alt)"""


def text_in(svg: str) -> str:
    return html.unescape("".join(re.findall(r">([^<]*)</text>", svg)))


@dataclass(frozen=True, repr=False)
class Figure:
    """A drawing that can be saved, and that shows itself in a notebook."""

    drawing: Drawing
    title: str
    alt: str
    dot: str | None = None

    def __repr__(self) -> str:
        return f"<Figure: {self.alt}>"

    @property
    def kinds(self) -> list[str]:
        return ["svg", "png", "pdf", *(["dot"] if self.dot else [])]

    def svg(self) -> str:
        return standalone_svg(self.drawing, self.title, self.alt)

    def _repr_svg_(self) -> str:
        return self.svg()

    def save(self, path: str | Path) -> None:
        """Write SVG, PNG, PDF or DOT, by the file's ending: whole, or not at all."""
        kind = file_kind(Path(path), *self.kinds)
        write_files({Path(path): self.render(kind)})

    def render(self, kind: str) -> bytes:
        if kind == "svg":
            return self.svg().encode() + b"\n"
        if kind == "dot" and self.dot:
            return self.dot.encode()
        return self.typeset("png" if kind == "png" else "pdf")

    def typeset(
        self, kind: Literal["png", "pdf"], palette: Palette = LIGHT, margin: float = MARGIN
    ) -> bytes:
        from gametree.drawing.typeset import typeset  # slow to load, and SVG does without

        width, height = self.drawing.width + 2 * margin, self.drawing.height + 2 * margin
        if kind == "png":
            scale = min(1, math.sqrt(_MOST_PIXELS / (4 * width * height)))
        else:
            scale = min(0.75, _LONGEST_PAGE / max(width, height))
        svg = standalone_svg(self.drawing, self.title, self.alt, palette, margin)
        title, alt = printable(self.title), printable(self.alt)
        data = {"svg": svg, "title": title, "alt": alt, "width": width * scale}
        return typeset(_PAGE, data, text_in(svg), kind)
