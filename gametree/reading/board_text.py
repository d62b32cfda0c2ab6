"""Cutting a board's text into its squares, however it was typed, printed or pasted.

A *reading* is one way to cut the text into rows of cells. We make all the likely ones, and take the
first that has the board's shape and holds only marks.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile
from operator import not_

from gametree.errors import InputError, LimitError, blamed, option
from gametree.game import counted
from gametree.reading.board_frames import DIVIDER, unframed
from gametree.reading.board_marks import EMPTY_SIGNS, is_mark, is_number, read_marks
from gametree.reading.typed_text import tidy

Rows = list[list[str]]

_MAX_CHARACTERS = 20_000
_LIST_ITEM = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^\s,\[\](){}]+)|([\[({])|[,\])}])""")


def read_board(text: str, columns: int, rows: int) -> str:
    """Read a board into X, O and dots, row by row. Whether play can reach it is not checked."""
    text = tidy(text)
    if len(text) > _MAX_CHARACTERS:
        raise LimitError("That is far too much text for a board. Give one board alone.")
    readings = [
        [row for row in reading if row]
        for bare in unframed(text, columns, rows)
        for reading in _readings(bare, columns, rows)
    ]
    faults = []
    for reading in readings:
        if [len(row) for row in reading] in ([columns * rows], [columns] * rows):
            try:
                return read_marks([cell for row in reading for cell in row], len(reading) > 1)
            except InputError as fault:
                faults.append(fault)
    raise _why_no_board(text, readings, faults, columns, rows)


def _why_no_board(
    text: str, readings: list[Rows], faults: list[InputError], columns: int, rows: int
) -> InputError:
    """The most helpful error. `faults` are those of the readings that had the right shape."""
    example = repr("XO".ljust(columns * rows, ".")[: columns * rows])
    is_coded_rows = "\n" in text.strip() and not re.search("[3-9]", text)  # of 0, 1 and 2
    if re.fullmatch(r"[\s,]*\d[\d\s,]*", text) and not is_coded_rows:
        return InputError(
            f"{blamed(text.strip())} looks like moves, not a board. "
            f"Give moves with {option('moves')}, write the board like {example}, "
            f"or name another game with {option('game')}."
        )
    cells = [cell for row in readings[0] for cell in row]
    has_rows = len(readings[0]) == rows > 1 and columns in map(len, readings[0])
    is_board = has_rows and set(cells) <= {"0", "1", "-1", "2"}
    if _is_list(text) and cells and all(map(is_number, cells)) and (faults or not is_board):
        return InputError(
            f"That is a list of numbers. For a number tree, use {option('game', 'numbers')}; for "
            f"moves, {option('moves')}; for a board, {columns * rows} of 1 (X), -1 or 2 (O), and 0."
        )
    if faults:
        return faults[0]
    nearest = min(readings, key=lambda reading: _distance(reading, columns, rows))
    stray = f" {blamed(strays[0])} is no mark." if (strays := _strays(nearest)) else ""
    return InputError(
        f"{_misfit(nearest, columns, rows)}{stray} Write X, O or a dot for every square, "
        f"row by row, like {example}."
    )


def _is_list(text: str) -> bool:
    return text.strip().startswith(("[", "(", "{"))


def _readings(text: str, columns: int, rows: int) -> Iterator[Rows]:
    """Ways to cut the text into rows of cells, the likeliest first."""
    if _is_list(text):
        yield _list_reading(text.strip())
        return
    if match := re.fullmatch(r"""\s*(["'])([^"']*)\1\s*""", text):
        text = match[2]
    lines = _without_dividers([line for line in re.split(r"[\n/]", text) if line])
    fields: Rows = []
    if separator := next((each for each in "|;,\t" if each in text), None):
        fields = [line.split(separator) for line in lines if line.strip() or separator in line]
        fields = [[field.strip().strip("\"'").strip() for field in row] for row in fields]
        yield from _field_readings(fields, framed=separator == "|")
        # Or each field is a whole row, as in XO.|.X.|..O
        lines = [field.strip("\"'") for line in lines for field in line.split(separator) if field]
    # A space is a square only where nothing else stands for an empty one.
    if not _names_empty_squares("".join(lines)):
        yield [list(line.replace("\t", "")) for line in lines]
    yield [list("".join(line.split())) for line in lines]
    yield [line.split() for line in lines]
    if fields and separator != "|":
        yield _without_padding(fields, columns, rows)


