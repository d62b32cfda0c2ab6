"""The grammar of a number tree. It gives a draft, whose names and chances are not checked yet.

node = [LABEL ":"] [NAME "="] (NUMBER | [KIND] "[" node, … "]")
"""

import math
import re
from dataclasses import dataclass
from decimal import Decimal

from gametree.errors import InputError, LimitError, quoted
from gametree.reading.trees.nodes import KINDS, MAX_DEPTH

EXAMPLE = "Write a tree like [[3,12,8],[2,4,6]]."
MAX_NAME = 100
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_SIGNS = {*"[](){},;:=@", ""}
_TOKEN = re.compile(
    r"""[\[\](){},;:=@]|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s\[\](){},;:=@]+""", re.DOTALL
)
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?")
_CALL = re.compile(r"\w+(\.\w+)+|array|tensor|list|tuple|float|int|Fraction|Decimal")
_INFINITY = re.compile(r"[-+]?(inf|infinity|∞)")


@dataclass(slots=True)
class Draft:
    """With neither `value` nor `children`, it only refers to its `name`."""

    place: int
    label: str | None = None
    name: str = ""
    kind: int | None = None
    value: float | None = None
    children: list["Draft"] | None = None
    opener: str = ""
    quoted_label: bool = False

    @property
    def where(self) -> str:
        return f"at character {self.place}"

    @property
    def is_bare(self) -> bool:
        return not (self.label or self.name) and self.kind is None


def read_draft(text: str) -> tuple[Draft, str]:
    """The tree that the text begins with, and the text after it."""
    reader = _Reader(text)
    if not reader.token:
        raise InputError(f"There is no tree. {EXAMPLE}")
    draft = reader.node(0)
    while reader.token in (",", ";"):
        reader.advance()
    if reader.token in _CLOSERS.values():
        raise InputError(f"The {reader.token} {reader.where} has no partner. {EXAMPLE}")
    if reader.token not in ("", ":", "@"):
        raise InputError(
            f"One pair of brackets must enclose the tree, but more follows {reader.where}. "
            + EXAMPLE
        )
    return draft, text[reader.place - 1 :]


def without_words(text: str) -> str:
    """The text with x for each name and label, so that their digits do not pass for leaves."""
    if not re.search(r"""[:='"]""", text):
        return text
    masked = _TOKEN.sub(lambda word: "x" if word[0][0] in "'\"" else word[0], text)
    return re.sub(r"(?<![^\s\[\](){},;:=@])[^\s\[\](){},;:=@]+(?=\s*[:=])", "x", masked)


def without_quotes(text: str) -> str:
    """The text with x for what is in quotes, unless that is one plain word."""

    def bare(token: re.Match[str]) -> str:
        if token[0][0] not in "'\"":
            return token[0]
        return token[0][1:-1] if re.fullmatch("[A-Za-z]+", token[0][1:-1]) else "x"

    return _TOKEN.sub(bare, text) if re.search("['\"]", text) else text


def _refuse_call_on_list(draft: Draft, children: list[Draft]) -> None:
    """As we read max([3,5]), it would have one child, where MIN chooses."""
    only = children[0]
    is_call = draft.opener == "(" and (draft.name or draft.kind is not None)
    if is_call and len(children) == 1 and only.opener == "[" and only.is_bare:
        raise InputError(
            f"The node {draft.where} has two pairs of brackets, which would add a level. "
            "Use one, like max[3,5]."
        )


