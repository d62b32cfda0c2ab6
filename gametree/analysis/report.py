"""What `search` tells its caller."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.deepening import deepen
from gametree.analysis.induction import induced, whole_tree
from gametree.analysis.monte_carlo import MonteCarlo, average_outcome
from gametree.analysis.record import Record
from gametree.analysis.recorder import Recorder
from gametree.analysis.search import AlphaBeta, BestPlay, SearchSettings, ranking_for
from gametree.analysis.soonest import soonest
from gametree.analysis.tree import TreeNode, tree_of
from gametree.common.values import Value, as_number, exactly
from gametree.errors import option
from gametree.game import AnyGame, Move, Position, note_if_unequal
from gametree.tasks.needs import ESTIMATE, require, without_payoffs
from gametree.tasks.task import Task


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
    """`line` is best play, and `best_move` its first move: None at a leaf or a chance node.

    `cut_leaves` are a number tree's leaves that were never visited, numbered from 1. `exact` is
    the value of a tree with chance or fractions. A proved win has `plies_to_end` and `best_moves`,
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
    record: Record | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        shown = [name for name in vars(self) if name not in ("steps", "record")]
        known = [f"{name}={vars(self)[name]!r}" for name in shown if vars(self)[name] is not None]
        return f"Search({', '.join(known)}{', steps=[...]' if self.steps else ''})"


def search(task: Task) -> Search:
    game, root, options, _, progress = task
    if game.kind.values == "payoffs":
        return _by_induction(task)
    if options.playouts:
        return _by_playouts(task, options.playouts)
    settings = settings_of(task)
    if options.remember:
        note_if_unequal(game, root, by_class=False)

    def watch(visited: int, total: int | None) -> None:
        if options.trace and visited > limits.TRACE_NODES:
            raise limits.too_big("trace", limits.TRACE_NODES, "nodes")
        progress(visited, total)

    top = TreeNode(root)
    recorder = Recorder(game, top, grows=True) if options.trace else None
    if options.deepen:
        passes = deepen(game, root, settings, progress)
    else:
        passes = [AlphaBeta(game, settings, recorder, watch).search(root)]
    found = passes[-1]
    record = (
        Record(tree_of(game, top), settings.values(game), recorder.events) if recorder else None
    )
    plies_to_end, best_moves = soonest(game, root, settings, found, progress) or (None, None)
    outline = game.outline(root)
    return Search(
        as_number(found.value),
        found.line[0] if found.line else None,
        sum(each.nodes_visited for each in passes),
        found.line,
        cut_leaves=_cut_leaves(game, root, found) if game.kind.typed else None,
        exact=_exact(found.value) if outline.has_chance or outline.has_fractions else None,
        steps=[*_steps(record)] if record else None,
        plies_to_end=plies_to_end,
        best_moves=best_moves,
        depths=[_depth(*each) for each in enumerate(passes, 1)] if options.deepen else None,
        record=record,
    )


def _depth(plies: int, found: BestPlay) -> Depth:
    move = found.line[0] if found.line else None
    return Depth(plies, as_number(found.value), move, found.nodes_visited)


def _by_playouts(task: Task, playouts: int) -> Search:
    game, root, options, _, progress = task
    search = MonteCarlo(game, root, options.seed, options.explore)
    search.run(playouts, progress)
    top, line = search.root, search.best_line()
    moves = [MoveTally(each.move, each.visits, _whole_if_so(each.wins)) for each in top.children]
    return Search(
        average_outcome(line[0] if line else top),
        line[0].move if line else None,
        search.size,
        [node.move for node in line],
        playouts=playouts,
        moves=moves + [MoveTally(move, 0, 0) for move in top.moves[len(moves) :]],
    )


def _whole_if_so(wins: float) -> float:
    return int(wins) if wins.is_integer() else wins


def _by_induction(task: Task) -> Search:
    game, root, options = task[:3]
    if options.horizon is not None:
        require(game, without_payoffs(option("plies")))
    record = induced(whole_tree(game, root))
    line, node = [], record.tree.root
    payoffs = record.findings[node].value
    while best := record.findings[node].best:
        line.append((node := best[0]).move)
    outline = game.outline(root)
    return Search(
        as_number(payoffs[0]),
        line[0] if line else None,
        len(record.tree.nodes),
        line,
        exact=exactly(payoffs[0]) if outline.has_chance or outline.has_fractions else None,
        payoffs=[*map(as_number, payoffs)],
        players=[*game.players],
        record=record,
    )


def settings_of(task: Task) -> SearchSettings:
    game, root, options, estimate, _ = task
    best_first, plies = options.order == "best", options.horizon
    if not estimate and plies is not None:
        require(game, ESTIMATE)
        estimate = game.estimate
    if not estimate and best_first:
        estimate = ranking_for(game, root)
    return SearchSettings(
        options.equal, False, options.pruning, plies, estimate, best_first, options.remember
    )


def _exact(value: Value) -> Fraction | float:
    return value if abs(value) == math.inf else exactly(value)


def _steps(record: Record) -> Iterator[Step]:
    routes: dict[TreeNode | None, str] = {}
    for kind, node, finding in record.events:
        if kind == "enter":
            route = f"{routes[node.parent]}{node.move}" if node.parent else ""
            routes[node] = f"{route}." if node.parent else ""
            numbers = *finding.working[:2], record.findings[node].value
            yield Step(route, *map(as_number, numbers))


def leaves_of(
    game: AnyGame, root: Position, cuts: Mapping[Position, Sequence[Move]] = {}
) -> Iterator[tuple[Position, bool]]:
    """From left to right, each with whether one of the `cuts` is above it."""
    waiting = [(root, False)]
    while waiting:
        position, is_cut = waiting.pop()
        if game.outcome(position) is None:
            skipped = set(cuts.get(position, ()))
            waiting += [
                (game.play_listed(position, move), is_cut or move in skipped)
                for move in reversed(game.moves(position))
            ]
        else:
            yield position, is_cut


def _cut_leaves(game: AnyGame, root: Position, found: BestPlay) -> list[int]:
    return [number for number, (_, cut) in enumerate(leaves_of(game, root, found.cuts), 1) if cut]
