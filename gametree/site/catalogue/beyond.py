"""Figures for alpha-beta and for other games."""

from collections.abc import Iterator
from typing import Any

from gametree import api
from gametree.analysis.search import CONVENTIONS
from gametree.game import rating_words
from gametree.site.exhibit import Drawing, Exhibit, drawn
from gametree.site.subject import listed

NUMBER_TREE = "[[6,9,7],[4,8,5],[11,10,2]]"
WELL_ORDERED = "[[6,9,7],[4,8,5],[2,10,11]]"
WITH_EQUALS = "[[4,7],[4,1]]"


def exhibits() -> Iterator[Exhibit]:
    yield _number_tree()
    bounds = "A label with ≤ is a bound, not a value."
    yield _searched("alpha-beta-cut", "The same tree, searched", bounds, NUMBER_TREE)
    yield _searched("equal-cut", "Cutting on equal values", bounds, WITH_EQUALS)
    caption = "One more leaf is visited, and the bound becomes a value."
    yield _searched("equal-keep", "Keeping equal values", caption, WITH_EQUALS, equal="keep")
    caption = "Only the leaves of the last branch have changed places."
    yield _searched("move-order", "A better order", caption, WELL_ORDERED)
    caption = "Dotted sticks have just been taken. Bold arrows are best moves."
    yield _other_game("sticks", "Four sticks", caption, position="4", game="sticks:3")
    caption = "Each row is a pile. Dotted sticks have just been taken, and a dash is an empty pile."
    yield _other_game("nim", "Nim with piles of one and two", caption, position="1,2", game="nim")
    title = "Two plies of hexapawn"
    caption = "Solid pawns are Player 1's. Pruned by the mirror; ratings come from the whole tree."
    yield _other_game("hexapawn", title, caption, game="hexapawn", plies=2, symmetry=True)
    title = "The openings of misère tic-tac-toe"
    caption = "Pruned by symmetry; ratings come from the whole tree."
    yield _other_game("misere", title, caption, game="misere", plies=1, symmetry=True)


def _badges(tree: Drawing) -> list[str]:
    """The values that the nodes show, the root's first."""
    return [node.badge.text for node in tree.diagram.nodes.values() if node.badge]


def _number_tree() -> Exhibit:
    tree = drawn(position=NUMBER_TREE, ratings="all")
    root, *below = _badges(tree)
    caption = "MAX chooses at the triangle that points up, and MIN at those that point down."
    values = f"The MIN nodes are worth {listed(below)}, and the root {root}."
    alt = f"The number tree {NUMBER_TREE}. {values}"
    return tree.exhibit("number-tree", "A number tree", caption, alt)


def _searched(name: str, title: str, caption: str, text: str, **options: Any) -> Exhibit:
    tree = drawn(position=text, **options, alpha_beta=True)
    cut = [node.value for node in tree.diagram.nodes.values() if node.look == "unseen"]
    root, *proved = _badges(tree)
    rule = CONVENTIONS[tree.task.options.equal]
    alt = (
        f"Alpha-beta on {text}. The MIN nodes show {listed(proved)}, and the root {root}. "
        f"Leaves never visited: {listed(cut) if cut else 'none'}. {rule}"
    )
    return tree.exhibit(name, title, caption, alt, tree.diagram.footer)


def _other_game(name: str, title: str, caption: str, **options: Any) -> Exhibit:
    tree = drawn(**options, ratings="all")
    game, root, nodes = tree.task.game, tree.diagram.root, tree.diagram.nodes
    solution = api.solve(game, root.position)
    words = {node: rating_words(game, solution.rating(node.position)) for node in nodes}
    moves = "; ".join(f"{child.move}, {words[child]}" for child in root.children)
    alt = f"{title}: a rated tree of {len(nodes)} nodes. The root: {words[root]}. Moves: {moves}."
    return tree.exhibit(name, title, caption, alt)
