"""Sheets, papers and their keys, typeset. No answer is embedded in a sheet."""

from pathlib import Path
from typing import Any

from gametree.common.words import say
from gametree.drawing.formats.styles import PAPER
from gametree.drawing.formats.svg import standalone_svg, text_in
from gametree.drawing.formats.typeset import Kind, art_of, typeset
from gametree.drawing.mathematics import runs
from gametree.worksheets.assignment import Assignment
from gametree.worksheets.page import LEAST_SCALE


def printed(assignment: Assignment, is_key: bool, kind: Kind = "pdf", ppi: float = 48) -> bytes:
    """Typeset every variant of the sheet, or of its key."""
    words = {"code": say("Code:"), "corner": say("Answer key") if is_key else say("Name")}
    all_text, variants = [assignment.title, *words.values()], []
    for place, exercises in assignment.variants():
        questions: list[dict[str, Any]] = []
        for exercise in exercises:
            page = exercise.key if is_key else exercise.sheet
            code = "" if assignment.options.no_code and not is_key else exercise.code
            svg = standalone_svg(page.placed, "", "", PAPER, margin=0)
            # On a paper, trees are no larger than writing needs, so that small ones share a page.
            scale = min(page.millimetres, LEAST_SCALE) if assignment.is_paper else page.millimetres
            text = [*runs(page.text)]
            all_text += [text_in(svg), *(run for run, _ in text), code, exercise.about, place]
            drawing = {"drawing": art_of(svg), "width": page.placed.width * scale}
            own = {"landscape": page.landscape, "about": exercise.about, "text": text, "code": code}
            questions.append(drawing | own)
        variants.append({"place": place, "questions": questions})
    data = {"title": assignment.title, "paper": assignment.options.paper, "variants": variants}
    flags = {"is_key": is_key, "is_paper": assignment.is_paper}
    template = Path(__file__).with_name("sheet.typ").read_bytes()
    return typeset(template, {**data, **flags, **words}, "".join(all_text), kind, ppi)


def preview(assignment: Assignment, ppi: float = 48) -> bytes:
    """A small PNG of the first question's sheet."""
    first = assignment._replace(questions=[assignment.questions[0][:1]])
    return printed(first, is_key=False, kind="png", ppi=ppi)
