"""Figures for games with a die."""

from collections.abc import Iterator
from urllib.parse import quote

from gametree.site.exhibit import Exhibit, drawn
from gametree.site.subject import listed

TREES = {
    "gamble": "[keep:3, roll:chance[1,2,3,4,5,6]]",
    "dice_game": "[keep:3, roll:chance[1/2:1, 1/2:[pay:6, toss:chance[0,8]]]]",
    "small_prize": "[left:chance[0.8:2, 0.2:3], right:chance[0.8:1, 0.2:4]]",
    "big_prize": "[left:chance[0.8:2, 0.2:3], right:chance[0.8:1, 0.2:40]]",
}


def exhibits() -> Iterator[Exhibit]:
    caption = "The circle is the die, and each arrow below it carries its chance."
    yield _with_chance("gamble", "A safe move beside a gamble", caption)
    caption = "Bold arrows are best moves. None leaves a circle, because nobody chooses there."
    yield _with_chance("dice_game", "A dice game for two", caption)
    yield _with_chance("small_prize", "A small prize", "The best leaf is on the right.")
    yield _with_chance("big_prize", "A big prize", "Only the best leaf has changed.")


def _with_chance(key: str, title: str, caption: str) -> Exhibit:
    tree = drawn(position=TREES[key], ratings="all")
    nodes, edges = tree.diagram.nodes, tree.diagram.edges_from[tree.diagram.root]
    moves = listed(f"{edge.label} is worth {nodes[edge.child].value}" for edge in edges)
    alt = f"The tree {TREES[key]}. For MAX at the root, {moves}."
    return tree.exhibit(key.replace("_", "-"), title, caption, alt)


def facts() -> dict[str, dict[str, str]]:
    """For each tree, the value of every labelled move, and the best one at the root."""
    found = {}
    for key, tree in TREES.items():
        diagram = drawn(position=tree, ratings="all").diagram
        worth = {edge.label: str(diagram.nodes[edge.child].value) for edge in diagram.edges}
        best = next(edge for edge in diagram.edges_from[diagram.root] if edge.look == "best")
        found[key] = {**worth, "best": best.label, "address": quote(tree.replace(" ", ""))}
    return found
