"""One figure from rules to file: tree, search, record, diagram, layout. `gametree.draw` is this."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol

from gametree.analysis.limits import SMALL_TREE
from gametree.analysis.merged import merge_tree
from gametree.analysis.record import Record
from gametree.analysis.search import searched
from gametree.analysis.tree import Tree, grow_tree
from gametree.analysis.upwards import evaluated
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.slides import slides
from gametree.drawing.views import alpha_beta, trees, upwards
from gametree.drawing.views.steps import Frame, require_few
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import style_of
from gametree.errors import InputError, LimitError, note, option
from gametree.game import Estimate, note_if_unequal
from gametree.options import Options
from gametree.task import Task


class View(Protocol):
    """A module of `views/`, for one search."""

    def whole(self, diagram: TreeDiagram, record: Record, options: Options) -> TreeDiagram: ...
    def frames(self, diagram: TreeDiagram, record: Record, options: Options) -> Iterable[Frame]: ...


def draw(task: Task) -> Figure | Frames:
    if task.estimate and task.options.ratings == "none":
        task = task._replace(options=replace(task.options, ratings="all"))
    options, title, tree = task.options, task.game.title, _tree(task)
    diagram = _bare_diagram(tree, task)
    view, record = _search(tree, diagram, task)
    if options.steps and record:
        frames = [*view.frames(_with_legend(diagram, record, options), record, options)]
        return Frames(
            tuple(
                Figure(placed, title, caption, replace(frame, footer=caption))
                for placed, (frame, caption) in zip(slides(frames, fit_file), frames, strict=True)
            )
        )
    diagram = view.whole(diagram, record, options) if record else diagram
    diagram = _with_legend(diagram, record, options)
    return Figure(fit_file(diagram), title, text_alternative(title, diagram), diagram)


def _search(tree: Tree, diagram: TreeDiagram, task: Task) -> tuple[View, Record | None]:
    """The search that the options ask for, if any, and its view."""
    _, _, options, estimate, progress = task
    if options.searching:
        return alpha_beta, searched(tree, options.equal, estimate, progress)
    if options.steps:  # before the rating, which can take long
        require_few(1 + len(upwards.to_work_out(diagram, options)), tree)
    elif options.ratings == "none" and "line" not in options.show:
        return upwards, None
    return upwards, evaluated(tree, estimate, progress)


def _tree(task: Task) -> Tree:
    """As deep as was asked. By default the whole tree if it is small, and otherwise two plies."""
    game, root, options = task[:3]
    grow: Callable[..., Tree] = merge_tree if options.merge else grow_tree
    if options.symmetry and not options.merge:
        note_if_unequal(game, root, by_class=True)
    if options.plies is not None:
        return grow(game, root, options.plies, options.symmetry)
    try:
        return grow(game, root, None, options.symmetry, SMALL_TREE)
    except LimitError:
        return grow(game, root, 2, options.symmetry)


def _bare_diagram(tree: Tree, task: Task) -> TreeDiagram:
    """The nodes to draw, with their names and moves."""
    options, diagram = task.options, trees.tree_diagram(tree)
    if task.estimate:
        _check_estimates(tree, diagram, task.estimate)
    # Captions speak of nodes by name, unless they only rate boards.
    needs_names = options.steps and (options.searching or tree.game.kind.values != "ratings")
    if needs_names or "names" in options.show:
        diagram = trees.with_names(diagram)
    if "moves" in options.show:
        return trees.with_moves(diagram)
    return trees.with_moves_under_text(diagram, tree.game)


def _with_legend(diagram: TreeDiagram, record: Record | None, options: Options) -> TreeDiagram:
    diagram = diagram.with_footer(style_of(record).on_numbers if record else "")
    return diagram.with_footer("×n: the branch stands for n moves." * options.symmetry)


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
