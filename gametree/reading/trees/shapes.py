"""A tree's shape: the number of children on each level, from the root."""

import re
from collections.abc import Sequence
from math import prod

from gametree.errors import InputError, LimitError, option, wrong_type
from gametree.game import counted
from gametree.reading.trees.nodes import MAX_DEPTH, TypedNode
from gametree.tasks.options import Shape

_MOST_NODES = 1_000_000


def read_shape(shape: Shape) -> list[int]:
    """Read a shape such as "2,3,2"."""
    if not re.fullmatch(
        r"[\s\[(]*[1-9][0-9]{0,6}([\s,;x×*]+[1-9][0-9]{0,6})*[\s,\])]*", str(shape)
    ):
        raise wrong_type(option("shape"), shape, "the children on each level, like 2,2,2")
    levels = [int(each) for each in re.findall("[0-9]+", str(shape))]
    if len(levels) > MAX_DEPTH or sum(prod(levels[:n]) for n in range(len(levels))) > _MOST_NODES:
        raise LimitError(
            f"A shape has at most {MAX_DEPTH} levels and {_MOST_NODES:,} parents. Try fewer."
        )
    return levels


def dealt(flat: TypedNode, levels: Sequence[int]) -> TypedNode:
    """Deal the children of `flat` out as the leaves of a tree of that shape."""
    if flat.labels or flat.chances or any(child.children for child in flat.children):
        raise InputError(
            f"{option('shape')} takes one flat list of leaves, like [3,5,2,9], but this tree has "
            "a form of its own. Leave one of the two out."
        )
    if len(flat.children) != prod(levels):
        raise InputError(
            f"The list does not fit {option('shape', ','.join(map(str, levels)))}: that shape has "
            f"{counted(prod(levels), 'leaf', 'leaves')}, not {len(flat.children):,}. "
            "Change the list or the shape."
        )
    row = flat.children
    for size in reversed(levels[1:]):
        row = tuple(TypedNode(row[start : start + size]) for start in range(0, len(row), size))
    return flat._replace(children=row)
