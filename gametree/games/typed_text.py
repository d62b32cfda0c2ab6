"""Habits of typing that every game's reader shares."""

import re

from gametree.errors import IllegalError, InputError, LimitError, quoted, wrong_type
from gametree.game import AnyGame, Move, Position

MAX_PILE = 100_000
_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0f\x1a"),
        **dict.fromkeys("\xa0\u2009\u202f\u3000", " "),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("‘’", "'"),
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width
        "…": "...",
        "−": "-",
        "\r": "\n",
    }
)


def tidy(text: str) -> str:
    """Undo what editors add: byte-order marks, other line endings, curly quotes and the like."""
    if not isinstance(text, str):
        raise wrong_type("The text to read", text, "a string")
    return text.replace("\r\n", "\n").translate(_LOOKALIKES)


def split_turn(text: str) -> tuple[str, int]:
    """Take ":1" or ":2" off the end of a position; without it, Player 1 is to move."""
    body, colon, player = tidy(text).rpartition(":")
    if not colon:
        return player, 1
    if player.strip() not in ("1", "2"):
        raise InputError(f"{quoted(player.strip())} is not a player. End with :1 or :2.")
    return body, int(player.strip())


def with_turn(text: str, player: int) -> str:
    return text if player == 1 else f"{text}:2"


def read_pile(word: str, example: str) -> int:
    if not re.fullmatch(r"[0-9]+", word):
        raise InputError(f"{quoted(word)} is not a number of sticks. Write it like {example}.")
    if len(word) > 20 or int(word) > MAX_PILE:
        raise LimitError(f"A pile holds at most {MAX_PILE:,} sticks. Try a smaller one.")
    return int(word)


def play_moves(game: AnyGame, position: Position, text: str) -> Position:
    """Play on from `position` with moves as typed: "5 1 9", "5,1,9" or "519"."""
    words = _words(tidy(text))
    if _has_only_digit_moves(game, position):
        words = [part for word in words for part in (word if word.isdigit() else [word])]
    played = 0
    while words:
        played += 1
        if game.outcome(position) is not None:
            raise IllegalError(
                f"Move {played}, {quoted(words[0])}, comes after the game has ended. Leave it out."
            )
        move, length = _next_move(game, position, words, played)
        position, words = game.play_listed(position, move), words[length:]
    return position


def _words(text: str) -> list[str]:
    return re.findall(r"""[^\s,;()\[\]'"]+""", text)


def _has_only_digit_moves(game: AnyGame, position: Position) -> bool:
    open_positions = [each for each in (game.start(), position) if game.outcome(each) is None]
    return all(len(str(move)) == 1 for each in open_positions for move in game.moves(each))


def _next_move(
    game: AnyGame, position: Position, words: list[str], played: int
) -> tuple[Move, int]:
    """A move's name may be several words, as "(0, 1)" is; the longest match wins."""
    moves = game.moves(position)
    names = [(move, _words(str(move))) for move in moves]
    for spelling in (str, str.lower):
        matches = [
            (move, len(name))
            for move, name in names
            if name and list(map(spelling, name)) == list(map(spelling, words[: len(name)]))
        ]
        if matches:
            return max(matches, key=lambda match: match[1])
    legal = " ".join(map(str, moves[:20])) + (" …" if len(moves) > 20 else "")
    raise IllegalError(
        f"Move {played}, {quoted(words[0])}, is not legal in {quoted(game.format(position))}. "
        f"Choose from {legal}, with spaces or commas between moves."
    )
