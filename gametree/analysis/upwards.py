"""Searches that work from the leaves up, and learn each node once: rating, and minimax."""

import math
from collections import Counter
from collections.abc import Callable, Mapping

from gametree.analysis.exactness import mark_guesses
from gametree.analysis.record import Event, F, Finding, Record
from gametree.analysis.search import AlphaBeta, SearchSettings
from gametree.analysis.solve import Solution, solve
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import Value, average
from gametree.game import CHANCE, Estimate, win_for
from gametree.tasks.task import Progress, no_progress

ValueRecord = Record[Finding[Value]]


def work_upwards(
    tree: Tree, values: str, learn: Callable[[TreeNode, Mapping[TreeNode, F]], F]
) -> Record[F]:
    """Record a search that can `learn` any node from the findings below it.

    First come the nodes where the tree stops, and then their parents, the deepest first.
    """
    parents = [node for node in tree.nodes if node.children]
    upwards = parents[::-1] if tree.merged else sorted(parents, key=lambda node: -node.ply)
    found: dict[TreeNode, F] = {}
    for node in [*(node for node in tree.nodes if not node.children), *upwards]:
        found[node] = learn(node, found)
    return Record(tree, values, [Event("learn", *each) for each in found.items()])


def value_record(tree: Tree, estimate: Estimate | None, progress: Progress) -> ValueRecord:
    """Record the value of every node: its rating, if the game has ratings and no `estimate`."""
    if tree.game.kind.values == "ratings" and not estimate:
        return rated(tree, solve(tree.game, tree.root.position, progress))
    return minimax(tree, estimate, progress)


def rated(tree: Tree, solution: Solution) -> ValueRecord:
    """Record each node's rating. The best moves are those that win soonest, or lose latest."""

    def learn(node: TreeNode, _: object) -> Finding[Value]:
        best = [each for each in node.children if solution.is_best(node.position, each.position)]
        return Finding(solution.rating(node.position), best=best)

    return work_upwards(tree, "ratings", learn)


def minimax(
    tree: Tree, estimate: Estimate | None = None, progress: Progress = no_progress
) -> ValueRecord:
    """Record each node's minimax value. Where the tree stops, it is estimated or searched for."""
    game = tree.game
    settings = SearchSettings(
        symmetry=tree.symmetry, plies=0 if estimate else None, estimate=estimate
    )
    below = AlphaBeta(game, settings, progress=progress)
    plies_to_win: Counter[TreeNode] = Counter()

    def learn(node: TreeNode, found: Mapping[TreeNode, Finding[Value]]) -> Finding[Value]:
        if not node.children:
            return Finding(below.search(node.position).value)
        values = [found[child].value for child in node.children]
        if (chooser := game.to_move(node.position)) == CHANCE:
            return Finding(average(game.chances(node.position), values))
        value = max(values) if chooser == 1 else min(values)
        best = [each for each in node.children if found[each].value == value]
        if game.kind.values != "ratings" or abs(value) != math.inf:
            return Finding(value, best=best)
        # Somebody wins. The winner hurries, and the loser stalls.
        lengths = [plies_to_win[each] for each in best]
        chosen = min(lengths) if value * win_for(chooser) > 0 else max(lengths)
        plies_to_win[node] = chosen + 1
        return Finding(value, best=[each for each in best if plies_to_win[each] == chosen])

    record = work_upwards(tree, settings.values(game), learn)
    mark_guesses(record)
    return record
