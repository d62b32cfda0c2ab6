"""Drawing a game's picture of a position: a grid, pawns, sticks or text."""

from collections.abc import Iterator
from typing import NamedTuple

from gametree.drawing.fonts import text_width
from gametree.drawing.svg import element, label, n, segment
from gametree.game import Cell, Picture

_TEXT_SIZE, _LINE_HEIGHT = 13, 16
_MONO_WIDTH = 0.61


class Frame(NamedTuple):
    """The box that a picture is drawn in. `size` is the width that a 3×3 board would have."""

    width: float
    height: float
    size: float

    @property
    def cell(self) -> float:
        return self.size * 0.29

    def centre(self, picture: Picture, cell: Cell) -> tuple[float, float]:
        rows, columns = _shape(picture)
        return (
            self.width / 2 + (cell[1] + 0.5 - columns / 2) * self.cell,
            self.height / 2 + (cell[0] + 0.5 - rows / 2) * self.cell,
        )


def natural_frame(picture: Picture, size: float) -> Frame:
    rows, columns = _shape(picture)
    if picture.kind == "text":
        widest = max((_line_width(line, rows > 1) for line in _lines(picture)), default=0)
        least = max(size * 0.62, 26)
        return Frame(max(least, widest + 10), max(least, rows * _LINE_HEIGHT + 10), size)
    if picture.kind == "sticks":
        return Frame(size * max(1, 0.2 + columns * 0.16), size * max(1, 0.13 + rows * 0.29), size)
    return Frame(size * (0.13 + columns * 0.29), size * (0.13 + rows * 0.29), size)


def draw_picture(picture: Picture, frame: Frame, before: Picture | None = None) -> str:
    """With `before`, whatever the last move changed is marked."""
    if before is None or before.kind != picture.kind:
        before = picture
    card = element("rect", "card", width=frame.width, height=frame.height, rx=frame.size * 0.09)
    draw = {"text": _text, "sticks": _sticks}.get(picture.kind, _board)
    return card + "".join(draw(picture, frame, before))


def emptied(picture: Picture) -> Picture:
    """What is left for a student to fill in: a board's lines, or nothing."""
    if picture.kind in ("grid", "pawns"):
        return Picture([[""] * len(row) for row in picture.rows], picture.kind)
    return Picture((), picture.kind)


def picture_text(picture: Picture) -> str:
    if picture.kind == "text":
        return "\n".join(_lines(picture))
    return "\n".join(" ".join(mark or "·" for mark in row) or "·" for row in picture.rows)


def _shape(picture: Picture) -> tuple[int, int]:
    return len(picture.rows), max(map(len, picture.rows), default=0)


def _cells(picture: Picture) -> dict[Cell, str]:
    return {(r, c): mark for r, row in enumerate(picture.rows) for c, mark in enumerate(row)}


def _lines(picture: Picture) -> list[str]:
    return [" ".join(row).expandtabs(4) for row in picture.rows]


def _line_width(line: str, mono: bool) -> float:
    proportional = text_width(line, _TEXT_SIZE, bold=True)
    return max(proportional, len(line) * _TEXT_SIZE * _MONO_WIDTH) if mono else proportional


def _text(picture: Picture, frame: Frame, before: Picture) -> Iterator[str]:
    lines = _lines(picture)
    if len(lines) == 1:
        yield label(lines[0], frame.width / 2, frame.height / 2, _TEXT_SIZE, "strong")
        return
    for index, line in enumerate(lines):  # several lines are usually a board: keep its columns
        y = frame.height / 2 + (index + 0.5 - len(lines) / 2) * _LINE_HEIGHT
        yield label(line.replace(" ", "\xa0"), 5, y, _TEXT_SIZE, "mono", "start")


