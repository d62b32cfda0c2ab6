"""One figure from rules to file: tree, search, diagram, layout. `gametree.draw` is this."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from gametree.analysis.limits import Progress
from gametree.analysis.merged import default_merge, merge_tree
from gametree.analysis.search import Equal, alpha_beta
from gametree.analysis.solve import solve
from gametree.analysis.trace import Trace
from gametree.analysis.tree import build_tree, default_tree
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.slides import slides
from gametree.drawing.model import results, steps, trees
from gametree.drawing.model.results import IsBest, Values
from gametree.drawing.model.trees import TreeDiagram
from gametree.errors import UnequalError, note
from gametree.game import AnyGame, Position


class Request(NamedTuple):
    """With `equal`, nodes show what alpha-beta proves under that convention, not ratings."""

    plies: int | None
    symmetry: bool
    merge: bool
    ratings: Literal["all", "leaves", "none"]
    equal: Equal | None
    show: Collection[str]
    progress: Progress


def tree_figure(game: AnyGame, root: Position, request: Request) -> Figure:
    diagram = _bare_diagram(game, root, request)
    if request.equal:
        diagram = _searched(game, diagram, request, request.equal)
    elif request.ratings != "none" or "line" in request.show:
        diagram = _rated(game, diagram, request)
    if request.symmetry:
        diagram = diagram.with_footer(_PRUNED)
    return Figure(fit_file(diagram), game.title, text_alternative(game.title, diagram), diagram)


def tree_frames(game: AnyGame, root: Position, request: Request) -> Frames:
    diagram = _bare_diagram(game, root, request)
    if request.equal or game.scored:  # the captions need them
        diagram = trees.with_names(diagram)
    if request.symmetry:
        diagram = diagram.with_footer(_PRUNED)
    if request.equal:
        frames = steps.search_frames(game, diagram, _trace(game, diagram, request), request.equal)
    else:
        order = steps.rating_order(diagram, leaves_given=request.ratings == "leaves")
        steps.require_few(1 + len(order))
        frames = [*steps.rating_frames(game, diagram, *_values(game, diagram, request), order)]
    return Frames(
        tuple(
            Figure(placed, game.title, caption, replace(frame, footer=caption))
            for placed, (frame, caption) in zip(slides(frames, fit_file), frames, strict=True)
        )
    )


_PRUNED = "×n: the branch stands for n moves."


def _bare_diagram(game: AnyGame, root: Position, request: Request) -> TreeDiagram:
    """The nodes to draw, with their names and moves."""
    plies, symmetry = request.plies, request.symmetry
    if request.merge:
        merged = (
            default_merge(game, root, symmetry)
            if plies is None
            else merge_tree(game, root, plies, symmetry)
        )
        diagram = trees.merged_diagram(game, merged)
    else:
        if symmetry:
            _note_unequal_copies(game, root)
        top = (
            default_tree(game, root, symmetry)
            if plies is None
            else build_tree(game, root, plies, symmetry)
        )
        diagram = trees.tree_diagram(game, top, symmetry)
    if "names" in request.show:
        diagram = trees.with_names(diagram)
    return (trees.with_moves if "moves" in request.show else trees.with_moves_under_text)(diagram)


def _note_unequal_copies(game: AnyGame, root: Position) -> None:
    try:
        game.require_equality(root, by_class=True)
    except UnequalError as doubt:  # the tree is right, but its copies are not pruned
        note(doubt.template)


def _searched(game: AnyGame, diagram: TreeDiagram, request: Request, equal: Equal) -> TreeDiagram:
    trace = _trace(game, diagram, request)
    diagram = results.with_search(game, diagram, trace, equal)
    if "window" in request.show:
        diagram = results.with_windows(game, diagram, trace)
    if "line" in request.show:
        values = {key: visit.value for key, visit in trace.visits(diagram.root).items()}
        diagram = _with_line(diagram, results.keeping_the_value(game, values))
    return diagram


def _rated(game: AnyGame, diagram: TreeDiagram, request: Request) -> TreeDiagram:
    values, is_best = _values(game, diagram, request)
    leaves = {key: value for key, value in values.items() if not key.children}
    shown = {"all": values, "leaves": leaves, "none": {}}[request.ratings]
    diagram = results.with_values(game, diagram, shown)
    if "line" in request.show:
        diagram = _with_line(diagram, is_best)
    elif request.ratings == "all":
        diagram = results.with_bold(diagram, is_best)
        diagram = diagram if game.scored else diagram.with_footer("Bold arrows are best moves.")
    if shown and not game.scored and any(node.goes_on for node in diagram.nodes.values()):
        below = "Where the drawing stops, a rating comes from the whole tree below."
        diagram = diagram.with_footer(below)
    return diagram


def _with_line(diagram: TreeDiagram, is_best: IsBest) -> TreeDiagram:
    return results.with_best_line(diagram, is_best).with_footer("Bold arrows are best play.")


def _values(game: AnyGame, diagram: TreeDiagram, request: Request) -> tuple[Values, IsBest]:
    """The exact value of every node, and the test for a best move."""
    values: Values
    if not game.scored:
        solution = solve(game, diagram.root.position, request.progress)
        values = {key: solution.rating(key.position) for key in diagram.nodes}
        return values, results.quickest(solution)
    if diagram.merged:
        values = {key: alpha_beta(game, key.position).value for key in diagram.nodes}
    else:
        visits = _trace(game, diagram, request).visits(diagram.root)
        values = {key: visit.value for key, visit in visits.items()}
    return values, results.keeping_the_value(game, values)


def _trace(game: AnyGame, diagram: TreeDiagram, request: Request) -> Trace:
    """Of alpha-beta; or, without a convention, of a search that cuts none of the nodes drawn."""
    plies = len(diagram.plies) - 1
    trace = Trace(game, plies)
    alpha_beta(
        game,
        diagram.root.position,
        request.equal or "cut",
        symmetry=request.symmetry,
        exact_plies=0 if request.equal else plies,
        trace=trace,
        progress=request.progress,
    )
    return trace
