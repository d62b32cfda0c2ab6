"""A node's face as shapes: a triangle, a grid, pawns, discs, sticks, a bar or text."""

from collections.abc import Iterator
from itertools import chain

from gametree.drawing.diagram import Board, Chooser, EmptyBoard, Face, Token
from gametree.drawing.layouts.arrows import direction
from gametree.drawing.layouts.panels import LINE_HEIGHT, TEXT_SIZE, Panel, dimensions, lines_of
from gametree.drawing.layouts.typeface import text_width
from gametree.drawing.shapes import AnyShape, Circle, Contour, PenMove, Rectangle, Text, segment
from gametree.game import CHANCE, Cell, Picture


def face_shapes(face: Face, panel: Panel) -> Iterator[AnyShape]:
    """Draw what stands for the position: a board, a token, a circle or a triangle."""
    width, height, size = panel
    match face:
        case Board():
            yield from _board(face, panel)
        case EmptyBoard(picture):
            yield from _board(Board(_emptied(picture)), panel)
        case Token(numeral, player):
            yield Circle(_piece_role(player == 1), size / 2, size / 2, size / 2 - 0.5)
            ink = "strong on-badge-x" if player == 1 else "strong"
            yield Text(numeral, size / 2, size / 2, max(size * 0.62, 10), ink)
        case Chooser(player) if player in (CHANCE, None):
            role = "chance" if player == CHANCE else "plain"
            yield Circle(role, width / 2, height / 2, min(width, height) / 2 - 1)
        case Chooser(player):
            tip, base = (0, height) if player == 1 else (height, 0)
            middle, half = width / 2, min(width / 2, height * 0.58)
            triangle = *segment(middle, tip, middle + half, base), ("H", middle - half), ("z",)
            yield Contour(_piece_role(player == 1), triangle)


def _board(board: Board, panel: Panel) -> Iterator[AnyShape]:
    """Draw a position on its card, with any rings, mirror lines and labels on top."""
    picture, (width, height, size) = board.picture, panel
    before = board.before if board.before and board.before.kind == picture.kind else picture
    yield Rectangle("card", 0, 0, width, height, size * 0.09)
    draw = {"text": _text, "sticks": _sticks, "bar": _bar}.get(picture.kind, _grid)
    yield from draw(picture, panel, before)
    for cell in board.ringed:
        yield Circle("guide", *panel.centre(picture, cell), panel.cell * 0.33)
    for x1, y1, x2, y2 in board.mirrors:
        yield Contour("guide", segment(x1 * width, y1 * height, x2 * width, y2 * height))
    for cell, name in board.cell_labels:
        yield Text(name, *panel.centre(picture, cell), panel.cell * 0.55, "accent strong")


def _emptied(picture: Picture) -> Picture:
    """What is left for a student to fill in: a board's lines, or nothing."""
    if picture.kind in ("grid", "pawns", "discs"):
        return Picture([[""] * len(row) for row in picture.rows], picture.kind)
    return Picture((), picture.kind)


def _piece_role(first_player: bool) -> str:
    return "solid-x" if first_player else "hollow-o"


def _cells(picture: Picture) -> dict[Cell, str]:
    return {(r, c): mark for r, row in enumerate(picture.rows) for c, mark in enumerate(row)}


def _text(picture: Picture, panel: Panel, before: Picture) -> Iterator[AnyShape]:
    lines = lines_of(picture)
    if len(lines) == 1:
        yield Text(lines[0], panel.width / 2, panel.height / 2, TEXT_SIZE, "strong")
        return
    for index, line in enumerate(lines):  # several lines are usually a board: keep its columns
        y = panel.height / 2 + (index + 0.5 - len(lines) / 2) * LINE_HEIGHT
        yield Text(line.replace(" ", "\xa0"), 5, y, TEXT_SIZE, "mono", "start")


def _sticks(picture: Picture, panel: Panel, before: Picture) -> Iterator[AnyShape]:
    """Draw a row for each pile. Sticks that the last move took are dotted."""
    rows, columns = map(max, dimensions(picture), dimensions(before))
    xs = [panel.width / 2 + (c + 0.5 - columns / 2) * panel.size * 0.16 for c in range(columns)]
    ys = [panel.height / 2 + (r + 0.5 - rows / 2) * panel.cell for r in range(rows)]
    reach = panel.cell * (0.7 if rows == 1 else 0.32)
    left = {cell for cell, mark in _cells(picture).items() if mark}
    taken = {cell for cell, mark in _cells(before).items() if mark} - left
    for role, cells, thickness in [("stick", left, 0.06), ("taken", taken, 0.05)]:
        if lines := [segment(xs[c], ys[r] - reach, xs[c], ys[r] + reach) for r, c in sorted(cells)]:
            yield Contour(role, tuple(chain(*lines)), panel.size * thickness)
    for row in sorted(set(range(rows)) - {row for row, _ in left | taken}):  # an empty pile
        yield Contour("grid", segment(panel.width / 2 - 4, ys[row], panel.width / 2 + 4, ys[row]))