def _sticks(picture: Picture, frame: Frame, before: Picture) -> Iterator[str]:
    rows, columns = map(max, _shape(picture), _shape(before))
    left = {cell for cell, mark in _cells(picture).items() if mark}
    taken = {cell for cell, mark in _cells(before).items() if mark} - left
    for kind, cells, thickness in [("stick", left, 0.06), ("taken", taken, 0.05)]:
        path = ""
        for row, column in sorted(cells):
            x = frame.width / 2 + (column + 0.5 - columns / 2) * frame.size * 0.16
            y = frame.height / 2 + (row + 0.5 - rows / 2) * frame.cell
            reach = frame.cell * (0.7 if rows == 1 else 0.32)
            path += segment(x, y - reach, x, y + reach)
        if path:
            yield element("path", kind, d=path, stroke_width=frame.size * thickness)
    for row in sorted(set(range(rows)) - {row for row, _ in left | taken}):  # an empty pile
        y = frame.height / 2 + (row + 0.5 - rows / 2) * frame.cell
        yield element("path", "grid", d=segment(frame.width / 2 - 4, y, frame.width / 2 + 4, y))


def _board(picture: Picture, frame: Frame, before: Picture) -> Iterator[str]:
    cell, old = frame.cell, _cells(before)
    marks = {place: mark for place, mark in _cells(picture).items() if mark.strip(" .")}
    for place, mark in marks.items():
        if old.get(place) != mark:
            x, y = frame.centre(picture, place)
            tint = "new-o" if mark == "O" else "new-x"
            yield element("rect", tint, x=x - cell / 2, y=y - cell / 2, width=cell, height=cell)
    yield _grid_lines(picture, frame)
    for place, mark in marks.items():
        x, y = frame.centre(picture, place)
        if mark not in ("X", "O"):
            yield label(mark, x, y, cell * 0.8 / max(1, text_width(mark, 1, bold=True)), "strong")
        else:
            yield (_pawn if picture.kind == "pawns" else _mark)(mark, x, y, cell)
    if picture.highlighted:
        x1, y1 = frame.centre(picture, picture.highlighted[0])
        x2, y2 = frame.centre(picture, picture.highlighted[-1])
        dx, dy = (cell * 0.36 * ((b > a) - (b < a)) for a, b in [(x1, x2), (y1, y2)])
        line = segment(x1 - dx, y1 - dy, x2 + dx, y2 + dy)
        yield element("path", "strike", d=line, stroke_width=cell * 0.11)


def _grid_lines(picture: Picture, frame: Frame) -> str:
    rows, columns = _shape(picture)
    width, height = columns * frame.cell, rows * frame.cell
    left, top = (frame.width - width) / 2, (frame.height - height) / 2
    path = "".join(f"M{n(left + i * frame.cell)} {n(top)}v{n(height)}" for i in range(1, columns))
    path += "".join(f"M{n(left)} {n(top + i * frame.cell)}h{n(width)}" for i in range(1, rows))
    return element("path", "grid", d=path, stroke_width=0.8 if frame.size < 60 else 1)


def _mark(mark: str, x: float, y: float, cell: float) -> str:
    if mark == "O":
        return element("circle", "mark-o", cx=x, cy=y, r=cell * 0.29, stroke_width=cell * 0.14)
    arm = cell * 0.25
    cross = segment(x - arm, y - arm, x + arm, y + arm) + segment(
        x + arm, y - arm, x - arm, y + arm
    )
    return element("path", "mark-x", d=cross, stroke_width=cell * 0.15)


def _pawn(mark: str, x: float, y: float, cell: float) -> str:
    head, neck, foot = cell * 0.17, cell * 0.09, cell * 0.27
    outline = (
        f"M{n(x - foot)} {n(y + cell * 0.35)}L{n(x - neck)} {n(y - cell * 0.04)}"
        f"a{n(head)} {n(head)} 0 1 1 {n(2 * neck)} 0L{n(x + foot)} {n(y + cell * 0.35)}z"
    )
    return element("path", "solid-x" if mark == "X" else "hollow-o", d=outline)
