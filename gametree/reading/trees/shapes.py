"""A tree's shape: the number of children on each level, from the root."""

import re
from math import prod

from gametree.errors import LimitError, option, wrong_type
from gametree.reading.trees.nodes import MAX_DEPTH
from gametree.tasks.options import Shape

_MOST_NODES = 1_000_000
_SHAPE = re.compile(r"[\s\[(]*[1-9][0-9]{0,6}([\s,;x×*]+[1-9][0-9]{0,6})*[\s,\])]*")


def read_shape(shape: Shape) -> list[int]:
    """Read a shape such as "2,3,2"."""
    if not _SHAPE.fullmatch(str(shape)):
        raise wrong_type(option("shape"), shape, "the children on each level, like 2,2,2")
    levels = [int(each) for each in re.findall("[0-9]+", str(shape))]
    if len(levels) > MAX_DEPTH or sum(prod(levels[:n]) for n in range(len(levels))) > _MOST_NODES:
        raise LimitError(
            f"A shape has at most {MAX_DEPTH} levels and {_MOST_NODES:,} parents. Try fewer."
        )
    return levels
