"""Playing moves as people type them: "5 1 9", "519", or (row, column) pairs."""

import re
from collections.abc import Iterable

from gametree.common.words import first_few
from gametree.errors import IllegalError, InputError, blamed, option, quoted
from gametree.game import AnyGame, Move, Position
from gametree.reading.typed_text import tidy
from gametree.tasks.needs import has_board
from gametree.tasks.node_text import plain_move

_MOST_LISTED = 20
_PAIR = re.compile(r"[(\[{]\s*([0-9]{1,3})\s*[,;\s]\s*([0-9]{1,3})\s*[)\]}]")
_BARE_PAIRS = re.compile(r"[0-9]{1,3},[0-9]{1,3}([\s;]+[0-9]{1,3},[0-9]{1,3})+")


def play_moves(game: AnyGame, position: Position, text: str, from_zero: bool = False) -> Position:
    """Play the typed moves from `position`, and give the position that they lead to."""
    text = tidy(text)
    if game.kind.move == "square":
        return _play_squares(game, position, text, first=0 if from_zero else 1)
    if game.kind.move == "column":
        if len(_PAIR.findall(text)) > 1:
            raise InputError(
                f"{quoted(text.strip())} could be (row, column) pairs, or a column for each "
                "number. A move is a column alone: give those, with no brackets."
            )
        return _play(game, position, _words(text), first=0 if from_zero else 1)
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

    `first` is the number of the first square, row and column.
    """
    words, cells, text = _words(text), game.picture(board).rows, text.strip()
    rows, columns = len(cells), len(cells[0])
    bracketed = _PAIR.findall(text)
    typed = re.findall(r"(\d+),(\d+)", text) if _BARE_PAIRS.fullmatch(text) else bracketed
    pairs = [(int(row) - first, int(column) - first) for row, column in typed]
    on_board = all(0 <= row < rows and 0 <= column < columns for row, column in pairs)
    is_one_list = _PAIR.fullmatch(text)
    if pairs and on_board and (not bracketed or (is_one_list and text[0] == "(")):
        as_pairs = ",".join(f"[{row},{column}]" for row, column in typed)
        raise InputError(
            f"{quoted(text)} could be squares, or rows and columns. For squares, write "
            f"{quoted(' '.join(words))}. For rows and columns, use brackets: '[{as_pairs}]'."
        )
    if not bracketed or is_one_list or len(words) != 2 * len(pairs):
        return _play(game, board, words, first)
    if not on_board:
        raise IllegalError(
            f"{quoted(text)} has a (row, column) pair that is off the board. Rows go from "
            f"{first} to {rows - 1 + first}, and columns to {columns - 1 + first}. Squares need no "
            f"brackets.{_from_zero_hint(words, first)}"
        )
    return _play(game, board, [str(row * columns + column + first) for row, column in pairs], first)


def _from_zero_hint(words: list[str], first: int | None) -> str:
    counts_from_zero = first == 1 and "0" in words
    return f" If you count from 0, add {option('from_zero', True)}." if counts_from_zero else ""


def _play(
    game: AnyGame, position: Position, words: list[str], first: int | None = None
) -> Position:
    """Play the moves that the words name, one after another.

    A move goes by its own text or, failing that, by what a figure shows: its label, or the name
    of its node. On a board, `first` is the number of the first square or column: 0 or 1.
    """
    may_split = _has_only_digit_moves(game, position)  # so that "519" can be three moves
    number = 0
    while words:
        number += 1
        if game.outcome(position) is not None:
            raise IllegalError(
                f"Move {number}, {blamed(words[0])}, comes after the game has ended. Leave it out."
            )
        moves = game.moves(position)
        own = [str(move - 1 if first == 0 else move) for move in moves]
        labels = [game.label_of(position, move) for move in moves]
        names = [*own, *labels]
        if may_split and words[0].isdigit() and not _longest_matches(names, words):
            words = [*words[0], *words[1:]]
        if not (found := _longest_matches(names, words)):
            names += [game.name_of(game.play_listed(position, move)) for move in moves]
            found = _longest_matches(names, words)
        if not found or (found[0] >= len(moves) and len(found) > 1):
            pairs = zip(own, labels, strict=True)
            shown = [text if label in ("", text) else f"{text} ({label})" for text, label in pairs]
            raise IllegalError(
                f"Move {number}, {blamed(words[0])}, {'fits several' if found else 'is not legal'} "
                f"in {quoted(game.format(position))}. Choose from "
                f"{' '.join(first_few(shown, _MOST_LISTED))}, with spaces or commas between "
                f"moves.{_from_zero_hint(words, first)}"
            )
        position = game.play_listed(position, moves[found[0] % len(moves)])
        words = words[len(_words(names[found[0]])) :]
    return position


def _has_only_digit_moves(game: AnyGame, position: Position) -> bool:
    open_positions = [each for each in (game.start(), position) if game.outcome(each) is None]
    return all(len(str(move)) == 1 for each in open_positions for move in game.moves(each))


def _longest_matches(names: list[str], words: list[str]) -> list[int]:
    """The indexes of the longest names that the words begin with.

    A name may be several words, as "(0, 1)" is. Case and dashes count only if that finds a move.
    """
    parts = [_words(name) for name in names]
    for spelling in (str, str.lower, plain_move):
        matches = {
            index: len(name)
            for index, name in enumerate(parts)
            if name and list(map(spelling, name)) == list(map(spelling, words[: len(name)]))
        }
        if matches:
            longest = max(matches.values())
            return [index for index, length in matches.items() if length == longest]
    return []
