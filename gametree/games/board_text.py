"""Reading a board of X, O and empty squares, however it was typed."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from operator import not_

from gametree.errors import InputError, LimitError, option, quoted
from gametree.game import counted
from gametree.games.typed_text import tidy

Rows = list[list[str]]

_MAX_CHARACTERS = 20_000
_EMPTY = ".-_·•*bB□–—"
_MARKS = {
    **dict.fromkeys("Xx×✕✖✗❌", "X"),
    **dict.fromkeys("Oo○◯⭕", "O"),
    **dict.fromkeys([*_EMPTY, "", "None", "null"], "."),
}
_LIST_ITEM = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^\s,\[\](){}]+)|([\[({])|[,\])}])""")


def rows_of(board: str, columns: int) -> tuple[tuple[str, ...], ...]:
    """A board as the rows of a picture."""
    marks = ["" if mark == "." else mark for mark in board]
    return tuple(tuple(marks[start : start + columns]) for start in range(0, len(marks), columns))


def read_board(text: str, columns: int, rows: int) -> str:
    """The board as X, O and dots in reading order. Whether play can reach it is not checked."""
    text = tidy(text)
    if len(text.strip()) > _MAX_CHARACTERS:
        raise LimitError("That is far too much text for a board. Give one board alone.")
    example = repr("XO".ljust(columns * rows, ".")[: columns * rows])
    if re.fullmatch(r"[\s,]*[1-9][\d\s,]*", text):
        raise InputError(
            f"{quoted(text.strip())} looks like moves, not a board. "
            f"Give moves with {option('moves')}, write the board like {example}, "
            f"or name another game with {option('game')}."
        )
    readings = [[row for row in reading if row] for reading in _readings(text)]
    fitting = [reading for reading in readings if _fits(reading, columns, rows)]
    if not fitting:
        raise InputError(
            f"{_misfit(readings[0], columns, rows)} Write X, O or a dot for every square, "
            f"row by row, like {example}."
        )
    return _marks([cell for row in fitting[0] for cell in row])


def _readings(text: str) -> Iterator[Rows]:
    """Ways to cut the text into rows of cells, the likeliest first."""
    if text.strip().startswith(("[", "(", "{")):
        yield from _list_readings(text.strip())
        return
    if match := re.fullmatch(r"""\s*(["'])([^"']*)\1\s*""", text):
        text = match[2]
    lines = _without_dividers([line for line in re.split(r"[\n/]", text) if line])
    if separator := next((each for each in "|;,\t" if each in text), None):
        fields = [line.split(separator) for line in lines if line.strip() or separator in line]
        yield from _field_readings(fields, framed=separator == "|")
        # Or each field is a whole row, as in XO.|.X.|..O
        lines = [field.strip("\"'") for row in fields for field in row if field]
    # A space is a square only where nothing else stands for an empty one.
    if not _names_empty_squares("".join(lines)):
        yield [list(line.replace("\t", "")) for line in lines]
    yield [list("".join(line.split())) for line in lines]


def _field_readings(fields: Rows, framed: bool) -> Iterator[Rows]:
    """Each field as one square, if most of them look like one."""
    cells = [[field.strip().strip("\"'").strip() for field in row] for row in fields]
    filled = [cell for row in cells for cell in row if cell]
    if filled and 2 * sum(cell in _MARKS or len(cell) == 1 for cell in filled) <= len(filled):
        return
    yield cells
    if framed and all(row[0] == row[-1] == "" for row in cells):
        yield [row[1:-1] for row in cells]
    elif _names_empty_squares("".join(filled)):  # then empty fields at the end are only padding
        yield [list(dropwhile(not_, reversed(row)))[::-1] for row in cells]


def _names_empty_squares(text: str) -> bool:
    return any(mark in text for mark in _EMPTY)


def _without_dividers(lines: list[str]) -> list[str]:
    """Drop the lines drawn between rows, but never a row of empty squares such as -|-|-."""
    if not any("|" in line for line in lines):
        return lines
    return [
        line
        for line in lines
        if not (re.fullmatch(r"[-+=|:\s]+", line) and re.search(r"\+|[-=]{2}", line))
        or (len(lines) == 1)
    ]


def _list_readings(text: str) -> Iterator[Rows]:
    """A list as Python or JSON prints it: of cells, of rows, or of lists of cells."""
    rows: Rows = [[]]
    for double, single, bare, opening in (item.groups() for item in _LIST_ITEM.finditer(text)):
        if opening:
            rows.append([])
        elif (cell := bare or (single if double is None else double)) is not None:
            rows[-1].append(cell)
    cells = [cell for row in rows for cell in row]
    if cells and all(len(cell) > 1 and cell not in _MARKS and not cell.isdigit() for cell in cells):
        yield [list(cell) for cell in cells]
    elif cells and all(re.fullmatch(r"[-+]?[\d.]*\d", cell) for cell in cells):
        raise InputError(
            f"That is a list of numbers. For a number tree, use {option('game', 'numbers')}; "
            "for a board, write X, O and dots."
        )
    else:
        yield rows


def _fits(reading: Rows, columns: int, rows: int) -> bool:
    return [len(row) for row in reading] in ([columns * rows], [columns] * rows)


def _misfit(reading: Rows, columns: int, rows: int) -> str:
    lengths = [len(row) for row in reading]
    if len(lengths) <= 1:
        return f"That board has {counted(sum(lengths), 'square')}, not {columns * rows}."
    if len(lengths) != rows:
        return f"That board has {len(lengths)} rows, not {rows}."
    number, length = next((n, length) for n, length in enumerate(lengths, 1) if length != columns)
    return f"Row {number} of that board has {counted(length, 'square')}, not {columns}."


def _marks(cells: list[str]) -> str:
    board = ""
    for square, cell in enumerate(map(str.strip, cells), 1):
        if cell == "0":
            raise InputError(
                f"Square {square} holds a zero, which could be O or an empty square. "
                "Write the letter O, or a dot."
            )
        # A free square may show its own number, as in the boards that we print.
        if cell not in _MARKS and cell != str(square):
            raise InputError(f"Unknown mark {quoted(cell)} on square {square}. Use X, O or a dot.")
        board += _MARKS.get(cell, ".")
    return board
