"""What every step-by-step view shares: its frames, their limits, and the parts of captions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.record import Record
from gametree.analysis.tree import Tree, TreeNode
from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import style_of

_LONGEST_NAME = 18
_MOST_TERMS = 3


class Frame(NamedTuple):
    diagram: TreeDiagram
    caption: str


def require_few(frames: int, tree: Tree) -> None:
    work, remedy = "show step by step", limits.draw_less(tree.game, tree.symmetry)
    if frames > limits.FRAMES:
        raise limits.too_big(work, limits.FRAMES, "frames", remedy)
    if frames * len(tree.nodes) > limits.NODES_IN_FRAMES:
        raise limits.too_big(work, limits.NODES_IN_FRAMES, "nodes in all frames together", remedy)


def at_step(diagram: TreeDiagram, nodes: Mapping[TreeNode, Node], key: TreeNode) -> TreeDiagram:
    """With the nodes as they now are, and the step's own one flagged."""
    return replace(diagram, nodes={**nodes, key: replace(nodes[key], look="flagged")})


def short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def average_in_words(record: Record, key: TreeNode) -> str:
    if len(key.children) > _MOST_TERMS:
        return "the average, weighted by the chances"
    chances, text = record.tree.game.chance_labels(key.position), style_of(record).text
    terms = zip(chances, (text(record.findings[each].value) for each in key.children), strict=True)
    return "the average " + " + ".join(map(" × ".join, terms))
