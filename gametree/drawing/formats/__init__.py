"""The kinds of file that a figure can become. Nothing here knows of games or searches."""

from importlib import import_module
from typing import NamedTuple


class Format(NamedTuple):
    """How one kind of file is written.

    Its `writer` takes a figure and gives bytes. It is loaded on first use, as some are slow.
    """

    module: str
    writer: str
    has_pages: bool = False  # the writer takes all the frames, and makes one file of them
    repeats: bool = False  # each of those holds a whole drawing, and not only what changes
    needs: str = "placed"  # the part of a figure that it writes

    def write(self, *figures: object) -> bytes:
        return bytes(getattr(import_module(self.module, __name__), self.writer)(*figures))


FORMATS = {
    "svg": Format(".svg", "svg_file"),
    "png": Format(".typeset", "png_file"),
    "pdf": Format(".typeset", "pdf_file", has_pages=True, repeats=True),
    "tex": Format(".tikz", "tex_file", has_pages=True),
    "pptx": Format(".pptx", "pptx_file", has_pages=True, repeats=True),
    "html": Format(".html", "html_file", has_pages=True),
    "dot": Format(".dot", "dot_file", needs="diagram"),
    "efg": Format(".efg", "efg_file", needs="tree"),
}
ENDINGS = tuple(FORMATS)
PICTURES = tuple(kind for kind, each in FORMATS.items() if each.needs == "placed")
