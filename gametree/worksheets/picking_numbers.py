"""Letting a seed pick number trees that are equally hard, yet have different answers."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.analysis.search import alpha_beta_record
from gametree.analysis.tree import grow_tree
from gametree.analysis.upwards import minimax
from gametree.errors import InputError, option
from gametree.game import Position
from gametree.games.numbers import Subtree, dealt
from gametree.reading.trees.nodes import TypedNode
from gametree.tasks.task import Task
from gametree.worksheets import page
from gametree.worksheets.number_sheets import cut_leaves

_USUAL_SHAPE = (3, 2, 2)
_SAMPLE = 200
_TRIES_FOR_NEW_CUTS = 40


class _Pick(NamedTuple):
    leaves: list[int]
    value: int
    cut_leaves: tuple[int, ...]
    cuts: int
    best_moves: int


def seeded_trees(task: Task) -> list[Position]:
    """Pick so many number trees, no two of the same value.

    The leaves add up to an odd number on a minimax sheet and an even one on an alpha-beta sheet, so
    that neither can give the other away.
    """
    game, options, kind = task.game, task.options, task.options.kind
    levels = page.seeded_shape(task, _USUAL_SHAPE)

    def position(leaves: list[int]) -> Position:
        flat = TypedNode(tuple(TypedNode(value=leaf) for leaf in leaves))
        return Subtree(dealt(flat, levels), player=game.to_move(task.root))

    def trees(random: Random) -> Iterator[_Pick]:
        size = math.prod(levels)
        while True:
            if options.distinct:
                leaves = random.sample(range(1, max(20, 2 * size) + 1), size)
            else:
                leaves = [random.randint(1, max(15, size)) for _ in range(size)]
            tree = grow_tree(game, position(leaves))
            record: AnyRecord = (
                minimax(tree) if kind == "minimax" else alpha_beta_record(tree, options.equal)
            )
            cuts, root = sum(each.kind == "cut" for each in record.events), record.at_root
            yield _Pick(leaves, root.value, tuple(cut_leaves(record)), cuts, len(root.best))

    # Not from the seed, so that a resit is as hard as the exam.
    sample = islice(trees(Random(0)), _SAMPLE)
    wanted = _usual_cuts([*sample]) if kind == "alpha-beta" else (0, 0)
    alike = (
        tree
        for tree in trees(Random(f"{kind} {options.seed}"))
        if (len(tree.cut_leaves), tree.cuts) == wanted and tree.best_moves == 1
    )
    picked: dict[int, _Pick] = {}  # by value
    passed_over = 0
    while len(picked) < options.variants:
        tree = _with_new_value(next(alike), picked)
        same_cuts = wanted[0] and any(tree.cut_leaves == e.cut_leaves for e in picked.values())
        passed_over += bool(same_cuts)
        is_new_enough = not same_cuts or passed_over > _TRIES_FOR_NEW_CUTS
        if sum(tree.leaves) % 2 == (kind == "minimax") and is_new_enough:
            picked[tree.value] = tree
    return [position(tree.leaves) for tree in picked.values()]


def _usual_cuts(sample: list[_Pick]) -> tuple[int, int]:
    """The leaves cut and the cuts made: the commonest pair that takes a fair share of the tree."""
    pairs = Counter((len(t.cut_leaves), t.cuts) for t in sample if t.cuts and t.best_moves == 1)
    if not pairs:
        raise InputError(f"Alpha-beta cuts nothing in that shape. Try {option('shape', '3,2,2')}.")
    share = len(sample[0].leaves) / 4
    return max(
        pairs, key=lambda pair: (pairs[pair] > 4, pair[0] >= share, pair[1] > 1, pairs[pair])
    )


def _with_new_value(tree: _Pick, picked: dict[int, _Pick]) -> _Pick:
    """Add the same to every leaf until the value is a new one. That changes no cut."""
    extra = next(extra for extra in count() if tree.value + extra not in picked)
    return tree._replace(leaves=[leaf + extra for leaf in tree.leaves], value=tree.value + extra)