class _Reader:
    def __init__(self, text: str) -> None:
        self._matches, self._end = _TOKEN.finditer(text), len(text) + 1
        self.token, self.place, self._next, self._next_place = "", 0, "", 0
        self.advance()
        self.advance()

    @property
    def where(self) -> str:
        return f"at character {self.place}"

    def advance(self) -> None:
        self.token, self.place = self._next, self._next_place
        match = next(self._matches, None)
        self._next, self._next_place = (match[0], match.start() + 1) if match else ("", self._end)

    def node(self, depth: int, opens_round_list: bool = False) -> Draft:
        draft = Draft(self.place)
        if self._next == ":" and self.token not in _SIGNS:
            draft.quoted_label, draft.label = self.token[0] in "'\"", self._word()
            self.advance()
        if self._next == "=" and self.token not in _SIGNS:
            draft.name = self._word()
            self.advance()
        if self.token not in _SIGNS:
            if (value := self._number()) is not None:
                draft.value = value
                self.advance()
                return draft
            self._name_or_kind(draft, opens_round_list)
            if self.token not in _CLOSERS:
                return draft
        if self.token not in _CLOSERS:
            raise InputError(f"A number is missing before character {self.place}. {EXAMPLE}")
        draft.opener, draft.children = self.token, self._children(depth + 1)
        _refuse_call_on_list(draft, draft.children)
        return draft

    def _name_or_kind(self, draft: Draft, opens_round_list: bool) -> None:
        word, before_list = self.token, self._next in _CLOSERS
        apart = self._next_place > self.place + len(word)
        if not (word[0].isalpha() or word[0] in "'\""):  # more likely a slip, as in -[2,4]
            raise InputError(f"{quoted(word)} {self.where} is not a number. {EXAMPLE}")
        if self._next == "(" and not apart and _CALL.fullmatch(word):
            raise InputError(
                f"{quoted(word)} {self.where} is a program's call, not a node. "
                "Give plain lists and numbers, like [[3,5],[2,0.9]]."
            )
        if before_list and apart and opens_round_list:  # in Lisp, (A (3 4)) names the outer list
            raise InputError(
                f"{quoted(word)} {self.where} could belong to either list. "
                "Write it right before its own bracket, like A[3,4] or min[3,4]."
            )
        if before_list and word.lower() in KINDS:
            draft.kind = KINDS[word.lower()]
            self.advance()
        elif draft.name:
            cure = "max, min or chance" if before_list else "a number"
            raise InputError(f"{quoted(word)} {self.where} is not {cure}. {EXAMPLE}")
        else:
            draft.name = self._word()

    def _children(self, depth: int) -> list[Draft]:
        if depth > MAX_DEPTH:
            raise LimitError(f"A number tree is at most {MAX_DEPTH} deep. Try a shallower one.")
        opener, children = self.token, list[Draft]()
        self.advance()
        while self.token not in ("]", ")", "}", ""):
            children.append(self.node(depth, opener == "(" and not children))
            if self.token in (",", ";"):
                self.advance()
        if not self.token:
            raise InputError(f"The tree lacks a closing {_CLOSERS[opener]}. {EXAMPLE}")
        if self.token != _CLOSERS[opener]:
            raise InputError(f"The {self.token} {self.where} has no partner. {EXAMPLE}")
        if not children:
            raise InputError(f"The list that ends {self.where} is empty. {EXAMPLE}")
        self.advance()
        return children

    def _word(self) -> str:
        word = self.token
        if word[0] in "'\"":
            if len(word) < 2 or word[-1] != word[0]:
                raise InputError(f"The quotation mark {self.where} has no partner. Close it.")
            word = re.sub(r"\\([\\'\"])", r"\1", word[1:-1])
        word = " ".join(word.split())
        if not 0 < len(word) <= MAX_NAME or not word.isprintable():
            raise InputError(
                f"{quoted(word)} {self.where} cannot be a name or a label. "
                f"Use 1 to {MAX_NAME} characters that can be printed."
            )
        self.advance()
        return word

    def _number(self) -> float | None:
        token = self.token
        if token.isascii() and token.isdigit() and len(token) < 16:  # the usual leaf, quickly
            return int(token)
        word = token.lower().replace("–", "-")
        if _INFINITY.fullmatch(word):
            return -math.inf if word[0] == "-" else math.inf
        if len(word) > 400 or not _NUMBER.fullmatch(word):
            return None
        value = float(word)
        if Decimal(repr(value)) != Decimal(word):
            raise InputError(
                f"{quoted(token)} {self.where} cannot be kept exactly. "
                "Use at most 15 digits, or inf."
            )
        return int(value) if value.is_integer() and abs(value) < 1e16 else value
