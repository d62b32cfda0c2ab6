"""Reading piles of sticks, as numbers or as the strokes that the command line prints."""

import re

from gametree.errors import InputError, LimitError, quoted
from gametree.reading.typed_text import split_turn

MAX_PILE = 100_000
MAX_PILES = 100
_DRAWN_PILES = re.compile(r"([|\s]|\(none\))+")


def read_piles(text: str) -> tuple[tuple[int, ...], int]:
    """The size of each pile, and the player to move."""
    body, player = split_turn(text)
    if "|" in body and _DRAWN_PILES.fullmatch(body):
        body = " ".join(str(line.count("|")) for line in body.splitlines() if line.strip())
    words = re.findall(r"""[^\s,;()\[\]"]+""", body)
    if not words:
        raise InputError("There are no piles here. Write their sizes like 3,4,5.")
    sizes = tuple(_size(word, "3,4,5") for word in words)
    if len(sizes) > MAX_PILES or sum(sizes) > MAX_PILE:
        raise LimitError(
            f"Nim has at most {MAX_PILES} piles and {MAX_PILE:,} sticks in all. Try fewer."
        )
    return sizes, player


def read_heap(text: str) -> tuple[int, int]:
    """The size of a single pile, which may be drawn in several rows, and the player to move."""
    body, player = split_turn(text)
    if set("".join(body.split())) == {"|"}:
        body = str(body.count("|"))
    return _size(body.strip(), "21, or 21:2 with Player 2 to move"), player


def _size(word: str, example: str) -> int:
    if not re.fullmatch(r"[0-9]+", word):
        raise InputError(f"{quoted(word)} is not a number of sticks. Write it like {example}.")
    if len(word) > 20 or int(word) > MAX_PILE:
        raise LimitError(f"A pile holds at most {MAX_PILE:,} sticks. Try a smaller one.")
    return int(word)
