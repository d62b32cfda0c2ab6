"""The record of a search: the nodes that it met, in order, and what it learned at each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import Value

Relation = Literal["=", "≤", "≥"]
V = TypeVar("V")  # the sort of value: a number, a payoff for each player, "N" or "P", …


class Bounds(NamedTuple):
    """The least and the most that a node can be worth, whatever is in the part not searched."""

    least: Value
    most: Value


ANYTHING = Bounds(-inf, inf)


def best_of(chooser: int, children: Sequence[Bounds]) -> Bounds:
    """The bounds of a node where a player chooses, from those of all its children."""
    return Bounds(*map(max if chooser == 1 else min, zip(*children, strict=True)))


@dataclass(slots=True)
class Finding(Generic[V]):
    """What a search knows about a node at one moment. A search that knows more has a subclass."""

    value: V
    best: Sequence[TreeNode] = ()  # the children that its chooser does best to take
    bounds: Bounds | None = None  # None in a search whose values are all exact
    is_guess: bool = field(default=False, kw_only=True)  # whether it depends on an estimate

    @property
    def relation(self) -> Relation:
        """How the node's true value stands to `value`."""
        if self.value is None or not self.bounds or self.bounds.least == self.bounds.most:
            return "="
        return "≥" if self.value == self.bounds.least else "≤"


F = TypeVar("F", bound=Finding[Any], covariant=True)


class Event(NamedTuple, Generic[F]):
    """One moment of a search.

    Each search names its own kinds, but in all an "update" follows from the event before it.
    """

    kind: str
    node: TreeNode
    finding: F


@dataclass(frozen=True)
class Record(Generic[F]):
    """All that a search did in a tree, which is all that a figure needs to know of it."""

    tree: Tree
    values: str  # what the findings hold, such as "ratings", "points" or "estimates"
    events: Sequence[Event[F]]
    earlier: Sequence["Record[F]"] = ()  # the searches of the same tree that this one built on
    line: Sequence[TreeNode] | None = None  # best play, where the findings do not tell it
    negated: Collection[TreeNode] | None = None  # in negamax, the nodes seen from Player 2's side

    @cached_property
    def findings(self) -> dict[TreeNode, F]:
        """The last finding about each node that was met, in the order first met."""
        return {event.node: event.finding for event in self.events}

    @cached_property
    def has_guesses(self) -> bool:
        return any(each.is_guess for each in self.findings.values())

    @property
    def at_root(self) -> F:
        return self.findings[self.tree.root]

    def best_line(self) -> list[TreeNode]:
        """The nodes below the root that play goes through, if each takes its first best move."""
        if self.line is not None:
            return [*self.line]
        line = [self.tree.root]
        while best := self.findings[line[-1]].best:
            line.append(best[0])
        return line[1:]

    def steps(self) -> Iterator[Sequence[Event[F]]]:
        """Each event, together with the updates that follow from it."""
        starts = [index for index, event in enumerate(self.events) if event.kind != "update"]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            yield self.events[start:end]


AnyRecord = Record[Finding[Any]]
