"""From a position and a few options to a finished figure of its tree."""

from typing import Literal

from gametree.analysis.alphabeta import Equal, Estimate, alpha_beta, search_tree
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.solve import solve
from gametree.analysis.tree import Node, build_tree
from gametree.drawing.arrange import arrange
from gametree.drawing.badges import rating_badge
from gametree.drawing.diagram import Diagram, tree_diagram
from gametree.drawing.dot import tree_dot
from gametree.drawing.export import Figure
from gametree.errors import LimitError, quoted
from gametree.game import AnyGame, Position, counted

Ratings = Literal["all", "leaves", "none"]
SMALL_TREE = 100  # nodes


def default_tree(game: AnyGame, root: Position, symmetry: bool) -> Node:
    """The whole tree if it is small, and otherwise two plies."""
    try:
        return build_tree(game, root, None, symmetry, SMALL_TREE)
    except LimitError:
        return build_tree(game, root, 2, symmetry)


def tree_figure(
    game: AnyGame,
    top: Node,
    symmetry: bool = False,
    ratings: Ratings = "none",
    equal: Equal | None = None,
    progress: Progress = no_progress,
) -> Figure:
    """With `equal`, nodes show what alpha-beta proves under that convention, not ratings."""
    diagram = tree_diagram(game, top, symmetry)
    if equal:
        diagram.show_search(search_tree(game, top, equal, symmetry, progress)[1], equal)
    elif game.has_numbers and ratings != "none":
        show_values(diagram, ratings)
    elif ratings != "none":
        _show_ratings(diagram, top, ratings, progress)
    if symmetry:
        diagram.footer = f"{diagram.footer} ×n: the branch stands for n moves.".strip()
    for node, card in diagram.cards.items():  # text alone does not show the move that was made
        if node.parent and card.picture.kind == "text" and not game.has_numbers:
            card.note = f"move {node.move} {card.note}".strip()
    alt = (
        f"{game.title}: the tree below {quoted(diagram.root.position)}, with "
        f"{counted(len(diagram.cards), 'node')} on "
        f"{counted(len(diagram.ply_labels) - 1, 'ply', 'plies')}. {diagram.footer}"
    )
    return Figure(arrange(diagram), game.title, alt.strip(), tree_dot(diagram.root, diagram.footer))


def _show_ratings(diagram: Diagram, top: Node, ratings: Ratings, progress: Progress) -> None:
    solution = solve(diagram.game, top.position, progress)
    if ratings == "all":
        diagram.show_ratings(solution)
        diagram.footer = "Bold arrows are best moves."
    else:
        for node, card in diagram.cards.items():
            if not node.children:
                card.badge = rating_badge(solution.rating(node.position))
    if any(card.goes_on for card in diagram.cards.values()):
        below = "Where the drawing stops, a rating comes from the whole tree below."
        diagram.footer = f"{diagram.footer} {below}".strip()


def show_values(diagram: Diagram, ratings: Ratings) -> None:
    """A number tree has values beyond +1, 0 and −1, which the solver does not hold."""
    game = diagram.game
    values: dict[Node, float] = {}
    for node in reversed(diagram.cards):
        if node.children:
            choose = max if game.to_move(node.position) == 1 else min
            values[node] = choose(values[child] for child in node.children)
        else:
            values[node] = alpha_beta(game, node.position).value
        if ratings == "all" or not node.children:
            diagram.show_value(node, Estimate(values[node]))
            for child in node.children:
                diagram.cards[child].best = values[child] == values[node]
