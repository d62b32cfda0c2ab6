"""Figures of one small game as a tree, with each position once, and without its turns."""

from collections.abc import Iterator
from dataclasses import replace

from gametree.analysis.impartial import classified
from gametree.analysis.merged import merge_tree
from gametree.analysis.tree import TreeNode, grow_tree
from gametree.analysis.upwards import evaluated
from gametree.drawing.diagram import Node, PlyLabel, Token
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.layered import downwards, rightwards
from gametree.drawing.views.impartial import turnless_diagram
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.drawing.views.upwards import solved
from gametree.game import rating_words
from gametree.games import load_game
from gametree.site.exhibit import Exhibit, tree_exhibit
from gametree.site.exploring import linked_tree
from gametree.site.subject import listed

STICKS = load_game("sticks:3")
SEVEN = STICKS.parse("7")


def exhibits() -> Iterator[Exhibit]:
    yield from (_as_a_tree(), _merged(), _in_a_row(), _grundy_numbers())


def _as_a_tree() -> Exhibit:
    def token(at: TreeNode, node: Node) -> Node:
        return replace(node, face=Token(str(at.position.sticks), STICKS.to_move(at.position)))

    diagram = tree_diagram(grow_tree(STICKS, SEVEN)).with_nodes(token)
    diagram = replace(diagram, ply_labels=[PlyLabel("", "") for _ in diagram.ply_labels])
    diagram, links = linked_tree(STICKS, diagram)
    caption = (
        f"{len(diagram.nodes)} nodes. Each shows the sticks that are left, on a solid disc if "
        "Player 1 is to move and a hollow one if Player 2 is."
    )
    alt = (
        f"The whole tree of seven sticks: {len(diagram.nodes)} nodes on {len(diagram.plies) - 1} "
        "plies, in which the same small branches come up again and again."
    )
    figure = Figure(downwards(diagram, 16, 2, 34), "Seven sticks as a tree", alt, diagram)
    return Exhibit("sticks-tree", caption, figure, rightwards(diagram, 16, 2, 28), links)


def _merged() -> Exhibit:
    tree = merge_tree(STICKS, SEVEN)
    record = evaluated(tree)
    diagram = solved(tree_diagram(tree), record)
    size = f"{len(diagram.nodes)} positions and {len(diagram.edges)} moves"
    alt = (
        f"Seven sticks with each position once: {size}. The root: "
        f"{rating_words(STICKS, record.findings[tree.root].value)}. "
        "Whoever is to move with four sticks loses."
    )
    caption = f"{size}. Bold arrows are best moves."
    return tree_exhibit("sticks-merged", "Seven sticks, merged", caption, alt, diagram, STICKS)


def _turnless(name: str, start: str, values: str) -> TreeDiagram:
    game = load_game(name)
    tree = merge_tree(game, game.parse(start), with_turn=False)
    return solved(turnless_diagram(tree), classified(tree, values))


def _lost(diagram: TreeDiagram) -> str:
    """The positions where the player to move loses."""
    return listed(n.position for n in reversed([*diagram.nodes.values()]) if n.value in ("P", 0))


def _in_a_row() -> Exhibit:
    diagram = _turnless(STICKS.name, "12", "pn")
    caption = "Bold arrows are winning moves: they all lead to P."
    alt = f"Heaps of up to twelve sticks in a row. {_lost(diagram)} are P, and the others are N."
    return tree_exhibit("sticks-row", "N and P positions of sticks", caption, alt, diagram)


def _grundy_numbers() -> Exhibit:
    diagram = _turnless("nim", "1,3", "grundy")
    caption = "Each box holds two piles. Bold arrows lead to 0."
    numbers = "; ".join(f"{node.position} has {node.value}" for node in diagram.nodes.values())
    alt = f"Nim with piles of one and three, and the Grundy number of each position: {numbers}."
    return tree_exhibit("nim-grundy", "Grundy numbers of Nim", caption, alt, diagram)
