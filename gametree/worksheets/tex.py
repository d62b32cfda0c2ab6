"""Questions and their keys as LaTeX, to put into one's own exam."""

from collections.abc import Sequence
from pathlib import Path

from gametree.common.words import sentences
from gametree.drawing.figure import Figure
from gametree.drawing.formats.tex_text import as_latex, letters_for
from gametree.worksheets.assignment import Assignment
from gametree.worksheets.exercises import Exercise
from gametree.worksheets.page import key_path


def tex_files(assignment: Assignment, path: Path) -> dict[Path, bytes]:
    """A file and its key for each variant. They are numbered if there are several."""
    files = {}
    for number, (place, exercises) in enumerate(assignment.variants(), 1):
        own = path.with_stem(f"{path.stem}-{number}") if place else path
        files[own] = _tex(exercises, assignment.is_paper, is_key=False)
        files[key_path(own)] = _tex(exercises, assignment.is_paper, is_key=True)
    return files


def _tex(exercises: Sequence[Exercise], is_numbered: bool, is_key: bool) -> bytes:
    """Each question's words above its picture. The exam has its own heading, so there is none."""
    parts = []
    for number, exercise in enumerate(exercises, 1):
        page = exercise.key if is_key else exercise.sheet
        words = as_latex(sentences(exercise.about, page.text))
        words = f"\\noindent\\textbf{{{number}.}} {words}" if is_numbered else words
        picture = Figure(page.placed, "", "").render("tex").decode()
        parts.append(  # no page ends within the words, or between them and the picture
            f"{letters_for(words)}{{\\interlinepenalty=10000 {words}\\par}}\n"
            f"\\nopagebreak\\medskip{{\\centering\n{picture}\\par}}\\bigskip\n"
        )
    return "\n".join(parts).encode()
