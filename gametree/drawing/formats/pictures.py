"""Painting a game's picture of a position: a grid, pawns, discs, sticks or text."""

from collections.abc import Iterator

from gametree.drawing.formats.elements import Element, at, segment, shape, text
from gametree.drawing.layouts.frames import LINE_HEIGHT, TEXT_SIZE, Frame, lines_of, shape_of
from gametree.drawing.layouts.text import Label, text_width
from gametree.game import Cell, Picture


def paint_picture(
    picture: Picture, frame: Frame, before: Picture | None = None
) -> Iterator[Element]:
    """With `before`, whatever the last move changed is marked."""
    if before is None or before.kind != picture.kind:
        before = picture
    yield shape("rect", "card", width=frame.width, height=frame.height, rx=frame.size * 0.09)
    yield from {"text": _text, "sticks": _sticks}.get(picture.kind, _board)(picture, frame, before)


def emptied(picture: Picture) -> Picture:
    """What is left for a student to fill in: a board's lines, or nothing."""
    if picture.kind in ("grid", "pawns", "discs"):
        return Picture([[""] * len(row) for row in picture.rows], picture.kind)
    return Picture((), picture.kind)


def _cells(picture: Picture) -> dict[Cell, str]:
    return {(r, c): mark for r, row in enumerate(picture.rows) for c, mark in enumerate(row)}


def _text(picture: Picture, frame: Frame, before: Picture) -> Iterator[Element]:
    lines = lines_of(picture)
    if len(lines) == 1:
        yield text(Label(lines[0], frame.width / 2, frame.height / 2, TEXT_SIZE, "strong"))
        return
    for index, line in enumerate(lines):  # several lines are usually a board: keep its columns
        y = frame.height / 2 + (index + 0.5 - len(lines) / 2) * LINE_HEIGHT
        yield text(Label(line.replace(" ", "\xa0"), 5, y, TEXT_SIZE, "mono", "start"))


def _sticks(picture: Picture, frame: Frame, before: Picture) -> Iterator[Element]:
    rows, columns = map(max, shape_of(picture), shape_of(before))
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
            yield shape("path", kind, d=path, stroke_width=frame.size * thickness)
    for row in sorted(set(range(rows)) - {row for row, _ in left | taken}):  # an empty pile
        y = frame.height / 2 + (row + 0.5 - rows / 2) * frame.cell
        yield shape("path", "grid", d=segment(frame.width / 2 - 4, y, frame.width / 2 + 4, y))


def _board(picture: Picture, frame: Frame, before: Picture) -> Iterator[Element]:
    cell, old = frame.cell, _cells(before)
    marks = {place: mark for place, mark in _cells(picture).items() if mark.strip(" .")}
    for place, mark in marks.items():
        if old.get(place) != mark:
            x, y = frame.centre(picture, place)
            tint = "new-o" if mark == "O" else "new-x"
            yield shape("rect", tint, x=x - cell / 2, y=y - cell / 2, width=cell, height=cell)
    yield (_holes if picture.kind == "discs" else _grid_lines)(picture, frame)
    for place, mark in marks.items():
        x, y = frame.centre(picture, place)
        if mark not in ("X", "O"):
            yield text(
                Label(mark, x, y, cell * 0.8 / max(1, text_width(mark, 1, bold=True)), "strong")
            )
        else:
            yield {"pawns": _pawn, "discs": _disc}.get(picture.kind, _mark)(mark, x, y, cell)
    if picture.highlighted:
        x1, y1 = frame.centre(picture, picture.highlighted[0])
        x2, y2 = frame.centre(picture, picture.highlighted[-1])
        dx, dy = (cell * 0.36 * ((b > a) - (b < a)) for a, b in [(x1, x2), (y1, y2)])
        line = segment(x1 - dx, y1 - dy, x2 + dx, y2 + dy)
        if picture.kind == "discs":  # a dark line would vanish on solid discs
            yield shape("path", "strike-edge", d=line, stroke_width=cell * 0.3)
        yield shape("path", "strike", d=line, stroke_width=cell * 0.11)


def _grid_lines(picture: Picture, frame: Frame) -> Element:
    rows, columns = shape_of(picture)
    width, height = columns * frame.cell, rows * frame.cell
    left, top = (frame.width - width) / 2, (frame.height - height) / 2
    path = "".join(f"M{at(left + i * frame.cell, top)}v{at(height)}" for i in range(1, columns))
    path += "".join(f"M{at(left, top + i * frame.cell)}h{at(width)}" for i in range(1, rows))
    return shape("path", "grid", d=path, stroke_width=0.8 if frame.size < 60 else 1)


def _holes(picture: Picture, frame: Frame) -> Element:
    radius, path = round(frame.cell * 0.09, 1), ""
    for place, mark in _cells(picture).items():
        if not mark.strip(" ."):
            x, y = frame.centre(picture, place)
            arc = f"a{at(radius, radius)} 0 1 0"
            path += f"M{at(x - radius, y)}{arc} {at(2 * radius)} 0{arc} {at(-2 * radius)} 0"
    return shape("path", "hole", d=path)


def _disc(mark: str, x: float, y: float, cell: float) -> Element:
    return shape("circle", "solid-x" if mark == "X" else "hollow-o", cx=x, cy=y, r=cell * 0.36)


def _mark(mark: str, x: float, y: float, cell: float) -> Element:
    if mark == "O":
        return shape("circle", "mark-o", cx=x, cy=y, r=cell * 0.29, stroke_width=cell * 0.14)
    arm = cell * 0.25
    cross = segment(x - arm, y - arm, x + arm, y + arm) + segment(
        x + arm, y - arm, x - arm, y + arm
    )
    return shape("path", "mark-x", d=cross, stroke_width=cell * 0.15)


def _pawn(mark: str, x: float, y: float, cell: float) -> Element:
    head, neck, foot = cell * 0.17, cell * 0.09, cell * 0.27
    outline = (
        f"M{at(x - foot, y + cell * 0.35)}L{at(x - neck, y - cell * 0.04)}"
        f"a{at(head, head)} 0 1 1 {at(2 * neck)} 0L{at(x + foot, y + cell * 0.35)}z"
    )
    return shape("path", "solid-x" if mark == "X" else "hollow-o", d=outline)
