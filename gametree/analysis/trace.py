"""The record of a search. Bounds, cut leaves, figures and answer keys are all read from it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gametree.analysis.tree import TreeNode
from gametree.game import CHANCE, AnyGame, Move, Position
from gametree.values import Value, number_text


class Proved(NamedTuple):
    """What a search proved about a node: its value, or only a bound on it."""

    value: Value
    relation: Literal["=", "≤", "≥"] = "="

    def __str__(self) -> str:
        return f"{self.relation} {number_text(self.value)}".removeprefix("= ")


@dataclass(eq=False, slots=True)
class Visit:
    """A node that the search entered by `move`, with the window `alpha` to `beta`."""

    position: Position
    move: Move
    alpha: Value
    beta: Value
    value: Value = 0
    # The true value lies between these, whatever the unseen leaves hold.
    least: Value = 0
    most: Value = 0
    children: list["Visit"] = field(default_factory=list, repr=False)
    cut_moves: Sequence[Move] = ()
    remembered: bool = False

    @property
    def proved(self) -> Proved:
        if self.least == self.most:
            return Proved(self.value)
        return Proved(self.value, "≥" if self.value == self.least else "≤")


class Event(NamedTuple):
    kind: Literal["enter", "cut", "leave"]
    visit: Visit


class Trace:
    """A search calls `enter`, `cut` and `leave`. It keeps what is needed to draw `plies`."""

    root: Visit

    def __init__(self, game: AnyGame, plies: float = math.inf) -> None:
        self._game, self._plies = game, plies
        self._open: list[Visit] = []

    def enter(self, position: Position, move: Move, alpha: Value, beta: Value) -> None:
        visit = Visit(position, move, alpha, beta)
        if self._open:
            self._open[-1].children.append(visit)
        else:
            self.root = visit
        self._open.append(visit)

    def cut(self, moves: Sequence[Move]) -> None:
        """`moves` are all of the node's, in the order that they were to be tried."""
        self._open[-1].cut_moves = moves[len(self._open[-1].children) :]

    def recall(self, least: Value, most: Value) -> None:
        """The node is not searched, as these bounds are remembered."""
        visit = self._open[-1]
        visit.least, visit.most, visit.remembered = least, most, True

    def leave(self, value: Value) -> None:
        visit = self._open.pop()
        visit.value = value
        if not visit.remembered:
            visit.least = visit.most = value
        if not visit.children:
            return
        if (chooser := self._game.to_move(visit.position)) != CHANCE:  # an average is exact
            choose = max if chooser == 1 else min
            unseen = [math.inf] if visit.cut_moves else []
            visit.least = choose([c.least for c in visit.children] + [-each for each in unseen])
            visit.most = choose([c.most for c in visit.children] + unseen)
        if len(self._open) > self._plies:  # the deepest visits keep theirs, for `window_after`
            visit.children.clear()

    def events(self) -> Iterator[Event]:
        """What the search did, in order."""
        waiting = [Event("enter", self.root)]
        while waiting:
            kind, visit = event = waiting.pop()
            yield event
            if kind == "enter":
                waiting.append(Event("leave", visit))
                if visit.cut_moves:
                    waiting.append(Event("cut", visit))
                waiting.extend(Event("enter", child) for child in reversed(visit.children))

    def entered(self) -> Iterator[tuple[str, Visit]]:
        """Each visit in the order entered, with its moves joined by dots."""
        waiting = [("", self.root)]
        while waiting:
            route, visit = waiting.pop()
            yield route, visit
            before = f"{route}." if visit is not self.root else ""
            waiting.extend((f"{before}{child.move}", child) for child in reversed(visit.children))

    def window_after(self, visit: Visit, children: int | None = None) -> tuple[Value, Value]:
        """α and β at a node once so many of its children are searched; by default, all."""
        values = [child.value for child in visit.children[:children]]
        chooser = self._game.to_move(visit.position)
        return (
            max([visit.alpha, *values]) if chooser == 1 else visit.alpha,
            min([visit.beta, *values]) if chooser == 2 else visit.beta,
        )

    def visits(self, top: TreeNode) -> dict[TreeNode, Visit]:
        """The visit to each node of the same tree. Nodes that were cut have none."""
        found = {top: self.root}
        for node in top.walk():
            if node in found:
                found.update(zip(node.children, found[node].children, strict=False))
        return found

    def values(self, top: TreeNode) -> dict[TreeNode, Value]:
        """What each visit returned: after a cut, perhaps only a bound."""
        return {node: visit.value for node, visit in self.visits(top).items()}

    def cut_leaves(self) -> list[int]:
        """Numbered from 1, left to right. The game must know how many leaves a position has."""
        game, cut, passed = self._game, list[int](), 0
        waiting: list[tuple[Position, Visit | None]] = [(self.root.position, self.root)]
        while waiting:
            position, visit = waiting.pop()
            if visit and visit.children:
                tried = {child.move: child for child in visit.children}
                waiting += [
                    (tried[move].position, tried[move])
                    if move in tried
                    else (game.play_listed(position, move), None)
                    for move in reversed(game.moves(position))
                ]
                continue
            leaves = 1 if game.outcome(position) is not None else game.outline(position).leaves
            if not visit:
                cut.extend(range(passed + 1, passed + leaves + 1))
            passed += leaves
        return cut
