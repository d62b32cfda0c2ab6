"""A finished figure, which can be had in any format."""

from dataclasses import dataclass
from pathlib import Path

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.formats.dot import diagram_dot
from gametree.drawing.formats.svg import standalone_svg
from gametree.drawing.layouts.placed import Placed
from gametree.errors import wrong_type
from gametree.files import file_kind, named_file, write_files


@dataclass(frozen=True, repr=False, eq=False)
class Figure:
    """It can be saved, and shows itself in a notebook. With a `diagram`, it has a DOT form."""

    placed: Placed
    title: str
    alt: str
    diagram: AnyDiagram | None = None

    def __repr__(self) -> str:
        return f"<Figure: {self.alt}>"

    @property
    def kinds(self) -> list[str]:
        return ["svg", "png", "pdf", *(["dot"] if self.diagram else [])]

    @property
    def dot(self) -> str | None:
        return diagram_dot(self.diagram) if self.diagram else None

    def svg(self) -> str:
        return standalone_svg(self.placed, self.title, self.alt)

    def _repr_svg_(self) -> str:
        return self.svg()

    def save(self, path: str | Path) -> None:
        """Write SVG, PNG, PDF or DOT, by the file's ending: whole, or not at all."""
        path = named_file(path, "tree.svg")
        write_files({path: self.render(file_kind(path, *self.kinds))})

    def render(self, kind: str) -> bytes:
        """What a file of that kind holds."""
        plain = kind.lower().removeprefix(".") if isinstance(kind, str) else None
        if plain == "svg":
            return self.svg().encode() + b"\n"
        if plain == "dot" and (dot := self.dot):
            return dot.encode()
        if plain not in ("png", "pdf"):
            raise wrong_type("A figure's format", kind, f"one of {', '.join(self.kinds)}")
        from gametree.drawing.formats import typeset  # slow to load, and SVG does without

        if plain == "png":
            return typeset.figure_png(self.placed, self.title, self.alt)
        return typeset.figures_pdf([(self.placed, self.alt)], self.title)
