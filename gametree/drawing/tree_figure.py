"""One figure from rules to file: tree, search, record, diagram, layout. `gametree.draw` is this."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Protocol

from gametree.analysis.deepening import deepened
from gametree.analysis.impartial import classified
from gametree.analysis.induction import HiddenMoveError, induced
from gametree.analysis.limits import SMALL_TREE
from gametree.analysis.merged import merge_tree
from gametree.analysis.monte_carlo import MonteCarlo
from gametree.analysis.playouts import grown, round_by_round
from gametree.analysis.record import Record
from gametree.analysis.report import settings_of
from gametree.analysis.search import in_order_tried, ranking_for, searched
from gametree.analysis.tree import Tree, grow_tree
from gametree.analysis.upwards import evaluated
from gametree.common.values import UnknownLeafError
from gametree.common.words import said, speaking
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.slides import in_common_places, in_places_of, under_captions
from gametree.drawing.mathematics import on_one_level
from gametree.drawing.views import alpha_beta, deepening, monte_carlo, trees, upwards
from gametree.drawing.views.impartial import turnless_diagram
from gametree.drawing.views.looks import as_chosen
from gametree.drawing.views.payoffs import payoff_diagram
from gametree.drawing.views.steps import Frame, require_few
from gametree.drawing.views.trees import TreeDiagram
from gametree.errors import InputError, LimitError, note, option
from gametree.game import Estimate, counted, note_if_unequal
from gametree.languages import voice_of
from gametree.tasks.options import Options
from gametree.tasks.task import Task

_RATED = Options("draw", ratings="all")


class View(Protocol):
    """A module of `views/`, for one search."""

    def whole(self, diagram: TreeDiagram, record: Record, options: Options) -> TreeDiagram: ...
    def frames(self, diagram: TreeDiagram, record: Record, options: Options) -> Iterable[Frame]: ...


def draw(task: Task) -> Figure | Frames:
    with speaking(voice_of(task.options)):
        return _draw(task)


def _draw(task: Task) -> Figure | Frames:
    if task.options.playouts:
        return _monte_carlo(task, task.options.playouts)
    tree = _tree(task)
    if task.options.deepen:
        return _deepening(tree, task)
    task = _with_estimate(tree, task)
    game, root, options, estimate, _ = task
    ranking = None
    if options.order == "best":
        ranking = estimate or ranking_for(game, root)
        tree = in_order_tried(tree, estimate, ranking)
    diagram = _bare_diagram(tree, task)
    if options.ratings == "blank":
        return _question(tree, diagram, task, ranking)
    return _shown(tree, diagram, *_search(tree, diagram, task, ranking), options)


def _monte_carlo(task: Task, playouts: int) -> Figure | Frames:
    """This search grows its own tree."""
    game, root, options, _, progress = task
    search = MonteCarlo(game, root, options.seed, options.explore)
    if options.steps:
        record = round_by_round(search, playouts)
    else:
        search.run(playouts, progress)
        record = grown(search, options.plies)
    return _shown(record.tree, _bare_diagram(record.tree, task), monte_carlo, record, options)


def _deepening(tree: Tree, task: Task) -> Frames:
    options, settings = task.options, settings_of(task)._replace(symmetry=tree.symmetry)
    records = deepened(tree, settings, task.progress)
    diagram = _bare_diagram(tree, task._replace(estimate=settings.estimate))
    return _frames(deepening.frames(diagram, records, options), records[-1], options)


def _shown(
    tree: Tree, diagram: TreeDiagram, view: View, record: Record | None, options: Options
) -> Figure | Frames:
    if options.steps and record:
        return _frames(view.frames(diagram, record, options), record, options)
    diagram = as_chosen(
        view.whole(diagram, record, options) if record else diagram, record, options
    )
    title = said(tree.game.title)
    return Figure(fit_file(diagram), title, text_alternative(title, diagram), diagram, tree)


def _frames(frames: Iterable[Frame], record: Record, options: Options) -> Frames:
    diagrams, captions = zip(*frames, strict=True)
    diagrams = tuple(as_chosen(each, record, options) for each in diagrams)
    bare, title = in_common_places(diagrams, fit_file), said(record.tree.game.title)
    parts = zip(under_captions(bare, captions), diagrams, captions, bare, strict=True)
    return Frames(
        tuple(
            Figure(placed, title, on_one_level(caption), diagram, None, caption, uncaptioned)
            for placed, diagram, caption, uncaptioned in parts
        )
    )


def _search(
    tree: Tree, diagram: TreeDiagram, task: Task, ranking: Estimate | None = None
) -> tuple[View, Record | None]:
    """The search that the options ask for, if any, and its view."""
    _, _, options, estimate, progress = task
    if options.searching:
        return alpha_beta, searched(tree, options.equal, estimate, progress, ranking)
    if options.steps:  # before the rating, which can take long
        require_few(1 + len(upwards.to_work_out(diagram, options)), tree)
    elif options.ratings == "none" and "line" not in options.show:
        return upwards, None
    if diagram.has_dots:
        return upwards, induced(tree)
    if not options.has_turns:
        return upwards, classified(tree, options.ratings, progress)
    return upwards, evaluated(tree, estimate, progress)


def _question(tree: Tree, diagram: TreeDiagram, task: Task, ranking: Estimate | None) -> Figure:
    """In the places of its answer, if it has one: a bare shape or a hidden move has none."""
    options, title = replace(task.options, ratings="all"), said(task.game.title)
    to_give = any(not key.children and node.value is None for key, node in diagram.nodes.items())
    given = _search(tree, diagram, task._replace(options=_RATED))[1] if to_give else None
    asked = upwards.question(diagram, given)
    asked = alpha_beta.with_rule(asked, options.equal) if options.searching else asked
    answer = asked = as_chosen(asked, given, options)
    try:
        view, record = _search(tree, diagram, task._replace(options=options), ranking)
        answer = (
            as_chosen(view.whole(diagram, record, options), record, options) if record else asked
        )
    except (UnknownLeafError, HiddenMoveError):
        pass
    return Figure(in_places_of(answer, asked), title, text_alternative(title, asked), asked, tree)


def _tree(task: Task) -> Tree:
    """As deep as was asked. By default the whole tree if it is small, and otherwise two plies."""
    game, root, options = task[:3]
    grow: Callable[..., Tree] = grow_tree
    if options.merge:
        grow = partial(merge_tree, with_turn=options.has_turns)
    elif options.symmetry:
        note_if_unequal(game, root, by_class=True)
    if options.plies is not None or game.kind.values == "payoffs":
        return grow(game, root, options.horizon, options.symmetry)
    try:
        return grow(game, root, None, options.symmetry, SMALL_TREE)
    except LimitError:
        tree = grow(game, root, 2, options.symmetry)
    if (depth := game.outline(root).depth) > 2:
        note(
            f"The tree has more than {counted(SMALL_TREE, 'node')}, so only 2 of its {depth} plies "
            f"are drawn. For the whole of it, use {option('plies', 'all')}."
        )
    return tree


def _with_estimate(tree: Tree, task: Task) -> Task:
    """A typed tree that is cut short on purpose uses the estimates typed there. Any are shown."""
    game, _, options, estimate, _ = task
    stops = (node.position for node in tree.nodes if not node.children)
    if options.horizon is not None and any(game.given_estimate(p) is not None for p in stops):
        estimate = estimate or game.estimate
    if estimate and options.ratings == "none":
        options = replace(options, ratings="all")
    return task._replace(options=options, estimate=estimate)


def _bare_diagram(tree: Tree, task: Task) -> TreeDiagram:
    """The nodes to draw, with their names and moves."""
    options = task.options
    if tree.game.kind.values == "payoffs":
        diagram = payoff_diagram(tree, has_turns="turns" not in options.hide)
    elif options.has_turns:
        diagram = trees.tree_diagram(tree, has_turns="turns" not in options.hide)
    else:
        diagram = turnless_diagram(tree)
    if task.estimate:
        _check_estimates(tree, diagram, task.estimate)
    # Captions speak of nodes by name, unless they only rate boards.
    kind = tree.game.kind
    needs_names = options.steps and (options.searching or kind.values == "points")
    needs_names = needs_names or (options.deepen and kind.typed)
    if needs_names or "names" in options.show:
        diagram = trees.with_names(diagram)
    if "moves" in options.show:
        return trees.with_moves(diagram)
    return trees.with_moves_under_text(diagram, tree.game)


def _check_estimates(tree: Tree, diagram: TreeDiagram, estimate: Estimate) -> None:
    """One node may stand for several only if their estimates would agree."""
    horizon = [key.position for key, node in diagram.nodes.items() if node.goes_on]
    if horizon and tree.merged and not diagram.ply_labels:
        raise InputError(
            "Here a position is reached on different plies, so it has no single estimate. "
            f"Leave out {option('merge', True)}."
        )
    copies = (tree.game.images(each)[:8] for each in horizon)
    if tree.symmetry and any(len({*map(estimate, each)}) > 1 for each in copies):
        note(
            f"The estimate differs between copies of a position, so {option('symmetry', True)} "
            "may change the values."
        )
