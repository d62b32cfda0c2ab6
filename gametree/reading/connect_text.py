"""Reading a Connect Four board as people type it, and whether its discs can have fallen so."""

import contextlib
import re
from typing import Any

from gametree.errors import IllegalError, InputError, note
from gametree.games.in_a_row import InARow
from gametree.reading.board_text import read_board
from gametree.reading.typed_text import tidy

_COLOURS = {"X": r"🔴|🟥|\b(?i:red)\b", "O": r"🟡|🟨|🔵|🟦|\b(?i:yellow)\b"}
_ALONE = "(?<![A-Za-z])[{}]+(?![A-Za-z])"  # so that words such as `array` and EMPTY are left be
_MOST_TRIED = 200_000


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
        # Rows that are run together could as well be a board that was cut short.
        for fewer in range(len(lines), rows if re.search("[\n/]", text) else 2):
            with contextlib.suppress(InputError):
                return read_board(text, columns, fewer).rjust(columns * rows, ".")
        raise


def _floating(board: str, columns: int) -> tuple[int, int] | None:
    for square, (mark, below) in enumerate(zip(board, board[columns:], strict=False)):
        if mark != "." and below == ".":
            return square % columns + 1, square // columns + 1
    return None


def why_not_stacked(game: InARow[Any], board: str, first: int) -> str | None:
    """Takes the discs back off the top, by turns. The counts are known to be right."""
    columns = game.columns
    stacks = [board[column::columns].lstrip(".")[::-1] for column in range(columns)]
    heights = tuple(map(len, stacks))
    lines = game.completed_lines(board)
    winning = set(lines[0]).intersection(*lines) if lines else None

    def earlier(heights: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """Each square that the last disc can be on, with the heights before it fell."""
        last = game.players[(first + sum(heights)) % 2]
        return [
            ((game.rows - height) * columns + c, (*heights[:c], height - 1, *heights[c + 1 :]))
            for c, height in enumerate(heights)
            if height and stacks[c][height - 1] == last
        ]

    waiting = [each for square, each in earlier(heights) if winning is None or square in winning]
    if lines and not waiting:
        return "play went on after a win, as the line lies under later discs. Take those away"
    seen = set(waiting)
    while waiting and len(seen) < _MOST_TRIED:
        if not any(heights := waiting.pop()):
            return None
        new = [each for _, each in earlier(heights) if each not in seen]
        seen.update(new)
        waiting += new
    if waiting or not board.strip("."):  # too many orders to try them all, or no disc
        return None
    return "its discs cannot have been dropped by turns. Check the order within each column"
