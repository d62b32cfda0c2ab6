"""Figures for symmetry and the pruned two-ply tree."""

from collections.abc import Iterator
from dataclasses import replace
from math import factorial
from string import ascii_uppercase

from gametree.analysis.tree import branches, grow_tree
from gametree.drawing.diagram import Board, Node, side_by_side
from gametree.drawing.layouts.fitting import DESKTOP
from gametree.drawing.layouts.strips import strip
from gametree.drawing.views.trees import position_node
from gametree.site.catalogue.common import cell
from gametree.site.charts import Bar, bar_chart, trays
from gametree.site.exhibit import Exhibit, drawn, exhibit
from gametree.site.subject import FULL, GAME, OPENINGS, PRUNED, START, after, in_words, listed

_MIRROR_LINES = {
    "left-right mirror": (0.5, 0.0, 0.5, 1.0),
    "top-bottom mirror": (0.0, 0.5, 1.0, 0.5),
    "falling diagonal mirror": (0.02, 0.02, 0.98, 0.98),
    "rising diagonal mirror": (0.02, 0.98, 0.98, 0.02),
}


def exhibits() -> Iterator[Exhibit]:
    yield from (_eight_symmetries(), _openings(), _copies(), _trims(), _move_orders())
    yield from (_two_ply_pruned(), _opening_mirrors(), _reply_groups())


def _with_mirrors(board: str, symmetries: list[str], note: str) -> Node:
    lines = tuple(_MIRROR_LINES[name] for name in symmetries if name in _MIRROR_LINES)
    return Node(board, Board(GAME.picture(board), mirrors=lines), note=note)


def _eight_symmetries() -> Exhibit:
    board, nodes = after(1, 2), []
    for symmetry in GAME.symmetries:
        name = symmetry.name
        note = name if name == "as it is" else "\n".join(name.rsplit(" ", 1))
        nodes.append(_with_mirrors(symmetry.apply(board), [name], note))
    return exhibit(
        "eight-symmetries",
        "One position, eight ways",
        "Four turns, counting the turn that does nothing, and four mirrors along the dashed lines.",
        f"A board with {in_words(board)}, shown {listed(s.name for s in GAME.symmetries)}.",
        lambda width: strip(side_by_side(nodes), 64, width),
    )


def _openings() -> Exhibit:
    groups = []
    for _, moves in branches(GAME, START, symmetry=True):
        kept, *copies = [position_node(GAME, after(move), START) for move in moves]
        row = side_by_side([replace(kept, look="flagged"), *copies])
        groups.append((f"{OPENINGS[moves[0]]} ×{len(moves)}", row))
    return exhibit(
        "openings",
        "Nine first moves, three openings",
        "From each group we keep the first board, outlined, to stand for the rest.",
        f"The first moves in groups: {listed(heading for heading, _ in groups)}.",
        lambda width: trays(groups, 58, width),
    )


def _copies() -> Exhibit:
    tree = drawn(plies=2)
    kept = {node.position for node in grow_tree(GAME, START, 2, symmetry=True).nodes}
    copies = (node for node in tree.diagram.nodes if node.position not in kept)
    diagram = tree.diagram.with_nodes_set(copies, look="faded").with_edges_like_nodes()
    diagram = diagram.with_nodes_set(diagram.leaves, goes_on=False)
    return tree.by_hand(diagram).exhibit(
        "two-ply-copies",
        "The two-ply tree, with its copies faded",
        f"Of {len(diagram.nodes)} nodes, {len(kept)} are left. "
        "Every faded board is a turn or a mirror of a solid one.",
        f"The two-ply tree of {len(diagram.nodes)} nodes, in which only {len(kept)} are solid: "
        "the root, the corner, side and centre openings, and some of the replies to those.",
    )


def _trims() -> Exhibit:
    bars = [
        Bar("Move orders, if no game ever stopped", factorial(len(START)), 0),
        Bar("Games, stopping at a win", FULL.games, 0),
        Bar("Games, after pruning by symmetry too", PRUNED.games, PRUNED.games),
    ]
    return exhibit(
        "trims",
        "Two trims",
        "Each bar counts the leaves of a tree.",
        "A bar chart. " + " ".join(f"{bar.name}: {bar.total:,}." for bar in bars),
        lambda width: bar_chart(bars, width, names_above=True),
    )


def _move_orders() -> Exhibit:
    orders = [[1, 5, 6], [6, 5, 1]]
    opened = drawn(plies=1, open=[f"{first}.{second}" for first, second, _ in orders])
    ends = {tuple(map(str, order)) for order in orders}
    kept = {node for end in opened.diagram.leaves if end.moves() in ends for node in end.path()}
    tree = opened.by_hand(opened.diagram.without(lambda edge: edge.child not in kept))
    return tree.with_nodes_set(tree.diagram.leaves, look="flagged", note="same position").exhibit(
        "move-orders",
        "Two nodes, one position",
        "X plays the same two squares in a different order. The other branches are left out.",
        f"Two branches, {listed(orders[0])} and then {listed(orders[1])}, "
        f"which both end with {in_words(after(*orders[0]))}.",
    )


def _two_ply_pruned() -> Exhibit:
    tree = drawn(plies=2, symmetry=True)
    replies = [len(opening.children) for opening in tree.diagram.root.children]
    size = f"{len(tree.diagram.nodes)} nodes"
    return tree.exhibit(
        "two-ply-pruned",
        "The two-ply tree, pruned by symmetry",
        f"{size}. A label such as ×2 says how many moves a branch stands for.",
        f"The empty board and the {listed(OPENINGS.values())} openings, which have "
        f"{listed(replies)} different replies: {size}.",
    )


def _opening_mirrors() -> Exhibit:
    nodes, kept_in_words = [], []
    for move, name in OPENINGS.items():
        kept = [s.name for s in GAME.symmetries if s.apply(after(move)) == after(move)]
        note = f"{name}\nkeeps {len(kept)} of {len(GAME.symmetries)}"
        nodes.append(_with_mirrors(after(move), kept, note))
        kept_in_words.append(f"The {name} opening is unchanged by: {listed(kept[1:])}.")
    return exhibit(
        "opening-mirrors",
        "The symmetries that each opening keeps",
        "Dashed lines are mirrors. The count includes leaving the board as it is.",
        " ".join(kept_in_words),
        lambda width: strip(side_by_side(nodes), 120 if width == DESKTOP else 98, width, gap=20),
    )


def _reply_groups() -> Exhibit:
    nodes, groups_in_words = [], []
    for move, name in OPENINGS.items():
        groups = [moves for _, moves in branches(GAME, after(move), symmetry=True)]
        letters = tuple(
            (cell(square), ascii_uppercase[index])
            for index, squares in enumerate(groups)
            for square in squares
        )
        board = Board(GAME.picture(after(move)), cell_labels=letters)
        nodes.append(Node(after(move), board, note=f"{name}\n{len(groups)} branches"))
        groups_in_words.append(f"After the {name}: {'; '.join(map(listed, groups))}.")
    return exhibit(
        "reply-groups",
        "Which replies merge",
        "On each board, squares with the same letter are the same reply.",
        "Squares that are the same reply. " + " ".join(groups_in_words),
        lambda width: strip(side_by_side(nodes), 120 if width == DESKTOP else 98, width, gap=20),
    )
