"""The value of every node, from the leaves up: its rating, its points, or N and P."""

from dataclasses import replace

from gametree.analysis.impartial import impartial_record
from gametree.analysis.record import AnyRecord
from gametree.analysis.solve import solve
from gametree.analysis.tree import Tree, TreeNode
from gametree.analysis.upwards import value_record
from gametree.drawing.views.steps import require_few
from gametree.tasks.task import Task


def record(tree: Tree, task: Task) -> AnyRecord:
    """Work out every node of the drawn tree."""
    options = task.options
    if options.steps:  # refuse before the rating, which can take long
        parents = sum(1 for node in tree.nodes if node.children)
        require_few(parents + (0 if options.ratings == "leaves" else len(tree.horizon)), tree)
    if options.has_turns:
        return value_record(tree, task.estimate, task.progress)
    labels = impartial_record(tree, options.ratings, task.progress)
    if "line" in options.show:  # N and P do not tell which win is soonest, or which loss latest
        return replace(labels, line=_best_play(tree, task))
    return labels


def _best_play(tree: Tree, task: Task) -> list[TreeNode]:
    """The nodes of best play. Where turns are merged, a child may show the other player's turn."""
    solution, line = solve(task.game, task.root, task.progress), [tree.root]
    child_by = tree.child_by_move()
    while line[-1].children:
        line.append(child_by[line[-1], str(solution.best_moves(line[-1].position)[0])])
    return line[1:]
