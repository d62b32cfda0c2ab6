"""One figure from rules to file: tree, search, diagram, layout. `gametree.draw` is this."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple, TypeVar

from gametree.analysis.limits import SMALL_TREE, Progress
from gametree.analysis.merged import merge_tree, merged_values
from gametree.analysis.search import Equal, Method, alpha_beta
from gametree.analysis.solve import solve
from gametree.analysis.trace import Trace
from gametree.analysis.tree import build_tree
from gametree.choices import Ratings
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.slides import slides
from gametree.drawing.views import results, steps, trees
from gametree.drawing.views.results import IsBest, Scale, Values
from gametree.drawing.views.trees import TreeDiagram
from gametree.errors import InputError, LimitError, note, option
from gametree.game import AnyGame, Estimate, Position, note_if_unequal

_Tree = TypeVar("_Tree")


class Request(NamedTuple):
    """With `equal`, nodes show what alpha-beta proves under that convention, not ratings."""

    plies: int | None
    symmetry: bool
    merge: bool
    ratings: Ratings
    equal: Equal | None
    estimate: Estimate | None  # to use where the drawing stops
    show: Collection[str]
    progress: Progress


def tree_figure(game: AnyGame, root: Position, request: Request) -> Figure:
    diagram, scale = _bare_diagram(game, root, request), Scale(game, bool(request.estimate))
    if request.equal:
        diagram = _searched(scale, diagram, request, request.equal)
    elif request.ratings != "none" or "line" in request.show:
        diagram = _rated(scale, diagram, request)
    diagram = _with_legend(game, diagram, request)
    return Figure(fit_file(diagram), game.title, text_alternative(game.title, diagram), diagram)


def tree_frames(game: AnyGame, root: Position, request: Request) -> Frames:
    diagram, scale = _bare_diagram(game, root, request), Scale(game, bool(request.estimate))
    if request.equal or (game.kind.values == "points"):  # the captions need them
        diagram = trees.with_names(diagram)
    diagram = _with_legend(game, diagram, request)
    if request.equal:
        frames = steps.search_frames(scale, diagram, _trace(game, diagram, request), request.equal)
    else:
        order = steps.rating_order(diagram, leaves_given=request.ratings == "leaves")
        steps.require_few(1 + len(order), diagram)
        frames = [*steps.rating_frames(scale, diagram, *_values(scale, diagram, request), order)]
    return Frames(
        tuple(
            Figure(placed, game.title, caption, replace(frame, footer=caption))
            for placed, (frame, caption) in zip(slides(frames, fit_file), frames, strict=True)
        )
    )


def _with_legend(game: AnyGame, diagram: TreeDiagram, request: Request) -> TreeDiagram:
    if request.estimate:
        wins = (
            ""
            if (game.kind.values == "points")
            else f" ∞ is a win for {game.players[0]}, and −∞ for {game.players[1]}."
        )
        diagram = diagram.with_footer(
            f"The numbers come from estimates, and are not ratings.{wins}"
        )
    return (
        diagram.with_footer("×n: the branch stands for n moves.") if request.symmetry else diagram
    )


def _bare_diagram(game: AnyGame, root: Position, request: Request) -> TreeDiagram:
    """The nodes to draw, with their names and moves."""
    symmetry = request.symmetry
    if request.merge:
        diagram = trees.merged_diagram(game, _grown(merge_tree, game, root, request))
    else:
        if symmetry:
            note_if_unequal(game, root, by_class=True)
        diagram = trees.tree_diagram(game, _grown(build_tree, game, root, request), symmetry)
    if request.estimate:
        _check_estimates(game, diagram, request.estimate, symmetry)
    if "names" in request.show:
        diagram = trees.with_names(diagram)
    return (trees.with_moves if "moves" in request.show else trees.with_moves_under_text)(diagram)


def _grown(grow: Callable[..., _Tree], game: AnyGame, root: Position, request: Request) -> _Tree:
    """As deep as was asked. By default the whole tree if it is small, and otherwise two plies."""
    if request.plies is not None:
        return grow(game, root, request.plies, request.symmetry)
    try:
        return grow(game, root, None, request.symmetry, SMALL_TREE)
    except LimitError:
        return grow(game, root, 2, request.symmetry)


def _check_estimates(
    game: AnyGame, diagram: TreeDiagram, estimate: Estimate, symmetry: bool
) -> None:
    """One node may stand for several only if their estimates would agree."""
    horizon = [key.position for key, node in diagram.nodes.items() if node.goes_on]
    if horizon and diagram.merged and not diagram.ply_labels:
        raise InputError(
            "Here a position is reached on different plies, so it has no single estimate. "
            f"Leave out {option('merge', True)}."
        )
    if symmetry and any(len({*map(estimate, game.images(each)[:8])}) > 1 for each in horizon):
        note(
            f"The estimate differs between copies of a position, so {option('symmetry', True)} "
            "may change the values."
        )


def _searched(scale: Scale, diagram: TreeDiagram, request: Request, equal: Equal) -> TreeDiagram:
    game = scale.game
    trace = _trace(game, diagram, request)
    diagram = results.with_search(scale, diagram, trace, equal)
    if "window" in request.show:
        diagram = results.with_windows(scale, diagram, trace)
    if "line" in request.show:
        values = trace.values(diagram.root)
        diagram = _with_line(diagram, results.keeping_the_value(game, values))
    return diagram


def _rated(scale: Scale, diagram: TreeDiagram, request: Request) -> TreeDiagram:
    values, is_best = _values(scale, diagram, request)
    leaves = {key: value for key, value in values.items() if not key.children}
    shown = {"all": values, "leaves": leaves, "none": {}}[request.ratings]
    diagram = results.with_values(scale, diagram, shown)
    if "line" in request.show:
        diagram = _with_line(diagram, is_best)
    elif request.ratings == "all":
        diagram = results.with_bold(diagram, is_best)
        if not (scale.game.kind.values == "points"):
            best = "the moves that look best" if scale.estimated else "best moves"
            diagram = diagram.with_footer(f"Bold arrows are {best}.")
    if shown and scale.has_ratings and any(node.goes_on for node in diagram.nodes.values()):
        below = "Where the drawing stops, a rating comes from the whole tree below."
        diagram = diagram.with_footer(below)
    return diagram


def _with_line(diagram: TreeDiagram, is_best: IsBest) -> TreeDiagram:
    return results.with_best_line(diagram, is_best).with_footer("Bold arrows are best play.")


def _values(scale: Scale, diagram: TreeDiagram, request: Request) -> tuple[Values, IsBest]:
    """The exact value of every node, and the test for a best move."""
    game = scale.game
    values: Values
    if scale.has_ratings:
        solution = solve(game, diagram.root.position, request.progress)
        values = {key: solution.rating(key.position) for key in diagram.nodes}
        return values, results.quickest(solution)
    if diagram.merged:
        values = merged_values(game, list(diagram.nodes), request.estimate)
    else:
        values = _trace(game, diagram, request).values(diagram.root)
    return values, results.keeping_the_value(game, values)


def _trace(game: AnyGame, diagram: TreeDiagram, request: Request) -> Trace:
    """Of alpha-beta; or, without a convention, of a search that cuts none of the nodes drawn."""
    plies = len(diagram.plies) - 1
    trace = Trace(game, plies)
    exact_plies, horizon = 0 if request.equal else plies, plies if request.estimate else None
    method = Method(
        request.equal or "cut", request.symmetry, exact_plies, horizon, request.estimate
    )
    alpha_beta(game, diagram.root.position, method, trace, request.progress)
    return trace
