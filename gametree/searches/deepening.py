"""Iterative deepening: alpha-beta to 1 ply, then 2, and so on, with the last best line first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gametree.analysis import limits
from gametree.analysis.exactness import mark_guesses
from gametree.analysis.record import Event, Record
from gametree.analysis.recorder import AlphaBetaRecord, Proof, Recorder
from gametree.analysis.search import AlphaBeta
from gametree.analysis.tree import Tree, TreeNode, grow_tree
from gametree.common.tables import Table
from gametree.common.values import number_text
from gametree.errors import option
from gametree.searches import alpha_beta
from gametree.searches.found import Depth, Search
from gametree.searches.wording import Part, Wording
from gametree.tasks.task import Task


def _deepen(task: Task, is_recorded: bool) -> Iterator[tuple[Search, Sequence[Event[Proof]]]]:
    """Search to each depth in turn, until the value is exact. Give the result and events of each.

    Each result counts its own nodes, and together they have the budget of one search.
    """
    settings = alpha_beta.settings_for(task, task.options.horizon)
    assert settings.plies
    remedy = f"Try fewer {option('plies')}."
    limits.require_within(settings.plies, limits.DEEPEN_PLIES, "plies", "deepen", remedy)
    game, spent, line = task.game, 0, list[object]()
    for plies in range(1, settings.plies + 1):
        recorder = Recorder(game, TreeNode(task.root), grows=True) if is_recorded else None
        to_there = settings._replace(plies=plies)
        search = AlphaBeta(game, to_there, recorder, task.progress, spent)
        play = search.search(task.root, first=line)
        own = play._replace(nodes_visited=play.nodes_visited - spent)
        found = alpha_beta.report_of(own, task, to_there)
        yield found, recorder.events if recorder else []
        if found.proved:
            return
        spent, line = play.nodes_visited, play.line


def record(tree: Tree, task: Task) -> AlphaBetaRecord:
    """The record of the deepest search, with those of the others as `earlier`."""
    searches = [*_deepen(task, is_recorded=True)]
    tree = grow_tree(task.game, task.root, len(searches), tree.symmetry)  # it may have ended early
    records = [Record(tree, "estimates", [*_in_tree(tree, events)]) for _, events in searches]
    for each in records:
        mark_guesses(each)
    deepest, _ = searches[-1]
    records[-1].at_root.is_guess = not deepest.proved  # its proof may go beyond what was visited
    return replace(records[-1], earlier=records[:-1], line=tree.along(deepest.line))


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
    searches = [each for each, _ in _deepen(task, is_recorded=False)]
    depths = [
        Depth(plies, each.value, each.best_move, each.nodes_visited)
        for plies, each in enumerate(searches, 1)
    ]
    nodes_visited = sum(each.nodes_visited for each in depths)
    return replace(searches[-1], nodes_visited=nodes_visited, depths=depths)


def words(found: Search, wording: Wording) -> Iterator[Part]:
    """A table of the depths, and then the words of the deepest search."""
    rows = []
    for plies, value, move, nodes in found.depths or []:
        about = "" if found.proved and plies == len(found.depths or []) else "≈ "
        best = "none" if move is None else wording.move(wording.root, move)
        rows.append([plies, about + number_text(value), best, nodes])
    yield Table(["Plies", "Value", "Best move", "Nodes visited"], rows, ">><>")
    if found.proved:
        yield "The last value is exact, so there is no need to look further."
    yield ""
    yield from alpha_beta.words(found, wording)
