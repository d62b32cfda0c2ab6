"""Reading a Connect Four board as people type it."""

import contextlib
import re

from gametree.errors import IllegalError, InputError, note
from gametree.reading.board_text import read_board
from gametree.reading.typed_text import tidy

_COLOURS = {"X": r"🔴|🟥|\b(?i:red)\b", "O": r"🟡|🟨|🔵|🟦|\b(?i:yellow)\b"}
_ALONE = "(?<![A-Za-z])[{}]+(?![A-Za-z])"  # these letters, but not within `array` or EMPTY


def read_discs(text: str, columns: int, rows: int, first: int) -> str:
    """The board as X, O and dots. Empty rows at the top may be left out."""
    plain, in_colour = _with_marks(tidy(text))
    board = _read(plain, columns, rows)
    lead = board.count("X") - board.count("O")
    if in_colour and first == 1 and lead == -1:
        note("Red has fewer discs, so red was read as O, and the colour that began as X.")
        board = board.translate(str.maketrans("XO", "OX"))
    if floating := _floating(board, columns):
        upside_down = "".join(
            board[at : at + columns] for at in range(0, len(board), columns)[::-1]
        )
        cure = (
            "Fill the cell below it"
            if _floating(upside_down, columns)
            else "The board seems to be upside down"
        )
        raise IllegalError(
            f"The disc in column {floating[0]}, row {floating[1]} from the top, is floating. "
            f"{cure}: write the top row first."
        )
    return board


def _with_marks(text: str) -> tuple[str, bool]:
    """Red is X, and yellow or blue is O."""
    plain = marks = re.sub("[⚪⚫]", ".", text).replace("●", "X")
    for mark, colour in _COLOURS.items():
        marks = re.sub(colour, mark, marks)
    letters = str.maketrans("RrYy", "XXOO")
    marks = re.sub(_ALONE.format("RrYy"), lambda word: word[0].translate(letters), marks)
    if marks != plain and re.search(_ALONE.format("XxOo○"), plain):
        raise InputError(
            "That board has colours as well as X or O, which may stand for an empty cell. "
            "Use two marks for the discs, and a dot for an empty cell."
        )
    return marks, marks != plain


def _read(text: str, columns: int, rows: int) -> str:
    try:
        return read_board(text, columns, rows)
    except InputError:
        lines = [line for line in re.split("[\n/]", text) if re.search("[XOxo]", line)]
        if not 0 < len(lines) < rows:
            raise
        # Without line breaks we allow only one row, as more could be a board that was cut short.
        for fewer in range(len(lines), rows if re.search("[\n/]", text) else 2):
            with contextlib.suppress(InputError):
                return read_board(text, columns, fewer).rjust(columns * rows, ".")
        raise


def _floating(board: str, columns: int) -> tuple[int, int] | None:
    for square, (mark, below) in enumerate(zip(board, board[columns:], strict=False)):
        if mark != "." and below == ".":
            return square % columns + 1, square // columns + 1
    return None
