"""The record of a Monte Carlo search: the tree that it grew, or each step of each round."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.monte_carlo import MonteCarlo, Tried, score
from gametree.analysis.record import Event, Finding, Record
from gametree.analysis.tree import TreeNode, tree_of
from gametree.errors import option
from gametree.game import Position
from gametree.tasks.options import Plies

STEPS_A_ROUND = 4
_ALL_FIRST_MOVES = 12  # so many are always drawn, as the choice between them is the result


class WinsAndVisits(NamedTuple):
    """How the games through a node went, for the `mover` who moved into it."""

    wins: float
    visits: int
    mover: int


Tally = Finding[WinsAndVisits]
PlayoutRecord = Record[Tally]


@dataclass(slots=True, kw_only=True)
class FinalTally(Tally):
    """A node at the end of the search, with how much of the search is not in the record's tree."""

    children_left_out: int
    nodes_left_out: int  # in the whole tree


@dataclass(slots=True, kw_only=True)
class Selection(Tally):
    """Where a round's way down ended, with the score of each node that was compared on the way."""

    scores: dict[TreeNode, float]
    explore: float


@dataclass(slots=True, kw_only=True)
class Playout(Tally):
    """A random game from a node: the position after each of its moves, and how it ended."""

    positions: list[Position]
    outcome: float


def playout_record(
    search: MonteCarlo, plies: Plies | None, opened: Collection[TreeNode]
) -> PlayoutRecord:
    """Record the tree that a finished search has grown, with a "count" for each node.

    Without `plies`, a large tree keeps only its most visited nodes. Those of another tree that
    are `opened` keep all the children that the search gave them.
    """
    kept = _most_visited(search.root) if plies is None else {}
    depth = inf if plies == "all" else plies or 0
    keys = {search.root: TreeNode(search.root.position)}
    nodes, open_places = [search.root], {node.moves() for node in opened}
    remedy = f"Try fewer {option('plies')}, or leave that out for the most visited part."
    for node in nodes:  # the loop sees the nodes that we add
        for child in node.children:
            if child in kept or keys[node].ply < depth or keys[node].moves() in open_places:
                keys[child] = keys[node].add_child(child.position, [child.move])
                nodes.append(child)
        limits.require_within(len(nodes), limits.TREE_NODES, "nodes", "draw", remedy)
    events: list[Event[Tally]] = []
    for node, key in keys.items():
        best = [keys[c] for c in [node.most_visited()] if c in keys] if node.children else []
        found = FinalTally(
            _tally(node),
            best,
            children_left_out=len(node.children) - len(key.children),
            nodes_left_out=search.size - len(keys),
        )
        events.append(Event("count", key, found))
    return Record(tree_of(search.game, keys[search.root]), "playouts", events)


def _most_visited(root: Tried) -> dict[Tried, None]:
    """The nodes worth drawing of a large tree, with parents before their children."""
    kept = dict.fromkeys([root])
    if len(root.children) <= _ALL_FIRST_MOVES:
        kept |= dict.fromkeys(root.children)
    while len(kept) < limits.MOST_VISITED:
        waiting = (child for node in kept for child in node.children if child not in kept)
        if not (chosen := max(waiting, key=lambda node: node.visits, default=None)):
            break
        kept[chosen] = None
    return kept


def round_by_round(search: MonteCarlo, playouts: int) -> PlayoutRecord:
    """Run the search, and record each round as "select", "add", "play out" and "back up".

    A new node whose game goes on has a child in the tree, even if the search never adds one, so
    that there is a place below it to show how its playout ended.
    """
    remedy = f"Try fewer {option('playouts')}, or leave out {option('steps', True)}."
    most = limits.FRAMES // STEPS_A_ROUND
    limits.require_within(playouts, most, "playouts", "show step by step", remedy)
    keys = {search.root: TreeNode(search.root.position)}
    events = [event for _ in range(playouts) for event in _one_round(search, keys)]
    for node, key in keys.items():
        if node.moves and not node.children:
            key.add_child(search.game.play_listed(node.position, node.moves[0]), [node.moves[0]])
    line = [keys[node] for node in search.best_line()]
    return Record(tree_of(search.game, keys[search.root]), "playouts", events, line=line)


def _one_round(search: MonteCarlo, keys: dict[Tried, TreeNode]) -> Iterator[Event[Tally]]:
    """Play one round, and tell each step. `keys` has the record's node for each of the search's."""
    path = search.select()
    scores = {
        keys[child]: score(child.wins, child.visits, parent.visits, search.explore)
        for parent in path[:-1]
        for child in parent.children
    }
    selection = Selection(_tally(path[-1]), scores=scores, explore=search.explore)
    yield Event("select", keys[path[-1]], selection)
    search.add(path)
    node = path[-1]
    if is_new := node not in keys:
        keys[node] = keys[path[-2]].add_child(node.position, [node.move])
    yield Event("add" if is_new else "add nothing", keys[node], Finding(_tally(node)))
    positions = [*search.random_game(node.position)]
    outcome = search.game.outcome([node.position, *positions][-1]) or 0
    yield Event("play out", keys[node], Playout(_tally(node), positions=positions, outcome=outcome))
    search.back_up(path, outcome)
    yield Event("back up", keys[node], Playout(_tally(node), positions=positions, outcome=outcome))
    for above in reversed(path[:-1]):
        yield Event("update", keys[above], Finding(_tally(above)))


def _tally(node: Tried) -> WinsAndVisits:
    return WinsAndVisits(node.wins, node.visits, node.mover)
