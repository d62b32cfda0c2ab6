"""Fitting a drawing on a page, large enough to write on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from gametree.analysis.merged import merge_tree
from gametree.analysis.tree import Tree, grow_tree
from gametree.common.words import sentences, voice
from gametree.drawing.diagram import AnyDiagram, Chooser, Dot, PlyLabel
from gametree.drawing.layouts.arcs import in_one_row
from gametree.drawing.layouts.centipede import centipede, joints_of
from gametree.drawing.layouts.extensive import extensive
from gametree.drawing.layouts.layered import downwards, rightwards
from gametree.drawing.layouts.merged import merged
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.views.questions import Question
from gametree.errors import LimitError, option
from gametree.reading.trees.shapes import read_shape
from gametree.tasks.task import Task

# Millimetres under the heading that both A4 and Letter have.
PORTRAIT, LANDSCAPE = (186, 200), (255, 141)
LEAST_SCALE, _MOST_SCALE = 0.3, 0.48  # millimetres to a unit of the drawing
# At the least scale the lines of a board to fill in span 18.3 mm, and one to read 11.5 mm.
BOARD_TO_FILL, BOARD_TO_READ = 70, 44
MOST_NODES = 80
_FOR_LONGER_WORDS = 0.85
_LEAST_FOR_NUMBERS = 0.24  # a tree with only boxes to write in may be smaller

Layout = Callable[[AnyDiagram, float, float, float], Placed]
# Each with whether the page is on its side.
_TREES: list[tuple[Layout, bool]] = [(downwards, False), (downwards, True), (rightwards, False)]
_MERGED: list[tuple[Layout, bool]] = [
    (lambda diagram, size, _, ply_gap: merged(diagram, size, 30, ply_gap), False),
    (lambda diagram, size, _, ply_gap: merged(diagram, size, 20, ply_gap + 20, down=False), True),
]
_DOTS: list[tuple[Layout, bool]] = [
    (lambda diagram, _, __, ply_gap: extensive(diagram, 20, ply_gap * 0.6 + 8), False),
    (lambda diagram, _, __, ply_gap: extensive(diagram, 8, ply_gap * 0.4 + 8), True),
    (lambda diagram, _, __, ply_gap: extensive(diagram, 8, ply_gap, down=False), False),
]
_CENTIPEDE: list[tuple[Layout, bool]] = [
    (lambda diagram, *_: centipede(diagram, 10), True),
    (lambda diagram, *_: centipede(diagram, 8, down=True), False),
]
_ROW: list[tuple[Layout, bool]] = [(lambda diagram, size, *_: in_one_row(diagram, size, 2), True)]


class Printout(NamedTuple):
    """What is printed on a sheet, or on its key."""

    text: str
    placed: Placed
    landscape: bool = False

    @property
    def millimetres(self) -> float:
        """How large a unit of the drawing is printed."""
        width, height = LANDSCAPE if self.landscape else PORTRAIT
        return min(_MOST_SCALE, width / self.placed.width, height / self.placed.height)


def too_big_for_the_page() -> LimitError:
    return LimitError(
        "That tree is too big for a page with room to write. Choose a position nearer the end "
        "(about 14 leaves fit to rate, 10 to complete, and 27 in a number tree), "
        f"give the seed a smaller {option('shape')}, or use `gametree draw` for a poster."
    )


def whole_tree(task: Task) -> Tree:
    """The tree of an exercise, or a refusal if it cannot fit a page."""
    try:
        if task.options.merge:
            return merge_tree(task.game, task.root, None, False, MOST_NODES, task.options.has_turns)
        return grow_tree(task.game, task.root, None, False, MOST_NODES)
    except LimitError:
        raise too_big_for_the_page() from None


def seeded_shape(task: Task, usual: Sequence[int]) -> Sequence[int]:
    """The children on each level of a tree that the seed is to fill, if it can fit a page."""
    levels = usual if task.options.shape is None else read_shape(task.options.shape)
    if sum(prod(levels[:depth]) for depth in range(len(levels) + 1)) > MOST_NODES:
        raise too_big_for_the_page()
    return levels


def fit_pair(question: Question, board: float) -> tuple[Printout, Printout]:
    """Arrange the sheet, upright if it can be, and the key in the same way."""
    task, sheet = sentences(question.instruction, question.convention), question.diagram
    answer, key = question.answer, question.key
    # Where room is short, "Player 1 to move" gives way to "Player 1".
    attempts = [(False, LEAST_SCALE), (True, LEAST_SCALE)]
    if isinstance(sheet.nodes[sheet.root].face, Chooser | Dot) or sheet.row:
        attempts.append((True, _LEAST_FOR_NUMBERS))
    if voice().translations:  # longer words must not push a tree off the page
        attempts.append((True, attempts[-1][1] * _FOR_LONGER_WORDS))
    layouts = _ROW if sheet.row else _MERGED if sheet.merged else _TREES
    if sheet.has_dots:
        layouts = _CENTIPEDE if joints_of(sheet) else _DOTS
    for (brief, least), (layout, landscape) in product(attempts, layouts):
        if brief:
            sheet, key = _with_brief_labels(sheet), _with_brief_labels(key)
        tight = Printout(task, layout(sheet, board, 7, 26), landscape)
        if tight.millimetres >= least:
            sides = (Printout(task, layout(sheet, board, 7, gap), landscape) for gap in (70, 50))
            side = next((each for each in sides if each.millimetres == tight.millimetres), tight)
            answered = layout(key, board, 7, 26 if side is tight else 50)
            return side, Printout(answer, answered, landscape)
    raise too_big_for_the_page()


def _with_brief_labels(diagram: AnyDiagram) -> AnyDiagram:
    labels = [PlyLabel(ply, player or turn) for ply, turn, player in diagram.ply_labels]
    return replace(diagram, ply_labels=labels)


def key_path(sheet: Path) -> Path:
    return sheet.with_stem(f"{sheet.stem}-key")