def _bar(picture: Picture, panel: Panel, before: Picture) -> Iterator[AnyShape]:
    """Draw a bar of chocolate. Squares that the last move ate are dotted."""
    half, marks = panel.cell / 2, _cells(picture)
    for place in sorted(cell for cell, mark in _cells(before).items() if mark or marks.get(cell)):
        x, y = panel.centre(picture, place)
        role = "square" if marks.get(place) else "taken"
        yield Rectangle(role, x - half, y - half, 2 * half, 2 * half)
        if marks.get(place) == "X":
            yield Contour("poison", _cross(x, y, half / 2))


def _grid(picture: Picture, panel: Panel, before: Picture) -> Iterator[AnyShape]:
    """Draw a board with its pieces. The newest is tinted, and a winning line is struck through."""
    cell, old = panel.cell, _cells(before)
    marks = [
        (mark, *panel.centre(picture, place), old.get(place) != mark)
        for place, mark in _cells(picture).items()
        if mark.strip(" .")
    ]
    for mark, x, y, is_new in marks:
        if is_new:
            tint = "new-o" if mark == "O" else "new-x"
            yield Rectangle(tint, x - cell / 2, y - cell / 2, cell, cell)
    yield (_holes if picture.kind == "discs" else _grid_lines)(picture, panel)
    yield from (_piece(picture.kind, mark, x, y, cell) for mark, x, y, _ in marks)
    if picture.highlighted:
        (x1, y1), (x2, y2) = (panel.centre(picture, picture.highlighted[i]) for i in (0, -1))
        dx, dy = direction((x1, y1), (x2, y2), cell * 0.36)
        line = segment(x1 - dx, y1 - dy, x2 + dx, y2 + dy)
        if picture.kind == "discs":  # a dark line would vanish on solid discs
            yield Contour("strike-edge", line, cell * 0.3)
        yield Contour("strike", line, cell * 0.11)


def _grid_lines(picture: Picture, panel: Panel) -> Contour:
    (rows, columns), cell = dimensions(picture), panel.cell
    left, top = (panel.width - columns * cell) / 2, (panel.height - rows * cell) / 2
    moves: list[PenMove] = []
    for column in range(1, columns):
        moves += ("M", left + column * cell, top), ("v", rows * cell)
    for row in range(1, rows):
        moves += ("M", left, top + row * cell), ("h", columns * cell)
    return Contour("grid", tuple(moves), 0.8 if panel.size < 60 else 1)


def _holes(picture: Picture, panel: Panel) -> Contour:
    """Draw a dot in each empty cell. One contour is much lighter than a circle for each."""
    r = round(panel.cell * 0.09, 1)
    halves = [("a", r, r, 0, 1, 0, across, 0) for across in (2 * r, -2 * r)]
    moves: list[PenMove] = []
    for place, mark in _cells(picture).items():
        if not mark.strip(" ."):
            x, y = panel.centre(picture, place)
            moves += ("M", x - r, y), *halves
    return Contour("hole", tuple(moves))


def _piece(kind: str, mark: str, x: float, y: float, cell: float) -> AnyShape:
    """Draw one mark, disc or pawn, with its middle at (`x`, `y`)."""
    if mark not in ("X", "O"):
        return Text(mark, x, y, cell * 0.8 / max(1, text_width(mark, 1, bold=True)), "strong")
    if kind == "discs":
        return Circle(_piece_role(mark == "X"), x, y, cell * 0.36)
    if kind == "pawns":
        head, neck, foot, base = cell * 0.17, cell * 0.09, cell * 0.27, y + cell * 0.35
        side = segment(x - foot, base, x - neck, y - cell * 0.04)
        pawn = *side, ("a", head, head, 0, 1, 1, 2 * neck, 0), ("L", x + foot, base), ("z",)
        return Contour(_piece_role(mark == "X"), pawn)
    if mark == "O":
        return Circle("mark-o", x, y, cell * 0.29, cell * 0.14)
    return Contour("mark-x", _cross(x, y, cell / 4), cell * 0.15)


def _cross(x: float, y: float, reach: float) -> tuple[PenMove, ...]:
    left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
    return segment(left, top, right, bottom) + segment(right, top, left, bottom)