def _field_readings(cells: Rows, framed: bool) -> Iterator[Rows]:
    """Readings that take each field between separators for one square, if most look like one."""
    filled = [cell for row in cells for cell in row if cell]
    if filled and 2 * sum(is_mark(cell) or len(cell) == 1 for cell in filled) <= len(filled):
        if all(map(is_number, filled)):
            yield cells
        return
    yield cells
    if framed and all(row[0] == row[-1] == "" for row in cells):
        yield [row[1:-1] for row in cells]
    elif _names_empty_squares("".join(filled)):  # then empty fields at the end are only padding
        yield [list(dropwhile(not_, reversed(row)))[::-1] for row in cells]


def _without_padding(cells: Rows, columns: int, rows: int) -> Rows:
    """Drop the empty cells that a spreadsheet saves to the right of the board and below it."""
    if len(set(map(len, cells))) > 1:  # a spreadsheet pads every row alike
        return cells
    if not any(cell for row in cells[1:] for cell in row) and len(cells[0]) >= columns * rows:
        columns, rows = columns * rows, 1
    outside = [*(row[columns:] for row in cells[:rows]), *cells[rows:]]
    return cells if any(map(any, outside)) else [row[:columns] for row in cells[:rows]]


def _names_empty_squares(text: str) -> bool:
    return any(mark in text for mark in EMPTY_SIGNS)


def _without_dividers(lines: list[str]) -> list[str]:
    """Drop the lines drawn between rows, but never a row of empty squares such as -|-|-."""
    if len(lines) == 1 or not any("|" in line for line in lines):
        return lines
    return [line for line in lines if not DIVIDER.fullmatch(line)]


def _list_reading(text: str) -> Rows:
    """Read a list as Python or JSON prints it: of cells, of rows, or of lists of cells."""
    rows: Rows = [[]]
    for double, single, bare, opening in (item.groups() for item in _LIST_ITEM.finditer(text)):
        if opening:
            rows.append([])
        elif (cell := bare or (single if double is None else double)) is not None:
            rows[-1].append(cell)
    cells = [cell for row in rows for cell in row]
    if cells and all(len(cell) > 1 and not is_mark(cell) and not is_number(cell) for cell in cells):
        return [list(cell) for cell in cells]
    return rows


def _strays(reading: Rows) -> list[str]:
    """The cells that no board could hold."""
    cells = (cell.strip() for row in reading for cell in row)
    return [cell for cell in cells if not (is_mark(cell) or re.fullmatch("-?[0-9]", cell))]


def _distance(reading: Rows, columns: int, rows: int) -> float:
    """How much would have to change to make it a board. The nearest reading is the one to blame."""
    if len(reading) <= 1:
        columns, rows = columns * rows, 1
    wrong = abs(len(reading) - rows) * columns + sum(abs(len(row) - columns) for row in reading)
    spaces = sum(row.count(" ") for row in reading)  # which may not be meant as squares
    return wrong + len("".join(_strays(reading))) + spaces * 5 / 8


def _misfit(reading: Rows, columns: int, rows: int) -> str:
    """One sentence on how the reading's shape differs from the board's."""
    lengths = [len(row) for row in reading]
    if len(lengths) <= 1:
        return f"That board has {counted(sum(lengths), 'square')}, not {columns * rows}."
    if len(lengths) != rows:
        return f"That board has {len(lengths)} rows, not {rows}."
    number, length = next((n, length) for n, length in enumerate(lengths, 1) if length != columns)
    return f"Row {number} of that board has {counted(length, 'square')}, not {columns}."
