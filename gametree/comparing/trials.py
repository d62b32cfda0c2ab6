"""The trees that a search is tried on, and smaller ones like a tree on which it failed."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import Any

Nested = Any  # a leaf's number, or a list of children

_MOST_PLIES = 6  # a cut may come from four plies above it, and from either player
_TREES_OF_EACH_DEPTH = 40


def seeded_trees(with_equal_leaves: bool) -> list[Nested]:
    """Make the trees to try, from small to large. They are always the same."""
    random, trees = Random(with_equal_leaves), []

    def shape(plies: int, is_root: bool = False) -> Nested:
        if plies == 0 or (not is_root and random.random() < 0.25):
            return 0
        return [shape(plies - 1) for _ in range(random.choice([1, 2, 2, 2, 3]))]

    for plies in range(1, _MOST_PLIES + 1):
        for _ in range(_TREES_OF_EACH_DEPTH):
            leaves = len(_leaves(bare := shape(plies, is_root=True)))
            if with_equal_leaves:
                values = random.choices(range(-1, 3), k=leaves)
            else:
                reach = max(9, leaves // 2)
                values = random.sample(range(-reach, reach + 1), leaves)
            trees.append(_filled(bare, iter(values)))
    return sorted(trees, key=size)


def size(tree: Nested) -> int:
    """The number of nodes."""
    return 1 + sum(map(size, tree)) if isinstance(tree, list) else 1


def shrunk(tree: Nested, fails: Callable[[Nested], bool]) -> Nested:
    """Make a failing tree as small as it can be while it still `fails`, with plain numbers."""
    while True:
        smaller = sorted((each for each in _smaller(tree) if isinstance(each, list)), key=size)
        if (found := next(filter(fails, smaller), None)) is None:
            return next(filter(fails, _renumbered(tree)), tree)
        tree = found


def _smaller(tree: Nested) -> Iterator[Nested]:
    """Each tree that has one branch fewer, or one node replaced by a node from below it."""
    if not isinstance(tree, list):
        return
    yield from _below(tree)
    for index, child in enumerate(tree):
        before, after = tree[:index], tree[index + 1 :]
        if before or after:
            yield before + after
        yield from ([*before, other, *after] for other in _smaller(child))


def _below(tree: Nested) -> Iterator[Nested]:
    """Every node but the root, in reading order."""
    for child in tree if isinstance(tree, list) else []:
        yield child
        yield from _below(child)


def _renumbered(tree: Nested) -> Iterator[Nested]:
    """The tree with other leaves in the same order of size: all above 0, then ever more below.

    They are tens, so that "leaf 3" cannot be taken for a leaf that is worth 3.
    """
    values = sorted(set(_leaves(tree)))
    for least in range(1, -len(values) - 1, -1):
        new = dict(zip(values, count(10 * least, 10), strict=False))
        yield _filled(tree, (new[leaf] for leaf in _leaves(tree)))


def _leaves(tree: Nested) -> list[int]:
    return [node for node in _below(tree) if not isinstance(node, list)]


def _filled(tree: Nested, values: Iterator[int]) -> Nested:
    """The tree with these values for its leaves."""
    return [_filled(child, values) for child in tree] if isinstance(tree, list) else next(values)
