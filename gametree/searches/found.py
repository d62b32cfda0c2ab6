"""What `gametree.search` gives its caller."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from typing import NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.common.values import Value, exactly
from gametree.game import Move, Outline


class Step(NamedTuple):
    """A visit to `node`, which is its moves joined by dots. α and β are as it was entered."""

    node: str
    alpha: float
    beta: float
    value: float


class Depth(NamedTuple):
    """One of the searches of deepening."""

    plies: int
    value: float
    best_move: Move | None
    nodes_visited: int


class MoveTally(NamedTuple):
    """The random games that began with a move, and how many its player won. A tie is half."""

    move: Move
    visits: int
    wins: float


@dataclass(frozen=True)
class Search:
    """What a search found. A field that this search does not fill in is None.

    `line` is best play, and `best_move` its first move: None at a leaf or a chance node.

    `cut_leaves` are a number tree's leaves that were never visited, numbered from 1. `exact` is the
    value of a tree with chance or fractions. A proved win has `plies_to_end` and `best_moves`,
    which win soonest or lose latest; `best_move` is only the first that was proved. Backward
    induction gives `payoffs`, in the order of `players`, and `value` is the first of them.

    Deepening gives `depths`, and `nodes_visited` is their sum. Monte Carlo gives `playouts` and
    `moves`; its `line` is the most visited, and `value` the average outcome after `best_move`.
    """

    value: float
    best_move: Move | None
    nodes_visited: int
    line: list[Move]
    cut_leaves: list[int] | None = None
    exact: Fraction | float | None = None
    steps: list[Step] | None = None
    plies_to_end: int | None = None
    best_moves: list[Move] | None = None
    payoffs: list[float] | None = None
    players: list[str] | None = None
    depths: list[Depth] | None = None
    playouts: int | None = None
    moves: list[MoveTally] | None = None
    record: AnyRecord | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        shown = [name for name in vars(self) if name not in ("steps", "record")]
        known = [f"{name}={vars(self)[name]!r}" for name in shown if vars(self)[name] is not None]
        return f"Search({', '.join(known)}{', steps=[...]' if self.steps else ''})"


def exact_value(value: Value, outline: Outline) -> Fraction | float | None:
    """The value as a fraction, in a tree where a decimal may not do it justice."""
    if not (outline.has_chance or outline.has_fractions):
        return None
    return value if abs(value) == inf else exactly(value)
