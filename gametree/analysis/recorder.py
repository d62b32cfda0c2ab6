"""Follows alpha-beta, and writes its record: the windows, the cuts, and what each value proves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gametree.analysis.record import ANYTHING, Bounds, Event, Finding, Record
from gametree.analysis.tree import TreeNode
from gametree.common.values import Value
from gametree.game import CHANCE, AnyGame, Move, Position

Window = tuple[Value, Value]  # α and β


@dataclass(slots=True)
class Proof(Finding[Any]):
    """What alpha-beta has proved about a node. The `value` is None until it has proved anything."""

    window: Window = ANYTHING
    cut_moves: Sequence[Move] = ()


AlphaBetaRecord = Record[Proof]


@dataclass(slots=True)
class _Visit:
    """A node that the search has entered and not yet left. Below the drawn tree, `node` is None."""

    position: Position
    node: TreeNode | None
    alpha: Value
    beta: Value
    untried: list[TreeNode]  # of the node's children
    results: list[tuple[TreeNode | None, Value]]  # of those so far, which also give its bounds
    least: Value = 0
    most: Value = 0
    chooser: int = CHANCE  # asked for only once there is a child
    cut_moves: Sequence[Move] = ()


class Recorder:
    """Alpha-beta tells this of each step, and it writes the events of a record.

    They are "enter", "cut", and then "leave", or "recall" if the node was remembered. They are
    about the nodes below `top`. With `grows`, the nodes are made as they are entered, and there are
    no updates, which only frames need.
    """

    def __init__(self, game: AnyGame, top: TreeNode, grows: bool) -> None:
        self.events: list[Event[Proof]] = []
        self._game, self._top, self._grows = game, top, grows
        self._open: list[_Visit] = []

    def enter(self, position: Position, move: Move, alpha: Value, beta: Value) -> bool:
        """The search goes down to a position, with this window. Say if the tree stops there."""
        node = self._child(self._open[-1], position, move) if self._open else self._top
        visit = _Visit(position, node, alpha, beta, [*node.children] if node else [], [])
        self._open.append(visit)
        if node:
            self._tell("enter", visit)
        return not (self._grows or (node and node.children))

    def cut(self, moves: Sequence[Move]) -> None:
        """The search skips these moves of the node that it is at."""
        visit = self._open[-1]
        visit.cut_moves = moves
        if visit.chooser == 1:
            visit.most = math.inf
        else:
            visit.least = -math.inf
        if visit.node:
            self._tell("cut", visit, *_so_far(visit))

    def leave(self, value: Value, recalled: tuple[Value, Value] | None = None) -> None:
        """The search goes back up with a value. A remembered one comes with its bounds."""
        visit = self._open.pop()
        if visit.chooser == CHANCE:  # a leaf or an average is exact
            visit.least, visit.most = recalled or (value, value)
        if visit.node:
            bounds = Bounds(visit.least, visit.most)
            self._tell("recall" if recalled else "leave", visit, value, bounds)
        if self._open:
            self._hand_up(self._open[-1], visit, value)
            if visit.node and not self._grows:
                self._tell("update", self._open[-1], *_so_far(self._open[-1]))

    def _child(self, parent: _Visit, position: Position, move: Move) -> TreeNode | None:
        """The node that a move leads to. It goes by the move's text, as moves may have no `==`."""
        if parent.node and self._grows:
            return parent.node.add_child(position, [move])
        fitting = (n for n, child in enumerate(parent.untried) if str(child.move) == str(move))
        return parent.untried.pop(next(fitting, 0)) if parent.untried else None

    def _hand_up(self, parent: _Visit, child: _Visit, value: Value) -> None:
        """Let a child's result tighten its parent's bounds and window."""
        if not parent.results:
            parent.chooser = self._game.to_move(parent.position)
            parent.least, parent.most = child.least, child.most
        elif parent.chooser == 1:
            parent.least, parent.most = max(parent.least, child.least), max(parent.most, child.most)
        else:
            parent.least, parent.most = min(parent.least, child.least), min(parent.most, child.most)
        parent.results.append((child.node, value))
        if parent.chooser == 1 and value > parent.alpha:
            parent.alpha = value
        elif parent.chooser == 2 and value < parent.beta:
            parent.beta = value

    def _tell(
        self, kind: str, visit: _Visit, value: Value | None = None, bounds: Bounds = ANYTHING
    ) -> None:
        """Write one event."""
        node = visit.node
        assert node
        best: Sequence[TreeNode] = ()
        if kind == "leave" and visit.chooser != CHANCE:
            best = [child for child, own in visit.results if child and own == value]
        proof = Proof(value, best, bounds, (visit.alpha, visit.beta), visit.cut_moves)
        self.events.append(Event(kind, node, proof))


def _so_far(visit: _Visit) -> tuple[Value | None, Bounds]:
    """What the chooser is sure of from the children searched, while others may follow."""
    if visit.chooser == 1 and math.isfinite(visit.least):
        return visit.least, Bounds(visit.least, math.inf)
    if visit.chooser == 2 and math.isfinite(visit.most):
        return visit.most, Bounds(-math.inf, visit.most)
    return None, ANYTHING
