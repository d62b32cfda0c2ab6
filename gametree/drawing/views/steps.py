"""What every step-by-step view shares: its frames, their limits, and the parts of captions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.tree import Tree, TreeNode
from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import TreeDiagram


class Frame(NamedTuple):
    """One step of a search, to be drawn."""

    diagram: TreeDiagram
    caption: str


def require_few(frames: int, tree: Tree) -> None:
    """Refuse more frames, or more nodes in them, than can be drawn."""
    work, remedy = "show step by step", limits.draw_less(tree.game, tree.symmetry)
    if frames > limits.FRAMES:
        raise limits.too_big(work, limits.FRAMES, "frames", remedy)
    if frames * len(tree.nodes) > limits.NODES_IN_FRAMES:
        raise limits.too_big(work, limits.NODES_IN_FRAMES, "nodes in all frames together", remedy)


def at_step(diagram: TreeDiagram, nodes: Mapping[TreeNode, Node], key: TreeNode) -> TreeDiagram:
    """The diagram of one step: the nodes as they now are, and the step's own one flagged."""
    return replace(diagram, nodes={**nodes, key: replace(nodes[key], look="flagged")})
