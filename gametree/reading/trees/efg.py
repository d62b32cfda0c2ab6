"""Gambit's .efg files: a header, and then each node in reading order.

c "name" SET ["name" { "move" CHANCE … }] OUTCOME
p "name" PLAYER SET ["name" { "move" … }] OUTCOME
t "name" OUTCOME                                       OUTCOME = NUMBER ["name" { PAYOFF … }]

What is in square brackets may be left out once it has been given. Payoffs add up along a path.
"""

import re
from collections import Counter
from fractions import Fraction
from typing import Any, TypeVar

from gametree.common.values import plainest, require_short
from gametree.errors import InputError, LimitError, quoted
from gametree.game import CHANCE, MOST_PLAYERS
from gametree.reading.trees.chances import total_of
from gametree.reading.trees.drafts import Place, require_short_text, too_deep
from gametree.reading.trees.nodes import MAX_DEPTH, MAX_NAME, TypedNode

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}"]|[^\s{}",\ufeff\x1a]+', re.DOTALL)
_NUMBER = re.compile(
    r"[-+]?(\d{1,400}/(?!0+$)\d{1,400}|(\d{1,40}\.?\d{0,400}|\.\d{1,400})(e[-+]?\d\d?)?)"
)
_ROUNDING = Fraction(1, 10_000)  # older files have 0.333333 for a third

Details = TypeVar("Details")


def read_efg(text: str) -> tuple[TypedNode, tuple[str, ...]]:
    """Read the text of a file into its tree and the names of its players."""
    require_short_text(text)
    reader = _Reader(text)
    tree = reader.node(0, (Fraction(),) * len(reader.players))
    if reader.token:
        raise reader.wanted("the end of the file, as the tree is whole")
    return _without_sets_of_one(tree, reader.set_sizes), reader.players


