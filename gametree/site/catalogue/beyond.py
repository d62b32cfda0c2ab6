"""Figures for alpha-beta and for other games."""

from collections.abc import Iterator

from gametree.analysis.search import CONVENTIONS, searched
from gametree.analysis.tree import grow_tree
from gametree.analysis.upwards import evaluated
from gametree.drawing.views.alpha_beta import with_cuts
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.drawing.views.upwards import solved
from gametree.game import rating_words
from gametree.games import load_game
from gametree.site.exhibit import Exhibit, tree_exhibit
from gametree.site.subject import listed
from gametree.tasks.options import Equal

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


def valued_diagram(text: str) -> TreeDiagram:
    """A number tree with every value, and best moves in bold."""
    tree = grow_tree(NUMBERS, NUMBERS.parse(text))
    return solved(tree_diagram(tree), evaluated(tree))


def _number_tree() -> Exhibit:
    diagram = valued_diagram(NUMBER_TREE)
    values = [node.badge.text for node in diagram.nodes.values() if node.badge]
    return tree_exhibit(
        "number-tree",
        "A number tree",
        "MAX chooses at the triangle that points up, and MIN at those that point down.",
        f"The number tree {NUMBER_TREE}. The MIN nodes are worth {listed(values[1:])}, "
        f"and the root {values[0]}.",
        diagram,
    )


def _searched(name: str, title: str, caption: str, text: str, equal: Equal = "cut") -> Exhibit:
    tree = grow_tree(NUMBERS, NUMBERS.parse(text))
    diagram = with_cuts(tree_diagram(tree), searched(tree, equal), equal)
    cut = [node.value for node in diagram.nodes.values() if node.look == "unseen"]
    root, *proved = (node.badge.text for node in diagram.nodes.values() if node.badge)
    alt = (
        f"Alpha-beta on {text}. The MIN nodes show {listed(proved)}, and the root {root}. "
        f"Leaves never visited: {listed(cut) if cut else 'none'}. {CONVENTIONS[equal]}"
    )
    return tree_exhibit(name, title, caption, alt, diagram)


def _other_game(
    name: str, title: str, caption: str, game_name: str, text: str = "", plies: int | None = None
) -> Exhibit:
    game = load_game(game_name)
    root = game.parse(text) if text else game.start()
    tree = grow_tree(game, root, plies, symmetry=plies is not None)
    record = evaluated(tree)
    diagram = solved(tree_diagram(tree), record)
    words = {node: rating_words(game, each.value) for node, each in record.findings.items()}
    verdict, moves = (
        words[tree.root],
        "; ".join(f"{c.move}, {words[c]}" for c in tree.root.children),
    )
    alt = (
        f"{title}: a rated tree of {len(diagram.nodes)} nodes. The root: {verdict}. Moves: {moves}."
    )
    return tree_exhibit(name, title, caption, alt, diagram, game, tree.symmetry)
