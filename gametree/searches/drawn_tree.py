"""The part of a game's tree that a figure shows, and the estimates where it stops."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from math import isclose

from gametree.analysis import limits
from gametree.analysis.merged import merge_tree
from gametree.analysis.strategy import branches_of_strategy
from gametree.analysis.tree import Tree, TreeNode, branches, grow_tree
from gametree.analysis.ways import Ways
from gametree.common.values import number_text
from gametree.errors import InputError, LimitError, about, option, quoted
from gametree.game import Estimate, Position, note_if_unequal
from gametree.tasks.needs import has_payoffs
from gametree.tasks.task import Task


def tree_to_draw(task: Task) -> Tree:
    """As deep as was asked. By default whole if typed, small or a strategy, and else two plies.

    A game with payoffs is whole too: they are all at the bottom, so the top alone says little.
    """
    game, root, options = task.game, task.root, task.options
    grow: Callable[..., Tree] = grow_tree
    if options.merge:
        grow = partial(merge_tree, with_turn=options.has_turns)
    elif options.symmetry:
        note_if_unequal(game, root, by_class=True)
    grow = partial(grow, opened=opened_nodes(task))
    has_strategy = options.strategy is not None
    if has_strategy and game.kind.values == "ratings" and not (options.searching or task.estimate):
        grow = partial(grow, below=branches_of_strategy(task))
    if options.plies is not None or game.kind.typed or has_payoffs(game.kind) or has_strategy:
        return grow(game, root, options.horizon, options.symmetry)
    try:
        return grow(game, root, None, options.symmetry, limits.SMALL_TREE)
    except LimitError:
        return grow(game, root, 2, options.symmetry)


def opened_nodes(task: Task) -> set[TreeNode]:
    """The nodes that the caller opens, and all on the ways to them, in a tree of their own."""
    if not task.options.open:
        return set()
    plies = None if task.game.kind.typed else 0  # a name may be anywhere in a typed tree
    tree = grow_tree(task.game, task.root, plies, task.options.symmetry, limits.PAYOFF_NODES)
    ways = Ways(tree, grows=True)
    with about("open"):
        return {node for text in task.options.open for node in ways.end_of(ways.find(text)).path()}


def with_estimate(tree: Tree, task: Task) -> Task:
    """The task, set to show the estimates that the caller named or typed where the tree stops."""
    game, options, estimate = task.game, task.options, task.estimate
    typed = (game.given_estimate(node.position) for node in tree.horizon)
    if options.horizon is not None and any(each is not None for each in typed):
        estimate = estimate or game.estimate
    if estimate and tree.horizon and not tree.has_plies:
        raise InputError(
            "Here a position is reached on different plies, so it has no single estimate. "
            f"Leave out {option('merge', True)}."
        )
    on_every_ply = options.deepen or options.order == "best"
    if tree.symmetry and (estimate or (on_every_ply and game.kind.estimate)):
        _require_equal_copies(tree, estimate or game.estimate, on_every_ply)
    if (estimate or "negamax" in options.show) and options.ratings == "none":
        options = replace(options, ratings="all")
    return task._replace(options=options, estimate=estimate)


def _require_equal_copies(tree: Tree, estimate: Estimate, on_every_ply: bool) -> None:
    """Refuse to let one node stand for copies whose estimates differ.

    It walks the tree that is not pruned, as a game need not be able to list a position's copies.
    """
    game, positions = tree.game, [tree.root.position]
    depth = max(node.ply for node in tree.nodes)
    for ply in range(1, depth + 1):
        children = (child for each in positions for child, _ in branches(game, each))
        positions = [each for each in dict.fromkeys(children) if game.outcome(each) is None]
        work, remedy = "compare the estimates of copies", limits.draw_less(game, True)
        limits.require_within(len(positions), limits.COPIES, "positions on a ply", work, remedy)
        firsts: dict[Hashable, Position] = {}
        for copy in positions if on_every_ply or ply == depth else []:
            first = firsts.setdefault(game.canonical(copy), copy)
            if first is not copy and not isclose(estimate(first), estimate(copy), abs_tol=1e-12):
                one, other = (
                    f"{number_text(estimate(each))} for {quoted(game.format(each))}"
                    for each in (first, copy)
                )
                raise InputError(
                    f"The estimate is {one} but {other}, which is a copy of it, so one cannot "
                    f"stand for the other. Leave out {option('symmetry', True)}."
                )
