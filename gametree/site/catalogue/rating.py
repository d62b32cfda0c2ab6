"""Figures for rating the tree and playing by it."""

from collections.abc import Iterator
from dataclasses import replace

from gametree.bots.entrants import find_bots
from gametree.bots.figures import bracket_figure
from gametree.bots.tournament import run_tournament
from gametree.drawing.diagram import NOT_RATED, one_after_another, rating_badge
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import DESKTOP
from gametree.drawing.layouts.placed import stacked
from gametree.drawing.layouts.strips import strip
from gametree.drawing.views.upwards import with_rating_rules
from gametree.game import counted, rating_numeral, rating_words
from gametree.site.catalogue.common import game_nodes
from gametree.site.catalogue.strategies import posters, winning_strategy
from gametree.site.charts import legend_of
from gametree.site.exhibit import Exhibit, drawn, exhibit
from gametree.site.exploring import linked_game
from gametree.site.players import RULE_GAME
from gametree.site.ring_chart import FILLS, ring_chart
from gametree.site.sources import SOURCE
from gametree.site.subject import (
    ENDING,
    GAME,
    OPENINGS,
    PRUNED,
    SOLUTION,
    START,
    after,
    in_words,
    listed,
)

QUICK_OR_SLOW = "XXOOX.O.."
_BRACKET_SEED = 1


def exhibits() -> Iterator[Exhibit]:
    yield _ending_leaves()
    yield _ending("ending-ply-8", "Ply 8: X has no choice", 8)
    yield _ending("ending-ply-7", "Ply 7: O chooses", 7)
    yield _ending("ending-rated", "The ending, rated", 6)
    yield from (_two_ply_rated(), _whole_tree(), winning_strategy(), *posters())
    yield from (_rule_game_rated(), _rule_mistake(), _quicker_win(), _bracket())


def _in_words(board: str) -> str:
    return rating_words(GAME, SOLUTION.rating(board))


def _ending_leaves() -> Exhibit:
    tree = drawn(position=ENDING, ratings="blank")
    leaves = "; ".join(_in_words(at.position) for at in tree.diagram.leaves)
    caption = "A dashed box is a node that is not rated yet."
    alt = f"The tree below {in_words(ENDING)}. At the leaves, from the left: {leaves}."
    return tree.exhibit("ending-leaves", "The leaves first", caption, alt)


def _ending(name: str, title: str, ply: int) -> Exhibit:
    """The ending, rated from the leaves up to this ply."""
    tree = drawn(position=ENDING, ratings="all")
    parents = [at for at in tree.diagram.nodes if at.children]
    waiting = [at for at in parents if GAME.ply(at.position) < ply]
    new = [at for at in parents if GAME.ply(at.position) == ply]
    diagram = with_rating_rules(tree.diagram, SOLUTION).with_nodes_set(new, look="flagged")
    diagram = diagram.with_nodes_set(waiting, badge=NOT_RATED, note="")
    diagram = diagram.with_edges_set(lambda edge: edge.parent in waiting, look="")
    tree = tree.by_hand(diagram) if waiting else replace(tree, diagram=diagram)
    rated = "; ".join(f"{_in_words(at.position)} ({diagram.nodes[at].note})" for at in new)
    caption = "The outlined nodes are newly rated. Bold arrows are best moves."
    alt = f"The tree below {in_words(ENDING)}. On ply {ply}, from the left: {rated}."
    return tree.exhibit(name, title, caption, alt)


def _two_ply_rated() -> Exhibit:
    openings = " ".join(
        f"The {name} opening: {_in_words(after(move))}; O's safe replies are on squares "
        f"{listed(SOLUTION.safe_moves(after(move)))}."
        for move, name in OPENINGS.items()
    )
    return drawn(plies=2, symmetry=True, ratings="all").exhibit(
        "two-ply-rated",
        "The two-ply tree, rated",
        "Bold arrows are best moves. The last boards are not leaves: each one's rating comes from "
        "the whole tree below it.",
        f"The pruned two-ply tree with ratings. The empty board: {_in_words(START)}. {openings}",
    )


