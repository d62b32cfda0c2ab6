"""Iterative deepening: alpha-beta to 1 ply, then 2, and so on, with the last best line first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gametree.analysis import limits
from gametree.analysis.record import Event, Record
from gametree.analysis.recorder import AlphaBetaRecord, Proof, Recorder
from gametree.analysis.search import AlphaBeta, BestPlay, SearchSettings
from gametree.analysis.tree import Tree, TreeNode
from gametree.errors import option
from gametree.game import AnyGame, Position
from gametree.tasks.task import Progress, no_progress


def deepen(
    game: AnyGame,
    root: Position,
    settings: SearchSettings,
    progress: Progress = no_progress,
    recorders: Sequence[Recorder] = (),
) -> list[BestPlay]:
    """Search to each depth in turn, and give the result of each.

    Each result counts its own nodes, and together they have the budget of one search.
    """
    results: list[BestPlay] = []
    spent = 0
    for plies in _depths(settings):
        recorder = recorders[plies - 1] if recorders else None
        search = AlphaBeta(game, settings._replace(plies=plies), recorder, progress, spent)
        found = search.search(root, first=results[-1].line if results else ())
        results.append(found._replace(nodes_visited=found.nodes_visited - spent))
        spent = found.nodes_visited
    return results


def deepening_record(tree: Tree, settings: SearchSettings, progress: Progress) -> AlphaBetaRecord:
    """The record of the deepest search, with those of the others as `earlier`.

    All are about the one tree, in which no move changes its place.
    """
    game, root = tree.game, tree.root.position
    recorders = [Recorder(game, TreeNode(root), grows=True) for _ in _depths(settings)]
    deepen(game, root, settings, progress, recorders)
    records = [Record(tree, "estimates", [*_in_tree(tree, each.events)]) for each in recorders]
    return replace(records[-1], earlier=records[:-1])


def _depths(settings: SearchSettings) -> range:
    """The depths to search to: 1, 2 and so on."""
    assert settings.plies
    if settings.plies > limits.DEEPEN_PLIES:
        remedy = f"Try fewer {option('plies')}."
        raise limits.too_big("deepen", limits.DEEPEN_PLIES, "plies", remedy)
    return range(1, settings.plies + 1)


def _in_tree(tree: Tree, events: Sequence[Event[Proof]]) -> Iterator[Event[Proof]]:
    """The same events, about the nodes of the `tree`.

    A recorder grows nodes of its own, in the order tried, which differs from depth to depth.
    """
    twins: dict[TreeNode, TreeNode] = {}
    for kind, node, finding in events:
        if node not in twins:
            siblings = twins[node.parent].children if node.parent else []
            twins[node] = next((each for each in siblings if each.move == node.move), tree.root)
        yield Event(kind, twins[node], replace(finding, best=[twins[c] for c in finding.best]))
