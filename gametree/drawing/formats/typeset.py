"""PNG and PDF, by the only caller of Typst. Text reaches it as data, never as markup."""

import json
import math
import unicodedata
from functools import cache
from typing import Literal

import typst

from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import LIGHT, Palette
from gametree.drawing.formats.svg import MARGIN, standalone_svg, text_in
from gametree.drawing.formats.words import printable
from gametree.drawing.layouts.typeface import FONT_FOLDER, missing_characters
from gametree.errors import BuildError, InputError

_MOST_PIXELS = 50_000_000
_LONGEST_PAGE = 14_000  # points: PDF readers stop at 14,400
_FIGURE = b"""#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for (svg, alt) in data.pages {
  page(image(bytes(svg), format: "svg", width: data.width * 1pt, alt: alt))
}"""
# Typst silently prints a box for a character that no font has, but in PDF/A that is an error.
# So we find such characters by setting each in a PDF/A of its own.
_PROBE = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Inter")
#sys.inputs.text"""


def png_file(figure: Figure, palette: Palette = LIGHT, margin: float = MARGIN) -> bytes:
    width, height = (side + 2 * margin for side in figure.placed[:2])
    scale = min(1, math.sqrt(_MOST_PIXELS / (4 * width * height)))
    svg = standalone_svg(figure.placed, figure.title, figure.alt, palette, margin)
    return _pages([(svg, figure.alt)], figure.title, width * scale, "png")


def pdf_file(*figures: Figure) -> bytes:
    """A page for each. They are all of one size."""
    width, height = (side + 2 * MARGIN for side in figures[0].placed[:2])
    scale = min(0.75, _LONGEST_PAGE / max(width, height))
    pages = [(figure.svg(), figure.alt) for figure in figures]
    return _pages(pages, figures[0].title, width * scale, "pdf")


def _pages(
    pages: list[tuple[str, str]], title: str, width: float, kind: Literal["pdf", "png"]
) -> bytes:
    """Each page is an SVG and its text alternative."""
    pages = [(svg, printable(alt)) for svg, alt in pages]
    data = {"pages": pages, "title": printable(title), "width": width}
    return typeset(_FIGURE, data, "".join(text_in(svg) for svg, _ in pages), kind)


@cache
def _fonts(with_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_system, font_paths=[str(FONT_FOLDER)])


def typeset(
    template: bytes, data: object, text: str, kind: Literal["pdf", "png"], ppi: float = 144
) -> bytes:
    """`text` is all that will be printed. System fonts are used only if ours cannot show it."""
    missing = missing_characters(text)
    for character in missing:
        _refuse_if_no_font_has(character)
    try:
        compiler = typst.Compiler(template, font_paths=_fonts(bool(missing)))
        made = compiler.compile(format=kind, ppi=ppi, sys_inputs={"data": json.dumps(data)})
    except typst.TypstError as error:
        raise BuildError(f"The {kind.upper()} could not be made: {error.message}.") from error
    assert isinstance(made, bytes), "a picture is one page"
    return made


@cache
def _refuse_if_no_font_has(character: str) -> None:
    if unicodedata.category(character) not in ("Cc", "Cs"):
        compiler = typst.Compiler(_PROBE, font_paths=_fonts(True))
        try:
            compiler.compile(format="pdf", pdf_standards="a-2b", sys_inputs={"text": character})
        except typst.TypstError as error:
            if "could not be displayed" not in error.message:
                return  # some other rule of PDF/A, which our files need not keep
        else:
            return
    name = unicodedata.name(character, "a character without a name")
    raise InputError(
        f"No font on this computer has {character!r} (U+{ord(character):04X}, {name}). "
        "Install a font that has it, or leave it out."
    )
