"""The part of a game's tree that a figure shows, and the estimates where it stops."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gametree.analysis.limits import SMALL_TREE
from gametree.analysis.merged import merge_tree
from gametree.analysis.tree import Tree, grow_tree
from gametree.errors import InputError, LimitError, note, option
from gametree.game import Estimate, counted, note_if_unequal
from gametree.tasks.task import Task


def tree_to_draw(task: Task) -> Tree:
    """As deep as was asked. By default the whole tree if it is small, and otherwise two plies."""
    game, root, options = task.game, task.root, task.options
    grow: Callable[..., Tree] = grow_tree
    if options.merge:
        grow = partial(merge_tree, with_turn=options.has_turns)
    elif options.symmetry:
        note_if_unequal(game, root, by_class=True)
    if options.plies is not None:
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


def with_estimate(tree: Tree, task: Task) -> Task:
    """The task, set to show the estimates that the caller named or typed where the tree stops."""
    game, options, estimate = task.game, task.options, task.estimate
    typed = (game.given_estimate(node.position) for node in tree.horizon)
    if options.horizon is not None and any(each is not None for each in typed):
        estimate = estimate or game.estimate
    check_estimates(tree, estimate)
    if estimate and options.ratings == "none":
        options = replace(options, ratings="all")
    return task._replace(options=options, estimate=estimate)


def check_estimates(tree: Tree, estimate: Estimate | None) -> None:
    """Make sure that where one node stands for several, their estimates would agree."""
    if not (estimate and tree.horizon):
        return
    if not tree.has_plies:
        raise InputError(
            "Here a position is reached on different plies, so it has no single estimate. "
            f"Leave out {option('merge', True)}."
        )
    copies = (tree.game.images(node.position)[:8] for node in tree.horizon)
    if tree.symmetry and any(len({*map(estimate, each)}) > 1 for each in copies):
        note(
            f"The estimate differs between copies of a position, so {option('symmetry', True)} "
            "may change the values."
        )
