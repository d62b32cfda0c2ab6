"""Figures for the opening page, and for building and counting the tree."""

from collections.abc import Iterator

from gametree.classroom.figures import game_cards
from gametree.drawing.charts import Bar, draw_bars
from gametree.drawing.diagram import position_card
from gametree.drawing.shelves import draw_strip
from gametree.site.catalogue.common import cell, diagram_of, partial_diagram
from gametree.site.exhibit import Exhibit, exhibit, tree_exhibit
from gametree.site.subject import (
    ENDING,
    FULL,
    GAME,
    RULE_GAME,
    START,
    after,
    in_words,
    listed,
    rule_choice,
)

EARLY_WIN = (1, 4, 2, 5, 3)


def exhibits() -> Iterator[Exhibit]:
    yield from (_rule_game(), _fork(), _squares(), _small_tree(), _first_ply(), _two_ply())
    yield from (_early_win(), _nodes_by_ply())


def _rule_game() -> Exhibit:
    cards = game_cards(GAME, RULE_GAME)
    reasons = {"win": "wins", "block": "blocks", "free": "first free"}
    for ply, card in enumerate(cards):
        card.note = (
            f"{ply + 1}. {'XO'[ply % 2]}\n{reasons[rule_choice(after(*RULE_GAME[:ply]))[0]]}"
        )
    return exhibit(
        "rule-game",
        "Two rule players meet",
        "The newest mark is tinted, and the rule that chose it is underneath.",
        f"A game on squares {listed(RULE_GAME)}, move by move. O blocks once, but X wins.",
        lambda width: draw_strip(cards, 66, width, linked=True, gap=22),
        f"moves={''.join(map(str, RULE_GAME))}",
    )


def _fork() -> Exhibit:
    board = after(*RULE_GAME[:5])
    threats = GAME.completing_squares(board, "X")

    def reply_and_win(moves: list[int]) -> bool:
        return len(moves) == 1 or moves[1] == rule_choice(GAME.play(board, moves[0]))[1][0]

    diagram = partial_diagram(board, 2, reply_and_win)
    diagram.ply_labels = [(ply.replace("ply", "move"), turn) for ply, turn in diagram.ply_labels]
    diagram.root.spots = [cell(square) for square in threats]
    return tree_exhibit(
        "fork",
        "The fork",
        "X threatens both ringed squares. Whichever move O tries, X has a winning answer.",
        f"A board with {in_words(board)}. X threatens squares {listed(threats)}. Each of O's "
        f"{len(diagram.root.children)} moves is followed by a move with which X wins.",
        diagram,
    )


def _squares() -> Exhibit:
    card = position_card(GAME, START)
    card.cell_labels = {cell(square): str(square) for square in GAME.moves(START)}
    return exhibit(
        "squares",
        "The squares",
        "They are numbered in reading order, and a move is named by its square.",
        "An empty board with squares 1, 2, 3 on top, 4, 5, 6 in the middle and 7, 8, 9 below.",
        lambda width: draw_strip([card], 96, width),
    )


def _small_tree() -> Exhibit:
    diagram = diagram_of(ENDING)
    for node, card in diagram.cards.items():
        card.note = "root" if not node.parent else "node" if node.children else "leaf"
    diagram.root.flagged = True
    leaves = sum(not node.children for node in diagram.cards)
    return tree_exhibit(
        "small-tree",
        "A whole game tree",
        f"Every board is a node and every arrow is a move: {len(diagram.cards)} nodes, "
        f"of which {leaves} are leaves.",
        f"The tree below a board with {in_words(ENDING)}. The root is on top, X has three moves, "
        f"and the branches end in {leaves} finished games, which are labelled as leaves.",
        diagram,
    )


def _first_ply() -> Exhibit:
    diagram = diagram_of(plies=1)
    return tree_exhibit(
        "first-ply",
        "The first ply",
        "The three short lines after a board mean that the tree goes on where the drawing stops.",
        f"The empty board, with an arrow to each of X's {FULL.nodes_by_ply[1]} first moves.",
        diagram,
    )


def _two_ply() -> Exhibit:
    diagram = diagram_of(plies=2)
    _, first, second = FULL.nodes_by_ply[:3]
    return tree_exhibit(
        "two-ply",
        "The two-ply tree",
        f"{len(diagram.cards)} nodes. Each row is one first move, followed by all of O's replies.",
        f"The empty board, X's {first} first moves, and beside each of them O's "
        f"{second // first} replies: {len(diagram.cards)} nodes.",
        diagram,
    )


def _early_win() -> Exhibit:
    cards = game_cards(GAME, EARLY_WIN)
    for ply, card in enumerate(cards, 1):
        card.note = f"ply {ply}"
    cards[-1].flagged, cards[-1].note = True, f"ply {len(cards)}\nX wins"
    board = after(*EARLY_WIN)
    for square in [square for square, mark in enumerate(board, 1) if mark == "."]:
        cards.append(position_card(GAME, GAME.play(board, square), board))
        board = cards[-1].position
        cards[-1].unseen, cards[-1].note = True, f"ply {len(cards)}\nnot played"
    return exhibit(
        "early-win",
        "A game that ends early",
        "The dashed plies are never played, in this order or in any other.",
        f"X wins on ply {len(EARLY_WIN)} with the top row. The "
        f"{len(cards) - len(EARLY_WIN)} plies that would fill the board are drawn dashed.",
        lambda width: draw_strip(cards, 54, width, linked=True, gap=17),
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
        lambda width: draw_bars(bars, width, ["finished games", "games that go on"]),
    )
