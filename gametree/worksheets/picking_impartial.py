"""Letting a seed pick positions to label with N and P or Grundy numbers: all different problems."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from gametree.analysis.impartial import impartial_record
from gametree.analysis.merged import merge_tree
from gametree.analysis.tree import TreeNode
from gametree.errors import LimitError, option
from gametree.game import Position, counted
from gametree.tasks.task import Task
from gametree.worksheets import picking
from gametree.worksheets.exercises import Exercise


class _Problem(NamedTuple):
    position: Position
    answer: int | str
    positions: int
    nodes: int  # as a tree


def seeded_labellings(task: Task) -> list[Exercise]:
    """Pick so many problems, with mixed answers. If too few fit a page as trees, merge them all."""
    game, options, variants = task.game, task.options, task.options.variants
    random = Random(f"impartial {options.seed}")
    problems = _problems(task, random)
    random.shuffle(problems)
    most = 0
    for merge in [True] if options.merge else [False, True]:
        pages = _pages(task._replace(options=replace(options, merge=merge)), problems)
        picked = [*islice(pages, variants)]
        is_mixed = len({answer for answer, _ in picked}) > 1
        if len(picked) == variants and (is_mixed or variants == 1):
            random.shuffle(picked)  # or the answers would take turns
            return [exercise for _, exercise in picked]
        most = max(most, len(picked) if is_mixed else min(len(picked), 1))
    remedy = f"Use {option('variants', most)}" if most else "Give a position"
    raise LimitError(
        f"The seed found {counted(most, 'problem')} of {game.name} to fit the page, all different "
        f"and with mixed answers, not {variants}. {remedy}."
    )


def _pages(task: Task, problems: list[_Problem]) -> Iterator[tuple[int | str, Exercise]]:
    """The pages that fit, with their answers. Those take turns, and sizes stay near the first's."""

    def size(problem: _Problem) -> int:
        return problem.positions if task.options.merge else problem.nodes

    def with_answer(answer: int | str) -> Iterator[tuple[int | str, Exercise]]:
        for each in (each for each in nearest if each.answer == answer):
            if exercise := picking.exercise_if_it_fits(task._replace(root=each.position)):
                yield answer, exercise

    suitable = [
        each
        for each in problems
        if each.nodes >= picking.LEAST_NODES and size(each) <= picking.MOST_NODES
    ]
    nearest = sorted(suitable, key=lambda each: abs(size(each) - size(suitable[0])))
    queues = map(with_answer, dict.fromkeys(each.answer for each in nearest))
    return filter(None, chain.from_iterable(zip_longest(*queues)))


def _problems(task: Task, random: Random) -> list[_Problem]:
    """The small endings of random games. Those with trees of one shape are one problem."""
    game = task.game
    grow = partial(merge_tree, game, most_nodes=picking.MOST_NODES, with_turn=False)
    trees = picking.small_endings(picking.random_games(game, random), grow)
    shapes: dict[tuple[int, ...], int] = {}  # a number for each, by those of its children
    problems: dict[int, _Problem] = {}
    # Where there is a choice, the first player is to move, so that the code needs no turn.
    for tree in sorted(trees, key=lambda tree: game.to_move(tree.root.position)):
        shape, nodes = dict[TreeNode, int](), dict[TreeNode, int]()
        for node in reversed(tree.nodes):
            below = tuple(sorted(shape[child] for child in node.children))
            shape[node] = shapes.setdefault(below, len(shapes))
            nodes[node] = 1 + sum(nodes[child] for child in node.children)
        if shape[top := tree.root] not in problems:
            answer = impartial_record(tree, task.options.ratings).at_root.value
            problems[shape[top]] = _Problem(top.position, answer, len(tree.nodes), nodes[top])
    return [*problems.values()]
