"""Iterative deepening: alpha-beta to 1 ply, then 2, and so on, with the last best line first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gametree.analysis import limits
from gametree.analysis.exactness import mark_guesses
from gametree.analysis.record import Event, Record
from gametree.analysis.recorder import AlphaBetaRecord, Proof, Recorder
from gametree.analysis.search import AlphaBeta
from gametree.analysis.tree import Tree, TreeNode, tree_of
from gametree.common.tables import Table
from gametree.common.values import number_text
from gametree.errors import option
from gametree.searches import alpha_beta
from gametree.searches.found import Depth, Search
from gametree.searches.wording import Part, Wording
from gametree.tasks.task import Task


def _deepen(
    task: Task, top: TreeNode | None = None
) -> Iterator[tuple[Search, Sequence[Event[Proof]]]]:
    """Search to each depth in turn, until the value is exact. Give the result of each.

    With the `top` of a tree, each comes with its events there. Each result counts its own nodes,
    and together they have the budget of one search.
    """
    settings = alpha_beta.settings_for(task, task.options.horizon)
    assert settings.plies
    remedy = f"Try fewer {option('plies')}."
    limits.require_within(settings.plies, limits.DEEPEN_PLIES, "plies", "deepen", remedy)
    game, spent, line = task.game, 0, list[object]()
    for plies in range(1, settings.plies + 1):
        recorder = Recorder(game, top, grows=False) if top else None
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
    searches = [*_deepen(task, tree.root)]
    for node in tree.nodes:
        if node.ply == len(searches):  # it may have ended early
            node.children = []
    tree = tree_of(tree.game, tree.root, tree.symmetry)
    records = [Record(tree, "estimates", events) for _, events in searches]
    for each in records:
        mark_guesses(each)
    deepest, _ = searches[-1]
    records[-1].at_root.is_guess = not deepest.proved  # its proof may go beyond what was visited
    return replace(records[-1], earlier=records[:-1], line=tree.along(deepest.line))


def report(task: Task) -> Search:
    """The deepest result, with a row for each depth and the nodes of all."""
    searches = [each for each, _ in _deepen(task)]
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
