"""Our own notation, in brackets. Most of what programs print fits its grammar too.

node = [LABEL ":"] [CHANCE ":"] [NAME "="] (NUMBER | TEXT | [KIND] [ESTIMATE]"[" node, … "]")
"""

import re
from functools import cached_property
from itertools import pairwise

from gametree.errors import InputError, quoted
from gametree.reading.trees.drafts import (
    QUOTED,
    Draft,
    Place,
    read_number,
    too_deep,
    unquoted,
)
from gametree.reading.trees.nodes import FORMULA, KINDS, MAX_DEPTH

EXAMPLE = "Write a tree like [[3,12,8],[2,4,6]]."
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_SIGNS = {*"[](){},;:=@", ""}
_TOKEN = re.compile(
    rf"[\[\](){{}},;:=@]|{QUOTED}|(?:[^\s\[\](){{}},;:=@$]++|{FORMULA}|\$)++", re.DOTALL
)
_CALL = re.compile(r"\w+(\.\w+)+|array|tensor|list|tuple|float|int|Fraction|Decimal")
_MOST_BRACKETS = 2 * MAX_DEPTH + 3  # a program's object has two for each node


def read_brackets(start: Place, end: int | None = None) -> tuple[Draft, str]:
    """Read the tree that begins at `start`. Gives its draft, and the text after it."""
    reader = _Reader(start, end or len(start.source))
    if not reader.token:
        raise InputError(f"There is no tree. {EXAMPLE}")
    draft = reader.node(0)
    while reader.token in (",", ";"):
        reader.advance()
    if reader.token in _CLOSERS.values():
        raise InputError(f"The {reader.token} {reader.where} has no partner. {EXAMPLE}")
    if reader.token not in ("", ":", "@") or (reader.token and end):
        raise InputError(
            f"One pair of brackets must enclose the tree, but more follows {reader.where}. "
            + EXAMPLE
        )
    return draft, start.source[reader.offset : end]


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


class _Reader:
    """Walks through the text, following the grammar above. It sees one `token`, and the next."""

    def __init__(self, start: Place, end: int) -> None:
        self._source, self._by_line, self._end = start.source, start.by_line, end
        self._matches = _TOKEN.finditer(start.source, start.offset, end)
        self._has_commas = "," in start.source[start.offset : end]
        self.token, self.offset, self._next, self._next_offset = "", 0, "", 0
        self.advance()
        self.advance()

    @property
    def where(self) -> Place:
        return Place(self._source, self.offset, self._by_line)

    def advance(self) -> None:
        self.token, self.offset = self._next, self._next_offset
        match = next(self._matches, None)
        self._next, self._next_offset = (match[0], match.start()) if match else ("", self._end)

    def node(self, depth: int, opens_round_list: bool = False) -> Draft:
        """Read a node and all below it.

        `opens_round_list` says that it comes straight after a (.
        """
        draft = Draft(self.where)
        if self._next in (":", "="):
            draft.quoted_label = self._next == ":" and self.token[0] in "'\""
            draft.label, draft.chance, draft.name = map(self._word_before, "::=")
        if self.token == "=" and draft.name is None and self._next not in _SIGNS:
            draft.name = ""  # so that what follows is surely a leaf
            self.advance()
        if self.token.lower() in KINDS and read_number(self._next, draft.where) is not None:
            self._head(draft, opens_round_list)
        if self.token not in _SIGNS and not self._head(draft, opens_round_list):
            return draft
        if self.token not in _CLOSERS:
            raise InputError(f"A number is missing {self.where}. {EXAMPLE}")
        draft.opener, draft.children = self.token, self._children(depth + 1)
        is_call = draft.opener == "(" and (draft.name or draft.word) and len(draft.children) == 1
        if is_call and draft.children[0].opener == "[" and draft.children[0].is_plain_list:
            raise InputError(  # as we read max([3,5]), it would have one child, where MIN chooses
                f"The node {draft.where} has two pairs of brackets, which would add a level. "
                "Use one, like max[3,5]."
            )
        return draft

    def _word_before(self, sign: str) -> str | None:
        """Take a word and the sign after it, if that is what comes next."""
        if self._next != sign or self.token in _SIGNS:
            return None
        word = unquoted(self._closed(self.token))
        self.advance()
        self.advance()
        return word

    def _head(self, draft: Draft, opens_round_list: bool) -> bool:
        """Takes a number or a word, and says whether the list after it is its own."""
        token, before_list = self._closed(self.token), self._next in _CLOSERS
        apart, kind = self._next_offset > self.offset + len(token), draft.word
        draft.take(token)
        if draft.value is not None:
            is_own = self._next == "[" and not apart
            if kind and not is_own:
                raise self._refusal("follows a kind, so it is an estimate, and must touch its [.")
        elif is_own := before_list:
            if not (token[0].isalpha() or token[0] in "'\"$"):  # more likely a slip, as in -[2,4]
                raise self._refusal(f"is not a number. {EXAMPLE}")
            if self._next == "(" and not apart and _CALL.fullmatch(token):
                raise self._refusal(
                    "is a program's call, not a node. "
                    "Give plain lists and numbers, like [[3,5],[2,0.9]]."
                )
            if apart and opens_round_list:  # in Lisp, (A (3 4)) names the outer list
                raise self._refusal(
                    "could belong to either list. "
                    "Write it right before its own bracket, like A[3,4] or min[3,4]."
                )
        self.advance()
        return is_own

    def _children(self, depth: int) -> list[Draft]:
        """Read from an opening bracket to its partner."""
        if depth > _MOST_BRACKETS:
            raise too_deep()
        opener, start, children = self.token, self.offset, list[Draft]()
        self.advance()
        is_parted = True
        while self.token not in ("]", ")", "}", ""):
            children.append(self.node(depth, opener == "(" and not children))
            if not is_parted:
                self._refuse_loose_words(*children[-2:])
            if is_parted := self.token in (",", ";"):
                self.advance()
        if not self.token:
            raise InputError(
                f"The tree lacks a closing {_CLOSERS[opener]}, for the {opener} "
                f"{self.where._replace(offset=start)}. {EXAMPLE}"
            )
        if self.token != _CLOSERS[opener]:
            raise InputError(f"The {self.token} {self.where} has no partner. {EXAMPLE}")
        self.advance()
        return children

    def _refuse_loose_words(self, one: Draft, other: Draft) -> None:
        """Refuse two nodes with only a space between them that may be meant as one: [go left:3]."""
        for each in (one, other) if self._has_commas or other.label else ():
            if each.word and each.children is None and each.word not in self._keys:
                raise InputError(
                    f"{quoted(each.word)} {each.where} could be a leaf, or part of a longer text. "
                    "Put a comma after a leaf, and any text with a space in quotes."
                )

    @cached_property
    def _keys(self) -> set[str]:
        """The keys, if the text is a dictionary. Those are surely whole names."""
        tokens = _TOKEN.findall(self._source)
        keys = {unquoted(word) for word, after in pairwise(tokens) if after == ":"}
        return keys if "{" in tokens[:3] else set()

    def _closed(self, token: str) -> str:
        """The token, unless it lacks its closing quote."""
        if token[0] in "'\"" and (len(token) < 2 or token[-1] != token[0]):
            raise InputError(f"The quotation mark {self.where} has no partner. Close it.")
        return token

    def _refusal(self, why: str) -> InputError:
        return InputError(f"{quoted(self.token)} {self.where} {why}")
