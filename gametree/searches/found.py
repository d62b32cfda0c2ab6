"""What `gametree.search` gives its caller."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from typing import NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.common.tables import notebook_html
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


class TieResult(NamedTuple):
    """One of the results of backward induction, where they depend on how ties are broken."""

    payoffs: list[float]
    line: list[Move]


@dataclass(frozen=True)
class Search:
    """What a search found. A field that this search does not fill in is None.

    `line` is best play, and `best_move` its first move: None at a leaf or a chance node.

    `cut_leaves` are a number tree's leaves that were never visited, numbered from 1. `exact` is the
    value of a tree with chance or fractions. A proved win has `plies_to_end` and `best_moves`,
    which win soonest or lose latest. If finding them takes too long, there is no `best_move`, but
    a player who wins gets a `winning_move`. With a horizon, `proved` says if the value is exact.

    Backward induction gives `payoffs`, in the order of `players`, and `value` is the first of them.
    Of equally good moves it takes the first; if that matters, `results` has every result.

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
    winning_move: Move | None = None
    proved: bool | None = None
    results: list[TieResult] | None = None
    record: AnyRecord | None = field(default=None, compare=False)
    in_words: Sequence[object] | None = field(default=None, compare=False)  # of a trace

    def _repr_html_(self) -> str | None:
        return notebook_html(self.in_words) if self.in_words else None

    def __repr__(self) -> str:
        shown = [name for name in vars(self) if name not in ("steps", "record", "in_words")]
        known = [f"{name}={vars(self)[name]!r}" for name in shown if vars(self)[name] is not None]
        return f"Search({', '.join(known)}{', steps=[...]' if self.steps else ''})"


def exact_value(value: Value, outline: Outline) -> Fraction | float | None:
    """The value as a fraction, in a tree where a decimal may not do it justice."""
    if not (outline.has_chance or outline.has_fractions):
        return None
    return value if abs(value) == inf else exactly(value)
