"""The ready-made worksheets and keys of the lessons."""

from collections.abc import Iterator
from functools import cache, partial

from gametree.games import load_game
from gametree.games.payoffs import PayoffTrees
from gametree.site.project import File
from gametree.tasks.options import NUMBER_SHEETS, PAYOFF_SHEET, Paper
from gametree.worksheets import (
    TITLES,
    choose_exercises,
    printed,
    sheet_preview,
)
from gametree.worksheets.exercises import Exercise, make_exercise

_VARIANTS = 4
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


def handout_files() -> Iterator[File]:
    """By path: the HTML for the lessons, and for each download a function that prints it."""
    games = dict.fromkeys(NUMBER_SHEETS, load_game("numbers"))
    games[PAYOFF_SHEET] = PayoffTrees(("Ann", "Bob"))
    for kind, title in TITLES.items():
        game = games.get(kind) or load_game("tictactoe")
        exercises = choose_exercises(kind, game, seed=1, variants=_VARIANTS)
        yield from _handout(kind, title, f"{_VARIANTS} variants, one to a page", exercises)
    sticks, nim = load_game("sticks-misere:3"), load_game("nim")
    exercises = [
        make_exercise("rate", sticks, sticks.parse("7"), merge=True),
        make_exercise("rate", sticks, sticks.parse("13"), merge=True, ratings="pn"),
        make_exercise("rate", nim, nim.parse("2,2"), merge=True, ratings="grundy"),
    ]
    yield from _handout("nim", "Who wins at Nim?", "One heap, a row, then two piles", exercises)


def _handout(name: str, title: str, contents: str, exercises: list[Exercise]) -> Iterator[File]:
    worksheet = cache(partial(printed, exercises, title=title))  # one call prints sheet and key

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
    yield f"docs/assets/sheet-{name}.png", partial(sheet_preview, exercises[0], title)
    height = 93 if exercises[0].sheet.landscape else 187
    yield (
        f"generated/sheets/{name}.html",
        f'<div class="handout"><img src="assets/sheet-{name}.png" loading="lazy" width="132" '
        f'height="{height}" alt="The first page of the worksheet"><div><p><strong>{title}</strong>'
        f" <br>{contents}</p>{links}</div></div>\n",
    )
