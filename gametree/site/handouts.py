"""The ready-made worksheets and keys of the lessons."""

from collections.abc import Iterator
from functools import cache, partial

from gametree import worksheets
from gametree.setting_up import set_up
from gametree.site.project import File
from gametree.tasks.options import Options, Paper
from gametree.worksheets.exercises import Exercise

_VARIANTS = 4
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


def handout_files() -> Iterator[File]:
    for kind, title in worksheets.TITLES.items():
        exercises = _exercises(kind=kind, variants=_VARIANTS)
        yield from _handout(kind, title, f"{_VARIANTS} variants, one to a page", exercises)
    exercises = [
        *_exercises(game="sticks-misere:3", position="7", merge=True),
        *_exercises(game="sticks-misere:3", position="13", merge=True, ratings="pn"),
        *_exercises(game="nim", position="2,2", merge=True, ratings="grundy"),
    ]
    yield from _handout("nim", "Who wins at Nim?", "One heap, a row, then two piles", exercises)


def _exercises(**options: object) -> list[Exercise]:
    return worksheets.choose_exercises(set_up("worksheet", options))


def _handout(name: str, title: str, contents: str, exercises: list[Exercise]) -> Iterator[File]:

    @cache  # one call makes both sheet and key
    def worksheet(paper: Paper) -> worksheets.Worksheet:
        options = Options("worksheet", paper=paper, title=title)
        return worksheets.typeset_sheet_and_key(exercises, options)

    def pdf(paper: Paper, is_key: bool) -> bytes:
        return worksheet(paper).key if is_key else worksheet(paper).sheet

    links = ""
    for paper, paper_name in _PAPERS.items():
        stem = f"downloads/worksheets/{name}-{paper}"
        yield f"docs/{stem}.pdf", partial(pdf, paper, is_key=False)
        yield f"docs/{stem}-key.pdf", partial(pdf, paper, is_key=True)
        links += (
            f'<p class="downloads"><a href="{stem}.pdf">Sheet, {paper_name}</a> '
            f'<a href="{stem}-key.pdf">Key, {paper_name}</a></p>'
        )
    yield f"docs/assets/sheet-{name}.png", partial(worksheets.sheet_preview, exercises[0], title)
    height = 93 if exercises[0].sheet.landscape else 187
    yield (
        f"generated/sheets/{name}.html",
        f'<div class="handout"><img src="assets/sheet-{name}.png" loading="lazy" width="132" '
        f'height="{height}" alt="The first page of the worksheet"><div><p><strong>{title}</strong>'
        f" <br>{contents}</p>{links}</div></div>\n",
    )
