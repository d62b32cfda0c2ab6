"""What each square of a typed board holds: X, O or nothing."""

import re

from gametree.errors import InputError, blamed

EMPTY_SIGNS = ".-_·•*bB□–—⬜⬛◻◼◽◾▫▪🔲🔳➖☐"
_MARKS = {
    **dict.fromkeys("Xx×✕✖✗✘❌❎", "X"),
    **dict.fromkeys("Oo○◯〇⭕🅾", "O"),
    **dict.fromkeys([*EMPTY_SIGNS, ""], "."),
}
_NAMES = {
    **dict.fromkeys(["x", "cross"], "X"),
    **dict.fromkeys(["o", "nought", "circle"], "O"),
    **dict.fromkeys(["e", "empty", "blank", "free"], "."),
    **dict.fromkeys(["none", "null", "nil", "nan", "undefined"], "."),
}
_LOOK_ALIKE = "[\u0370-\u04ff]"  # Greek and Cyrillic have letters that look like X and O
_PLAYERS_AS_NUMBERS = [{"1"}, {"1", "2"}, {"1", "-1"}]
_CODES = [{1: "X", -1: "O", 0: "."}, {1: "X", 2: "O", 0: "."}]


def is_mark(cell: str) -> bool:
    return _mark(cell) is not None


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9]{1,15}(\.[0-9]*)?", cell))


def _mark(cell: str) -> str | None:
    """X, O or a dot for a cell that we can read, and otherwise None.

    A cell may be a sign, or a program's constant such as EMPTY, PLAYER_X or Cell.O.
    """
    name = re.fullmatch(r"(?:[A-Za-z]{3,}[._])*([A-Za-z]+)", cell)
    return _MARKS.get(cell) or (_NAMES.get(name[1].lower()) if name else None)


def read_marks(cells: list[str], in_rows: bool) -> str:
    """Turn the cells of a board into one string of X, O and dots.

    `in_rows` says that they were typed on several lines. Digits are the hard part: one may stand
    for a player, for an empty square, or for the square's own number.
    """
    cells = [cell.strip() for cell in cells]
    if all(map(is_number, cells)):
        return _from_numbers([float(cell) for cell in cells], in_rows)
    marks = [_mark(cell) for cell in cells]
    unread = {index: cells[index] for index, mark in enumerate(marks) if mark is None}
    board = "".join(mark or "." for mark in marks)
    if unread and set(marks) == {None, "."} and set(unread.values()) in _PLAYERS_AS_NUMBERS:
        return "".join({"1": "X", "2": "O", "-1": "O"}.get(cell, ".") for cell in cells)
    # A free square may show its own number, counted from 1 as we print it, or from 0.
    from_zero = all(cell == str(index) for index, cell in unread.items())
    if from_zero and set(unread) != {0}:
        return board
    if set(unread.values()) == {"0"} and "." not in marks:
        as_o = "".join(mark or "O" for mark in marks)
        if "O" in marks or not _is_balanced(as_o):
            return board
    for index, cell in unread.items():
        if cell == "0":
            raise InputError(
                f"Square {index + 1} holds a zero, which could be O or an empty square. "
                "Write the letter O, or a dot."
            )
        if cell != str(index + 1):
            alike = ", which is not a Latin letter" if re.fullmatch(_LOOK_ALIKE, cell) else ""
            raise InputError(
                f"Unknown mark {blamed(cell)} on square {index + 1}{alike}. Use X, O or a dot."
            )
    return board


def _from_numbers(numbers: list[float], in_rows: bool) -> str:
    """Read a board that has a number on every square."""
    squares = len(numbers)
    if numbers == [*range(squares)] or (in_rows and numbers == [*range(1, squares + 1)]):
        return "." * squares
    for code in _CODES:
        if set(numbers) <= code.keys():
            return "".join(code[int(number)] for number in numbers)
    raise InputError("A board of numbers has 1 for X, -1 or 2 for O, and 0 for an empty square.")


def _is_balanced(board: str) -> bool:
    """Whether X and O could have taken turns."""
    return abs(board.count("X") - board.count("O")) <= 1


def is_nearly_a_board(text: str) -> bool:
    """Whether a text that is no board was probably meant as one.

    If not, it is tried as a tree, whose leaves may be words such as x.
    """
    cells = re.findall(r"""[^\s\[\](){},;|'"]+""", text[:1_000])
    squares = ""  # with ? for what no board holds
    for index, cell in enumerate(cells):
        is_own_number = len(cells) >= 7 and cell in ("0", str(index), str(index + 1))
        row = "".join(_MARKS.get(each, "?") for each in cell)
        squares += "." if is_own_number else _mark(cell) or (row if row.count("?") < 2 else "?")
    return bool({"X", "O"} & {*squares}) and squares.count("?") <= (2 if len(squares) >= 7 else 0)
