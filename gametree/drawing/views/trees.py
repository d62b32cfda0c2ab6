"""From a tree of positions to its diagram, and the names and labels that it may carry."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count, groupby, product, repeat
from string import ascii_uppercase

from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import Value, negated, number_text
from gametree.common.words import say
from gametree.drawing.diagram import Board, Chooser, Diagram, Edge, Node, PlyLabel
from gametree.drawing.mathematics import marked
from gametree.game import (
    CHANCE,
    NO_PICTURE,
    AnyGame,
    Picture,
    Position,
    chooser_name,
    text_picture,
)

TreeDiagram = Diagram[TreeNode]


def position_node(game: AnyGame, position: Position, parent: Position | None = None) -> Node:
    """The node that pictures one position. With its `parent`, the newest move is marked."""
    return _node(game, position, None if parent is None else game.picture(parent))


def _node(
    game: AnyGame, position: Position, before: Picture | None, is_negated: bool = False
) -> Node:
    """A position's node. `before` is the picture of its parent."""
    picture = game.picture(position)
    face = Chooser(game.to_move(position)) if picture == NO_PICTURE else Board(picture, before)
    outcome = None if game.kind.values == "ratings" else game.outcome(position)
    is_a_number = outcome is not None and picture == text_picture(number_text(outcome))
    value: Value | None = outcome if is_a_number else None
    estimate = game.given_estimate(position)
    if is_negated and estimate is not None:
        estimate = negated(estimate)
    if is_negated and value is not None:
        value = negated(value)
        face = Board(picture := text_picture(number_text(value)), before)
    note = "" if estimate is None else say("est. {value}", value=number_text(estimate))
    if isinstance(face, Board) and picture.kind == "text" and len(picture.rows) == 1:
        face = Board(picture._replace(rows=(tuple(map(marked, picture.rows[0])),)), before)
    return Node(game.format(position), face, marked(game.name_of(position)), note=note, value=value)


def tree_diagram(
    tree: Tree, has_turns: bool = True, flipped: Collection[TreeNode] = ()
) -> TreeDiagram:
    """Draw a tree's positions and moves, and say whose turn it is.

    With symmetry, each branch says how many moves it stands for. The numbers at nodes that are
    `flipped` are from Player 2's side.
    """
    game, nodes = tree.game, dict[TreeNode, Node]()
    for key in tree.nodes:
        above = nodes[key.parent].face if key.parent and not tree.merged else None
        before = above.picture if isinstance(above, Board) else None
        node = _node(game, key.position, before, key in flipped)
        copies = f"×{len(key.stands_for)}" if tree.symmetry and above else ""
        nodes[key] = replace(
            node.noting(copies),
            face=node.face if has_turns or isinstance(node.face, Board) else Chooser(None),
            goes_on=not key.children and game.outcome(key.position) is None,
            way=(*nodes[key.parent].way, str(key.move)) if key.parent else (),
        )
    in_plies = tree.has_plies
    diagram = Diagram(nodes, [*edges_of(tree)], merged=tree.merged)
    if any(game.given_estimate(key.position) is not None for key in nodes):
        legend = say("“est.” is an estimate that was given, not a backed-up value.")
        diagram = diagram.with_footer(legend)
    with_turns = _with_turns(game, diagram, in_plies)
    if not has_turns:
        labels = [PlyLabel(each.ply, "") for each in with_turns.ply_labels]
        return replace(diagram, ply_labels=labels)
    return with_turns.with_footer(
        "" if in_plies else say("Each position names the player to move.")
    )


