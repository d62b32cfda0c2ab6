"""One figure from rules to file: tree, search, diagram, layout. `gametree.draw` is this."""

from typing import Literal, NamedTuple

from gametree.analysis.limits import Progress
from gametree.analysis.search import Equal, alpha_beta
from gametree.analysis.solve import solve
from gametree.analysis.trace import Trace
from gametree.analysis.tree import TreeNode, build_tree, default_tree
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.model import trees
from gametree.errors import UnequalError, note
from gametree.game import AnyGame, Position


class Request(NamedTuple):
    """With `equal`, nodes show what alpha-beta proves under that convention, not ratings."""

    plies: int | None = None
    symmetry: bool = False
    ratings: Literal["all", "leaves", "none"] = "none"
    equal: Equal | None = None


def tree_figure(game: AnyGame, root: Position, request: Request, progress: Progress) -> Figure:
    if request.symmetry:
        try:
            game.require_equality(root, by_class=True)
        except UnequalError as doubt:  # the tree is right, but its copies are not pruned
            note(doubt.template)
    if request.plies is None:
        top = default_tree(game, root, request.symmetry)
    else:
        top = build_tree(game, root, request.plies, request.symmetry)
    diagram = trees.with_moves_under_text(_diagram(game, top, request, progress))
    if request.symmetry:
        diagram = diagram.with_footer("×n: the branch stands for n moves.")
    return Figure(fit_file(diagram), game.title, text_alternative(game.title, diagram), diagram)


def _diagram(
    game: AnyGame, top: TreeNode, request: Request, progress: Progress
) -> trees.TreeDiagram:
    _, symmetry, ratings, equal = request
    diagram = trees.tree_diagram(game, top, symmetry)
    plies, leaves_only = len(diagram.plies) - 1, ratings == "leaves"

    def visits(exact_plies: int) -> trees.Visits:
        trace = Trace(game, plies)
        alpha_beta(
            game,
            top.position,
            equal or "cut",
            symmetry=symmetry,
            exact_plies=exact_plies,
            trace=trace,
            progress=progress,
        )
        return trace.visits(top)

    if equal:
        return trees.with_search(game, diagram, visits(0), equal)
    if ratings == "none":
        return diagram
    if game.scored:
        return trees.with_values(game, diagram, visits(plies), leaves_only)
    diagram = trees.with_ratings(diagram, solve(game, top.position, progress), leaves_only)
    if not leaves_only:
        diagram = diagram.with_footer("Bold arrows are best moves.")
    if any(node.goes_on for node in diagram.nodes.values()):
        below = "Where the drawing stops, a rating comes from the whole tree below."
        diagram = diagram.with_footer(below)
    return diagram
