"""Figures for rating the tree and playing by it."""

from collections.abc import Iterator
from dataclasses import replace

from gametree.analysis.tree import TreeNode
from gametree.bots.entrants import find_bots
from gametree.bots.figures import bracket_figure, mistake_diagram
from gametree.bots.tournament import run_tournament
from gametree.drawing.diagram import NOT_RATED, Node, one_after_another, rating_badge
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import DESKTOP
from gametree.drawing.layouts.placed import stacked
from gametree.drawing.layouts.strips import strip
from gametree.drawing.views.upwards import with_rating_rules
from gametree.game import counted, rating_numeral, rating_words
from gametree.site.catalogue.common import game_nodes, rated_diagram, tic_tac_toe_exhibit
from gametree.site.charts import legend_of
from gametree.site.exhibit import Exhibit, exhibit
from gametree.site.exploring import linked_game
from gametree.site.ring_chart import FILLS, ring_chart
from gametree.site.sources import SOURCE
from gametree.site.subject import (
    ENDING,
    GAME,
    OPENINGS,
    PRUNED,
    RULE_GAME,
    SOLUTION,
    START,
    after,
    in_words,
    listed,
)

QUICK_OR_SLOW = "XXOOX.O.."
_BRACKET_SEED = 1


def exhibits() -> Iterator[Exhibit]:
    yield _ending("ending-leaves", "The leaves first", None)
    yield _ending("ending-ply-8", "Ply 8: X has no choice", 8)
    yield _ending("ending-ply-7", "Ply 7: O chooses", 7)
    yield _ending("ending-rated", "The ending, rated", 6)
    yield from (_two_ply_rated(), _whole_tree(), _rule_game_rated(), _rule_mistake())
    yield from (_quicker_win(), _bracket())


def _in_words(board: str) -> str:
    return rating_words(GAME, SOLUTION.rating(board))


def _ending(name: str, title: str, up_to_ply: int | None) -> Exhibit:
    def waits(at: TreeNode) -> bool:
        return bool(at.children) and (up_to_ply is None or GAME.ply(at.position) < up_to_ply)

    def is_new(at: TreeNode) -> bool:
        if up_to_ply is None:
            return not at.children
        return bool(at.children) and GAME.ply(at.position) == up_to_ply

    def so_far(at: TreeNode, node: Node) -> Node:
        if waits(at):
            return replace(node, badge=NOT_RATED, note="")
        return replace(node, look="flagged") if is_new(at) and at.children else node

    diagram = (
        with_rating_rules(rated_diagram(ENDING), SOLUTION)
        .with_nodes(so_far)
        .with_edges(lambda edge: replace(edge, look="") if waits(edge.parent) else edge)
    )
    newly_rated = [
        _in_words(at.position) + (f" ({node.note})" if node.note else "")
        for at, node in diagram.nodes.items()
        if is_new(at)
    ]
    caption = (
        "The outlined nodes are newly rated. Bold arrows are best moves."
        if up_to_ply
        else "A dashed box is a node that is not rated yet."
    )
    where = f"On ply {up_to_ply}" if up_to_ply else "At the leaves"
    alt = f"The tree below {in_words(ENDING)}. {where}, from the left: {'; '.join(newly_rated)}."
    return tic_tac_toe_exhibit(name, title, caption, alt, diagram)


def _two_ply_rated() -> Exhibit:
    diagram = rated_diagram(plies=2, symmetry=True)
    openings = " ".join(
        f"The {name} opening: {_in_words(after(move))}; O's safe replies are on squares "
        f"{listed(SOLUTION.safe_moves(after(move)))}."
        for move, name in OPENINGS.items()
    )
    return tic_tac_toe_exhibit(
        "two-ply-rated",
        "The two-ply tree, rated",
        "Bold arrows are best moves. The last boards are not leaves: each one's rating comes from "
        "the whole tree below it.",
        f"The pruned two-ply tree with ratings. The empty board: {_in_words(START)}. {openings}",
        diagram,
        symmetry=True,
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
    board, played = after(*RULE_GAME[:3]), RULE_GAME[3]
    return tic_tac_toe_exhibit(
        "rule-mistake",
        "O's last chance",
        "The rules pick the outlined move. The tree picks the bold arrow.",
        f"A board with {in_words(board)}, and O's moves rated. The rule player takes square "
        f"{played}: {_in_words(GAME.play(board, played))}. Only square "
        f"{listed(SOLUTION.best_moves(board))} keeps the tie.",
        mistake_diagram(SOLUTION, board, played),
    )


def _quicker_win() -> Exhibit:
    def with_length(at: TreeNode, node: Node) -> Node:
        plies = SOLUTION.plies_to_end(at.position)
        note = counted(plies, "more ply", "more plies") if plies else "wins now"
        return replace(node, note=note) if at.parent else node

    diagram = rated_diagram(QUICK_OR_SLOW, plies=1).with_nodes(with_length)
    notes = [
        f"square {at.move}, {_in_words(at.position)}, {diagram.nodes[at].note}"
        for at in diagram.root.children
    ]
    return tic_tac_toe_exhibit(
        "quicker-win",
        "Three wins, two speeds",
        "The ratings agree, so the number of plies to the end decides.",
        f"A board with {in_words(QUICK_OR_SLOW)}, and X's moves: {'; '.join(notes)}.",
        diagram,
    )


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
