"""A draft is a tree as it was typed, in any notation. Nothing in it has been checked yet."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from gametree.common.files import MAX_TEXT_CHARACTERS
from gametree.common.values import Value, require_short, typed_fraction
from gametree.errors import InputError, LimitError, Spot, placed, quoted
from gametree.reading.trees.nodes import KINDS, MAX_DEPTH

QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?")
_FRACTION = re.compile(r"[-+]?[0-9]{1,15}/(?!0+$)[0-9]{1,15}")
_INFINITY = re.compile(r"[-+]?(inf|infinity|∞)")


class Place(NamedTuple):
    """A place in a typed text. In an error's sentence it reads "at line 2, column 5", and gives the
    error its `spot`.

    Counting lines is slow, so it waits until a message needs it.
    """

    source: str
    offset: int
    by_line: bool = True

    def __str__(self) -> str:
        spot = Spot.at(self.source, self.offset)
        if self.by_line:
            return placed(f"at line {spot.line}, column {spot.column}", spot)
        return placed(f"at character {self.offset + 1}", spot)


@dataclass(slots=True)
class Draft:
    """One node as it was typed, with all that is below it.

    `value` and `word` are what stands in a leaf, or before a parent's children.
    """

    where: Place
    label: str | None = None
    chance: str | None = None  # a second label
    name: str | None = None
    value: Value | None = None
    word: str | None = None
    children: list["Draft"] | None = None
    opener: str = ""  # the bracket before its children, if they are in brackets
    quoted_word: str = ""  # as typed, if it was in quotes
    quoted_label: bool = False

    @property
    def kind(self) -> int | None:
        """Who chooses here, if the node's word is max, min or chance."""
        is_plain = self.word and self.children and not self.quoted_word
        return KINDS.get(str(self.word).lower()) if is_plain else None

    @property
    def is_plain_list(self) -> bool:
        """Whether it has children, and nothing else."""
        return bool(self.children) and (self.label, self.name, self.value, self.word) == (None,) * 4

    @property
    def is_word(self) -> bool:
        """Whether it is a leaf that holds a word, and no name."""
        return self.word is not None and self.children is None and self.name is None

    def take(self, token: str) -> "Draft":
        """Store a token as the node's number or, if it is none, as its word."""
        if (number := read_number(token, self.where)) is not None:
            self.value = number
        elif token:
            self.word = unquoted(token)
            self.quoted_word = token if re.fullmatch(QUOTED, token, re.DOTALL) else ""
        return self

    def adopt(self, child: "Draft") -> None:
        self.children = self.children or []
        self.children.append(child)

    def walk(self) -> Iterator["Draft"]:
        """This node and all below it, in reading order."""
        waiting = [self]
        while waiting:
            yield (draft := waiting.pop())
            waiting += reversed(draft.children or [])


def unquoted(token: str) -> str:
    """A word without its quotes and escapes, and with single spaces."""
    if re.fullmatch(QUOTED, token, re.DOTALL):
        token = re.sub(r"\\([\\'\"])", r"\1", token[1:-1])
    return " ".join(token.split())


def read_number(token: str, where: Place) -> Value | None:
    """The number that a token is, such as 3, -0.5, 1/3 or inf. None if it is no number."""
    if token.isascii() and token.isdigit() and len(token) < 16:  # the usual leaf, quickly
        return int(token)
    word = token.lower().replace("–", "-")
    if _INFINITY.fullmatch(word):
        return -math.inf if word[0] == "-" else math.inf
    if _FRACTION.fullmatch(word):
        return typed_fraction(Fraction(word))
    if len(word) > 400 or not _NUMBER.fullmatch(word):
        return None
    value = float(word)
    if Decimal(repr(value)) != Decimal(word):
        raise InputError(
            f"{quoted(token)} {where} cannot be kept exactly. Use at most 15 digits, or inf."
        )
    return int(value) if value.is_integer() and abs(value) < 1e16 else value


def read_chance(text: str) -> Fraction:
    """The exact value of 1/4, 0.25 or 25%."""
    return Fraction(text.removesuffix("%")) / (100 if "%" in text else 1)


def total_of(chances: Iterable[Fraction]) -> Fraction:
    """Add up chances, and refuse them as soon as the sum has too many digits."""
    return reduce(lambda total, chance: require_short(total + chance), chances, Fraction())


def require_short_text(text: str) -> None:
    if len(text.strip()) > MAX_TEXT_CHARACTERS:
        raise LimitError("A typed tree holds at most 1 MB of text. Try one of its branches.")


def too_deep() -> LimitError:
    return LimitError(f"A typed tree is at most {MAX_DEPTH} deep. Try a shallower one.")
