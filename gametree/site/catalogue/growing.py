"""Figures for the opening page, and for building and counting the tree."""

from collections.abc import Iterator
from dataclasses import replace

from gametree.drawing.diagram import Board, Node, PlyLabel, one_after_another, side_by_side
from gametree.drawing.layouts.strips import strip
from gametree.drawing.views.trees import position_node
from gametree.site.catalogue.common import cell, game_nodes
from gametree.site.charts import Bar, bar_chart
from gametree.site.exhibit import Exhibit, drawn, exhibit
from gametree.site.exploring import linked_game
from gametree.site.players import RULE_GAME, rule_choice
from gametree.site.subject import ENDING, FULL, GAME, START, after, in_words, listed

EARLY_WIN = (1, 4, 2, 5, 3)


def exhibits() -> Iterator[Exhibit]:
    yield from (_rule_game(), _fork(), _squares(), _small_tree(), _first_ply(), _two_ply())
    yield from (_early_win(), _nodes_by_ply())


def _rule_game() -> Exhibit:
    reasons = {"win": "wins", "block": "blocks", "free": "first free"}

    def explained(ply: int, node: Node) -> Node:
        reason, _ = rule_choice(after(*RULE_GAME[:ply]))
        return replace(node, note=f"{ply + 1}. {'XO'[ply % 2]}\n{reasons[reason]}")

    nodes, links = linked_game(GAME, game_nodes(RULE_GAME), RULE_GAME)
    game = one_after_another(nodes).with_nodes(explained)
    return exhibit(
        "rule-game",
        "Two rule players meet",
        "The newest mark is tinted, and the rule that chose it is underneath.",
        f"A game on squares {listed(RULE_GAME)}, move by move. O blocks once, but X wins.",
        lambda width: strip(game, 66, width, gap=22),
        links,
    )


def _fork() -> Exhibit:
    board = after(*RULE_GAME[:5])
    threats = GAME.completing_squares(board, "X")
    tree = drawn(position=board, strategy="x")
    ringed = Board(GAME.picture(board), ringed=tuple(map(cell, threats)))
    tree = tree.with_nodes_set([tree.diagram.root], face=ringed)
    plies = enumerate(tree.diagram.ply_labels, GAME.ply(board))
    labels = [PlyLabel(f"move {number}", label.turn) for number, label in plies]
    return tree.by_hand(replace(tree.diagram, ply_labels=labels)).exhibit(
        "fork",
        "The fork",
        "X threatens both ringed squares. Whichever move O tries, X has a winning answer.",
        f"A board with {in_words(board)}. X threatens squares {listed(threats)}. Each of O's "
        f"{len(GAME.moves(board))} moves is followed by a move with which X wins.",
    )


def _squares() -> Exhibit:
    numbers = tuple((cell(square), str(square)) for square in GAME.moves(START))
    board = side_by_side([Node(START, Board(GAME.picture(START), cell_labels=numbers))])
    return exhibit(
        "squares",
        "The squares",
        "They are numbered in reading order, and a move is named by its square.",
        "An empty board with squares 1, 2, 3 on top, 4, 5, 6 in the middle and 7, 8, 9 below.",
        lambda width: strip(board, 96, width),
    )


def _small_tree() -> Exhibit:
    tree = drawn(position=ENDING, plies="all")
    root, leaves = tree.diagram.root, tree.diagram.leaves
    tree = tree.with_nodes_set(tree.diagram.nodes, note="node").with_nodes_set(leaves, note="leaf")
    tree = tree.with_nodes_set([root], note="root", look="flagged")
    return tree.exhibit(
        "small-tree",
        "A whole game tree",
        f"Every board is a node and every arrow is a move: {len(tree.diagram.nodes)} nodes, "
        f"of which {len(leaves)} are leaves.",
        f"The tree below a board with {in_words(ENDING)}. The root is on top, X has three moves, "
        f"and the branches end in {len(leaves)} finished games, which are labelled as leaves.",
    )


def _first_ply() -> Exhibit:
    return drawn(plies=1).exhibit(
        "first-ply",
        "The first ply",
        "The three short lines after a board mean that the tree goes on where the drawing stops.",
        f"The empty board, with an arrow to each of X's {FULL.nodes_by_ply[1]} first moves.",
    )


def _two_ply() -> Exhibit:
    _, first, second = FULL.nodes_by_ply[:3]
    nodes = 1 + first + second
    return drawn(plies=2).exhibit(
        "two-ply",
        "The two-ply tree",
        f"{nodes} nodes. Each row is one first move, followed by all of O's replies.",
        f"The empty board, X's {first} first moves, and beside each of them O's "
        f"{second // first} replies: {nodes} nodes.",
    )


def _early_win() -> Exhibit:
    played = enumerate(game_nodes(EARLY_WIN), 1)
    nodes = [replace(node, note=f"ply {ply}") for ply, node in played]
    nodes[-1] = replace(nodes[-1], look="flagged", note=f"ply {len(nodes)}\nX wins")
    board = after(*EARLY_WIN)
    for square in [square for square, mark in enumerate(board, 1) if mark == "."]:
        board, before = GAME.play_listed(board, square), board  # though the game is over
        note = f"ply {len(nodes) + 1}\nnot played"
        nodes.append(replace(position_node(GAME, board, before), look="unseen", note=note))
    return exhibit(
        "early-win",
        "A game that ends early",
        "The dashed plies are never played, in this order or in any other.",
        f"X wins on ply {len(EARLY_WIN)} with the top row. The "
        f"{len(nodes) - len(EARLY_WIN)} plies that would fill the board are drawn dashed.",
        lambda width: strip(one_after_another(nodes), 54, width, gap=17),
    )


def _nodes_by_ply() -> Exhibit:
    plies = enumerate(zip(FULL.nodes_by_ply, FULL.games_by_ply, strict=True))
    bars = [Bar(f"ply {ply}", nodes, games) for ply, (nodes, games) in plies]
    widest = max(bars, key=lambda bar: bar.total)
    return exhibit(
        "nodes-by-ply",
        "Nodes on each ply",
        "The first plies are too thin to see at this scale.",
        f"A bar chart of nodes by ply. The tree is widest on {widest.name}, with "
        f"{widest.total:,} nodes, of which {widest.part:,} are finished games.",
        lambda width: bar_chart(bars, width, ["finished games", "games that go on"]),
    )
