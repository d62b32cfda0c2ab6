"""PNG and PDF, by the only caller of Typst. Text reaches it as data, never as markup."""

import json
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal
from xml.etree import ElementTree

import typst

from gametree.common.words import voice
from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import LIGHT, Palette
from gametree.drawing.formats.svg import MARGIN, standalone_svg, text_in
from gametree.drawing.formats.words import printable
from gametree.drawing.layouts.typeface import FONT_FOLDER, missing_characters
from gametree.errors import BuildError, InputError

Kind = Literal["pdf", "png"]
Data = dict[str, Any]

_TEXT = re.compile("<text .*?</text>")
_MOST_PIXELS, _MOST_PIXELS_KEPT = 50_000_000, 10_000_000
_FOR_FORMULAS = ["New Computer Modern", "New Computer Modern Math"]  # Typst brings them
_LONGEST_PAGE = 14_000  # points: PDF readers stop at 14,400
# In characters of SVG. Typst needs some 60 bytes for each.
_A_PART = 3_000_000
_DOCUMENT = b"""#set document(title: data.title, date: none)
#set text(lang: data.language)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
"""
_FIGURES = b"#for (drawing, alt) in data.pages { page(art(drawing, data.width * 1pt, alt: alt)) }"
_PARTS = b"#for (part, number, alt) in data.pages { page(image(part, page: number, alt: alt)) }"
# Typst silently prints a box for a character that no font has, but in PDF/A that is an error.
# So we find such characters by setting each in a PDF/A of its own.
_PROBE = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Inter")
#sys.inputs.text"""


def png_file(
    figure: Figure, palette: Palette = LIGHT, margin: float = MARGIN, sharpness: float = 2
) -> bytes:
    """Paint a figure. `sharpness` is pixels for each of its own."""
    width, height = figure.placed.size(margin)
    scale = min(sharpness / 2, math.sqrt(_MOST_PIXELS / (4 * width * height)))
    svg = standalone_svg(figure.placed, figure.title, figure.alt, palette, margin)
    png = _pages([(svg, figure.alt)], figure.title, width * scale, "png")
    if 4 * width * height * scale**2 > _MOST_PIXELS_KEPT or len(svg) > _A_PART / 3:
        _free_memory()
    return png


def pdf_file(*figures: Figure) -> bytes:
    """Make a PDF with a page of one size for each figure. Many large ones are set in parts."""
    width, height = figures[0].placed.size(MARGIN)
    width *= min(0.75, _LONGEST_PAGE / max(width, height))
    title, parts = figures[0].title, _in_parts(figures)
    first = next(parts)
    if len(first) == len(figures):
        return _pages(first, title, width, "pdf")
    pages: list[tuple[str, int, str]] = []
    with TemporaryDirectory() as folder:

        def joined(pages: list[tuple[str, int, str]]) -> bytes:
            """A PDF of pages of others, each given by its file, its number and its alternative."""
            data = {"pages": pages, "title": printable(title)}
            return typeset(_DOCUMENT + _PARTS, data, "", "pdf", folder=folder)

        for part in chain([first], parts):
            flat, name = [(_without_layers(svg), alt) for svg, alt in part], f"{len(pages)}.pdf"
            Path(folder, name).write_bytes(_pages(flat, title, width, "pdf"))
            own = [(name, number, printable(alt)) for number, (_, alt) in enumerate(part, 1)]
            # Joining unpacks a page's drawing, unless that has been through a joining already.
            Path(folder, name).write_bytes(joined(own))
            _free_memory()
            pages += own
        return joined(pages)


def _in_parts(figures: Iterable[Figure]) -> Iterator[list[tuple[str, str]]]:
    """Each figure's SVG and text alternative, in parts that Typst has the memory for."""
    part: list[tuple[str, str]] = []
    for figure in figures:
        page = figure.svg(), figure.alt
        if part and sum(len(svg) for svg, _ in [*part, page]) > _A_PART:
            yield part
            part = []
        part.append(page)
    yield part


