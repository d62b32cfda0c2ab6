"""The diagram of an impartial game, with the turn left out."""

from dataclasses import replace

from gametree.analysis.tree import Tree, TreeNode
from gametree.drawing.diagram import Board, Node
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.game import NO_PICTURE, text_picture


def turnless_diagram(tree: Tree) -> TreeDiagram:
    """Draw a tree without saying whose turn it is, for N and P or Grundy numbers.

    Heaps are shown by their sizes. Merged, the sizes of one heap stand in a row.
    """

    def turnless(key: TreeNode, node: Node) -> Node:
        text, face = tree.game.without_turn(key.position), node.face
        picture = face.picture if isinstance(face, Board) else NO_PICTURE
        if picture.kind == "sticks" or (picture.kind == "text" and len(picture.rows) == 1):
            face = Board(text_picture(text))
        return replace(node, position=text, face=face)

    diagram = tree_diagram(tree, has_turns=False).with_nodes(turnless)
    if tree.merged and all(node.position.isdecimal() for node in diagram.nodes.values()):
        row = sorted(diagram.nodes, key=lambda key: int(diagram.nodes[key].position))
        return replace(diagram, row=row, ply_labels=())
    return diagram