class _Reader:
    """Walks through the file, one `token` at a time. Making one reads the header."""

    def __init__(self, text: str) -> None:
        self._tokens, self.token, self._where = _TOKEN.finditer(text), "", Place(text, 0)
        self._moves: dict[tuple[int, int], tuple[list[str], list[Fraction]]] = {}
        self._outcomes: dict[int, list[Fraction]] = {}
        self.set_sizes = Counter[tuple[int | None, str]]()
        self._take()
        self._take()  # EFG
        self._whole_number("2, the only version of the format", 2, 2)
        self._take()  # R or D: whether the numbers are fractions, which they show themselves
        self._text()
        names, _ = self._listed(has_numbers=False)
        if not 1 <= len(names) <= MOST_PLAYERS:
            raise LimitError(f"The file has {len(names)} players. Give 1 to {MOST_PLAYERS}.")
        self.players = tuple(
            name if name and names.count(name) == 1 else f"{name or 'Player'} {number}"
            for number, name in enumerate(names, 1)
        )
        self._skip_text()

    def node(self, depth: int, earned: tuple[Fraction, ...]) -> TypedNode:
        """Read a node and all below it. `earned` are the payoffs collected on the way down."""
        if self.token not in ("c", "p", "t"):
            raise self.wanted("a node, which begins with c, p or t")
        origin, kind = self._where.origin, self._take()
        self._text()
        if kind == "t":
            payoffs = tuple(map(plainest, self._with_outcome(earned)))
            return TypedNode(payoffs=payoffs, origin=origin)
        if depth == MAX_DEPTH:
            raise too_deep()
        last = len(self.players)
        player = CHANCE if kind == "c" else self._whole_number("a player's number", 1, last)
        number = self._whole_number("the number of an information set")
        labels, chances = self._information_set(player, number)
        earned = self._with_outcome(earned)
        self.set_sizes[player, str(number)] += player != CHANCE
        return TypedNode(
            tuple([self.node(depth + 1, earned) for _ in labels]),
            kind=player,
            labels=tuple(labels) if any(labels) else (),
            chances=tuple(chances),
            odds=tuple(map(str, chances)),
            information_set=str(number),
            origin=origin,
        )

    def _information_set(self, player: int, number: int) -> tuple[list[str], list[Fraction]]:
        """Read a set's moves and chances, or recall them if the set came before."""
        where = self._where
        self._skip_text()
        given = self._listed(has_numbers=player == CHANCE) if self.token == "{" else None
        if given and not given[0]:
            raise InputError(f"The node {where} has no moves. Give it one, or make it a leaf.")
        if given and player == CHANCE:
            given = given[0], _adding_up_to_one(given[1], where)
        what = f"information set {number}"
        return self._recalled(self._moves, (player, number), given, what, where)

    def _with_outcome(self, earned: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
        """Read a node's outcome, and add its payoffs to those earned so far."""
        where, given = self._where, None
        number = self._whole_number("the number of an outcome, or 0")
        self._skip_text()
        if self.token == "{":
            self._take()
            given = [self._number(f"{len(earned)} payoffs, one for each player") for _ in earned]
            self._expect("}")
        if number == 0 and not any(given or []):
            return earned
        payoffs = self._recalled(self._outcomes, number, given, f"outcome {number}", where)
        return tuple(require_short(a + b) for a, b in zip(earned, payoffs, strict=True))

    def _recalled(
        self, known: dict[Any, Details], key: object, given: Details | None, what: str, where: Place
    ) -> Details:
        """The details of a set or an outcome, which may be `given` now or `known` already."""
        if given is None and key not in known:
            raise self.wanted(f"the details of {what}, in braces, as it is new")
        if given is not None and known.setdefault(key, given) != given:
            raise InputError(
                f"The {what} {where} differs from the one given before. Make them the same."
            )
        return known[key]

    def _listed(self, has_numbers: bool) -> tuple[list[str], list[Fraction]]:
        """Read names in braces, each followed by its chance if it `has_numbers`."""
        names, numbers = [], []
        self._expect("{")
        while self.token != "}":
            names.append(self._text())
            if has_numbers:
                numbers.append(self._number("a chance"))
        self._take()
        names = [name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…" for name in names]
        return names, numbers

    def _take(self) -> str:
        """Move on to the next token, and give the one that was passed."""
        taken, found = self.token, next(self._tokens, None)
        self.token = found[0] if found else ""
        self._where = self._where.at(found.start()) if found else self._where
        return taken

    def _expect(self, sign: str) -> None:
        if self.token != sign:
            raise self.wanted(sign)
        self._take()

    def _text(self) -> str:
        if len(self.token) < 2 or self.token[0] != '"':
            raise self.wanted("a name in double quotes")
        text = re.sub(r'\\(["\\])', r"\1", self._take()[1:-1])
        return " ".join("".join(c if c.isprintable() else " " for c in text).split())

    def _skip_text(self) -> None:
        if self.token.startswith('"'):
            self._text()

    def _whole_number(self, what: str, least: int = 0, most: int = 10**9) -> int:
        if not (re.fullmatch("[0-9]{1,9}", self.token) and least <= int(self.token) <= most):
            raise self.wanted(what)
        return int(self._take())

    def _number(self, what: str) -> Fraction:
        if not _NUMBER.fullmatch(self.token.lower()):
            raise self.wanted(what)
        return Fraction(self._take())

    def wanted(self, what: str) -> InputError:
        """The error for finding the present token where `what` should be."""
        if self.token in ("", '"'):
            return InputError(
                f"The .efg file is cut short {self._where}: it still needs {what}. "
                "Copy or save it again."
            )
        return InputError(f"The .efg file has {quoted(self.token)} {self._where}. It needs {what}.")


def _adding_up_to_one(chances: list[Fraction], where: Place) -> list[Fraction]:
    """Check the chances, and scale away the error of any that were rounded."""
    total = total_of(chances)
    if min(chances) < 0 or abs(total - 1) > _ROUNDING:
        raise InputError(
            f"The chances {where} add up to {total}. Make that 1, with none of them negative."
        )
    simple = [chance.limit_denominator(1_000) for chance in chances]
    if sum(simple) == 1 and all(abs(a - b) < 1e-15 for a, b in zip(chances, simple, strict=True)):
        return simple  # a third, written to more places than a computer keeps
    return [chance / total for chance in chances]


def _without_sets_of_one(node: TypedNode, sizes: Counter[tuple[int | None, str]]) -> TypedNode:
    """Drop the information sets of a single node. In the file, every node is in a set."""
    shared_set = node.information_set if sizes[node.kind, node.information_set] > 1 else ""
    children = tuple([_without_sets_of_one(child, sizes) for child in node.children])
    return node._replace(children=children, information_set=shared_set)
