"""Reading what a bot returned as a move of the game, and saying why it is none."""

from pathlib import Path
from typing import NamedTuple

from gametree.common.words import first_few
from gametree.errors import InputError, Message, RulesError, Spelling, in_code, quoted
from gametree.game import AnyGame, Position
from gametree.tasks.needs import PLAYABLE, has_board, require

_MOST_LISTED = 12
_NAMELESS = " object at 0x"  # how Python prints an object that has no text of its own


class Reply(NamedTuple):
    """What a bot returned: as `text`, as Python has `shown` it, and as a `number` if it is one.

    `luck` is 0 unless the bot used `random`, and then differs from seed to seed.
    """

    text: str
    shown: str
    number: int | None
    luck: int


class Fault(NamedTuple):
    """Why a bot lost a game without being beaten. The `cause` may name an option."""

    cause: str
    line: int | None = None
    timed_out: bool = False

    def worded(self, spelling: Spelling) -> str:
        cause = Message(self.cause).worded(spelling)
        return f"line {self.line}: {cause}" if self.line else cause


class LoadError(InputError):
    """The refusal of a file that a `fault` kept from loading."""

    def __init__(self, path: Path, fault: Fault) -> None:
        place = in_code(str(path), fault.line) if fault.line else path
        super().__init__(f"{place}: {fault.cause}.")
        self.fault = fault


def readable(text: str) -> str:
    """Make a student's text safe for a terminal and for UTF-8."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text)


def is_tic_tac_toe(game: AnyGame) -> bool:
    return has_board(game.kind) and game.name == "tictactoe"


def position_noun(game: AnyGame) -> str:
    return "board" if has_board(game.kind) else "position"


def require_playable(game: AnyGame) -> None:
    """Refuse a game that bots cannot play. They get positions and give moves as text."""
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


def number_in(game: AnyGame, reply: Reply) -> int | None:
    """The whole number that a reply holds, if any.

    Digits in a string count, except in tic-tac-toe, where "5" is a forfeit.
    """
    digits = reply.text.strip()
    if digits.isdecimal() and len(digits) < 10 and not is_tic_tac_toe(game):
        return int(digits)
    return reply.number


def index_among_moves(game: AnyGame, position: Position, reply: Reply) -> int | None:
    """Which of the legal moves the reply names, counted from 0."""
    moves = game.moves(position)
    if has_board(game.kind):
        number = number_in(game, reply)
        return moves.index(number) if number in moves else None
    for spelling in (str, _loosely):
        names = [spelling(str(move)) for move in moves]
        if spelling(reply.text) in names:
            return names.index(spelling(reply.text))
    return None


def _loosely(name: str) -> str:
    return "".join(name.lower().split())


def why_illegal(game: AnyGame, position: Position, reply: Reply, counts_from_zero: bool) -> str:
    """Tell the student why a reply is no legal move, and what to do."""
    if not has_board(game.kind):
        moves = game.moves(position)
        names = [str(m) if m is None or type(m) is int else repr(str(m)) for m in moves]
        listed = ", ".join(first_few(names, _MOST_LISTED))
        return f"returned {reply.shown} in {quoted(game.format(position))}; the moves are {listed}"
    noun, last = game.kind.move, len(game.moves(game.start()))
    numbering = f"{noun}s are numbered 1 to {last}"
    if (number := number_in(game, reply)) is None:
        return f"returned {reply.shown}; return a whole number from 1 to {last}"
    if not 1 <= number <= last:
        cause, advice = f"returned {number}", numbering
    elif noun == "column":
        cause, advice = "returned a column that is full", "check that its top cell is free"
    else:
        cause, advice = "returned a square that is taken", "check that it is free"
    if counts_from_zero:
        advice = f"it is counting from 0, but {numbering}. Add 1"
    return f"{cause}; {advice}"
