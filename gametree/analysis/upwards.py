"""Searches that work from the leaves up, and learn each node once: rating, and minimax."""

import math
from collections.abc import Callable, Mapping

from gametree.analysis.record import Event, Finding, Record
from gametree.analysis.search import AlphaBeta, SearchSettings
from gametree.analysis.solve import Solution, solve
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import average
from gametree.game import CHANCE, Estimate, win_for
from gametree.tasks.task import Progress, no_progress

# What is learned at a node, given the findings below it.
Learn = Callable[[TreeNode, Mapping[TreeNode, Finding]], Finding]


def work_upwards(tree: Tree, values: str, learn: Learn) -> Record:
    """First the nodes where the tree stops, and then their parents, the deepest first."""
    parents = [node for node in tree.nodes if node.children]
    upwards = parents[::-1] if tree.merged else sorted(parents, key=lambda node: -node.ply)
    found: dict[TreeNode, Finding] = {}
    for node in [*(node for node in tree.nodes if not node.children), *upwards]:
        found[node] = learn(node, found)
    return Record(tree, values, [Event("learn", *each) for each in found.items()])


def evaluated(
    tree: Tree, estimate: Estimate | None = None, progress: Progress = no_progress
) -> Record:
    """The exact value of every node: its rating, if the game has ratings and no `estimate`."""
    if tree.game.kind.values == "ratings" and not estimate:
        return rated(tree, solve(tree.game, tree.root.position, progress))
    return minimax(tree, estimate, progress)


def rated(tree: Tree, solution: Solution) -> Record:
    """The best moves are those that win soonest, or lose latest."""

    def learn(node: TreeNode, _: object) -> Finding:
        best = [each for each in node.children if solution.is_best(node.position, each.position)]
        return Finding(solution.rating(node.position), best=best)

    return work_upwards(tree, "ratings", learn)


def minimax(
    tree: Tree, estimate: Estimate | None = None, progress: Progress = no_progress
) -> Record:
    """Where the tree stops, a value is estimated, or else searched for."""
    game = tree.game
    settings = SearchSettings(
        symmetry=tree.symmetry, plies=0 if estimate else None, estimate=estimate
    )
    below = AlphaBeta(game, settings, progress=progress)

    def learn(node: TreeNode, found: Mapping[TreeNode, Finding]) -> Finding:
        if not node.children:
            return Finding(below.search(node.position).value, working=0)
        values = [found[child].value for child in node.children]
        if (chooser := game.to_move(node.position)) == CHANCE:
            return Finding(average(game.chances(node.position), values))
        value = max(values) if chooser == 1 else min(values)
        best = [each for each in node.children if found[each].value == value]
        if game.kind.values != "ratings" or abs(value) != math.inf:
            return Finding(value, best=best)
        # Somebody wins. The working is the plies that it takes, as they hurry and the other stalls.
        plies = (min if value * win_for(chooser) > 0 else max)(found[each].working for each in best)
        return Finding(
            value, "=", [each for each in best if found[each].working == plies], plies + 1
        )

    return work_upwards(tree, settings.values(game), learn)
