"""Choosing among the layouts of a tree: redraw, don't shrink."""

import math
from collections.abc import Iterator

from gametree.drawing.cards import NOTE_SIZE
from gametree.drawing.diagram import Diagram
from gametree.drawing.gathered import Gathered
from gametree.drawing.layered import draw_down, draw_right
from gametree.drawing.svg import Drawing, paragraph, stacked
from gametree.errors import BuildError

MOST_ELONGATED = 2.8  # under 3:1, with a footer or a margin added
_SLIDE = 1.5
_BOARD = 52
_MOST_IN_A_ROW = 32


def arrange(diagram: Diagram) -> Drawing:
    """For a file of any size: the root on top if that is legible, and otherwise gathered."""
    if _breadth(diagram) <= _MOST_IN_A_ROW:
        drawing = draw_down(diagram, _BOARD, gap=8)
        if drawing.width <= MOST_ELONGATED * drawing.height or len(diagram.cards) == 1:
            return with_footer(drawing, diagram.footer)
        gaps = len(diagram.ply_labels) - 1
        flat = draw_down(diagram, _BOARD, gap=8, ply_gap=1).height
        ply_gap = 1 + (drawing.width / MOST_ELONGATED - flat) / gaps
        if ply_gap <= 140:
            return with_footer(draw_down(diagram, _BOARD, 8, ply_gap), diagram.footer)
    gathered = Gathered(diagram, _BOARD)

    def misfit(choice: tuple[int, int]) -> tuple[float, int, float]:
        width, height = gathered.extent(*choice)
        shape = max(width / height, height / width, MOST_ELONGATED)
        return shape, choice[1], abs(math.log(width / height / _SLIDE))

    most_columns = min(len(gathered.branches), 30)
    choices = [(c, gap) for c in range(1, most_columns + 1) for gap in (56, 100, 180, 320, 600)]
    return with_footer(gathered.draw(*min(choices, key=misfit)), diagram.footer)


def fit_width(diagram: Diagram, width: float, least_board: int) -> Drawing:
    """For a column of text: the first layout that fits with boards of a legible size."""
    for drawing in _candidates(diagram, width, least_board):
        if drawing.width <= width:
            return with_footer(drawing, diagram.footer, width)
    raise BuildError(f"A tree of {len(diagram.cards)} nodes does not fit {width} px. Draw fewer.")


def _candidates(diagram: Diagram, width: float, least: int) -> Iterator[Drawing]:
    breadth = _breadth(diagram)
    sizes = [size for size in (64, 56, 50, 46, 42, 38, 34, 32, 30) if size >= least]
    for size in sizes:
        if size >= 34 and breadth * size * 0.6 < width:
            for gap in (28, 14, 5) if size >= 56 else (14, 5):
                yield draw_down(diagram, size, gap)
    if breadth <= 16:
        yield from (draw_right(diagram, size, ply_gap=size * 0.8) for size in sizes if size <= 50)
    for size in sizes:
        tight = size < 40
        yield Gathered(diagram, size, 3 if tight else 8).draw(1, 14 if tight else 40)


def _breadth(diagram: Diagram) -> int:
    return sum(not card.children for card in diagram.cards.values())


def with_footer(drawing: Drawing, footer: str, most_width: float = math.inf) -> Drawing:
    if not footer:
        return drawing
    width = min(max(drawing.width, 340), most_width)
    return stacked([drawing, paragraph(footer, width, NOTE_SIZE)], 9)
