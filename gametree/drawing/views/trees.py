"""From a tree of positions to its diagram, and the names and labels that it may carry."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, product
from string import ascii_uppercase

from gametree.analysis.merged import Merged
from gametree.analysis.tree import TreeNode
from gametree.drawing.diagram import Board, Chooser, Diagram, Edge, Node, PlyLabel
from gametree.game import NO_PICTURE, AnyGame, Move, Picture, Position, chooser_name, text_picture
from gametree.values import number_text

TreeDiagram = Diagram[TreeNode]


def position_node(game: AnyGame, position: Position, parent: Position | None = None) -> Node:
    """With its `parent`, the newest move is marked."""
    return _node(game, position, None if parent is None else game.picture(parent))


def _node(game: AnyGame, position: Position, before: Picture | None) -> Node:
    picture = game.picture(position)
    face = Chooser(game.to_move(position)) if picture == NO_PICTURE else Board(picture, before)
    outcome = game.outcome(position) if (game.kind.values == "points") else None
    is_a_number = outcome is not None and picture == text_picture(number_text(outcome))
    value = outcome if is_a_number else None
    return Node(game.format(position), face, name=game.name_of(position), value=value)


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
    for each in top.walk():
        above = nodes[each.parent].face if each.parent else None
        nodes[each] = replace(
            _node(game, each.position, above.picture if isinstance(above, Board) else None),
            note=f"×{len(each.stands_for)}" if symmetry and each.parent else "",
            goes_on=not each.children and game.outcome(each.position) is None,
        )
    edges = [
        Edge(each, child, str(child.move), game.label_of(each.position, child.move))
        for each in nodes
        for child in each.children
    ]
    return _with_turns(game, Diagram(nodes, edges), in_plies=True)


def merged_diagram(game: AnyGame, merged: Merged) -> TreeDiagram:
    nodes = {
        each: replace(
            position_node(game, each.position),
            goes_on=not each.children and game.outcome(each.position) is None,
        )
        for each in merged.nodes
    }
    edges = [
        Edge(parent, child, str(moves[0]), game.label_of(parent.position, moves[0]), len(moves))
        for parent, child, moves in merged.arcs
    ]
    in_plies = all(arc.child.ply == arc.parent.ply + 1 for arc in merged.arcs)
    diagram = _with_turns(game, Diagram(nodes, edges, merged=True), in_plies)
    return diagram if in_plies else diagram.with_footer("Each position names the player to move.")


def _with_turns(game: AnyGame, diagram: TreeDiagram, in_plies: bool) -> TreeDiagram:
    """A ply's label says who chooses on it. Where that differs, each node says so itself."""
    choosers = {
        key: chooser_name(game, key.position)
        for key in diagram.nodes
        # Without plies, only the turn tells two finished games apart.
        if game.outcome(key.position) is None or not in_plies
    }
    rows: dict[int, set[str]] = {key.ply: set() for key in diagram.nodes}
    for key, chooser in choosers.items():
        rows[key.ply].add(chooser)

    def with_chooser(key: TreeNode, node: Node) -> Node:
        if key not in choosers or (in_plies and len(rows[key.ply]) == 1):
            return node
        turn = _turn(game, {choosers[key]}) if in_plies else choosers[key]
        return replace(node, note=f"{turn}\n{node.note}".strip())

    first = game.ply(diagram.root.position)
    labels = [PlyLabel(f"ply {first + ply}", _turn(game, rows[ply])) for ply in sorted(rows)]
    return replace(diagram.with_nodes(with_chooser), ply_labels=labels if in_plies else ())


def _turn(game: AnyGame, choosers: set[str]) -> str:
    if len(choosers) != 1:
        return "" if choosers or (game.kind.values == "points") else "game over"
    (name,) = choosers
    return name if name in ("MAX", "MIN", "chance") else f"{name} to move"


def with_names(diagram: TreeDiagram) -> TreeDiagram:
    """A, B, … ply by ply, where no name was typed. A leaf that is a number needs none."""
    unnamed = [key for key, node in diagram.nodes.items() if not node.name and node.value is None]
    taken = {node.name for node in diagram.nodes.values()}
    in_order = unnamed if diagram.merged else sorted(unnamed, key=lambda key: key.ply)
    names = dict(zip(in_order, _letters(taken), strict=False))
    return diagram.with_nodes(lambda key, node: replace(node, name=names.get(key, node.name)))


def _letters(taken: Iterable[str]) -> Iterator[str]:
    words = (word for length in count(1) for word in product(ascii_uppercase, repeat=length))
    return (name for name in map("".join, words) if name not in taken)


def with_moves(diagram: TreeDiagram) -> TreeDiagram:
    return diagram.with_edges(lambda edge: replace(edge, label=edge.label or edge.move))


def with_moves_under_text(diagram: TreeDiagram) -> TreeDiagram:
    """A position that is pictured as text does not show the move that was made."""

    def named(key: TreeNode, node: Node) -> Node:
        if isinstance(face := node.face, Board) and face.before and face.picture.kind == "text":
            gap = " " if node.note.startswith("×") else "\n"
            return replace(node, note=f"move {key.move}{gap}{node.note}".strip())
        return node

    return diagram.with_nodes(named)
