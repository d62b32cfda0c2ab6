"""The worksheets, keys and practice pages of the lessons, and their trees for a projector."""

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from gametree import api, worksheets
from gametree.drawing.frames import Frames
from gametree.quizzes.blanks import UnmarkableError
from gametree.quizzes.practice import practice_page
from gametree.setting_up import set_up
from gametree.site.catalogue.payoffs import SHOP, centipede
from gametree.site.project import File
from gametree.tasks.options import Options, Paper
from gametree.worksheets.assignment import Assignment
from gametree.worksheets.choosing import choose_exercises
from gametree.worksheets.exercises import Exercise
from gametree.worksheets.pdf import preview, printed

_VARIANTS = 4
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
# Each page of the sheet is also shown on the projector, so the two cannot differ.
_NIM_PAGES: dict[str, dict[str, Any]] = {
    "nim-1": {"game": "sticks-misere:3", "position": "7", "merge": True},
    "nim-2": {"game": "sticks-misere:3", "position": "13", "merge": True, "ratings": "pn"},
    "nim-3": {"game": "nim", "position": "2,2", "merge": True, "ratings": "grundy"},
}
_PROJECTED = {
    **_NIM_PAGES,
    "shop": {"game": "payoffs", "position": SHOP},
    "centipede": {"game": "payoffs", "position": centipede()},
}


def handout_files() -> Iterator[File]:
    for kind, title in worksheets.TITLES.items():
        exercises = _exercises(kind=kind, variants=_VARIANTS)
        yield from _handout(kind, title, f"{_VARIANTS} variants, one to a page", exercises)
    exercises = [each for options in _NIM_PAGES.values() for each in _exercises(**options)]
    yield from _handout("nim", "Who wins at Nim?", "One heap, a row, then two piles", exercises)
    for name, options in _PROJECTED.items():
        yield f"docs/downloads/steps/{name}.html", partial(_steps_page, options)


def _steps_page(options: dict[str, Any]) -> bytes:
    """A tree alone on a page. It opens unsolved, and no prose beside it gives the answer away."""
    steps = api.draw(**options, steps=True)
    assert isinstance(steps, Frames)
    (page,) = steps.files(Path("steps.html")).values()
    return page


def _exercises(**options: object) -> list[Exercise]:
    return choose_exercises(set_up("worksheet", options))


def _handout(name: str, title: str, contents: str, exercises: list[Exercise]) -> Iterator[File]:
    assignment = Assignment(title, [exercises], Options("worksheet"))
    links = ""
    for paper, paper_name in _PAPERS.items():
        stem = f"downloads/worksheets/{name}-{paper}"
        on_paper = assignment._replace(options=Options("worksheet", paper=paper))
        yield f"docs/{stem}.pdf", partial(printed, on_paper, is_key=False)
        yield f"docs/{stem}-key.pdf", partial(printed, on_paper, is_key=True)
        links += (
            f'<p class="downloads"><a href="{stem}.pdf">Sheet, {paper_name}</a> '
            f'<a href="{stem}-key.pdf">Key, {paper_name}</a></p>'
        )
    with contextlib.suppress(UnmarkableError):  # some sheets are drawn by hand
        page, quiz = f"downloads/practice/{name}.html", assignment.quiz()
        if len({each.about for each in exercises}) > 1:  # different games are no variants
            quiz = quiz._replace(questions=[[item] for item in quiz.questions[0]])
        yield f"docs/{page}", practice_page(quiz)
        links += f'<p class="downloads"><a href="{page}">Practise on a screen</a></p>'
    yield f"docs/assets/sheet-{name}.png", partial(preview, assignment)
    height = 93 if exercises[0].sheet.landscape else 187
    yield (
        f"generated/sheets/{name}.html",
        f'<div class="handout"><img src="assets/sheet-{name}.png" loading="lazy" width="132" '
        f'height="{height}" alt="The first page of the worksheet"><div><p><strong>{title}</strong>'
        f" <br>{contents}</p>{links}</div></div>\n",
    )
