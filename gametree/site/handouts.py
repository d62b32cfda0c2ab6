"""The ready-made worksheets and keys of the lessons."""

from collections.abc import Iterator

from gametree.classroom.worksheets import (
    TITLES,
    Paper,
    choose_exercises,
    printed,
    sheet_preview,
    usual_game,
)
from gametree.games import load_game

_VARIANTS = 4
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


def handout_files() -> Iterator[tuple[str, bytes | str]]:
    for kind, title in TITLES.items():
        exercises = choose_exercises(kind, load_game(usual_game(kind)), seed=1, variants=_VARIANTS)
        links = ""
        for paper, paper_name in _PAPERS.items():
            stem = f"downloads/worksheets/{kind}-{paper}"
            made = printed(exercises, paper)
            yield from [(f"docs/{stem}.pdf", made.sheet), (f"docs/{stem}-key.pdf", made.key)]
            links += (
                f'<p class="downloads"><a href="{stem}.pdf">Sheet, {paper_name}</a> '
                f'<a href="{stem}-key.pdf">Key, {paper_name}</a></p>'
            )
        yield f"docs/assets/sheet-{kind}.png", sheet_preview(exercises[0])
        yield (
            f"generated/sheets/{kind}.html",
            f'<div class="handout"><img src="assets/sheet-{kind}.png" loading="lazy" width="132" '
            f'height="187" alt="The first page of the worksheet"><div><p><strong>{title}</strong>'
            f"<br>{_VARIANTS} variants, one to a page</p>{links}</div></div>\n",
        )
