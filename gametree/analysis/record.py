"""What every search gives: the nodes that it met, in order, and what it learned at each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from gametree.analysis.tree import Tree, TreeNode

Relation = Literal["=", "≤", "≥"]


class Finding(NamedTuple):
    """What a search knows about a node at one moment."""

    value: Any = None  # None while nothing is known
    relation: Relation = "="  # the node's true value may only be bounded by `value`
    best: Sequence[TreeNode] = ()  # the children that its chooser does best to take
    working: Any = None  # whatever else this search keeps at a node, such as α and β


class Event(NamedTuple):
    """A search names its own kinds, except that an "update" follows from the event before it."""

    kind: str
    node: TreeNode
    finding: Finding


@dataclass(frozen=True)
class Record:
    """`values` says what the findings hold, such as "ratings", "points" or "estimates"."""

    tree: Tree
    values: str
    events: Sequence[Event]

    @cached_property
    def findings(self) -> dict[TreeNode, Finding]:
        """The last about each node, in the order first met. A node that was never met has none."""
        return {event.node: event.finding for event in self.events}

    def steps(self) -> Iterator[Sequence[Event]]:
        """Each event with the updates that follow from it."""
        starts = [index for index, event in enumerate(self.events) if event.kind != "update"]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            yield self.events[start:end]
