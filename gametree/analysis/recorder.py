"""Follows alpha-beta, and writes its record: the windows, the cuts, and what each value proves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gametree.analysis.record import Event, Finding, Relation
from gametree.analysis.tree import TreeNode
from gametree.game import CHANCE, AnyGame, Move, Position
from gametree.values import Value

Bounds = tuple[Value, Value]  # the least and the most that a node is worth, whatever was cut


class Window(NamedTuple):
    """The `working` of alpha-beta's findings."""

    alpha: Value
    beta: Value
    cut_moves: Sequence[Move] = ()


@dataclass(slots=True)
class _Visit:
    """A node that the search has entered and not yet left. Below the tree, `node` is None."""

    position: Position
    node: TreeNode | None
    window: Window
    chooser: int = CHANCE  # asked for only once there is a child
    bounds: Bounds | None = None  # from the children so far
    values: list[Value] = field(default_factory=list)


class Recorder:
    """Its events are "enter", "cut", and then "leave", or "recall" if the node was remembered.

    They are about the nodes below `top`. With `grows`, the nodes are made as they are entered.
    """

    def __init__(self, game: AnyGame, top: TreeNode, grows: bool) -> None:
        self.events: list[Event] = []
        self._game, self._top, self._grows = game, top, grows
        self._open: list[_Visit] = []

    def enter(self, position: Position, move: Move, alpha: Value, beta: Value) -> None:
        node = self._child(self._open[-1], position, move) if self._open else self._top
        self._open.append(_Visit(position, node, Window(alpha, beta)))
        self._tell("enter", self._open[-1])

    def cut(self, moves: Sequence[Move]) -> None:
        visit = self._open[-1]
        visit.window = visit.window._replace(cut_moves=moves)
        self._tell("cut", visit, *_so_far(visit))
        assert visit.bounds
        least, most = visit.bounds
        visit.bounds = (least, math.inf) if visit.chooser == 1 else (-math.inf, most)

    def leave(self, value: Value, recalled: Bounds | None = None) -> None:
        visit = self._open.pop()
        least, most = bounds = recalled or visit.bounds or (value, value)
        relation: Relation = "=" if least == most else "≥" if value == least else "≤"
        self._tell("recall" if recalled else "leave", visit, value, relation)
        if self._open:
            parent = self._open[-1]
            self._hand_up(parent, value, bounds)
            if visit.node:
                self._tell("update", parent, *_so_far(parent))

    def _child(self, parent: _Visit, position: Position, move: Move) -> TreeNode | None:
        if not (above := parent.node):
            return None
        if self._grows:
            above.children.append(TreeNode(position, above, [move], above.ply + 1))
        return above.children[len(parent.values)] if above.children else None

    def _hand_up(self, parent: _Visit, value: Value, bounds: Bounds) -> None:
        if not parent.values:
            parent.chooser = self._game.to_move(parent.position)
        parent.values.append(value)
        if parent.chooser == CHANCE:  # its average will be exact
            return
        choose, before = max if parent.chooser == 1 else min, parent.bounds or bounds
        parent.bounds = choose(before[0], bounds[0]), choose(before[1], bounds[1])
        alpha, beta, _ = parent.window
        if parent.chooser == 1 and value > alpha:
            parent.window = Window(value, beta)
        elif parent.chooser == 2 and value < beta:
            parent.window = Window(alpha, value)

    def _tell(
        self, kind: str, visit: _Visit, value: Value | None = None, relation: Relation = "="
    ) -> None:
        if node := visit.node:
            best: Sequence[TreeNode] = ()
            if kind == "leave" and visit.chooser != CHANCE:
                best = [c for c, v in zip(node.children, visit.values, strict=False) if v == value]
            self.events.append(Event(kind, node, Finding(value, relation, best, visit.window)))


def _so_far(visit: _Visit) -> tuple[Value | None, Relation]:
    """What the chooser is sure of, from the children searched."""
    if visit.bounds and math.isfinite(value := visit.bounds[visit.chooser - 1]):
        return value, "≥" if visit.chooser == 1 else "≤"
    return None, "="
