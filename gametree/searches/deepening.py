"""Iterative deepening: alpha-beta to 1 ply, then 2, and so on, with the last best line first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gametree.analysis import limits
from gametree.analysis.record import Event, Record
from gametree.analysis.recorder import AlphaBetaRecord, Proof, Recorder
from gametree.analysis.search import AlphaBeta, BestPlay, SearchSettings
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.tables import Table
from gametree.common.values import as_number, number_text
from gametree.errors import option
from gametree.searches import alpha_beta
from gametree.searches.drawn_tree import check_estimates
from gametree.searches.found import Depth, Search
from gametree.searches.wording import Part, Wording
from gametree.tasks.task import Task


def _deepen(
    task: Task, settings: SearchSettings, is_recorded: bool
) -> Iterator[tuple[BestPlay, Sequence[Event[Proof]]]]:
    """Search to each depth in turn, and give the result and the events of each.

    Each result counts its own nodes, and together they have the budget of one search.
    """
    assert settings.plies
    if settings.plies > limits.DEEPEN_PLIES:
        remedy = f"Try fewer {option('plies')}."
        raise limits.too_big("deepen", limits.DEEPEN_PLIES, "plies", remedy)
    game, spent, line = task.game, 0, list[object]()
    for plies in range(1, settings.plies + 1):
        recorder = Recorder(game, TreeNode(task.root), grows=True) if is_recorded else None
        search = AlphaBeta(game, settings._replace(plies=plies), recorder, task.progress, spent)
        play = search.search(task.root, first=line)
        events = recorder.events if recorder else []
        yield play._replace(nodes_visited=play.nodes_visited - spent), events
        spent, line = play.nodes_visited, play.line


def record(tree: Tree, task: Task) -> AlphaBetaRecord:
    """The record of the deepest search, with those of the others as `earlier`."""
    settings = alpha_beta.settings_for(task)._replace(symmetry=tree.symmetry)
    check_estimates(tree, settings.estimate)
    searches = _deepen(task, settings, is_recorded=True)
    records = [Record(tree, "estimates", [*_in_tree(tree, events)]) for _, events in searches]
    return replace(records[-1], earlier=records[:-1])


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


def report(task: Task) -> Search:
    """The deepest result, with a row for each depth and the nodes of all."""
    settings = alpha_beta.settings_for(task)
    plays = [play for play, _ in _deepen(task, settings, is_recorded=False)]
    depths = [
        Depth(plies, as_number(play.value), play.best_move, play.nodes_visited)
        for plies, play in enumerate(plays, 1)
    ]
    deepest = alpha_beta.report_of(plays[-1], task, settings)
    return replace(deepest, nodes_visited=sum(play.nodes_visited for play in plays), depths=depths)


def words(found: Search, wording: Wording) -> Iterator[Part]:
    """A table of the depths, and then the words of the deepest search."""
    root = wording.root
    rows = [
        [plies, number_text(value), "none" if move is None else wording.move(root, move), nodes]
        for plies, value, move, nodes in found.depths or []
    ]
    yield Table(["Plies", "Estimate", "Best move", "Nodes visited"], rows, ">><>")
    yield ""
    yield from alpha_beta.words(found, wording)
