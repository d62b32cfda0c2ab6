"""One figure from rules to file: tree, search, diagram, layout. `gametree.draw` is this."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from gametree.analysis.limits import Progress
from gametree.analysis.merged import default_merge, merge_tree
from gametree.analysis.search import Equal, Method, alpha_beta
from gametree.analysis.solve import solve
from gametree.analysis.trace import Trace
from gametree.analysis.tree import TreeNode, build_tree, default_tree
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.slides import slides
from gametree.drawing.model import results, steps, trees
from gametree.drawing.model.results import IsBest, Scale, Values
from gametree.drawing.model.trees import TreeDiagram
from gametree.errors import InputError, UnequalError, note, option
from gametree.game import CHANCE, AnyGame, Estimate, Position
from gametree.values import Value, average


class Request(NamedTuple):
    """With `equal`, nodes show what alpha-beta proves under that convention, not ratings."""

    plies: int | None
    symmetry: bool
    merge: bool
    ratings: Literal["all", "leaves", "none"]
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
    if request.equal or game.scored:  # the captions need them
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
            if game.scored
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
    if request.estimate:
        _check_estimates(game, diagram, request.estimate, symmetry)
    if "names" in request.show:
        diagram = trees.with_names(diagram)
    return (trees.with_moves if "moves" in request.show else trees.with_moves_under_text)(diagram)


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


def _note_unequal_copies(game: AnyGame, root: Position) -> None:
    try:
        game.require_equality(root, by_class=True)
    except UnequalError as doubt:  # the tree is right, but its copies are not pruned
        note(doubt.template)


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
        if not scale.game.scored:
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
        values = _merged_values(game, diagram, request)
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


def _merged_values(game: AnyGame, diagram: TreeDiagram, request: Request) -> Values:
    """Searched or estimated where the drawing stops, and backed up along the arrows."""
    method = Method(plies=0, estimate=request.estimate) if request.estimate else Method()
    values: dict[TreeNode, Value] = {}
    for key in reversed(list(diagram.nodes)):
        below, chooser = [values[child] for child in key.children], game.to_move(key.position)
        if not below:
            values[key] = alpha_beta(game, key.position, method).value
        elif chooser == CHANCE:
            values[key] = average(game.chances(key.position), below)
        else:
            values[key] = max(below) if chooser == 1 else min(below)
    return values
