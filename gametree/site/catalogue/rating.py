"""Figures for rating the tree and playing by it."""

from collections.abc import Iterator

from gametree.classroom.bots import find_bots
from gametree.classroom.figures import bracket_figure, game_cards, mistake_diagram
from gametree.classroom.tournament import run_tournament
from gametree.drawing.badges import NOT_RATED, rating_badge
from gametree.drawing.charts import draw_legend
from gametree.drawing.export import Figure
from gametree.drawing.rings import FILLS, draw_rings
from gametree.drawing.shelves import draw_strip
from gametree.drawing.svg import stacked
from gametree.game import counted, rating_numeral, rating_words
from gametree.site.catalogue.common import diagram_of
from gametree.site.exhibit import DESKTOP, Exhibit, exhibit, tree_exhibit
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
    diagram = diagram_of(ENDING)
    diagram.show_ratings(SOLUTION, rules=True)
    newly_rated = []
    for node, card in diagram.cards.items():
        ply = GAME.ply(node.position)
        if node.children and (up_to_ply is None or ply < up_to_ply):
            card.badge, card.note = NOT_RATED, ""
            for child in card.children:
                child.best = False
        elif bool(node.children) == (up_to_ply is not None) and up_to_ply in (None, ply):
            card.flagged = bool(node.children)
            newly_rated.append(_in_words(node.position) + (f" ({card.note})" if card.note else ""))
    caption = (
        "The outlined nodes are newly rated. Bold arrows are best moves."
        if up_to_ply
        else "A dashed box is a node that is not rated yet."
    )
    where = f"On ply {up_to_ply}" if up_to_ply else "At the leaves"
    alt = f"The tree below {in_words(ENDING)}. {where}, from the left: {'; '.join(newly_rated)}."
    return tree_exhibit(name, title, caption, alt, diagram)


def _two_ply_rated() -> Exhibit:
    diagram = diagram_of(plies=2, symmetry=True)
    diagram.show_ratings(SOLUTION)
    openings = " ".join(
        f"The {name} opening: {_in_words(after(move))}; O's safe replies are on squares "
        f"{listed(SOLUTION.safe_moves(after(move)))}."
        for move, name in OPENINGS.items()
    )
    return tree_exhibit(
        "two-ply-rated",
        "The two-ply tree, rated",
        "Bold arrows are best moves. The last boards are not leaves: each one's rating comes from "
        "the whole tree below it.",
        f"The pruned two-ply tree with ratings. The empty board: {_in_words(START)}. {openings}",
        diagram,
    )


def _whole_tree() -> Exhibit:
    names = {f"{rating_numeral(r)}  {rating_words(GAME, r)}": fill for r, fill in FILLS.items()}
    drawing = stacked(
        [draw_rings(SOLUTION, START, list(OPENINGS.values())), draw_legend(names, 22)], 14
    )
    alt = (
        f"The whole pruned tree of {PRUNED.nodes:,} nodes as nine rings around the empty board, "
        "coloured by rating. The innermost ring is all ties; wins for X begin in the second ring, "
        "and wins for O in the third."
    )
    caption = (
        f"All {PRUNED.nodes:,} nodes. The root is in the middle and each ring is a ply. An arc is "
        "as wide as the number of games below its node, and a gap is a game that has ended."
    )
    return Exhibit("whole-tree", caption, Figure(drawing, "The whole pruned tree", alt), None)


def _rule_game_rated() -> Exhibit:
    cards = game_cards(GAME, RULE_GAME)
    slips = []
    for ply, card in enumerate(cards):
        rating = SOLUTION.rating(card.position)
        card.badge, card.note = rating_badge(rating), f"{ply + 1}. {'XO'[ply % 2]}"
        if rating != SOLUTION.rating(after(*RULE_GAME[:ply])):
            card.flagged, card.note = True, f"{card.note} slips"
            slips.append(ply + 1)
    return exhibit(
        "rule-game-rated",
        "The rule players' game, rated",
        "A rating changes only when somebody makes a mistake.",
        f"The game {listed(RULE_GAME)} with a rating under each board. It changes on plies "
        f"{listed(slips)}.",
        lambda width: draw_strip(cards, 66, width, linked=True, gap=22),
        f"moves={''.join(map(str, RULE_GAME))}",
    )


def _rule_mistake() -> Exhibit:
    board, played = after(*RULE_GAME[:3]), RULE_GAME[3]
    return tree_exhibit(
        "rule-mistake",
        "O's last chance",
        "The rules pick the outlined move. The tree picks the bold arrow.",
        f"A board with {in_words(board)}, and O's moves rated. The rule player takes square "
        f"{played}: {_in_words(GAME.play(board, played))}. Only square "
        f"{listed(SOLUTION.best_moves(board))} keeps the tie.",
        mistake_diagram(SOLUTION, board, played),
    )


def _quicker_win() -> Exhibit:
    diagram = diagram_of(QUICK_OR_SLOW, plies=1)
    diagram.show_ratings(SOLUTION)
    notes = []
    for node, card in list(diagram.cards.items())[1:]:
        plies = SOLUTION.plies_to_end(node.position)
        card.note = f"{counted(plies, 'more ply', 'more plies')}" if plies else "wins now"
        notes.append(f"square {node.move}, {_in_words(node.position)}, {card.note}")
    return tree_exhibit(
        "quicker-win",
        "Three wins, two speeds",
        "The ratings agree, so the number of plies to the end decides.",
        f"A board with {in_words(QUICK_OR_SLOW)}, and X's moves: {'; '.join(notes)}.",
        diagram,
    )


def _bracket() -> Exhibit:
    bots = find_bots([SOURCE / "docs/downloads/bots"])
    # Generous with time: a busy machine must not change the picture.
    rounds = run_tournament(
        {name.split("_")[0]: path for name, path in bots.items()}, _BRACKET_SEED, 60
    )
    return exhibit(
        "bracket",
        "The tournament, played",
        "Each match is two games, one from each side. Under a winner is how it got through.",
        bracket_figure(rounds).alt,
        lambda width: bracket_figure(rounds, 90 if width == DESKTOP else 22).drawing,
    )
