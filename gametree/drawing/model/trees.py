"""From a tree of positions to its diagram, and what ratings or a search add to that."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gametree.analysis.search import CONVENTIONS, Equal
from gametree.analysis.solve import Solution
from gametree.analysis.trace import Proved, Visit
from gametree.analysis.tree import TreeNode
from gametree.drawing.model.diagram import (
    Badge,
    Board,
    Chooser,
    Diagram,
    Edge,
    Node,
    PlyLabel,
    rating_badge,
)
from gametree.game import NO_PICTURE, AnyGame, Move, Picture, Position, number_text, text_picture

TreeDiagram = Diagram[TreeNode]
Visits = Mapping[TreeNode, Visit]


def position_node(game: AnyGame, position: Position, parent: Position | None = None) -> Node:
    """With its `parent`, the newest move is marked."""
    return _node(game, position, None if parent is None else game.picture(parent))


def _node(game: AnyGame, position: Position, before: Picture | None) -> Node:
    picture = game.picture(position)
    face = Chooser(game.to_move(position)) if picture == NO_PICTURE else Board(picture, before)
    return Node(game.format(position), face)


def game_nodes(game: AnyGame, moves: Sequence[Move]) -> list[Node]:
    """A node for each position after the start."""
    nodes, position = [], game.start()
    for move in moves:
        position, parent = game.play(position, move), position
        nodes.append(position_node(game, position, parent))
    return nodes


def tree_diagram(game: AnyGame, top: TreeNode, symmetry: bool = False) -> TreeDiagram:
    """With `symmetry`, each branch says how many moves it stands for."""
    nodes: dict[TreeNode, Node] = {}
    choosers: dict[int, set[int]] = {}
    for each in top.walk():
        above = nodes[each.parent].face if each.parent else None
        unfinished = game.outcome(each.position) is None
        nodes[each] = replace(
            _node(game, each.position, above.picture if isinstance(above, Board) else None),
            note=f"×{len(each.stands_for)}" if symmetry and each.parent else "",
            goes_on=unfinished and not each.children,
        )
        choosers.setdefault(each.ply, set()).update([game.to_move(each.position)] * unfinished)
    first = game.ply(top.position)
    return Diagram(
        nodes,
        tuple(Edge(each, child) for each in nodes for child in each.children),
        tuple(PlyLabel(f"ply {first + ply}", _turn(game, each)) for ply, each in choosers.items()),
    )


def _turn(game: AnyGame, choosers: set[int]) -> str:
    if len(choosers) != 1:
        return "" if choosers or game.scored else "game over"
    name = game.players[min(choosers) - 1]
    return name if name in ("MAX", "MIN") else f"{name} to move"


def with_ratings(
    diagram: TreeDiagram, solution: Solution, leaves_only: bool = False
) -> TreeDiagram:
    """A badge on every node and best moves in bold; or badges only where the drawing stops."""

    def rated(key: TreeNode, node: Node) -> Node:
        if leaves_only and key.children:
            return node
        return replace(node, badge=rating_badge(solution.rating(key.position)))

    def bold_if_best(edge: Edge[TreeNode]) -> Edge[TreeNode]:
        best = not leaves_only and solution.is_best(edge.parent.position, edge.child.position)
        return replace(edge, look="best") if best else edge

    return diagram.with_nodes(rated).with_edges(bold_if_best)


def with_rating_rules(diagram: TreeDiagram, solution: Solution) -> TreeDiagram:
    """Each parent names the rule that rates it."""

    def named(key: TreeNode, node: Node) -> Node:
        rule = solution.rule(key.position) if key.children else None
        return replace(node, note=str(rule)) if rule else node

    return diagram.with_nodes(named)


def with_values(
    game: AnyGame, diagram: TreeDiagram, visits: Visits, leaves_only: bool = False
) -> TreeDiagram:
    """As `with_ratings`, for any values. The search must have cut none of the nodes drawn."""

    def valued(key: TreeNode, node: Node) -> Node:
        return (
            node if leaves_only and key.children else _showing(game, key, node, visits[key].proved)
        )

    def bold_if_best(edge: Edge[TreeNode]) -> Edge[TreeNode]:
        best = visits[edge.child].value == visits[edge.parent].value
        return replace(edge, look="best") if best and not leaves_only else edge

    return diagram.with_nodes(valued).with_edges(bold_if_best)


def with_search(game: AnyGame, diagram: TreeDiagram, visits: Visits, equal: Equal) -> TreeDiagram:
    """What alpha-beta proved at each node that it visited, and what it cut."""

    def searched(key: TreeNode, node: Node) -> Node:
        if key not in visits:
            return replace(node, look="unseen")
        return _showing(game, key, node, visits[key].proved)

    footer = f"{CONVENTIONS[equal]} Dashed branches are never visited."
    return diagram.with_nodes(searched).with_edges_like_nodes().with_footer(footer)


def _showing(game: AnyGame, key: TreeNode, node: Node, proved: Proved) -> Node:
    exact = proved.relation == "="
    if not game.scored:
        badge = rating_badge(int(proved.value))
        return replace(
            node, badge=badge if exact else Badge("bound", f"{proved.relation} {badge.text}")
        )
    if _pictures_its_value(game, key.position):
        return node
    text = str(proved)
    return replace(
        node, badge=Badge("value", text, proved.value) if exact else Badge("bound", text)
    )


def _pictures_its_value(game: AnyGame, position: Position) -> bool:
    """As a leaf of a number tree does."""
    outcome = game.outcome(position)
    return outcome is not None and game.picture(position) == text_picture(number_text(outcome))


def with_moves_under_text(diagram: TreeDiagram) -> TreeDiagram:
    """A position that is pictured as text does not show the move that was made."""

    def named(key: TreeNode, node: Node) -> Node:
        if isinstance(face := node.face, Board) and face.before and face.picture.kind == "text":
            return replace(node, note=f"move {key.move} {node.note}".strip())
        return node

    return diagram.with_nodes(named)
