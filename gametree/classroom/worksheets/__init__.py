"""Worksheets and their keys, as PDF."""

from pathlib import Path
from typing import Literal

from gametree.analysis.search import Equal
from gametree.classroom.worksheets.exercises import Exercise, Kind, make_exercise
from gametree.classroom.worksheets.picking import seeded_exercises
from gametree.drawing.formats.styles import PAPER
from gametree.drawing.formats.svg import standalone_svg, text_in
from gametree.drawing.formats.typeset import typeset
from gametree.errors import InputError, LimitError, option
from gametree.game import AnyGame, Position, counted

Paper = Literal["a4", "letter"]
MAX_VARIANTS = 60
MAX_TITLE = 120
TITLES: dict[Kind, str] = {
    "rate": "Rate the tree",
    "complete": "Complete the tree",
    "symmetry": "Which moves are the same?",
    "alpha-beta": "Alpha-beta search",
}


def usual_game(kind: Kind) -> str:
    return "numbers" if kind == "alpha-beta" else "tictactoe"


def choose_exercises(
    kind: Kind,
    game: AnyGame,
    position: Position | None = None,
    seed: int = 1,
    variants: int = 1,
    equal: Equal = "cut",
) -> list[Exercise]:
    """The position with its turns and mirrors, or without one, positions that the seed picks."""
    if game.scored != (kind == "alpha-beta"):
        raise InputError(
            "The alpha-beta worksheet is for number trees, and only it is. Use alpha-beta with a "
            "number tree, or rate, complete or symmetry with another game."
        )
    if not 1 <= variants <= MAX_VARIANTS:
        raise LimitError(
            f"A worksheet has 1 to {MAX_VARIANTS} variants. Change {option('variants')}."
        )
    if position is None:
        return seeded_exercises(kind, game, seed, variants, equal)
    if game.outcome(position) is not None:
        raise InputError("That game is over, so there is no tree. Choose an earlier position.")
    images = list(dict.fromkeys(game.images(position)))
    if len(images) < variants:
        raise InputError(
            f"Turning and mirroring gives this position only {counted(len(images), 'variant')}. "
            f"Use {option('variants', len(images))}, "
            "or leave out the position and let the seed pick."
        )
    return [make_exercise(kind, game, image, equal) for image in images[:variants]]


def sheet_and_key(
    exercises: list[Exercise], paper: Paper = "a4", title: str | None = None
) -> tuple[bytes, bytes]:
    """Two PDFs with a page for each exercise. The sheet's data holds no answer."""
    title = TITLES[exercises[0].kind] if title is None else title
    if len(title) > MAX_TITLE or len(title.splitlines()) > 2:
        raise LimitError(f"A title has at most {MAX_TITLE} characters on two lines. Shorten it.")
    return _print(exercises, paper, title, False), _print(exercises, paper, title, is_key=True)


def sheet_preview(exercise: Exercise, title: str | None = None) -> bytes:
    """A small PNG of the sheet."""
    return _print([exercise], "a4", title or TITLES[exercise.kind], is_key=False, kind="png")


def _print(
    exercises: list[Exercise],
    paper: Paper,
    title: str,
    is_key: bool,
    kind: Literal["pdf", "png"] = "pdf",
) -> bytes:
    pages, printed = [], title
    for exercise in exercises:
        side = exercise.key if is_key else exercise.sheet
        svg = standalone_svg(side.placed, "", "", PAPER, margin=0)
        printed += text_in(svg) + side.text + exercise.code + exercise.about
        pages.append(
            {
                "svg": svg,
                "width": side.placed.width * side.millimetres,
                "landscape": side.landscape,
                "about": exercise.about,
                "text": side.text,
                "code": exercise.code,
            }
        )
    data = {"title": title, "paper": paper, "is_key": is_key, "pages": pages}
    return typeset(Path(__file__).with_name("sheet.typ").read_bytes(), data, printed, kind, 48)
