"""The table of a game of two players, as textbooks print it. The first player chooses the row."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.typeface import text_width
from gametree.drawing.shapes import AnyShape, Contour, Group, Rectangle, Text, segment

_SIZE, _ROW, _HEADING, _PAD = 13, 36, 22, 12


class Cell(NamedTuple):
    """What a pair of strategies pays, and which of the two is a best response to the other."""

    payoffs: Sequence[str]
    is_best: Sequence[bool]


def matrix(
    players: Sequence[str], rows: Sequence[str], columns: Sequence[str], cells: Sequence[Cell]
) -> Placed:
    """Lay out the cells, given row by row, under and beside the names of their strategies."""
    half = _widest([text for cell in cells for text in cell.payoffs]) + _PAD + 6
    width = max(2 * half, _widest(columns) + _PAD, _widest(players[1:]) / len(columns))
    left, top = _widest(players[:1]) + _widest(rows) + 2 * _PAD, 2 * _HEADING
    right, bottom = left + width * len(columns), top + _ROW * len(rows)
    shapes: list[AnyShape] = [
        Text(players[0], 0, (top + bottom) / 2, _SIZE, "strong player-1", "start"),
        Text(players[1], (left + right) / 2, _HEADING / 2, _SIZE, "strong player-2"),
    ]
    for index, name in enumerate(rows):
        x = left - 8 - text_width(name, _SIZE)
        shapes.append(Text(name, x, top + _ROW * (index + 0.5), _SIZE, "strategy", "start"))
    for index, name in enumerate(columns):
        shapes.append(Text(name, left + width * (index + 0.5), 1.5 * _HEADING, _SIZE, "strategy"))
    for index, cell in enumerate(cells):
        row, column = divmod(index, len(columns))
        middle = left + width * (column + 0.5), top + _ROW * (row + 0.5)
        shapes.append(Group([*_cell(cell, width)], *middle, "cell"))
    return Placed(right + 1, bottom + 1, shapes)


def _cell(cell: Cell, width: float) -> Iterator[AnyShape]:
    """A cell, round its middle. Two best responses are an equilibrium, which gets a box."""
    yield Rectangle("grid", -width / 2, -_ROW / 2, width, _ROW)
    if all(cell.is_best):
        yield Rectangle("halo equilibrium", 4 - width / 2, 4 - _ROW / 2, width - 8, _ROW - 8, 3)
    yield Text(",", -1, -1, _SIZE)
    for player, (text, is_best) in enumerate(zip(*cell, strict=True), 1):
        length = text_width(text, _SIZE, bold=True)
        start = -4 - length if player == 1 else 5
        yield Text(text, start, -1, _SIZE, f"payoff strong player-{player}", "start")
        if is_best:
            yield Contour("underline", segment(start, 7.5, start + length, 7.5))


def _widest(texts: Sequence[str]) -> float:
    return max(text_width(text, _SIZE, bold=True) for text in texts)
