"""Short ways to say what several figures need."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from gametree.analysis.tree import build_tree, grow_tree, tree_of
from gametree.analysis.upwards import rated
from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import TreeDiagram, position_node, tree_diagram
from gametree.drawing.views.upwards import solved
from gametree.game import Cell
from gametree.site.exhibit import Exhibit, tree_exhibit
from gametree.site.subject import GAME, SOLUTION, START, after


def diagram_of(board: str = START, plies: int | None = None, symmetry: bool = False) -> TreeDiagram:
    return tree_diagram(grow_tree(GAME, board, plies, symmetry))


def rated_diagram(
    board: str = START, plies: int | None = None, symmetry: bool = False
) -> TreeDiagram:
    tree = grow_tree(GAME, board, plies, symmetry)
    return solved(tree_diagram(tree), rated(tree, SOLUTION))


def partial_diagram(board: str, plies: int, wanted: Callable[[list[int]], bool]) -> TreeDiagram:
    """Only the nodes whose moves from `board` are `wanted`."""
    top = build_tree(GAME, board, plies)
    for node in top.walk():
        node.children = [
            child for child in node.children if wanted([each.move for each in child.path()[1:]])
        ]
    return tree_diagram(tree_of(GAME, top))


def tic_tac_toe_exhibit(
    name: str, title: str, caption: str, alt: str, diagram: TreeDiagram, symmetry: bool = False
) -> Exhibit:
    return tree_exhibit(name, title, caption, alt, diagram, GAME, symmetry)


def game_nodes(moves: Sequence[int]) -> list[Node]:
    """A node for each position after the start."""
    boards = [after(*moves[:ply]) for ply in range(len(moves) + 1)]
    return [position_node(GAME, board, parent) for parent, board in pairwise(boards)]


def cell(square: int) -> Cell:
    return divmod(square - 1, GAME.columns)
