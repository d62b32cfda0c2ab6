"""Habits of typing that every game's reader shares."""

import re

from gametree.errors import InputError, blamed, wrong_type

_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\u20e3\x1a"),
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
    if not colon or "\n" in player.strip():  # then the colon is in a title
        return body + colon + player, 1
    if player.strip() not in ("1", "2"):
        raise InputError(f"{blamed(player.strip())} is not a player. End with :1 or :2.")
    return body, int(player.strip())


def with_turn(text: str, player: int) -> str:
    """End a position's text with ":2" if Player 2 is to move. `split_turn` reads it back."""
    return text if player == 1 else f"{text}:2"


def is_efg(text: str) -> bool:
    """Whether it begins as Gambit's files do."""
    return bool(re.match(r"[\s\ufeff]*EFG\s+\d", text))
