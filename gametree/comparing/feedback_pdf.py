"""A page of feedback for each student of a class."""

from collections.abc import Sequence
from pathlib import Path

from gametree.analysis.limits import FEEDBACK_MEGABYTES, too_big
from gametree.comparing.feedback import Feedback
from gametree.drawing.formats.svg import text_in
from gametree.drawing.formats.typeset import art_of, refuse_if_no_font_has, typeset
from gametree.drawing.layouts.typeface import missing_characters
from gametree.errors import InputError, note


def feedback_pdf(results: Sequence[Feedback]) -> bytes:
    """Typeset the pages. Without a figure, which has the verdict at its top, that stands alone."""
    if sum(len(each.svg) for each in results) > FEEDBACK_MEGABYTES * 10**6:
        remedy = "Give a smaller tree, or split the folder."
        raise too_big("write as one PDF", FEEDBACK_MEGABYTES, "MB for all figures as SVG", remedy)
    pages, all_text = [], ""
    for name, fields, svg in results:
        texts = [name, fields["why"], "\n".join(fields.get("details", [])), svg]
        name, why, details, svg = map(_in_known_characters, texts)
        pages.append([name, why, details, art_of(svg) if svg else None])
        all_text += name + why + details + text_in(svg)
    data = {"pages": pages}
    return typeset(Path(__file__).with_name("feedback.typ").read_bytes(), data, all_text, "pdf")


def _in_known_characters(text: str) -> str:
    """Put ? for what no font has: one student's name or prints must not stop everybody's pages."""
    for character in missing_characters(text):
        try:
            refuse_if_no_font_has(character)
        except InputError as error:
            note(f"{error.template} It is printed as a question mark.")
            text = text.replace(character, "?")
    return text
