"""Reading what a bot returned as a move of the game, and saying why it is none."""

from typing import NamedTuple

from gametree.errors import RulesError, quoted
from gametree.game import AnyGame, Position
from gametree.needs import PLAYABLE, has_board, require

_MOST_LISTED = 12
_NAMELESS = " object at 0x"  # how Python prints an object that has no text of its own


class Answer(NamedTuple):
    """What a bot returned: as `text`, as Python has `shown` it, and as a `number` if it is one."""

    text: str
    shown: str
    number: int | None
    luck: int


def is_tic_tac_toe(game: AnyGame) -> bool:
    return has_board(game.kind) and game.name == "tictactoe"


def position_noun(game: AnyGame) -> str:
    return "board" if has_board(game.kind) else "position"


def require_playable(game: AnyGame) -> None:
    """Bots know positions and moves by their text alone."""
    require(game, *PLAYABLE)
    start = game.start()
    if _NAMELESS in game.format(start):
        raise RulesError(
            f"{game.name} has no text for its positions, so a bot could not read them. "
            "Give it a format(position) method."
        )
    if game.outcome(start) is None and _NAMELESS in str(game.moves(start)[0]):
        raise RulesError(
            f"{game.name} has no text for its moves, so a bot could not name them. "
            "Give their class a __str__ method."
        )


def number_in(game: AnyGame, answer: Answer) -> int | None:
    """Tic-tac-toe takes no text: a bot that returns "5" there has always lost by it."""
    digits = answer.text.strip()
    if digits.isdecimal() and len(digits) < 10 and not is_tic_tac_toe(game):
        return int(digits)
    return answer.number


def place_among_moves(game: AnyGame, position: Position, answer: Answer) -> int | None:
    """Which of the legal moves the answer names, counted from 0."""
    moves = game.moves(position)
    if has_board(game.kind):
        number = number_in(game, answer)
        return moves.index(number) if number in moves else None
    for spelling in (str, _loosely):
        names = [spelling(str(move)) for move in moves]
        if spelling(answer.text) in names:
            return names.index(spelling(answer.text))
    return None


def _loosely(name: str) -> str:
    return "".join(name.lower().split())


def why_illegal(game: AnyGame, position: Position, answer: Answer, counts_from_zero: bool) -> str:
    """The cause, and advice."""
    if not has_board(game.kind):
        moves = game.moves(position)
        names = [str(m) if m is None or type(m) is int else repr(str(m)) for m in moves]
        listed = ", ".join(names[:_MOST_LISTED]) + ", …" * (len(names) > _MOST_LISTED)
        return f"returned {answer.shown} in {quoted(game.format(position))}; the moves are {listed}"
    noun, last = game.kind.move, len(game.moves(game.start()))
    numbering = f"{noun}s are numbered 1 to {last}"
    if (number := number_in(game, answer)) is None:
        return f"returned {answer.shown}; return a whole number from 1 to {last}"
    if not 1 <= number <= last:
        cause, advice = f"returned {number}", numbering
    elif noun == "column":
        cause, advice = "returned a column that is full", "check that its top cell is free"
    else:
        cause, advice = "returned a square that is taken", "check that it is free"
    if counts_from_zero:
        advice = f"it is counting from 0, but {numbering}. Add 1"
    return f"{cause}; {advice}"
