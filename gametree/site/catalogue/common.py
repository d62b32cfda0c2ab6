"""Short ways to say what several figures need."""

from collections.abc import Sequence
from itertools import pairwise

from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import position_node
from gametree.game import Cell
from gametree.site.subject import GAME, after


def game_nodes(moves: Sequence[int]) -> list[Node]:
    """A node for each position of a game, after the start."""
    boards = [after(*moves[:ply]) for ply in range(len(moves) + 1)]
    return [position_node(GAME, board, parent) for parent, board in pairwise(boards)]


def cell(square: int) -> Cell:
    """The row and the column of a square."""
    return divmod(square - 1, GAME.columns)
