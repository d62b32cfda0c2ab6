"""A PowerPoint deck: a 16:9 slide for each frame, with its caption as the slide's title."""

import io
from dataclasses import replace
from datetime import datetime
from typing import Any
from zipfile import ZipFile

from pptx import Presentation
from pptx.util import Emu, Pt

from gametree.common.archives import zipped
from gametree.common.words import sentences, voice
from gametree.drawing.figure import Figure
from gametree.drawing.formats.svg import MARGIN
from gametree.drawing.formats.typeset import png_file
from gametree.drawing.formats.words import printable, text_alternative
from gametree.drawing.mathematics import runs

_WIDTH, _HEIGHT, _EDGE, _CAPTION = 960, 540, 24, 72  # in points
_MOST_ENLARGED = 1.7  # points for a pixel of the drawing
_SHARPNESS = 2560 / _WIDTH  # pixels for a point: more than a projector has
_TITLE_ONLY = 5  # among the layouts of the empty deck
_DATE = datetime(2000, 1, 1)  # so that the same figure gives the same bytes


def pptx_file(*figures: Figure) -> bytes:
    deck = _empty_deck(printable(figures[0].title))
    width, height = (figures[0].uncaptioned or figures[0].placed).size(MARGIN)
    room = _HEIGHT - _CAPTION - 2 * _EDGE
    scale = min(_MOST_ENLARGED, (_WIDTH - 2 * _EDGE) / width, room / height)
    width, height = width * scale, height * scale
    place = (_WIDTH - width) / 2, _EDGE + _CAPTION + (room - height) / 2, width, height
    for figure in figures:
        slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
        _write(slide.shapes.title.text_frame.paragraphs[0], figure.caption or figure.title)
        bare = replace(figure, placed=figure.uncaptioned or figure.placed)
        png = png_file(bare, sharpness=scale * _SHARPNESS)
        picture = slide.shapes.add_picture(io.BytesIO(png), *map(Pt, place))
        picture.element.nvPicPr.cNvPr.set("descr", printable(_described(figure)))
    deck.save(file := io.BytesIO())
    with ZipFile(file) as dated:  # packed again, so that the same figure gives the same bytes
        return zipped({name: dated.read(name) for name in dated.namelist()})


def _described(figure: Figure) -> str:
    """A picture's text alternative. A frame's own is only its caption, so its tree comes first."""
    if figure.caption and figure.diagram:
        return sentences(text_alternative(figure.title, figure.diagram), figure.alt)
    return figure.alt


def _empty_deck(title: str) -> Any:
    """A 16:9 deck without slides, with no author and a fixed date."""
    deck: Any = Presentation()
    stretch = Pt(_WIDTH) / deck.slide_width  # python-pptx starts from 4:3
    deck.slide_width, deck.slide_height = Pt(_WIDTH), Pt(_HEIGHT)
    del deck.element.sldSz.attrib["type"]
    for layout in [deck.slide_master, *deck.slide_layouts]:
        for shape in (each for each in layout.placeholders if each.element.xfrm is not None):
            shape.left, shape.width = Emu(shape.left * stretch), Emu(shape.width * stretch)
    heading = deck.slide_layouts[_TITLE_ONLY].placeholders[0]
    place = _EDGE, _EDGE, _WIDTH - 2 * _EDGE, _CAPTION
    heading.left, heading.top, heading.width, heading.height = map(Pt, place)
    about = deck.core_properties
    about.title, about.created, about.modified = title[:255], _DATE, _DATE
    about.language = voice().language
    for default in deck.element.xpath("//*[@lang]"):  # for text that is typed in later
        default.set("lang", about.language)
    about.author = about.last_modified_by = about.comments = ""
    return deck


def _write(paragraph: Any, words: str) -> None:
    """Put words into a slide's title, with their subscripts and superscripts."""
    for text, level in runs(words):
        run = paragraph.add_run()
        run.text, run.font.size = printable(text), Pt(24 if len(words) < 150 else 18)
        run.font._element.set("lang", voice().language)
        if level:
            run.font._element.set("baseline", "30000" if level > 0 else "-25000")
