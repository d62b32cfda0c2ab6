"""Worksheets and their keys, as PDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gametree.analysis.search import Equal
from gametree.choices import Paper, SheetKind
from gametree.drawing.formats.styles import PAPER
from gametree.drawing.formats.svg import standalone_svg, text_in
from gametree.drawing.formats.typeset import typeset
from gametree.errors import InputError, LimitError, note, option
from gametree.files import file_kind, named_file, write_files
from gametree.game import AnyGame, Position, counted
from gametree.worksheets.exercises import (
    NUMBER_KINDS,
    Answer,
    Exercise,
    make_exercise,
)
from gametree.worksheets.picking import seeded_exercises
from gametree.worksheets.picking_numbers import seeded_trees

MAX_VARIANTS = 60
MAX_TITLE = 120
TITLES: dict[SheetKind, str] = {
    "rate": "Rate the tree",
    "complete": "Complete the tree",
    "symmetry": "Which moves are the same?",
    "minimax": "Minimax",
    "alpha-beta": "Alpha-beta search",
}


@dataclass(frozen=True, repr=False)
class Worksheet:
    """`sheet` and `key` are the bytes of two PDFs, with a page for each variant."""

    sheet: bytes
    key: bytes
    _exercises: Sequence[Exercise]

    def __repr__(self) -> str:
        return f"<Worksheet: {self._exercises[0].kind}, {counted(len(self._exercises), 'variant')}>"

    @property
    def answers(self) -> list[Answer]:
        return [exercise.answer() for exercise in self._exercises]

    def save(self, path: str | Path) -> list[Path]:
        """Writes NAME.pdf and NAME-key.pdf, both or neither, and gives their paths."""
        path = named_file(path, "sheet.pdf")
        files = self.files(path)
        write_files(files)
        return list(files)

    def files(self, path: Path) -> dict[Path, bytes]:
        file_kind(path, "pdf")
        return {path: self.sheet, key_path(path): self.key}


def key_path(sheet: Path) -> Path:
    return sheet.with_stem(f"{sheet.stem}-key")


def usual_game(kind: SheetKind) -> str:
    return "numbers" if kind in NUMBER_KINDS else "tictactoe"


def choose_exercises(
    kind: SheetKind,
    game: AnyGame,
    position: Position | None = None,
    seed: int = 1,
    variants: int = 1,
    equal: Equal = "cut",
    *,
    merge: bool = False,
    shape: Sequence[int] | None = None,
    min_first: bool = False,
) -> list[Exercise]:
    """The position with its turns and mirrors, or without one, positions that the seed picks.

    `shape` and `min_first` are for seeded number trees.
    """
    _require_fit(kind, game, merge, shape)
    if not 1 <= variants <= MAX_VARIANTS:
        raise LimitError(
            f"A worksheet has 1 to {MAX_VARIANTS} variants. Change {option('variants')}."
        )
    if position is None and merge:
        raise InputError(
            f"The seed picks only trees. With {option('merge', True)}, give a position."
        )
    if position is None and kind in NUMBER_KINDS:
        trees = seeded_trees(kind, game, seed, variants, equal, shape, min_first)
        return [make_exercise(kind, game, tree, equal) for tree in trees]
    if position is None:
        return seeded_exercises(kind, game, seed, variants)
    if game.outcome(position) is not None:
        raise InputError("That game is over, so there is no tree. Choose an earlier position.")
    images = list(dict.fromkeys(game.images(position)))
    if len(images) < variants:
        raise InputError(
            f"Turning and mirroring gives this position only {counted(len(images), 'variant')}. "
            f"Use {option('variants', len(images))}, "
            "or leave out the position and let the seed pick."
        )
    made = [make_exercise(kind, game, image, equal, merge) for image in images[:variants]]
    if kind == "alpha-beta" and len({len(each.answer().cut_leaves or []) for each in made}) > 1:
        note("The mirrored tree has other cuts, so the variants are not equally hard.")
    return made


def _require_fit(kind: SheetKind, game: AnyGame, merge: bool, shape: Sequence[int] | None) -> None:
    if game.kind.typed != (kind in NUMBER_KINDS):
        raise InputError(
            "The minimax and alpha-beta worksheets are for number trees, and only they are. Use "
            "those with a number tree, or rate, complete or symmetry with another game."
        )
    if shape and not game.kind.typed:
        raise InputError(
            f"{option('shape')} is for the minimax and alpha-beta sheets. Leave it out."
        )
    if merge and kind != "rate":
        raise InputError(f"{option('merge', True)} is for the rate sheet. Leave it out.")


def printed(
    exercises: Sequence[Exercise],
    paper: Paper = "a4",
    title: str | None = None,
    no_code: bool = False,
) -> Worksheet:
    """The sheet's data holds no answer."""
    title = TITLES[exercises[0].kind] if title is None else title
    if len(title) > MAX_TITLE or len(title.splitlines()) > 2:
        raise LimitError(f"A title has at most {MAX_TITLE} characters on two lines. Shorten it.")
    sheets = [each._replace(code="") for each in exercises] if no_code else exercises
    key = _print(exercises, paper, title, is_key=True)
    return Worksheet(_print(sheets, paper, title, is_key=False), key, exercises)


def sheet_preview(exercise: Exercise, title: str | None = None) -> bytes:
    """A small PNG of the sheet."""
    return _print([exercise], "a4", title or TITLES[exercise.kind], is_key=False, kind="png")


def _print(
    exercises: Sequence[Exercise],
    paper: Paper,
    title: str,
    is_key: bool,
    kind: Literal["pdf", "png"] = "pdf",
) -> bytes:
    pages, all_text = [], title
    for exercise in exercises:
        side = exercise.key if is_key else exercise.sheet
        svg = standalone_svg(side.placed, "", "", PAPER, margin=0)
        all_text += text_in(svg) + side.text + exercise.code + exercise.about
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
    return typeset(Path(__file__).with_name("sheet.typ").read_bytes(), data, all_text, kind, 48)
