"""Figures of one small game as a tree, with each position once, and without its turns."""

from collections.abc import Iterator
from dataclasses import replace

from gametree import api
from gametree.analysis.tree import TreeNode
from gametree.drawing.diagram import Node, Token
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.layered import downwards, rightwards
from gametree.game import rating_words
from gametree.site.exhibit import Exhibit, drawn
from gametree.site.exploring import linked_tree
from gametree.site.subject import listed

STICKS = "sticks:3"


def exhibits() -> Iterator[Exhibit]:
    yield from (_as_a_tree(), _merged(), _in_a_row(), _grundy_numbers())


def _as_a_tree() -> Exhibit:
    """The tree is too big for boards, so it has tokens, and a layout of its own."""
    tree = drawn(position="7", game=STICKS, plies="all", hide="plies,footer")
    game = tree.task.game

    def token(at: TreeNode, node: Node) -> Node:
        return replace(node, face=Token(str(at.position.sticks), game.to_move(at.position)))

    diagram, links = linked_tree(game, tree.diagram.with_nodes(token))
    caption = (
        f"{len(diagram.nodes)} nodes. Each shows the sticks that are left, on a solid disc if "
        "Player 1 is to move and a hollow one if Player 2 is."
    )
    alt = (
        f"The whole tree of seven sticks: {len(diagram.nodes)} nodes on {len(diagram.plies) - 1} "
        "plies, in which the same small branches come up again and again."
    )
    figure = Figure(downwards(diagram, 16, 2, 34), "Seven sticks as a tree", alt, diagram)
    narrow = rightwards(diagram, 16, 2, 28)
    return Exhibit("sticks-tree", caption, figure, narrow, links, edit=tree.edit)


def _merged() -> Exhibit:
    tree = drawn(position="7", game=STICKS, merge=True, ratings="all")
    game, root = tree.task.game, tree.task.root
    size = f"{len(tree.diagram.nodes)} positions and {len(tree.diagram.edges)} moves"
    alt = (
        f"Seven sticks with each position once: {size}. The root: "
        f"{rating_words(game, api.solve(game, root).rating(root))}. "
        "Whoever is to move with four sticks loses."
    )
    caption = f"{size}. Bold arrows are best moves."
    footer = "Each position names the player to move."
    return tree.exhibit("sticks-merged", "Seven sticks, merged", caption, alt, footer)


def _in_a_row() -> Exhibit:
    tree = drawn(position="12", game=STICKS, merge=True, ratings="pn")
    lost = listed(n.position for n in reversed([*tree.diagram.nodes.values()]) if n.value == "P")
    caption = "Bold arrows are winning moves: they all lead to P."
    alt = f"Heaps of up to twelve sticks, in order. {lost} are P, and the others are N."
    return tree.exhibit("sticks-row", "N and P positions of sticks", caption, alt)


def _grundy_numbers() -> Exhibit:
    tree = drawn(position="1,3", game="nim", merge=True, ratings="grundy")
    caption = "Each box holds two piles. Bold arrows lead to 0."
    numbers = "; ".join(f"{node.position} has {node.value}" for node in tree.diagram.nodes.values())
    alt = f"Nim with piles of one and three, and the Grundy number of each position: {numbers}."
    return tree.exhibit("nim-grundy", "Grundy numbers of Nim", caption, alt)
