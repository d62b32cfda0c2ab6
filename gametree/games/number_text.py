"""Reading and writing nested lists of numbers, with any brackets and separators."""

import math
import re
from decimal import Decimal
from typing import TypeAlias

from gametree.errors import InputError, LimitError, quoted
from gametree.files import MAX_TEXT_CHARACTERS
from gametree.games.number_doubts import note_separators, refuse_decimal_commas

Nested: TypeAlias = "float | tuple[Nested, ...]"

MAX_DEPTH = 100
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_TOKEN = re.compile(r"[\[\](){},;]|[^\s\[\](){},;]+")
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?")
_INFINITY = re.compile(r"[-+]?(inf|infinity|∞)")
_EXAMPLE = "Write a tree like [[3,12,8],[2,4,6]]."


def read_nested(text: str) -> Nested:
    if len(text.strip()) > MAX_TEXT_CHARACTERS:
        raise LimitError("A number tree holds at most 1 MB of text. Try one of its branches.")
    refuse_decimal_commas(text)
    lists: list[list[Nested]] = [[]]
    closers: list[str] = []
    previous = ","
    for match in _TOKEN.finditer(text):
        token, place = match[0], match.start() + 1
        if token in _CLOSERS:
            if len(closers) == MAX_DEPTH:
                raise LimitError(f"A number tree is at most {MAX_DEPTH} deep. Try a shallower one.")
            closers.append(_CLOSERS[token])
            lists.append([])
        elif token in "])}":
            if not closers or closers.pop() != token:
                raise InputError(f"The {token} at character {place} has no partner. {_EXAMPLE}")
            if not (children := lists.pop()):
                raise InputError(f"The list that ends at character {place} is empty. {_EXAMPLE}")
            lists[-1].append(tuple(children))
        elif token not in ",;":
            lists[-1].append(_number(token, place))
        elif previous in ",;[({":
            raise InputError(f"A number is missing before character {place}. {_EXAMPLE}")
        previous = token
    if closers:
        raise InputError(f"The tree lacks a closing {closers[-1]}. {_EXAMPLE}")
    if len(lists[0]) != 1:
        fault = "One pair of brackets must enclose the tree." if lists[0] else "There is no tree."
        raise InputError(f"{fault} {_EXAMPLE}")
    note_separators(text)
    return lists[0][0]


def _number(token: str, place: int) -> float:
    word = token.lower().replace("–", "-")
    if _INFINITY.fullmatch(word):
        return -math.inf if word[0] == "-" else math.inf
    if len(word) > 400 or not _NUMBER.fullmatch(word):
        raise InputError(f"{quoted(token)} at character {place} is not a number. {_EXAMPLE}")
    value = float(word)
    if Decimal(repr(value)) != Decimal(word):
        raise InputError(
            f"{quoted(token)} at character {place} cannot be kept exactly. "
            "Use at most 15 digits, or inf."
        )
    return int(value) if value.is_integer() and abs(value) < 1e16 else value


def write_nested(nested: Nested) -> str:
    if isinstance(nested, tuple):
        return "[" + ",".join(map(write_nested, nested)) + "]"
    return str(nested)
