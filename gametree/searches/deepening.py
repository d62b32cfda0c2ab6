"""Iterative deepening: alpha-beta to one depth after another."""

from collections.abc import Iterator
from dataclasses import replace

from gametree.analysis.deepening import deepen, deepening_record
from gametree.analysis.recorder import AlphaBetaRecord
from gametree.analysis.tree import Tree
from gametree.common.tables import Table
from gametree.common.values import as_number, number_text
from gametree.searches import alpha_beta
from gametree.searches.drawn_tree import check_estimates
from gametree.searches.found import Depth, Search
from gametree.searches.wording import Part, Wording
from gametree.tasks.task import Task


def record(tree: Tree, task: Task) -> AlphaBetaRecord:
    """Search the drawn tree to each depth."""
    settings = alpha_beta.settings_for(task)._replace(symmetry=tree.symmetry)
    check_estimates(tree, settings.estimate)
    return deepening_record(tree, settings, task.progress)


def report(task: Task) -> Search:
    """The deepest result, with a row for each depth and the nodes of all."""
    settings = alpha_beta.settings_for(task)
    plays = deepen(task.game, task.root, settings, task.progress)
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
