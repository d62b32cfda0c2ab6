"""Pairing the brackets of a text, and saying where one is missing."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from gametree.errors import InputError
from gametree.reading.trees.drafts import Place, too_deep
from gametree.reading.trees.nodes import MAX_DEPTH

Token = re.Match[str]
Piece: TypeAlias = "Token | Bracketed"

_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_MOST_BRACKETS = 2 * MAX_DEPTH + 3  # a program's object has two for each node


class Bracketed(NamedTuple):
    """A pair of brackets, and what is between them."""

    opener: Token
    pieces: list[Piece]
    closer: Token

    def start(self) -> int:
        return self.opener.start()


def paired(tokens: Sequence[Token], start: Place) -> list[Piece]:
    """Gather the tokens between each pair of brackets."""
    outer: list[tuple[Token, list[Piece]]] = []  # each open bracket, and the pieces before it
    pieces: list[Piece] = []
    for token in tokens:
        if token[0] in _CLOSERS:
            outer.append((token, pieces))
            pieces = []
            if len(outer) > _MOST_BRACKETS:
                raise too_deep()
        elif token[0] not in _CLOSERS.values():
            pieces.append(token)
        elif outer and token[0] == _CLOSERS[outer[-1][0][0]]:
            opener, before = outer.pop()
            before.append(Bracketed(opener, pieces, token))
            pieces = before
        elif outer and _left_open_by_layout(tokens):
            raise _missing_bracket(tokens, start)
        else:
            cure = f"Close the {outer[-1][0][0]} before it" if outer else "Take it out, or open it"
            raise InputError(f"The {token[0]} {start.at(token.start())} has no partner. {cure}.")
    if outer:
        raise _missing_bracket(tokens, start)
    return pieces


def _missing_bracket(tokens: Sequence[Token], start: Place) -> InputError:
    """The error for a bracket that is never closed, with the likeliest place for its partner."""
    opener, before = _left_open_by_layout(tokens) or _left_open_by_depth(tokens)
    return InputError(
        f"The tree lacks a closing {_CLOSERS[opener[0]]}, for the {opener[0]} "
        f"{start.at(opener.start())}. It may belong {start.at(before.end())}."
    )


def _while_open(tokens: Iterable[Token]) -> Iterable[tuple[Token, Token, list[Token]]]:
    """Each token with the one after it, and with the brackets that are open between the two."""
    opened: list[Token] = []
    for token, following in pairwise(tokens):
        if token[0] in _CLOSERS:
            opened.append(token)
        elif token[0] in _CLOSERS.values():
            del opened[-1:]
        yield token, following, opened


def _left_open_by_layout(tokens: Sequence[Token]) -> tuple[Token, Token] | None:
    """The first inner bracket that is open where a line begins no further in than its own did."""
    margins: dict[Token, int] = {}  # for each token, the column at which its line begins
    for token, following, opened in _while_open(tokens):
        _, newline, margin = token.string[token.end() : following.start()].rpartition("\n")
        margins[following] = len(margin) if newline else margins.get(token, 1)
        own_closer = 1 if following[0] in _CLOSERS.values() else 0  # may stand under its opener
        if newline and opened[1:] and len(margin) + own_closer <= margins[opened[-1]]:
            return opened[-1], token
    return None


def _left_open_by_depth(tokens: Sequence[Token]) -> tuple[Token, Token]:
    """The first leaf after which all the leaves are deeper. If there is none, the text's end."""
    leaves = [
        (len(opened), opened[-1], token)
        for token, following, opened in _while_open(tokens)
        if opened and token[0] not in ",;:=[](){}" and following[0] not in ":=["
    ]
    *_, (last, _, still_open) = _while_open([*tokens, tokens[-1]])
    found, shallowest_after = (still_open[-1] if still_open else tokens[0], last), 0
    for depth, opener, leaf in reversed(leaves):
        if 1 < depth < shallowest_after:  # the root's own bracket can only close at the end
            found = opener, leaf
        shallowest_after = min(depth, shallowest_after or depth)
    return found