def edges_of(tree: Tree, names_every_move: bool = False) -> Iterator[Edge[TreeNode]]:
    """An edge for each move, with its label and its chance, if it has them."""
    game = tree.game
    for parent, arcs in groupby(tree.arcs, lambda arc: arc.parent):
        by_chance = game.kind.chance and game.to_move(parent.position) == CHANCE
        chances = game.chance_labels(parent.position) if by_chance else repeat("")
        for (_, child, moves), chance in zip(arcs, chances, strict=False):
            name = game.label_of(parent.position, moves[0])
            if names_every_move:
                name = name or str(moves[0])
            # Or "1 1/2" would read as one number.
            odds = f"({chance})" if chance and name[-1:].isdigit() else chance
            label = f"{marked(name)} {odds}".strip()
            yield Edge(parent, child, str(moves[0]), label, len(moves) if tree.merged else 1)


def _with_turns(game: AnyGame, diagram: TreeDiagram, in_plies: bool) -> TreeDiagram:
    """Say who chooses: in each ply's label or, where that differs along a ply, at each node."""
    choosers = {
        key: (game.to_move(key.position), marked(chooser_name(game, key.position)))
        for key in diagram.nodes
        # Without plies, only the turn tells two finished games apart.
        if game.outcome(key.position) is None or not in_plies
    }
    rows: dict[int, set[tuple[int, str]]] = {key.ply: set() for key in diagram.nodes}
    for key, chooser in choosers.items():
        rows[key.ply].add(chooser)

    def with_chooser(key: TreeNode, node: Node) -> Node:
        if key not in choosers or (in_plies and len(rows[key.ply]) == 1):
            return node
        in_full, in_brief = _turn(game, {choosers[key]})
        turn = in_full if in_plies else in_brief
        return replace(node, note=f"{turn}\n{node.note}".strip())

    first = game.ply(diagram.root.position)
    labels = [
        PlyLabel(say("ply {number}", number=first + ply), *_turn(game, rows[ply]))
        for ply in sorted(rows)
    ]
    return replace(diagram.with_nodes(with_chooser), ply_labels=labels if in_plies else ())


def _turn(game: AnyGame, choosers: set[tuple[int, str]]) -> tuple[str, str]:
    """The words for whose turn it is, in full and in brief. Several choosers get none."""
    if len(choosers) != 1:
        return "" if choosers or game.kind.values != "ratings" else say("game over"), ""
    ((chooser, name),) = choosers
    is_a_role = chooser == CHANCE or name in ("MAX", "MIN")
    return name if is_a_role else say("{player} to move", player=name), name


def with_names(diagram: TreeDiagram) -> TreeDiagram:
    """Letter the unnamed nodes A, B, … ply by ply. A leaf that is a number needs no name."""
    unnamed = [key for key, node in diagram.nodes.items() if not node.name and node.value is None]
    taken = {node.name for node in diagram.nodes.values()}
    in_order = unnamed if diagram.merged else sorted(unnamed, key=lambda key: key.ply)
    names = dict(zip(in_order, letters(taken), strict=False))
    return diagram.with_nodes(lambda key, node: replace(node, name=names.get(key, node.name)))


def letters(taken: Iterable[str]) -> Iterator[str]:
    """A to Z, then AA, AB and so on, without the names that are taken."""
    words = (word for length in count(1) for word in product(ascii_uppercase, repeat=length))
    return (name for name in map("".join, words) if name not in taken)


def with_moves(diagram: TreeDiagram) -> TreeDiagram:
    """Write its move on each arrow that has no label."""
    return diagram.with_edges(lambda edge: replace(edge, label=edge.label or edge.move))


def with_moves_under_text(diagram: TreeDiagram, game: AnyGame) -> TreeDiagram:
    """Name the move under each position that is pictured as text, which cannot show it."""

    def named(key: TreeNode, node: Node) -> Node:
        face = node.face
        is_text = isinstance(face, Board) and face.before and face.picture.kind == "text"
        if is_text and key.parent and not game.label_of(key.parent.position, key.move):
            move = say("move {move}", move=key.move)
            gap = " " if node.note.startswith("×") else "\n"
            return replace(node, note=f"{move}{gap}{node.note}".strip())
        return node

    return diagram.with_nodes(named)
