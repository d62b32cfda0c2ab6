"""The size of one pile: a number, a row of marks, or both with a few words round them."""

import re

from gametree.errors import InputError, LimitError, blamed

MAX_PILE = 100_000
MARKS = "|│┃!IlOoXx*#@●•○◯★■█🪙🔥"
# Only words that cannot change what the number means.
_FILLER = re.compile(
    r"\b(?:(?:stick|stone|coin|object|item|token|counter|pebble|chip|marble|matchstick)s?"
    r"|match(?:es)?|there|are|is|has|contains|left|remaining|remain|now|number|of|size|current"
    r"|in|on|the|pile|heap|board|table)\b|\(s\)|\.$",
    re.IGNORECASE,
)


def read_size(word: str, example: str = "3,4,5") -> int:
    """Read a pile's size from digits alone. `example` is for the error."""
    if not re.fullmatch(r"[0-9]+", word):
        raise _not_a_size(word, example)
    if len(word) > 20 or int(word) > MAX_PILE:
        raise LimitError(f"A pile holds at most {MAX_PILE:,} sticks. Try a smaller one.")
    if re.fullmatch(r"0[0-9]{2,}|01", word):
        raise InputError(
            f"{blamed(word)} begins with 0, so it could be binary, a row of sticks, or follow a "
            f"separator of thousands. Write plain sizes, like {example}."
        )
    return int(word)


def read_amount(text: str, example: str = "3,4,5") -> int:
    """Read a pile's size from text such as "3", "3 stones", "| | |" or "OOO (3)"."""
    text = text.strip().strip(",;{}'\" \t\n")
    bare = re.sub(r"(?i)\b(?:none|empty)\b", "0", _FILLER.sub(" ", text))
    numbers = re.findall(r"[0-9]+", bare)
    marks = re.sub(r"[0-9\s()\[\]]", "", bare)
    if len(numbers) > 1 or len(set(marks)) > 1 or marks.strip(MARKS) or not (numbers or marks):
        raise _not_a_size(text, example)
    if numbers and marks and not re.search(r"[\s(\[]", bare):  # more likely a slip, as in 2O
        raise _not_a_size(text, example)
    size = read_size(numbers[0] if numbers else str(len(marks)), example)
    if marks and size != len(marks):
        raise InputError(f"{blamed(text)} says {size}, but shows {len(marks)}. Give one of them.")
    return size


def may_be_several(text: str) -> bool:
    """Whether a text could be piles whose sizes have run together, as 345 could."""
    return bool(re.fullmatch(r"[1-9]{3,20}", text))


def _not_a_size(text: str, example: str) -> InputError:
    return InputError(f"{blamed(text)} is not a number of sticks. Write it like {example}.")
