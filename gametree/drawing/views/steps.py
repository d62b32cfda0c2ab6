"""What every step-by-step view shares: its frames, their limits, and the parts of captions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.words import phrase, said, say
from gametree.drawing.diagram import Board, Chooser, Node
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import short
from gametree.game import AnyGame

_MOVES = {
    "square": phrase("square {move}"),
    "column": phrase("column {move}"),
    "move": phrase("“{move}”"),
}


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
    return replace(diagram, nodes=nodes).with_nodes_set([key], look="flagged")


def move_words(diagram: TreeDiagram, game: AnyGame, key: TreeNode) -> str:
    """What a caption calls the move into a node, so that a reader can find it in the figure.

    That is "B", "left (B)", "square 2" or "the leaf 3". A bare 2 could be the second move.
    """
    assert key.parent
    node = diagram.nodes[key]
    name, move = short(node.name), short(game.label_of(key.parent.position, key.move))
    if not move and isinstance(diagram.nodes[key.parent].face, Chooser):  # there is no board
        if name:
            return name
        if isinstance(node.face, Board) and node.value is not None:
            return say("the leaf {value}", value=short(node.face.picture.rows[0][0]))
    move = move or said(_MOVES[game.kind.move], move=short(str(key.move)))
    return f"{move} ({name})" if name else move
