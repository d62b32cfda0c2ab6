"""A draft is a tree as it was typed, in any notation. Nothing in it has been checked yet."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from gametree.common.files import MAX_TEXT_CHARACTERS
from gametree.common.values import Value, typed_fraction
from gametree.errors import InputError, LimitError, Spot, placed, quoted
from gametree.reading.trees.choosers import KINDS, chooser_in
from gametree.reading.trees.nodes import FORMULA, MAX_DEPTH, Origin
from gametree.reading.typed_text import tidy

QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
# A payoff for each player, such as (2, 1) or (u(x), 'a, b').
TUPLE = rf"\((?:(?<=[(,;\s])(?:{QUOTED})|{FORMULA}|[^\[\]()]|\([^\[\](),;]*\))*+\)"
_ENDS_IN_TUPLE = re.compile(rf"[^(]*{TUPLE}")
_KIND_AND_ESTIMATE = re.compile(r"(max|min|chance) +([-+.\d]\S*|inf)", re.IGNORECASE)  # min 4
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

    def at(self, offset: int) -> "Place":
        """Another place in the same text."""
        return Place(self.source, offset, self.by_line)

    @property
    def origin(self) -> Origin:
        return Origin(self.source, self.offset)

    def __str__(self) -> str:
        spot = Spot.at(self.source, self.offset)
        if self.by_line:
            return placed(f"at line {spot.line}, column {spot.column}", spot)
        return placed(f"at character {self.offset + 1}", spot)


@dataclass(slots=True, eq=False)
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
    opener: str = ""  # the bracket before its children; a line break, if they are indented
    typed: str = ""  # the value or the word, as it was typed
    end: int = 0  # the offset after it, if it is in brackets
    quoted_label: bool = False

    @property
    def kind(self) -> int | None:
        """Who chooses here, if the word before a parent's children says so."""
        return chooser_in(self.word) if self.word and self.children else None

    @property
    def own_name(self) -> str | None:
        """A parent's name: what stands before its =, or else any word that is not a mere kind."""
        is_kind = str(self.word).lower() in KINDS and not self.is_quoted
        return self.name or (None if is_kind else self.word)

    @property
    def is_quoted(self) -> bool:
        return bool(re.fullmatch(QUOTED, self.typed, re.DOTALL))

    @property
    def is_number(self) -> bool:
        return self.value is not None and self.children is None

    @property
    def is_tuple(self) -> bool:
        """Whether it is a leaf that ends in round brackets, as payoffs do."""
        return not (self.children or self.is_quoted) and bool(_ENDS_IN_TUPLE.fullmatch(self.typed))

    @property
    def is_plain_list(self) -> bool:
        """Whether it has children, and nothing else."""
        return bool(self.children) and (self.label, self.name, self.value, self.word) == (None,) * 4

    @property
    def is_word(self) -> bool:
        """Whether it is a leaf that holds a word, and no name."""
        is_bare = self.children is None and self.name is None
        return is_bare and self.word is not None and not self.is_tuple

    def take(self, typed: str) -> "Draft":
        """Store a text as the node's number or, if it is none, as its word. "min 4" is both."""
        both = _KIND_AND_ESTIMATE.fullmatch(typed)
        if both and (number := read_number(both[2], self.where)) is not None:
            self.word, self.value = both[1], number
        elif (number := read_number(typed, self.where)) is not None:
            self.value = number
        elif typed:
            self.word = unquoted(typed)
        self.typed = typed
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
    word = plain_fractions(token).lower().replace("–", "-")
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


def plain_fractions(text: str) -> str:
    """Write ¾, ³⁄₄ and LaTeX's fractions as 3/4. 1½ becomes 1 1/2, which is no single number."""
    text = re.sub(r"\\[dt]?frac\s*\{?([0-9]+)\}?\s*\{([0-9]+)\}", r"\1/\2", text)
    text = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub(r"[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+", lambda each: normalize("NFKC", each[0]), text)
    return re.sub("[⁄∕]", "/", text)


def require_short_text(text: str) -> None:
    if len(tidy(text).strip()) > MAX_TEXT_CHARACTERS:
        raise LimitError("A typed tree holds at most 1 MB of text. Try one of its branches.")


def too_deep() -> LimitError:
    return LimitError(f"A typed tree is at most {MAX_DEPTH} deep. Try a shallower one.")
