"""Short ways to say what several figures need."""

from collections.abc import Callable

from gametree.analysis.tree import build_tree
from gametree.drawing.diagram import Diagram, tree_diagram
from gametree.game import Cell
from gametree.site.subject import GAME, START


def diagram_of(board: str = START, plies: int | None = None, symmetry: bool = False) -> Diagram:
    return tree_diagram(GAME, build_tree(GAME, board, plies, symmetry), symmetry)


def partial_diagram(board: str, plies: int, wanted: Callable[[list[int]], bool]) -> Diagram:
    """Only the nodes whose moves from `board` are `wanted`."""
    top = build_tree(GAME, board, plies)
    for node in top.walk():
        node.children = [
            child for child in node.children if wanted([each.move for each in child.path()[1:]])
        ]
    return tree_diagram(GAME, top)


def cell(square: int) -> Cell:
    return divmod(square - 1, GAME.columns)
