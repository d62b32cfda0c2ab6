"""The one grammar of trees in brackets. Most of what programs print fits it too.

node = [LABEL ":"] [CHANCE ":"] [NAME "="] (LEAF | [WORDS] [ESTIMATE]"[" node, … "]")

Its words differ by game. With payoffs, (2,1) is a word, = is a letter like any other, and a space
never parts two nodes. In a number tree, a space parts them where the list has no commas or colons.
"""

import re
from collections import deque

from gametree.errors import InputError, quoted
from gametree.reading.trees.brackets import Bracketed, Piece, paired
from gametree.reading.trees.choosers import KINDS
from gametree.reading.trees.doubts import refuse_doubtful_list
from gametree.reading.trees.drafts import QUOTED, TUPLE, Draft, Place, read_number, unquoted
from gametree.reading.trees.nodes import FORMULA

EXAMPLE = "Write a tree like [[3,12,8],[2,4,6]], or Ann[left:(2,1), right:(0,0)]."
_TOKEN = rf"""
    [\[\](){{}},;:SIGNS] | {QUOTED}
  | [0-9.]+ (?: \ % | \ ?/\ ?[0-9]+ ) (?=\s*:)                   # 50 %:   1 / 2:
  | (?: [^\s\[\](){{}},;:SIGNS$]++ | {FORMULA} | \$ )++          # a word, with any remark:
    (?: \ ?\( [^\s\[\](){{}},;]+ (?:\ %)? \) (?=\s*[:=\[]) )?    # Top (MIN)[   Heads (0.9):
"""
NUMBER_TOKEN = re.compile(_TOKEN.replace("SIGNS", "=@"), re.VERBOSE | re.DOTALL)
_PAYOFF_TOKEN = re.compile(f"{TUPLE}|{_TOKEN.replace('SIGNS', '')}", re.VERBOSE | re.DOTALL)
_CALL = re.compile(r"\w+(\.\w+)+|array|tensor|list|tuple|float|int|Fraction|Decimal")


def read_brackets(start: Place, payoffs: bool, end: int | None = None) -> tuple[Draft, str]:
    """Read the tree that begins at `start`. Gives its draft, and the text after it."""
    pattern, stop = _PAYOFF_TOKEN if payoffs else NUMBER_TOKEN, end or len(start.source)
    pieces = paired([*pattern.finditer(start.source, start.offset, stop)], start)
    if not pieces:
        raise InputError(f"There is no tree. {EXAMPLE}")
    reader = _Reader(pieces, start.at(stop), payoffs)
    draft = reader.node(joins_words=True)
    while reader.take(",", ";"):
        pass
    rest = start.source[reader.where.offset : stop]
    if rest and (end or rest[0] not in ":@"):
        raise InputError(
            f"One pair of brackets must enclose the tree, but more follows {reader.where}. "
            + EXAMPLE
        )
    return draft, rest


class _Reader:
    """Takes nodes off the front of what one pair of brackets holds, which stops at `end`."""

    def __init__(self, pieces: list[Piece], end: Place, payoffs: bool) -> None:
        self._pieces, self._end, self._payoffs = deque(pieces), end, payoffs
        self._signs, self._taken_to = {*(",;:" if payoffs else ",;:=@")}, 0

    @property
    def where(self) -> Place:
        """Where the next piece begins."""
        return self._end.at(self._pieces[0].start()) if self._pieces else self._end

    def take(self, *signs: str) -> bool:
        """Pass over the next piece if it is one of these signs, and say whether it was."""
        piece = self._pieces[0] if self._pieces else None
        return isinstance(piece, re.Match) and piece[0] in signs and bool(self._pieces.popleft())

    def node(self, joins_words: bool) -> Draft:
        """Read a node and all below it."""
        draft = Draft(self.where)
        words = self._words(joins_words)
        if words and self.take(":"):
            draft.label, draft.quoted_label = unquoted(words), words[0] in "'\""
            if (words := self._words(joins_words)) and self.take(":"):
                draft.chance, words = unquoted(words), self._words(joins_words)
        if self.take("="):  # with no name, it says that what follows is a leaf
            draft.name, words = unquoted(words), self._words(joins_words)
        draft.take(words)
        below = self._pieces[0] if self._pieces else None
        if isinstance(below, Bracketed) and self._owns(draft, below):
            self._pieces.popleft()
            self._read_children(draft, below)
        elif not words:
            raise InputError(f"A number is missing {self.where}. {EXAMPLE}")
        elif " " in words and not (self._payoffs or NUMBER_TOKEN.fullmatch(words)):
            raise InputError(
                f"{quoted(words)} {draft.where} could be one leaf or several. "
                "Put a comma after a leaf, and any text with a space in quotes."
            )
        draft.end = self._taken_to
        return draft

    def _words(self, joins: bool) -> str:
        """Take a word and, if spaces join words here, those after it on its line."""
        words = ""
        while self._pieces and isinstance(token := self._pieces[0], re.Match):
            gap = token.string[self._taken_to : token.start()] if words else ""
            if token[0] in self._signs or "\n" in gap:
                break
            if token[0][0] in "'\"" and (len(token[0]) < 2 or token[0][-1] != token[0][0]):
                raise InputError(f"The quotation mark {self.where} has no partner. Close it.")
            words, self._taken_to = words + gap + token[0], token.end()
            is_last = self._ends_words(token[0])
            self._pieces.popleft()
            if is_last or not (joins or words.lower() in KINDS):
                break
        return words

    def _ends_words(self, word: str) -> bool:
        """Whether a word is one that a leaf could be, so that nothing joins on after it."""
        return word[0] == "(" if self._payoffs else read_number(word, self.where) is not None

    def _owns(self, draft: Draft, below: Bracketed) -> bool:
        """Whether the brackets after a node's words hold its children, and not the next node's."""
        touches, words = below.opener.start() == self._taken_to, draft.typed
        if self._payoffs or not words:
            return not draft.is_tuple
        if draft.word is None:  # a number, which could be an estimate
            return touches and below.opener[0] == "["
        if not (words[0].isalpha() or words[0] in "'\"$"):  # more likely a slip, as in -[2,4]
            raise InputError(f"{quoted(words)} {draft.where} is not a number. {EXAMPLE}")
        if touches and below.opener[0] == "(" and _CALL.fullmatch(words):
            raise InputError(
                f"{quoted(words)} {draft.where} is a program's call, not a node. "
                "Give plain lists and numbers, like [[3,5],[2,0.9]]."
            )
        return True

    def _read_children(self, draft: Draft, below: Bracketed) -> None:
        inside = _Reader(below.pieces, self._end.at(below.closer.start()), self._payoffs)
        has_signs = any(piece[0] in (",", ";", ":") for piece in below.pieces)
        draft.opener, draft.children, self._taken_to = below.opener[0], [], below.closer.end()
        while inside._pieces:
            draft.children.append(inside.node(self._payoffs or has_signs))
            if inside.take("=", ":"):
                raise InputError(
                    f"The node {draft.children[-1].where} has a : or a = too many. Put a label "
                    "or an estimate before its bracket, like left:4[3,5], and text in quotes."
                )
            inside.take(",", ";")
        if not self._payoffs:
            refuse_doubtful_list(draft)
