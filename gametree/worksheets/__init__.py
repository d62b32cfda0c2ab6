"""Worksheets and their keys, as PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from gametree.common.files import file_kind, named_file, write_files
from gametree.common.words import Voice, phrase, said, say, speaking, voice
from gametree.drawing.formats.styles import PAPER
from gametree.drawing.formats.svg import standalone_svg, text_in
from gametree.drawing.formats.typeset import art_of, typeset
from gametree.drawing.mathematics import runs
from gametree.errors import InputError, LimitError, note, option
from gametree.game import counted
from gametree.languages import voice_of
from gametree.tasks.needs import IMPARTIAL, NUMBER_TREE, ONE_NUMBER, PAYOFFS, RULES, require
from gametree.tasks.options import NUMBER_SHEETS, PAYOFF_SHEET, Options, Paper, SheetKind
from gametree.tasks.task import Task
from gametree.worksheets.exercises import Answer, Exercise, make_exercise
from gametree.worksheets.payoff_sheets import seeded_games
from gametree.worksheets.picking import seeded_exercises
from gametree.worksheets.picking_impartial import seeded_labellings
from gametree.worksheets.picking_numbers import seeded_trees

MAX_VARIANTS = 60
MAX_TITLE = 120
TITLES: dict[SheetKind, str] = {
    "rate": phrase("Rate the tree"),
    "complete": phrase("Complete the tree"),
    "symmetry": phrase("Which moves are the same?"),
    "minimax": phrase("Minimax"),
    "alpha-beta": phrase("Alpha-beta search"),
    "backward-induction": phrase("Backward induction"),
}
_VARIANT, _PAGE = phrase("Variant {number} of {pages}"), phrase("Page {number} of {pages}")


@dataclass(frozen=True, repr=False)
class Worksheet:
    """A sheet and its key, as the bytes of two PDFs with a page for each variant."""

    sheet: bytes
    key: bytes
    _exercises: Sequence[Exercise]
    _first_page: Callable[[], bytes]

    def __repr__(self) -> str:
        return f"<Worksheet: {self._exercises[0].kind}, {counted(len(self._exercises), 'variant')}>"

    def _repr_png_(self) -> bytes:
        return self._first_page()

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


def make_worksheet(task: Task) -> Worksheet:
    with speaking(voice_of(task.options)):
        return typeset_sheet_and_key(choose_exercises(task), task.options)


def choose_exercises(task: Task) -> list[Exercise]:
    """Make a page for each variant: of the position and its images, or else as the seed picks."""
    game, options = task.game, task.options
    kind, variants = options.kind, options.variants
    if kind == PAYOFF_SHEET:
        require(game, PAYOFFS)
    else:
        require(game, ONE_NUMBER, NUMBER_TREE if kind in NUMBER_SHEETS else RULES)
    if not options.has_turns:
        require(game, IMPARTIAL)
    if not 1 <= variants <= MAX_VARIANTS:
        raise LimitError(
            f"A worksheet has 1 to {MAX_VARIANTS} variants. Change {option('variants')}."
        )
    if options.is_seeded and game.kind.typed:
        pick = seeded_games if kind == PAYOFF_SHEET else seeded_trees
        return [make_exercise(task._replace(root=root)) for root in pick(task)]
    if options.is_seeded and kind != PAYOFF_SHEET:
        return seeded_exercises(task) if options.has_turns else seeded_labellings(task)
    if game.outcome(task.root) is not None:
        raise InputError("That game is over, so there is no tree. Choose an earlier position.")
    images = list(dict.fromkeys(game.images(task.root)))
    if len(images) < variants:
        remedy = f"Use {option('variants', len(images))}"
        if game.kind.typed or not (kind == PAYOFF_SHEET or (options.merge and options.has_turns)):
            remedy += ", or leave out the position and let the seed pick"
        few = counted(len(images), "variant")
        raise InputError(f"Turning and mirroring gives this position only {few}. {remedy}.")
    made = [make_exercise(task._replace(root=image)) for image in images[:variants]]
    if kind == "alpha-beta" and len({len(each.answer().cut_leaves or []) for each in made}) > 1:
        note("The mirrored tree has other cuts, so the variants are not equally hard.")
    return made


def typeset_sheet_and_key(exercises: Sequence[Exercise], options: Options) -> Worksheet:
    """Make both PDFs. No answer is embedded in the sheet."""
    title = said(TITLES[exercises[0].kind]) if options.title is None else options.title
    if len(title) > MAX_TITLE or len(title.splitlines()) > 2:
        raise LimitError(f"A title has at most {MAX_TITLE} characters on two lines. Shorten it.")
    sheets = [each._replace(code="") for each in exercises] if options.no_code else exercises
    key = _print(exercises, options.paper, title, is_key=True)
    first_page = partial(sheet_preview, sheets[0], title, options.paper, voice(), ppi=84)
    return Worksheet(_print(sheets, options.paper, title, is_key=False), key, exercises, first_page)


def sheet_preview(
    exercise: Exercise, title: str, paper: Paper = "a4", own: Voice | None = None, ppi: float = 48
) -> bytes:
    """A small PNG of the sheet, in its `own` language."""
    with speaking(own or voice()):
        return _print([exercise], paper, title, is_key=False, kind="png", ppi=ppi)


def _print(
    exercises: Sequence[Exercise],
    paper: Paper,
    title: str,
    is_key: bool,
    kind: Literal["pdf", "png"] = "pdf",
    ppi: float = 48,
) -> bytes:
    """Typeset the pages of the sheet, or of its key."""
    pages, all_text = [], title
    # Pages of different games are not variants of each other.
    numbered = _VARIANT if len({each.about for each in exercises}) == 1 else _PAGE
    for number, exercise in enumerate(exercises, 1):
        page = exercise.key if is_key else exercise.sheet
        place = said(numbered, number=number, pages=len(exercises)) if len(exercises) > 1 else ""
        text = [*runs(page.text)]
        svg = standalone_svg(page.placed, "", "", PAPER, margin=0)
        all_text += (
            text_in(svg) + "".join(run for run, _ in text) + exercise.code + exercise.about + place
        )
        pages.append(
            {
                "drawing": art_of(svg),
                "width": page.placed.width * page.millimetres,
                "landscape": page.landscape,
                "about": exercise.about,
                "text": text,
                "place": place,
                "code": exercise.code,
            }
        )
    words = {"code": say("Code:"), "corner": say("Answer key") if is_key else say("Name")}
    all_text += "".join(words.values())
    data = {"title": title, "paper": paper, "is_key": is_key, "pages": pages, **words}
    data["language"] = voice().language
    return typeset(Path(__file__).with_name("sheet.typ").read_bytes(), data, all_text, kind, ppi)
