"""What the record of any search adds to the diagram of its tree: values, and moves in bold."""

from collections.abc import Collection
from itertools import pairwise

from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import TreeNode
from gametree.drawing.diagram import Edge
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import style_of


def with_values(
    diagram: TreeDiagram, record: AnyRecord, nodes: Collection[TreeNode] | None = None
) -> TreeDiagram:
    """Show the last finding about each of the `nodes`; by default, about all that were met."""
    style, findings = style_of(record), record.findings
    shown = findings if nodes is None else nodes
    return diagram.with_nodes(
        lambda key, node: style.showing(node, findings[key]) if key in shown else node
    )


def with_best_moves(
    diagram: TreeDiagram, record: AnyRecord, nodes: Collection[TreeNode] | None = None
) -> TreeDiagram:
    """Make bold the best moves from each of the `nodes`; by default, from all that were met."""
    best = {key: {*record.findings[key].best} for key in nodes or record.findings}
    return diagram.with_edges_set(lambda edge: edge.child in best.get(edge.parent, ()), look="best")


def best_line(diagram: TreeDiagram, record: AnyRecord) -> list[Edge[TreeNode]]:
    """The arrows of best play from the root."""
    steps = pairwise([diagram.root, *record.best_line()])
    return [next(e for e in diagram.edges_from[node] if e.child is child) for node, child in steps]


def with_best_line(diagram: TreeDiagram, record: AnyRecord) -> TreeDiagram:
    line = set(best_line(diagram, record))
    return diagram.with_edges_set(lambda edge: edge in line, look="best")


def with_way_down(diagram: TreeDiagram, key: TreeNode) -> TreeDiagram:
    """Make the way from the root to this node bold."""
    path = set(key.path())
    return diagram.with_edges_set(lambda edge: edge.child in path, look="best")
