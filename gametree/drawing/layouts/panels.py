"""The room that a picture needs, and where its cells are."""

from collections.abc import Iterable
from typing import NamedTuple

from gametree.drawing.diagram import Board, EmptyBoard, Face, Node, Token
from gametree.drawing.layouts.typeface import text_width
from gametree.game import NO_PICTURE, Cell, Picture

TEXT_SIZE, LINE_HEIGHT = 13, 16
_MONO_WIDTH = 0.61


class Panel(NamedTuple):
    """The box that a picture is drawn in. `size` is the width that a 3×3 board would have."""

    width: float
    height: float
    size: float

    @property
    def cell(self) -> float:
        """The side of one square."""
        return self.size * 0.29

    def centre(self, picture: Picture, cell: Cell) -> tuple[float, float]:
        """Where the middle of a cell is, with the picture centred in the panel."""
        rows, columns = dimensions(picture)
        return (
            self.width / 2 + (cell[1] + 0.5 - columns / 2) * self.cell,
            self.height / 2 + (cell[0] + 0.5 - rows / 2) * self.cell,
        )


def shared_panel(nodes: Iterable[Node], size: float) -> Panel:
    """One panel for all these nodes, so that rows line up, and a blank's size is no hint."""
    widths, heights = zip(*(_room_for(node.face, size) for node in nodes), strict=True)
    return Panel(max(widths), max(heights), size)


def _room_for(face: Face, size: float) -> tuple[float, float]:
    """The width and height that one face needs."""
    if isinstance(face, Token):
        return size, size
    picture = face.picture if isinstance(face, Board | EmptyBoard) else NO_PICTURE
    width, height = _extent(picture, size)
    least = size if isinstance(face, EmptyBoard) else 0  # room to write, however small the picture
    return max(width, least), max(height, least)


def _extent(picture: Picture, size: float) -> tuple[float, float]:
    rows, columns = dimensions(picture)
    if picture.kind == "text":
        widest = max((_line_width(line, rows > 1) for line in lines_of(picture)), default=0)
        least = max(size * 0.62, 26)
        return max(least, widest + 10), max(least, rows * LINE_HEIGHT + 10)
    if picture.kind == "sticks":
        return size * max(1, 0.2 + columns * 0.16), size * max(1, 0.13 + rows * 0.29)
    return size * (0.13 + columns * 0.29), size * (0.13 + rows * 0.29)


def dimensions(picture: Picture) -> tuple[int, int]:
    """How many rows and columns it has."""
    return len(picture.rows), max(map(len, picture.rows), default=0)


def lines_of(picture: Picture) -> list[str]:
    """The lines of a picture that is text."""
    return [" ".join(row).expandtabs(4) for row in picture.rows]


def _line_width(line: str, mono: bool) -> float:
    proportional = text_width(line, TEXT_SIZE, bold=True)
    return max(proportional, len(line) * TEXT_SIZE * _MONO_WIDTH) if mono else proportional
