"""A finished figure, which can be had in any format."""

from dataclasses import dataclass, field
from pathlib import Path

from gametree.analysis.tree import Tree
from gametree.analysis.ways import Ways
from gametree.common import words
from gametree.common.files import file_kind, named_file, write_files
from gametree.common.words import Voice
from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.formats import FORMATS
from gametree.drawing.layouts.placed import Placed
from gametree.errors import wrong_type


@dataclass(frozen=True, repr=False, eq=False)
class Figure:
    """A drawing that can be saved, and shows itself in a notebook.

    With a `diagram` it can be had as DOT too, and with a `tree` as .efg.
    """

    placed: Placed
    title: str
    alt: str
    diagram: AnyDiagram | None = None
    tree: Tree | None = None
    # A frame's caption, which `placed` has at its top, and what is under that.
    caption: str = ""
    uncaptioned: Placed | None = None
    ways: Ways | None = None  # how options name the nodes of the diagram
    answer: AnyDiagram | None = None  # if the diagram is a question
    voice: Voice = field(default_factory=words.voice)  # for the words that a format adds

    def __repr__(self) -> str:
        return f"<Figure: {self.alt}>"

    @property
    def kinds(self) -> list[str]:
        """The endings of the files that it can become."""
        return [kind for kind, each in FORMATS.items() if getattr(self, each.needs)]

    @property
    def dot(self) -> str | None:
        return self.render("dot").decode() if self.diagram else None

    def svg(self) -> str:
        return self.render("svg").decode().removesuffix("\n")

    def _repr_svg_(self) -> str:
        return self.svg()

    def save(self, path: str | Path) -> None:
        """Write it in the format that the file's ending names: whole, or not at all."""
        path = named_file(path, "tree.svg")
        write_files({path: self.render(file_kind(path, *self.kinds))})

    def render(self, kind: str) -> bytes:
        """What a file of that kind holds."""
        plain = kind.lower().removeprefix(".") if isinstance(kind, str) else ""
        if plain not in self.kinds:
            raise wrong_type("A figure's format", kind, f"one of {', '.join(self.kinds)}")
        with words.speaking(self.voice):
            return FORMATS[plain].write(self)