def _free_memory() -> None:
    """Push our work out of Typst's cache, which keeps all that it made in its last ten runs."""
    for _ in range(11):
        typst.Compiler(b"", font_paths=_fonts(False)).compile(format="svg")


def _without_layers(svg: str) -> str:
    """Fade the paints of a faded node one by one.

    Faded whole, each would be an object in the PDF.
    """
    return re.sub(r' opacity=("[\d.]+")', r" fill-opacity=\1 stroke-opacity=\1", svg)


def _pages(pages: list[tuple[str, str]], title: str, width: float, kind: Kind) -> bytes:
    """Typeset pages, each of which is an SVG and its text alternative."""
    drawings = [(art_of(svg), printable(alt)) for svg, alt in pages]
    data = {"pages": drawings, "title": printable(title), "width": width}
    return typeset(_DOCUMENT + _FIGURES, data, "".join(text_in(svg) for svg, _ in pages), kind)


def art_of(svg: str) -> dict[str, object]:
    """One of our SVGs for `art` in art.typ. Lines that need other fonts are taken out of it.

    Typst sets those as text: in an SVG it would drop accents, misplace vowel signs, and change a
    line's width.
    """
    if not missing_characters(text_in(svg)):
        return {"svg": svg, "lines": []}
    root = ElementTree.fromstring(svg)
    rest = _TEXT.sub(lambda text: "" if missing_characters(text_in(text[0])) else text[0], svg)
    return {"svg": rest, "width": float(root.attrib["width"]), "lines": [*_lines(root, 0, 0, 1)]}


def _lines(element: ElementTree.Element, x: float, y: float, opacity: float) -> Iterator[object]:
    """Each line of text in an SVG that needs another font, with its place and its look."""
    own = element.attrib
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", own.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    opacity *= float(own.get("opacity") or own.get("fill-opacity", 1))
    if element.tag.endswith("text") and missing_characters("".join(element.itertext())):
        font = own["font-family"].split(",")[0].strip("'")
        spans = [*element] or [element]  # a formula has one for each script
        sizes = (float(span.get("font-size", own["font-size"])) for span in spans)
        drops = accumulate(float(span.get("dy", 0)) for span in spans)
        yield {
            "runs": [*zip((span.text for span in spans), sizes, drops, strict=True)],
            "x": x + float(own["x"]),
            "y": y + float(own["y"]),
            "centred": own["text-anchor"] == "middle",
            "font": [font, *_FOR_FORMULAS] if len(element) else font,
            "weight": int(own.get("font-weight", 400)),
            "fill": own["fill"],
            "opacity": opacity,
        }
    for child in element:
        yield from _lines(child, x, y, opacity)


@cache
def _fonts(with_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_system, font_paths=[str(FONT_FOLDER)])


def typeset(
    template: bytes, data: Data, text: str, kind: Kind, ppi: float = 144, folder: str = "."
) -> bytes:
    """Run Typst on a template, which reads `data`, and from it the `language` of the moment.

    `text` is all that will be printed. System fonts are used only if ours cannot show it.
    """
    missing = missing_characters(text)
    for character in missing:
        refuse_if_no_font_has(character)
    inputs = {"data": json.dumps({**data, "language": voice().language})}
    try:
        source = Path(__file__).with_name("art.typ").read_bytes() + template
        compiler = typst.Compiler(source, root=Path(folder), font_paths=_fonts(bool(missing)))
        made = compiler.compile(format=kind, ppi=ppi, sys_inputs=inputs)
    except typst.TypstError as error:
        raise BuildError(f"The {kind.upper()} could not be made: {error.message}.") from error
    assert isinstance(made, bytes), "a picture is one page"
    return made


@cache
def refuse_if_no_font_has(character: str) -> None:
    """Refuse a character that would be printed as an empty box."""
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
