"""The trees that a search is tried on, and smaller ones like a tree on which it failed."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import chain, cycle, islice, permutations, product
from random import Random
from typing import Any

Nested = Any  # a leaf's number, or a list of children

_MOST_PLIES = 6  # a cut may come from four plies above it, and from either player
_TREES_OF_EACH_DEPTH = 40
_WIDEST, _DEEPEST = 101, 25  # just past the limits that somebody might choose
# Each keeps the order of small whole numbers, so a right search reads the same leaves.
_SCALES: tuple[Callable[[int], float], ...] = (
    lambda leaf: leaf * 1e298,  # beyond any number that stands in for infinity
    lambda leaf: leaf / 8,
    lambda leaf: leaf * 1e-300,  # closer than any fixed margin
    lambda leaf: 1 + leaf * 2**-52,  # as close as floats can be
)
_MOST_REARRANGED, _LARGEST_REARRANGED = 1_500, 8  # trees, and nodes
_POWERS = (*range(2, 21), 40, 80, 160, 300)  # of ten, for the leaves of the tree that is shown


def seeded_trees(with_equal_leaves: bool) -> list[Nested]:
    """Make the ordinary trees to try, from small to large. They are always the same."""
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


def extreme_trees(ordinary: list[Nested]) -> Iterator[Nested]:
    """Some of these trees with huge, fractional or close leaves; then wide and deep trees."""
    middling = [tree for tree in ordinary if 6 <= size(tree) <= 20]
    for tree, scale in zip(middling, cycle(_SCALES)):
        yield _filled(tree, map(scale, _leaves(tree)))
    for row in ([*range(_WIDEST)], [*range(_WIDEST, 0, -1)]):
        yield from (row, [row])  # for MAX, and for MIN
    deep: Nested = 7
    for _ in range(_DEEPEST):
        deep = [deep]
    yield deep


def size(tree: Nested) -> int:
    """The number of nodes."""
    return 1 + sum(map(size, tree)) if isinstance(tree, list) else 1


def shrunk(tree: Nested, fails: Callable[[Nested], bool]) -> Nested:
    """Make a failing tree as small as it can be while it still `fails`, with plain numbers."""
    while True:
        parts = sorted((each for each in _smaller(tree) if isinstance(each, list)), key=size)
        smaller = chain(parts, islice(_rearranged(tree), _MOST_REARRANGED))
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


def _rearranged(tree: Nested) -> Iterator[Nested]:
    """The smaller shapes, with some of the tree's leaves in any order.

    They come negated too, as the other player may show the same mistake a ply sooner.
    """
    leaves, nodes = _leaves(tree), size(tree)
    for shape in chain.from_iterable(map(_rows, range(1, min(nodes, _LARGEST_REARRANGED)))):
        places = len(_leaves(shape))
        if (places, size(shape)) < (len(leaves), nodes):
            for values, sign in product(islice(permutations(leaves, places), 24), (1, -1)):
                yield _filled(shape, (sign * value for value in values))


def _rows(nodes: int) -> Iterator[list[Nested]]:
    """Every list of children that has this many nodes in all. Its leaves are 0."""
    if not nodes:
        yield []
    for in_first in range(nodes):
        for first, rest in product(_rows(in_first), _rows(nodes - 1 - in_first)):
            yield [first or 0, *rest]


def _below(tree: Nested) -> Iterator[Nested]:
    """Every node but the root, in reading order."""
    for child in tree if isinstance(tree, list) else []:
        yield child
        yield from _below(child)


def _renumbered(tree: Nested) -> Iterator[Nested]:
    """The tree with evenly spaced leaves in the same order of size, the plainest first.

    Tens come first, so that "leaf 3" cannot be taken for a leaf that is worth 3.
    """
    leaves = _leaves(tree)
    ranks = {value: rank for rank, value in enumerate(sorted(set(leaves)))}
    steps = [Fraction(10) ** power for power in (1, 0, -1, *_POWERS, *(-each for each in _POWERS))]
    for middle, step in product((0, 1), steps):
        for least in range(1, -len(ranks) - 1, -1):  # all above the middle, then ever more below
            values = (middle + (least + ranks[leaf]) * step for leaf in leaves)
            yield _filled(tree, map(float, values))


def _leaves(tree: Nested) -> list[Any]:
    return [node for node in _below(tree) if not isinstance(node, list)]


def _filled(tree: Nested, values: Iterator[float]) -> Nested:
    """The tree with these values for its leaves."""
    return [_filled(child, values) for child in tree] if isinstance(tree, list) else next(values)
