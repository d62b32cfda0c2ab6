"""Short ways to say what several figures need."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from gametree.analysis.tree import grow_tree, tree_of
from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import position_node, tree_diagram
from gametree.game import Cell
from gametree.setting_up import set_up
from gametree.site.exhibit import Drawing
from gametree.site.subject import GAME, after


def part_of_tree(board: str, plies: int, wanted: Callable[[list[int]], bool]) -> Drawing:
    """Draw only the nodes whose moves from `board` are `wanted`."""
    top = grow_tree(GAME, board, plies).root
    for node in top.walk():
        node.children = [
            child for child in node.children if wanted([each.move for each in child.path()[1:]])
        ]
    return Drawing(set_up("draw", {"position": board}), tree_diagram(tree_of(GAME, top)), edit="")


def game_nodes(moves: Sequence[int]) -> list[Node]:
    """A node for each position of a game, after the start."""
    boards = [after(*moves[:ply]) for ply in range(len(moves) + 1)]
    return [position_node(GAME, board, parent) for parent, board in pairwise(boards)]


def cell(square: int) -> Cell:
    """The row and the column of a square."""
    return divmod(square - 1, GAME.columns)
