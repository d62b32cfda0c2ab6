"""How a figure links to itself in the explorer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from gametree.analysis.tree import grow_tree
from gametree.common.addresses import EXPLORER_NODES, ON_SQUARES, explorer_link, moves_text
from gametree.drawing.diagram import Node
from gametree.drawing.views.trees import TreeDiagram
from gametree.errors import LimitError
from gametree.game import AnyGame, Move
from gametree.tasks.options import Ratings


class ExplorerLinks(NamedTuple):
    whole: str
    base: str  # a click adds its node's `route` to this, as the moves


def linked_tree(
    game: AnyGame, diagram: TreeDiagram, symmetry: bool = False
) -> tuple[TreeDiagram, ExplorerLinks]:
    """A partial or merged diagram links to the nearest whole tree that fits."""
    root = diagram.root.position
    position, moves = "", []
    if game.name in ON_SQUARES:
        moves = moves_to(root)
    elif root != game.start():
        position = game.format(root)
    plies, ratings = _plies(game, diagram, symmetry), _ratings(diagram)
    whole = explorer_link(game.name, position, moves, plies, symmetry, ratings)
    links = ExplorerLinks(whole, base=explorer_link(game.name, position, symmetry=symmetry))
    return diagram.with_nodes(lambda _, node: _routed(game, node, [*moves, *node.way])), links


def linked_game(
    game: AnyGame, nodes: Sequence[Node], moves: Sequence[Move]
) -> tuple[list[Node], ExplorerLinks]:
    """One game from the start, with a node after each move."""
    routed = [_routed(game, node, moves[:ply]) for ply, node in enumerate(nodes, 1)]
    return routed, ExplorerLinks(explorer_link(game.name, moves=moves), explorer_link(game.name))


def moves_to(board: str) -> list[Move]:
    """Of an unfinished game, where any order will do. Mail drops the last dots of a board."""
    marks = [[square for square, each in enumerate(board, 1) if each == mark] for mark in "XO"]
    return [square for pair in zip_longest(*marks) for square in pair if square]


def _routed(game: AnyGame, node: Node, moves: Sequence[Move]) -> Node:
    return replace(node, route=moves_text(game.name, moves))


def _plies(game: AnyGame, diagram: TreeDiagram, symmetry: bool) -> int | None:
    """None if every game ends within the diagram's depth."""
    for plies in range(len(diagram.plies) - 1, 1, -1):
        try:
            tree = grow_tree(game, diagram.root.position, plies, symmetry, EXPLORER_NODES)
        except LimitError:
            continue
        return plies if tree.horizon else None
    return 1


def _ratings(diagram: TreeDiagram) -> Ratings:
    """Ratings take the place of estimates. A half-rated tree starts again from its leaves."""
    kinds = [node.badge and node.badge.kind for node in diagram.nodes.values()]
    rated = [kind in ("x", "tie", "o", "estimate") for kind in kinds]
    return "all" if all(rated) else "leaves" if any(rated) else "none"
