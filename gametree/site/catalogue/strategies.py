"""Whole strategies at tic-tac-toe: one that wins, and as posters the two that never lose."""

from collections import Counter
from collections.abc import Iterator

from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import arranged
from gametree.drawing.layouts.placed import Placed, beside, paragraph, stacked
from gametree.site.exhibit import Drawing, Exhibit, drawn
from gametree.site.subject import GAME, OPENINGS, after, in_words, listed


def winning_strategy() -> Exhibit:
    tree = drawn(position=after(1, 2), strategy="x")
    root = tree.diagram.root
    return tree.exhibit(
        "winning-strategy",
        "A winning strategy",
        "One move wherever X chooses, and every move wherever O does.",
        f"A board with {in_words(root.position)}, and X's strategy in {len(tree.diagram.nodes)} "
        f"nodes. X takes square {listed([tree.diagram.children(root)[0].move])}. {_results(tree)}",
    )


def posters() -> Iterator[Exhibit]:
    """O's has a tree for each opening, as one tree would be too wide for a wall."""
    yield _poster("X", _whole_plan("X"))
    corner, side, centre = (
        stacked([paragraph(f"X begins: {name}", 600, 36, "strong"), _whole_plan("O", move)], 24)
        for move, name in OPENINGS.items()
    )
    yield _poster("O", stacked([beside([corner, centre], 160), side], 60))


def _whole_plan(player: str, *moves: int) -> Placed:
    """Without the count of copies under each board, which a poster has no use for."""
    tree = drawn(position=after(*moves), strategy=player, symmetry=True, direction="down")
    return arranged(tree.diagram.with_nodes_set(tree.diagram.nodes, note=""))


def _poster(player: str, trees: Placed) -> Exhibit:
    whole, title = drawn(strategy=player, symmetry=True), f"How {player} never loses"
    caption = (
        f"One move wherever {player} chooses, and every move of the other player, but for turned "
        f"and mirrored copies. {_results(whole)}"
    )
    heading = paragraph(title, 1400, 72, "strong")
    placed = stacked([heading, paragraph(caption, 1400, 28), trees], 40)
    figure = Figure(placed, title, f"A poster of a strategy. {caption}")
    return Exhibit(f"strategy-{player.lower()}", caption, figure, placed, edit=whole.edit)


def _results(tree: Drawing) -> str:
    ends = Counter(GAME.outcome(key.position) for key in tree.diagram.nodes)
    return f"Of these games, X wins {ends[1]}, O wins {ends[-1]}, and {ends[0]} are ties."
