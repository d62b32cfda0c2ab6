"""Reading a Connect Four board as people type it."""

import contextlib
import re
from itertools import chain, dropwhile

from gametree.errors import IllegalError, InputError, note
from gametree.reading.board_text import read_board
from gametree.reading.typed_text import tidy

_COLOURS = {"X": r"🔴|🟥|\b(?i:red)\b", "O": r"🟡|🟨|🔵|🟦|\b(?i:yellow)\b"}
_ALONE = "(?<![A-Za-z])[{}]+(?![A-Za-z])"  # these letters, but not within `array` or EMPTY
_BY_COLUMNS = (
    "That board seems to be given by columns. "
    "Write it row by row, the top row first, with a dot for an empty cell."
)


def read_discs(text: str, columns: int, rows: int, first: int) -> str:
    """The board as X, O and dots. Empty rows at the top may be left out."""
    plain, in_colour = _with_marks(tidy(text))
    if _lists_columns(plain, columns, rows):
        raise InputError(_BY_COLUMNS)
    board = _read(plain, columns, rows)
    lead = board.count("X") - board.count("O")
    if in_colour and first == 1 and lead == -1:
        note("Red has fewer discs, so red was read as O, and the colour that began as X.")
        board = board.translate(str.maketrans("XO", "OX"))
    if floating := floating_disc(board, columns):
        if not floating_disc(upside_down(board, columns), columns):
            cure = "The board seems to be upside down, with its bottom row first. Turn it over"
        elif _is_stacked_in_runs(board, rows):
            raise InputError(_BY_COLUMNS)
        else:
            cure = "Fill the cell below it, and write the top row first"
        raise IllegalError(
            f"The disc in column {floating[0]}, row {floating[1]} from the top, is floating. "
            f"{cure}."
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
        # Without line breaks we allow only one row, as more could be a board that was cut short.
        for fewer in range(len(lines) or rows, rows if re.search("[\n/]", text) else 2):
            with contextlib.suppress(InputError):
                return read_board(text, columns, fewer).rjust(columns * rows, ".")
        if _fits_on_its_side(text, columns, rows):
            raise InputError(_BY_COLUMNS) from None
        given = len([line for line in re.split("[\n/]", text) if re.search("[XOxo.]", line)])
        # Fewer rows are allowed, so the fault is within them. Rows of numbers were not counted.
        if 1 < given < rows and not re.search(r"0\W*0", text):
            return read_board(text, columns, given).rjust(columns * rows, ".")
        raise


def upside_down(board: str, columns: int) -> str:
    """The rows in the other order, but for the empty ones at the top, which may be left out."""
    lines = [board[at : at + columns] for at in range(0, len(board), columns)]
    given = [*dropwhile(lambda line: not line.strip("."), lines)]
    return "".join(reversed(given)).rjust(len(board), ".")


def _lists_columns(text: str, columns: int, rows: int) -> bool:
    """Whether it has a list or a string for each column, and these cannot be rows."""
    lists = re.findall(r"[\[(]([^\[\]()]*)[\])]", text)
    cells = [re.findall(r"""'[^']*'|"[^"]*"|[^\s,]+""", each) for each in lists]
    if len(cells) == 1 and any(re.fullmatch("""['"][XO]{2,}['"]""", each) for each in cells[0]):
        cells = [list(each.strip("'\"")) for each in cells[0]]
    lengths = set(map(len, cells))
    if len(cells) != columns or max(lengths) > rows or lengths == {columns}:
        return False
    only_discs = all(cell.strip("'\"") in ("X", "O", "1", "2", "-1") for cell in chain(*cells))
    return columns > rows or 0 in lengths or only_discs


def _fits_on_its_side(text: str, columns: int, rows: int) -> bool:
    try:
        return _is_stacked_in_runs(read_board(text, rows, columns), rows)
    except InputError:
        return False


def _is_stacked_in_runs(board: str, rows: int) -> bool:
    """Whether each run of `rows` cells could be a column, all listed in one direction."""
    runs = [board[at : at + rows] for at in range(0, len(board), rows)]
    return any(
        all("." not in strip(run, ".") for run in runs) for strip in (str.lstrip, str.rstrip)
    )


def floating_disc(board: str, columns: int) -> tuple[int, int] | None:
    for square, (mark, below) in enumerate(zip(board, board[columns:], strict=False)):
        if mark != "." and below == ".":
            return square % columns + 1, square // columns + 1
    return None
