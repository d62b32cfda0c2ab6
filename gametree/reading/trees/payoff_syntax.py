"""How a tree with payoffs is written, in brackets or as an outline.

node = [LABEL ":"] [CHANCE ":"] ("(" PAYOFF, … ")" | [PLAYER ["#" SET] | "chance"] "[" node, … "]")

Only brackets end a node here, so a name with spaces, such as Firm 1, needs no quotes. In the draft,
`word` is the player, `name` the information set, and a leaf's `children` are its payoffs.
"""

import re
from collections.abc import Sequence

from gametree.common.values import is_unknown
from gametree.errors import InputError, option, quoted, wrong_type
from gametree.game import CHANCE
from gametree.reading.trees import outlines
from gametree.reading.trees.drafts import (
    QUOTED,
    Draft,
    Place,
    read_number,
    too_deep,
    unquoted,
)
from gametree.reading.trees.nodes import FORMULA, MAX_DEPTH, TypedNode, as_word, labelled
from gametree.reading.typed_text import tidy
from gametree.tasks.options import Players

EXAMPLE = "Write a tree like Ann[left:(2,1), right:Bob[up:(0,0), down:(1,2)]]."
_WORD = rf"(?>{QUOTED}|(?!['\"]))(?:{FORMULA}|[^\[\](){{}},;:\n])*+"
_HEAD = re.compile(rf"\s*+(?:({_WORD}):\s*+)?+(?:({_WORD}):\s*+)?+({_WORD})?+\s*+")
_PLAYER = re.compile(rf"({QUOTED}|[^#]*+)\s*(?:#(.+))?")
_PAYOFF = re.compile(rf"\s*+({QUOTED}|(?:{FORMULA}|[^\[\](),;]|\([^\[\](),;]*\))*+)\s*+([,;)]?)")
_GAP = re.compile(r"[\s,;]*+")
_BARE_PAYOFFS = re.compile(r"[-+–./\d]+(\s*[,;]\s*[-+–./\d]+)+")


def read_payoff_draft(text: str) -> tuple[Draft, str]:
    """Read brackets or an outline. Gives the draft, and the text that follows it."""
    if outlines.is_outline(text):
        return outlines.read_outline(text, _line), ""
    reader = _Reader(Place(text, 0, by_line="\n" in text.strip()), len(text))
    draft = reader.node(0)
    if reader.skip_gap() not in ("", "@"):
        raise reader.refusal("follows the end of the tree")
    return draft, text[reader.offset :]


def _line(start: Place, end: int) -> Draft:
    """Read the node on one line of an outline."""
    reader = _Reader(start, end)
    draft = reader.node(0, is_line=True)
    if reader.skip_gap():
        raise reader.refusal("follows the node of its line")
    return draft