def _whole_tree() -> Exhibit:
    names = {f"{rating_numeral(r)}  {rating_words(GAME, r)}": fill for r, fill in FILLS.items()}
    rings = ring_chart(SOLUTION, list(OPENINGS.values()))
    placed = stacked([rings, legend_of(names, 22)], 14)
    alt = (
        f"The whole pruned tree of {PRUNED.nodes:,} nodes as nine rings around the empty board, "
        "coloured by rating. The innermost ring is all ties; wins for X begin in the second ring, "
        "and wins for O in the third."
    )
    caption = (
        f"All {PRUNED.nodes:,} nodes. The root is in the middle and each ring is a ply. An arc is "
        "as wide as the number of games below its node, and a gap is a game that has ended."
    )
    return Exhibit("whole-tree", caption, Figure(placed, "The whole pruned tree", alt), None)


def _rule_game_rated() -> Exhibit:
    nodes, slips = [], []
    for ply, node in enumerate(game_nodes(RULE_GAME)):
        rating = SOLUTION.rating(node.position)
        nodes.append(replace(node, badge=rating_badge(rating), note=f"{ply + 1}. {'XO'[ply % 2]}"))
        if rating != SOLUTION.rating(after(*RULE_GAME[:ply])):
            nodes[-1] = replace(nodes[-1], look="flagged", note=f"{nodes[-1].note} slips")
            slips.append(ply + 1)
    nodes, links = linked_game(GAME, nodes, RULE_GAME)
    return exhibit(
        "rule-game-rated",
        "The rule players' game, rated",
        "A rating changes only when somebody makes a mistake.",
        f"The game {listed(RULE_GAME)} with a rating under each board. It changes on plies "
        f"{listed(slips)}.",
        lambda width: strip(one_after_another(nodes), 66, width, gap=22),
        links,
    )


def _rule_mistake() -> Exhibit:
    board, played, reply = after(*RULE_GAME[:3]), RULE_GAME[3], after(*RULE_GAME[:4])
    tree = drawn(position=board, plies=1, ratings="all")
    mistake = (node for node in tree.diagram.nodes if node.position == reply)
    return tree.with_nodes_set(mistake, look="flagged", note="played").exhibit(
        "rule-mistake",
        "O's last chance",
        "The rules pick the outlined move. The tree picks the bold arrow.",
        f"A board with {in_words(board)}, and O's moves rated. The rule player takes square "
        f"{played}: {_in_words(reply)}. Only square "
        f"{listed(SOLUTION.best_moves(board))} keeps the tie.",
    )


def _quicker_win() -> Exhibit:
    tree, moves = drawn(position=QUICK_OR_SLOW, plies=1, ratings="all"), []
    for at in tree.diagram.leaves:
        plies = SOLUTION.plies_to_end(at.position)
        note = counted(plies, "more ply", "more plies") if plies else "wins now"
        tree = tree.with_nodes_set([at], note=note)
        moves.append(f"square {at.move}, {_in_words(at.position)}, {note}")
    caption = "The ratings agree, so the number of plies to the end decides."
    alt = f"A board with {in_words(QUICK_OR_SLOW)}, and X's moves: {'; '.join(moves)}."
    return tree.exhibit("quicker-win", "Three wins, two speeds", caption, alt)


def _bracket() -> Exhibit:
    bots = find_bots([SOURCE / "docs/downloads/bots"]).bots
    # Generous with time: a busy machine must not change the picture.
    rounds = run_tournament(
        SOLUTION.game, {name.split("_")[0]: path for name, path in bots.items()}, _BRACKET_SEED, 60
    )
    return exhibit(
        "bracket",
        "The tournament, played",
        "Each match is two games, one from each side. Under a winner is how it got through.",
        bracket_figure(rounds).alt,
        lambda width: bracket_figure(rounds, 90 if width == DESKTOP else 22).placed,
    )
