"""The value of every node, from the leaves up: its rating, its points, or N and P."""

from gametree.analysis.impartial import impartial_record
from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import Tree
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
    return impartial_record(tree, options.ratings, task.progress)