class _Reader:
    """Walks through the text from `start` to `end`, following the grammar above."""

    def __init__(self, start: Place, end: int) -> None:
        self._start, self._text, self._end, self.offset = start, start.source, end, start.offset

    @property
    def _where(self) -> Place:
        return self._start._replace(offset=self.offset)

    @property
    def _next(self) -> str:
        return self._text[self.offset : min(self.offset + 1, self._end)]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self._text, self.offset, self._end)
        assert found, "each of its parts may be missing"
        self.offset = found.end()
        return found

    def skip_gap(self) -> str:
        """Pass over spaces and separators, and give the character after them."""
        self._take(_GAP)
        return self._next

    def refusal(self, why: str) -> InputError:
        return InputError(f"The {self._next} {self._where} {why}. {EXAMPLE}")

    def node(self, depth: int, is_line: bool = False) -> Draft:
        """Read a node and all below it. On an outline's line, payoffs need no brackets."""
        self.skip_gap()
        draft = Draft(self._where)
        head = self._take(_HEAD)
        draft.label, draft.chance = (unquoted(w.strip()) if w else w for w in head.group(1, 2))
        word = (head[3] or "").strip()
        if self._next == "(":
            if word and draft.label is not None:
                raise self.refusal(
                    f"follows {quoted(word)}, but round brackets are for payoffs, not moves"
                )
            draft.label = unquoted(word.rstrip("= ")) or draft.label
            self.offset += 1
            return self._leaf(draft, ")")
        if is_line and word and _BARE_PAYOFFS.fullmatch(self._text, head.start(3), self._end):
            self.offset = head.start(3)
            return self._leaf(draft, "")
        if not (player := _PLAYER.fullmatch(word)):
            raise InputError(f"{quoted(word)} {draft.where} is no player. {EXAMPLE}")
        draft.quoted_word = player[1] if re.fullmatch(QUOTED, player[1]) else ""
        draft.word = unquoted(player[1].strip()) or None
        draft.name = unquoted(player[2].strip()) if player[2] else None
        if self._next == "[":
            draft.opener, draft.children = "[", self._children(depth + 1)
        elif self._next in ("'", '"', ":", "{"):
            raise self.refusal("is out of place. Put a name that holds one in quotes")
        elif not is_line and self._next:
            raise no_payoffs(draft)
        return draft

    def _children(self, depth: int) -> list[Draft]:
        """Read from a [ to its ]."""
        if depth > MAX_DEPTH:
            raise too_deep()
        opened, children = self._where, []
        self.offset += 1
        while self.skip_gap() != "]":
            if not self._next:
                raise InputError(f"The tree lacks a closing ], for the [ {opened}. {EXAMPLE}")
            if self._next in ")}":
                raise self.refusal("has no partner")
            children.append(self.node(depth))
        self.offset += 1
        return children

    def _leaf(self, draft: Draft, closer: str) -> Draft:
        """Read payoffs up to the `closer`, which is empty where they have no brackets."""
        found = [self._take(_PAYOFF)]
        while found[-1][2] in (",", ";"):
            found.append(self._take(_PAYOFF))
        if found[-1][2] != closer:
            raise InputError(f"The payoffs {draft.where} lack a closing ). {EXAMPLE}")
        if {",", ";"} <= {each[2] for each in found}:
            raise InputError(
                f"The commas in the payoffs {draft.where} could be decimal commas. "
                "Use a point for decimals."
            )
        words = [each[1].strip() for each in found]
        if len(words) == 1 and all(
            read_number(w, draft.where) is not None for w in words[0].split()
        ):
            words = words[0].split()
        draft.opener, draft.children = "(", [Draft(draft.where).take(word) for word in words]
        return draft


def no_payoffs(draft: Draft) -> InputError:
    return InputError(f"The node {draft.where} has neither payoffs nor moves. {EXAMPLE}")


def read_players(given: Players) -> tuple[str, ...]:
    """Read the option that names the players: a list, or text such as "Ann,Bob"."""
    if isinstance(given, str):
        given = re.findall(rf"\s*+({QUOTED}|[^,;]+)", tidy(given).strip().strip("[]()"))
        given = [unquoted(name.strip()) for name in given]
    if not isinstance(given, list | tuple):
        raise wrong_type(option("players"), given, "names, like Ann,Bob")
    names = tuple(" ".join(str(name).split()) for name in given)
    if not names or len({*names} - {""}) < len(names):
        raise wrong_type(option("players"), ",".join(names), "each name once, like Ann,Bob")
    return names


def write_payoff_tree(node: TypedNode, players: Sequence[str]) -> str:
    """Write a tree in our own brackets, so that it reads back."""
    if not node.children:
        words = (as_word(str(p), _PLAIN_TEXT) if is_unknown(p) else str(p) for p in node.payoffs)
        return f"({','.join(words)})"
    chooser = "chance" if node.kind == CHANCE else player_word(players[(node.kind or 1) - 1])
    where = f"#{as_word(node.information_set)}" if node.information_set else ""
    children = [write_payoff_tree(child, players) for child in node.children]
    return f"{chooser}{where}[{labelled(node, children)}]"


def player_word(name: str) -> str:
    """A player's name, in quotes if it needs them."""
    return as_word(name, _PLAIN_NAME)


_PLAIN_TEXT = re.compile(r"(?!inf)[^\W\d][\w.+-]*", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"(?!(chance|nature)$)\w[\w.+-]*( [\w.+-]+)*", re.IGNORECASE)
