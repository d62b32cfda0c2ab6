"""Playing moves as people type them: "5 1 9", "519", or (row, column) pairs."""

import contextlib
import re
from collections.abc import Iterable

from gametree.common.words import first_few
from gametree.errors import IllegalError, blamed, note, option, quoted
from gametree.game import AnyGame, Move, Position
from gametree.reading.typed_text import tidy
from gametree.tasks.needs import has_board

_MOST_LISTED = 20
_PAIR = re.compile(r"[(\[{]\s*([0-9]{1,3})\s*[,;\s]\s*([0-9]{1,3})\s*[)\]}]")
_BRACKETS = "For (row, column) pairs, use brackets: (1,1) (2,3)."
_BARE_PAIRS = re.compile(r"\s*[0-9]+,[0-9]+([\s;]+[0-9]+,[0-9]+)+\s*")


def play_moves(game: AnyGame, position: Position, text: str, from_zero: bool = False) -> Position:
    """Play the typed moves from `position`, and give the position that they lead to."""
    text = tidy(text)
    if game.kind.move == "square":
        return _play_squares(game, position, text, first=0 if from_zero else 1)
    if game.kind.move == "column":
        played = _play(game, position, _words(text), first=0 if from_zero else 1)
        if len(_PAIR.findall(text)) > 1:
            note(f"A move is a column alone, so these were played: {' '.join(_words(text))}.")
        return played
    return _play(game, position, _words(text))


def listed_moves(game: AnyGame, position: Position, moves: Iterable[Move]) -> str:
    """Write a program's list of moves as text for `play_moves`.

    Each item is one move, so its digits may not be parted.
    """
    names = [str(move) for move in moves]
    too_long = [name for name in names if name.isdecimal() and len(name) > 1]
    if too_long and has_board(game.kind) and _has_only_digit_moves(game, position):
        raise IllegalError(f"{too_long[0]} is not a move in {game.name}. List one move an item.")
    return f"[{', '.join(names)},]"


def _words(text: str) -> list[str]:
    return re.findall(r"""[^\s,;()\[\]{}'"]+""", text)


def _play_squares(game: AnyGame, board: str, text: str, first: int) -> Position:
    """Play moves on a board, where numbers may be squares or (row, column) pairs.

    `first` is the number of the first square, row and column. If both readings are legal, a note
    says which was taken.
    """
    words, cells = _words(text), game.picture(board).rows
    rows, columns = len(cells), len(cells[0])
    pairs = [(int(row) - first, int(column) - first) for row, column in _PAIR.findall(text)]
    on_board = all(0 <= row < rows and 0 <= column < columns for row, column in pairs)
    if not pairs or len(words) != 2 * len(pairs):
        try:
            played = _play(game, board, words, first)
        except IllegalError as error:
            if not _BARE_PAIRS.fullmatch(text):
                raise
            raise IllegalError(f"{error.template} {_BRACKETS}") from None
        small = all(
            len(word) < 3 and int(word) - first < max(rows, columns)
            for word in words
            if word.isdecimal()
        )
        if small and _BARE_PAIRS.fullmatch(text):
            note(f"The moves were read as squares: {' '.join(words)}. {_BRACKETS}")
        return played
    if _PAIR.fullmatch(text.strip()):  # one flat list
        played = _play(game, board, words, first)
        if on_board:
            note(
                f"{quoted(text.strip())} was read as two squares. For one row and column, "
                f"write [[{words[0]},{words[1]}]]."
            )
        return played
    as_squares = None
    with contextlib.suppress(IllegalError):
        as_squares = _play(game, board, words, first)
    if on_board:
        squares = [str(row * columns + column + first) for row, column in pairs]
        played = _play(game, board, squares, first)
        if as_squares:
            note(f"The moves were read as (row, column) pairs: squares {' '.join(squares)}.")
        return played
    if as_squares:
        note(f"The moves are not all rows and columns, so they were read as {' '.join(words)}.")
        return as_squares
    raise IllegalError(
        f"{quoted(text.strip())} has a (row, column) pair that is off the board. Rows go from "
        f"{first} to {rows - 1 + first}, and columns to {columns - 1 + first}."
        + _from_zero_hint(words, first)
    )


def _from_zero_hint(words: list[str], first: int | None) -> str:
    counts_from_zero = first == 1 and "0" in words
    return f" If you count from 0, add {option('from_zero', True)}." if counts_from_zero else ""


def _play(
    game: AnyGame, position: Position, words: list[str], first: int | None = None
) -> Position:
    """Play the moves that the words name, one after another.

    On a board, `first` is the number of the first square or column: 0 or 1.
    """
    may_split = _has_only_digit_moves(game, position)  # so that "519" can be three moves
    typed, played, split = len(words), list[str](), ""
    while words:
        number = len(played) + 1
        if game.outcome(position) is not None:
            raise IllegalError(
                f"Move {number}, {blamed(words[0])}, comes after the game has ended. Leave it out."
            )
        moves = game.moves(position)
        names = [str(move - 1 if first == 0 else move) for move in moves]
        if may_split and words[0].isdigit() and len(words[0]) > 1 and words[0] not in names:
            split, words = words[0], [*words[0], *words[1:]]
        if (index := _longest_match(names, words)) is None:
            legal = " ".join(first_few(names, _MOST_LISTED))
            raise IllegalError(
                f"Move {number}, {blamed(words[0])}, is not legal in "
                f"{quoted(game.format(position))}. Choose from {legal}, with spaces or commas "
                f"between moves.{_from_zero_hint(words, first)}"
            )
        played.append(names[index])
        position = game.play_listed(position, moves[index])
        words = words[len(_words(names[index])) :]
    if split and typed > 1:
        note(f"{split} is no move, so each digit was read as one: {' '.join(played)}.")
    return position


def _has_only_digit_moves(game: AnyGame, position: Position) -> bool:
    open_positions = [each for each in (game.start(), position) if game.outcome(each) is None]
    return all(len(str(move)) == 1 for each in open_positions for move in game.moves(each))


def _longest_match(names: list[str], words: list[str]) -> int | None:
    """The index of the move that the words begin with.

    A move's name may be several words, as "(0, 1)" is. Case counts only if that finds a move.
    """
    parts = [_words(name) for name in names]
    for spelling in (str, str.lower):
        matches = [
            index
            for index, name in enumerate(parts)
            if name and list(map(spelling, name)) == list(map(spelling, words[: len(name)]))
        ]
        if matches:
            return max(matches, key=lambda index: len(parts[index]))
    return None
