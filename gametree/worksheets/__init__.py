"""Worksheets and papers with their keys: as PDF or LaTeX, or as a quiz that marks itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gametree.common.files import file_kind, named_file, write_files
from gametree.common.words import Voice, phrase, said, speaking, voice
from gametree.errors import LimitError, option
from gametree.game import counted
from gametree.languages import voice_of
from gametree.quizzes.formats import QUIZ_FORMATS
from gametree.tasks.options import Options, SheetKind
from gametree.tasks.task import Task
from gametree.worksheets.assignment import Assignment
from gametree.worksheets.choosing import choose_exercises
from gametree.worksheets.exercises import Answer, Exercise
from gametree.worksheets.page import key_path
from gametree.worksheets.tex import tex_files

MAX_VARIANTS = 60
MAX_TITLE = 120
MAX_TASK = 600
SHEET_ENDINGS = ("pdf", "tex", *QUIZ_FORMATS)
TITLES: dict[SheetKind, str] = {
    "rate": phrase("Rate the tree"),
    "complete": phrase("Complete the tree"),
    "symmetry": phrase("Which moves are the same?"),
    "minimax": phrase("Minimax"),
    "alpha-beta": phrase("Alpha-beta search"),
    "backward-induction": phrase("Backward induction"),
}


@dataclass(frozen=True, repr=False)
class Worksheet:
    """A question or a paper in all its variants, which can be saved in any format."""

    assignment: Assignment
    _voice: Voice

    def __repr__(self) -> str:
        first = self.assignment.questions[0]
        return f"<Worksheet: {first[0].kind}, {counted(len(first), 'variant')}>"

    def _repr_png_(self) -> bytes:
        from gametree.worksheets.pdf import preview

        with speaking(self._voice):
            return preview(self.assignment, ppi=84)

    @cached_property
    def sheet(self) -> bytes:
        """The PDF for students, with all variants."""
        return self._printed(is_key=False)

    @cached_property
    def key(self) -> bytes:
        return self._printed(is_key=True)

    @property
    def answers(self) -> list[Answer]:
        return [each.answer() for own in self.assignment.questions for each in own]

    def save(self, path: str | Path) -> list[Path]:
        """Write the files that the name's ending asks for, all or none, and give their paths."""
        files = self.files(named_file(path, "sheet.pdf"))
        write_files(files)
        return list(files)

    def files(self, path: Path) -> dict[Path, bytes]:
        """What `save` would write, by path."""
        kind = file_kind(path, *SHEET_ENDINGS)
        if kind == "pdf":
            return {path: self.sheet, key_path(path): self.key}
        with speaking(self._voice):
            if kind == "tex":
                return tex_files(self.assignment, path)
            return {path: QUIZ_FORMATS[kind](self.assignment.quiz(), lambda f: f.render("png"))}

    def _printed(self, is_key: bool) -> bytes:
        from gametree.worksheets.pdf import printed  # the studio has no Typst

        with speaking(self._voice):
            return printed(self.assignment, is_key)


def make_worksheet(task: Task) -> Worksheet:
    require_within_limits(task.options)
    with speaking(voice_of(task.options)):
        return worksheet_of([choose_exercises(task)], task.options)


def worksheet_of(
    questions: Sequence[Sequence[Exercise]], options: Options, is_paper: bool = False
) -> Worksheet:
    """Put questions under one title, in the language of the moment."""
    usual = phrase("Game trees") if is_paper else TITLES[questions[0][0].kind]
    title = said(usual) if options.title is None else options.title
    return Worksheet(Assignment(title, questions, options, is_paper), voice())


def require_within_limits(options: Options) -> None:
    """Refuse too many variants, and words that a page has no room for."""
    title = options.title or ""
    if not 1 <= options.variants <= MAX_VARIANTS:
        raise LimitError(
            f"A worksheet has 1 to {MAX_VARIANTS} variants. Change {option('variants')}."
        )
    if len(title) > MAX_TITLE or len(title.splitlines()) > 2:
        raise LimitError(f"A title has at most {MAX_TITLE} characters on two lines. Shorten it.")
    if len(options.task or "") > MAX_TASK:
        raise LimitError(f"{option('task')} has at most {MAX_TASK} characters. Shorten it.")
