"""Figures for alpha-beta and for other games."""

from collections.abc import Iterator

from gametree.analysis.alphabeta import CONVENTIONS, Equal, search_tree
from gametree.analysis.solve import solve
from gametree.analysis.tree import build_tree
from gametree.drawing.diagram import tree_diagram
from gametree.drawing.trees import show_values
from gametree.game import number_text, rating_words
from gametree.games import load_game
from gametree.site.exhibit import Exhibit, tree_exhibit
from gametree.site.subject import listed

NUMBERS = load_game("numbers")
NUMBER_TREE = "[[6,9,7],[4,8,5],[11,10,2]]"
WELL_ORDERED = "[[6,9,7],[4,8,5],[2,10,11]]"
WITH_EQUALS = "[[4,7],[4,1]]"


def exhibits() -> Iterator[Exhibit]:
    yield _number_tree()
    bounds = "A label with ≤ is a bound, not a value."
    yield _searched("alpha-beta-cut", "The same tree, searched", bounds, NUMBER_TREE)
    yield _searched("equal-cut", "Cutting on equal values", bounds, WITH_EQUALS)
    caption = "One more leaf is visited, and the bound becomes a value."
    yield _searched("equal-keep", "Keeping equal values", caption, WITH_EQUALS, "keep")
    caption = "Only the leaves of the last branch have changed places."
    yield _searched("move-order", "A better order", caption, WELL_ORDERED)
    caption = "Dotted sticks have just been taken. Bold arrows are best moves."
    yield _other_game("sticks", "Four sticks", caption, "sticks:3", "4")
    caption = "Each row is a pile. Dotted sticks have just been taken, and a dash is an empty pile."
    yield _other_game("nim", "Nim with piles of one and two", caption, "nim", "1,2")
    caption = "Solid pawns are Player 1's. Pruned by the mirror; ratings come from the whole tree."
    yield _other_game("hexapawn", "Two plies of hexapawn", caption, "hexapawn", plies=2)
    caption = "Pruned by symmetry; ratings come from the whole tree."
    yield _other_game("misere", "The openings of misère tic-tac-toe", caption, "misere", plies=1)


def _number_tree() -> Exhibit:
    diagram = tree_diagram(NUMBERS, build_tree(NUMBERS, NUMBERS.parse(NUMBER_TREE)))
    show_values(diagram, "all")
    values = [card.badge.text for card in diagram.cards.values() if card.badge]
    return tree_exhibit(
        "number-tree",
        "A number tree",
        "MAX chooses at the triangle that points up, and MIN at those that point down.",
        f"The number tree {NUMBER_TREE}. The MIN nodes are worth {listed(values[1:])}, "
        f"and the root {values[0]}.",
        diagram,
    )


def _searched(name: str, title: str, caption: str, tree: str, equal: Equal = "cut") -> Exhibit:
    top = build_tree(NUMBERS, NUMBERS.parse(tree))
    diagram = tree_diagram(NUMBERS, top)
    search, estimates = search_tree(NUMBERS, top, equal)
    diagram.show_search(estimates, equal)
    cut = [node.position.nested for node in top.walk() if node not in estimates]
    alt = (
        f"Alpha-beta on {tree}. The MIN nodes show {listed(estimates[n] for n in top.children)}, "
        f"and the root {number_text(search.value)}. Leaves never visited: "
        f"{listed(cut) if cut else 'none'}. {CONVENTIONS[equal]}"
    )
    return tree_exhibit(name, title, caption, alt, diagram)


def _other_game(
    name: str, title: str, caption: str, game_name: str, text: str = "", plies: int | None = None
) -> Exhibit:
    game = load_game(game_name)
    root = game.parse(text) if text else game.start()
    symmetry = plies is not None
    top, solution = build_tree(game, root, plies, symmetry), solve(game, root)
    diagram = tree_diagram(game, top, symmetry)
    diagram.show_ratings(solution)
    moves = "; ".join(
        f"{child.move}, {rating_words(game, solution.rating(child.position))}"
        for child in top.children
    )
    verdict = rating_words(game, solution.rating(root))
    alt = (
        f"{title}: a rated tree of {len(diagram.cards)} nodes. The root: {verdict}. Moves: {moves}."
    )
    return tree_exhibit(name, title, caption, alt, diagram)
