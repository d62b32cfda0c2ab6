"""Reading a Connect Four board as people type it.

`read_board` does the reading. This adds what is special to Connect Four: discs may be given as
colours, empty rows at the top may be left out, and no disc may float. A board that was typed by
columns or upside down is refused, with that as the cause.
"""

import contextlib
import re
from itertools import chain, dropwhile
from textwrap import wrap

from gametree.errors import IllegalError, InputError, note
from gametree.reading.board_text import read_board
from gametree.reading.typed_text import tidy

_RED = re.compile(r"🔴|🟥|\b(?i:red)\b")
_YELLOW_OR_BLUE = re.compile(r"🟡|🟨|🔵|🟦|\b(?i:yellow)\b")
# Letters that stand for discs, as in RYR or XO, and are not part of a word such as `array`.
_COLOUR_LETTERS = re.compile("(?<![A-Za-z])[RrYy]+(?![A-Za-z])")
_MARK_LETTERS = re.compile("(?<![A-Za-z])[XxOo○]+(?![A-Za-z])")
_BY_COLUMNS = (
    "That board seems to be given by columns. "
    "Write it row by row, the top row first, with a dot for an empty cell."
)


def read_discs(text: str, columns: int, rows: int, first: int) -> str:
    """Read a board into X, O and dots, row by row from the top. Player `first` began the game."""
    typed = re.sub("[⚪⚫]", ".", tidy(text)).replace("●", "X")
    text = _colours_as_marks(typed)
    if _has_a_list_for_each_column(text, columns, rows):
        raise InputError(_BY_COLUMNS)
    board = _read_rows(text, columns, rows)
    had_colours = text != typed
    if had_colours and first == 1 and board.count("O") == board.count("X") + 1:
        note("Red has fewer discs, so red was read as O, and the colour that began as X.")
        board = board.translate(str.maketrans("XO", "OX"))
    _refuse_floating_discs(board, columns, rows)
    return board


def _colours_as_marks(typed: str) -> str:
    """Write X for red, and O for yellow or blue."""
    text = _YELLOW_OR_BLUE.sub("O", _RED.sub("X", typed))
    text = _COLOUR_LETTERS.sub(lambda run: run[0].translate(str.maketrans("RrYy", "XXOO")), text)
    if text != typed and _MARK_LETTERS.search(typed):
        raise InputError(
            "That board has colours as well as X or O, which may stand for an empty cell. "
            "Use two marks for the discs, and a dot for an empty cell."
        )
    return text


def _read_rows(text: str, columns: int, rows: int) -> str:
    """Read the whole board or, failing that, its bottom rows alone."""

    def read_bottom(height: int) -> str:
        return read_board(text, columns, height).rjust(columns * rows, ".")

    try:
        return read_bottom(rows)
    except InputError:
        lines = re.split("[\n/]", text)
        with_discs = sum(bool(re.search("[XOxo]", line)) for line in lines)
        # A single line may be one row. If it held more, it could be a board that was cut short.
        tallest = rows - 1 if len(lines) > 1 else 1
        for height in range(with_discs or rows, tallest + 1):
            with contextlib.suppress(InputError):
                return read_bottom(height)
        # Nothing fits. All that is left is to find the most helpful error.
        if _fits_on_its_side(text, columns, rows):
            raise InputError(_BY_COLUMNS) from None
        with_cells = sum(bool(re.search("[XOxo.]", line)) for line in lines)
        is_in_numbers = re.search(r"0\W*0", text)  # then `with_cells` has missed rows
        if 1 < with_cells < rows and not is_in_numbers:
            return read_bottom(with_cells)  # which blames a row, and not the number of rows
        raise


def _refuse_floating_discs(board: str, columns: int, rows: int) -> None:
    """If a disc has an empty cell below it, say so, with the likeliest reason."""
    if not (floating := floating_disc(board, columns)):
        return
    if not floating_disc(upside_down(board, columns), columns):
        cure = "The board seems to be upside down, with its bottom row first. Turn it over"
    elif _could_be_columns(board, rows):
        raise InputError(_BY_COLUMNS)
    else:
        cure = "Fill the cell below it, and write the top row first"
    column, row = floating
    raise IllegalError(f"The disc in column {column}, row {row} from the top, is floating. {cure}.")


def floating_disc(board: str, columns: int) -> tuple[int, int] | None:
    """The column and row, from 1, of the first disc that has an empty cell below it."""
    for square, (mark, below) in enumerate(zip(board, board[columns:], strict=False)):
        if mark != "." and below == ".":
            return square % columns + 1, square // columns + 1
    return None


def upside_down(board: str, columns: int) -> str:
    """Turn the board over. Empty rows at the top stay there, as they may have been left out."""
    typed_rows = [*dropwhile(lambda row: not row.strip("."), wrap(board, columns))]
    return "".join(reversed(typed_rows)).rjust(len(board), ".")


def _has_a_list_for_each_column(text: str, columns: int, rows: int) -> bool:
    """Whether it is like [["X", "O"], [], ["X"], …] or ["XO", "", "X", …], and cannot be rows."""
    innermost = re.findall(r"[\[(]([^\[\]()]*)[\])]", text)
    stacks = [re.findall(r"""'[^']*'|"[^"]*"|[^\s,]+""", items) for items in innermost]
    if len(stacks) == 1 and any(re.fullmatch("""['"][XO]{2,}['"]""", item) for item in stacks[0]):
        stacks = [list(item.strip("'\"")) for item in stacks[0]]  # each string is a stack
    heights = set(map(len, stacks))
    if len(stacks) != columns or max(heights) > rows or heights == {columns}:
        return False
    only_discs = all(cell.strip("'\"") in ("X", "O", "1", "2", "-1") for cell in chain(*stacks))
    return columns > rows or 0 in heights or only_discs


def _fits_on_its_side(text: str, columns: int, rows: int) -> bool:
    """Whether it makes a board if each typed line is taken for a column."""
    with contextlib.suppress(InputError):
        return _could_be_columns(read_board(text, rows, columns), rows)
    return False


def _could_be_columns(board: str, rows: int) -> bool:
    """Whether no disc would float if the cells were listed column by column."""
    either_way_up = [wrap(board, rows), wrap(board[::-1], rows)]
    return any(all("." not in each.lstrip(".") for each in stacks) for stacks in either_way_up)
