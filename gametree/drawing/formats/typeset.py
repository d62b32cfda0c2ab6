"""PNG and PDF, by the only caller of Typst. Text reaches it as data, never as markup."""

import json
import math
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Literal

import typst

from gametree.drawing.formats.elements import printable
from gametree.drawing.formats.styles import LIGHT, Palette
from gametree.drawing.formats.svg import MARGIN, standalone_svg, text_in
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.text import FONT_FOLDER, missing_characters
from gametree.errors import BuildError, InputError

_MOST_PIXELS = 50_000_000
_LONGEST_PAGE = 14_000  # points: PDF readers stop at 14,400
_FIGURE = b"""#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for (svg, alt) in data.pages {
  page(image(bytes(svg), format: "svg", width: data.width * 1pt, alt: alt))
}"""
# PDF/A forbids the box that Typst otherwise prints, without a warning, for a missing character.
_PROBE = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Inter")
#sys.inputs.text"""


def figure_png(
    placed: Placed, title: str, alt: str, palette: Palette = LIGHT, margin: float = MARGIN
) -> bytes:
    width, height = placed.width + 2 * margin, placed.height + 2 * margin
    scale = min(1, math.sqrt(_MOST_PIXELS / (4 * width * height)))
    svg = standalone_svg(placed, title, alt, palette, margin)
    return _figures([(svg, alt)], title, width * scale, "png")


def figures_pdf(pages: Sequence[tuple[Placed, str]], title: str) -> bytes:
    """A page for each figure and its text alternative. They are all of one size."""
    width, height = (side + 2 * MARGIN for side in pages[0][0][:2])
    scale = min(0.75, _LONGEST_PAGE / max(width, height))
    svgs = [(standalone_svg(placed, title, alt), alt) for placed, alt in pages]
    return _figures(svgs, title, width * scale, "pdf")


def _figures(
    pages: list[tuple[str, str]], title: str, width: float, kind: Literal["pdf", "png"]
) -> bytes:
    printed = "".join(text_in(svg) for svg, _ in pages)
    pages = [(svg, printable(alt)) for svg, alt in pages]
    data = {"pages": pages, "title": printable(title), "width": width}
    return typeset(_FIGURE, data, printed, kind)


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
