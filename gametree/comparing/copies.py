"""Seeing the cuts of a search that first copies the whole tree.

It asks for every leaf, so we tell which ones it reads by the values that it compares.
"""

from collections.abc import Callable
from typing import Any

from gametree.analysis.tree import TreeNode
from gametree.comparing.watching import WatchedGame
from gametree.game import AnyGame, Position


def _reporting(comparison: Callable[[float, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(value: "_Followed", other: Any) -> bool:
        for each in (value, other):
            if isinstance(each, _Followed):
                each.report()
        return comparison(value, other)

    return compare


class _Followed(float):
    """A leaf's value that reports when it is compared, even after negamax has turned its sign."""

    report: Callable[[], None]
    __lt__, __le__ = _reporting(float.__lt__), _reporting(float.__le__)
    __gt__, __ge__ = _reporting(float.__gt__), _reporting(float.__ge__)

    def __neg__(self) -> float:
        return self * -1

    def __mul__(self, factor: float) -> float:
        return _followed(float(self) * factor, self.report)

    __rmul__ = __mul__


def _followed(number: float, report: Callable[[], None]) -> float:
    value = _Followed(number)
    value.report = report
    return value


class FollowingGame(WatchedGame):
    """A watched game that also records which leaves have their values `compared`."""

    def __init__(self, game: AnyGame, start: Position) -> None:
        super().__init__(game, start)
        # Each with the number of nodes that had been visited by then.
        self.compared: dict[TreeNode, int] = {}

    def outcome(self, position: Position) -> float | None:
        def report() -> None:
            self.compared.setdefault(self._node_at(position), len(self.visits))

        value = super().outcome(position)
        return None if value is None else _followed(value, report)

    def visits_in_the_copy(self) -> list[TreeNode] | None:
        """The nodes on the way to a leaf that was compared, in reading order.

        None unless the search had made all its visits before it compared anything.
        """
        if {*self.compared.values()} != {len(self.visits)}:
            return None
        reached = {node for leaf in self.compared for node in leaf.path()}
        return [node for node in next(iter(reached)).path()[0].walk() if node in reached]
