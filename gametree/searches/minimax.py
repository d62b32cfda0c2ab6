"""The value of every node, from the leaves up: its rating, its points, or N and P."""

from gametree.analysis.impartial import classified
from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import Tree
from gametree.analysis.upwards import evaluated
from gametree.drawing.views.steps import require_few
from gametree.tasks.task import Task


def record(tree: Tree, task: Task) -> AnyRecord:
    """Work out every node of the drawn tree."""
    options = task.options
    if options.steps:  # refuse before the rating, which can take long
        parents = sum(1 for node in tree.nodes if node.children)
        require_few(parents + (0 if options.ratings == "leaves" else len(tree.horizon)), tree)
    if options.has_turns:
        return evaluated(tree, task.estimate, task.progress)
    return classified(tree, options.ratings, task.progress)
