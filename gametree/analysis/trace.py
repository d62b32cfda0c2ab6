"""The record of a search. Bounds, cut leaves, figures and answer keys are all read from it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gametree.analysis.tree import TreeNode
from gametree.game import AnyGame, Move, Position, number_text


class Proved(NamedTuple):
    """What a search proved about a node: its value, or only a bound on it."""

    value: float
    relation: Literal["=", "≤", "≥"] = "="

    def __str__(self) -> str:
        return f"{self.relation} {number_text(self.value)}".removeprefix("= ")


@dataclass(eq=False, slots=True)
class Visit:
    """A node that the search entered by `move`, with the window `alpha` to `beta`."""

    position: Position
    move: Move
    alpha: float
    beta: float
    value: float = 0
    # The true value lies between these, whatever the unseen leaves hold.
    least: float = 0
    most: float = 0
    children: list["Visit"] = field(default_factory=list, repr=False)
    cut_moves: Sequence[Move] = ()

    @property
    def proved(self) -> Proved:
        if self.least == self.most:
            return Proved(self.value)
        return Proved(self.value, "≥" if self.value == self.least else "≤")


class Step(NamedTuple):
    kind: Literal["enter", "cut", "leave"]
    visit: Visit


class Trace:
    """A search calls `enter`, `cut` and `leave`. Visits deeper than `plies` are not kept."""

    root: Visit

    def __init__(self, game: AnyGame, plies: float = math.inf) -> None:
        self._game, self._plies = game, plies
        self._open: list[Visit] = []

    def enter(self, position: Position, move: Move, alpha: float, beta: float) -> None:
        visit = Visit(position, move, alpha, beta)
        if self._open:
            self._open[-1].children.append(visit)
        else:
            self.root = visit
        self._open.append(visit)

    def cut(self, moves: Sequence[Move]) -> None:
        self._open[-1].cut_moves = moves

    def leave(self, value: float) -> None:
        visit = self._open.pop()
        visit.value = visit.least = visit.most = value
        if visit.children:
            choose = max if self._game.to_move(visit.position) == 1 else min
            unseen = [math.inf] if visit.cut_moves else []
            visit.least = choose([c.least for c in visit.children] + [-each for each in unseen])
            visit.most = choose([c.most for c in visit.children] + unseen)
            if len(self._open) >= self._plies:
                visit.children.clear()

    def steps(self) -> Iterator[Step]:
        """What the search did, in order."""
        waiting = [Step("enter", self.root)]
        while waiting:
            kind, visit = step = waiting.pop()
            yield step
            if kind == "enter":
                waiting.append(Step("leave", visit))
                if visit.cut_moves:
                    waiting.append(Step("cut", visit))
                waiting.extend(Step("enter", child) for child in reversed(visit.children))

    def visits(self, top: TreeNode) -> dict[TreeNode, Visit]:
        """The visit to each node of the same tree. Nodes that were cut have none."""
        found = {top: self.root}
        for node in top.walk():
            if node in found:
                found.update(zip(node.children, found[node].children, strict=False))
        return found

    def cut_leaves(self) -> list[int]:
        """Numbered from 1, left to right. The game must know how many leaves a position has."""
        game, cut, passed = self._game, list[int](), 0
        waiting: list[Visit | int] = [self.root]  # a number stands for so many cut leaves
        while waiting:
            visit = waiting.pop()
            if isinstance(visit, int):
                cut.extend(range(passed + 1, passed + visit + 1))
                passed += visit
            elif visit.children:
                unseen = (game.play_listed(visit.position, move) for move in visit.cut_moves)
                waiting.append(sum(game.outline(child).leaves for child in unseen))
                waiting += reversed(visit.children)
            else:
                passed += 1
        return cut
