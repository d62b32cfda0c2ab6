"""Short ways to say what several figures need."""

from collections.abc import Callable

from gametree.analysis.tree import build_tree
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.game import Cell
from gametree.site.exhibit import Exhibit, tree_exhibit
from gametree.site.subject import GAME, START


def diagram_of(board: str = START, plies: int | None = None, symmetry: bool = False) -> TreeDiagram:
    return tree_diagram(GAME, build_tree(GAME, board, plies, symmetry), symmetry)


def partial_diagram(board: str, plies: int, wanted: Callable[[list[int]], bool]) -> TreeDiagram:
    """Only the nodes whose moves from `board` are `wanted`."""
    top = build_tree(GAME, board, plies)
    for node in top.walk():
        node.children = [
            child for child in node.children if wanted([each.move for each in child.path()[1:]])
        ]
    return tree_diagram(GAME, top)


def tic_tac_toe_exhibit(
    name: str, title: str, caption: str, alt: str, diagram: TreeDiagram, symmetry: bool = False
) -> Exhibit:
    return tree_exhibit(name, title, caption, alt, diagram, GAME, symmetry)


def cell(square: int) -> Cell:
    return divmod(square - 1, GAME.columns)
