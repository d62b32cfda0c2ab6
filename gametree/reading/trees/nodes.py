"""The nodes of a typed tree."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gametree.common.values import Value

MAX_DEPTH = 100
MAX_NAME = 100
# Such as $a_{12}$, whose brackets are not the tree's. Prices, as in [$5:1, $7:2], do not fit.
FORMULA = r"\$[^$\s,:\\_^]*+[\\_^][^$\n]{0,100}+\$(?![0-9])"


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a node was typed. All are equal, so that layout never makes two trees differ."""

    text: str = field(compare=False, repr=False)
    offset: int = field(compare=False, repr=False)


class TypedNode(NamedTuple):
    """One checked node of a typed tree, with all that is below it.

    A leaf has a `value`, a `text` or `payoffs`. A parent's `value` is an estimate.
    """

    children: tuple["TypedNode", ...] = ()
    value: Value | None = None
    kind: int | None = None  # who chooses here, if the text says so
    name: str = ""
    labels: tuple[str, ...] = ()  # of the moves to the children, if any has one
    chances: tuple[Fraction, ...] = ()
    odds: tuple[str, ...] = ()  # the chances as they were typed, if they were
    text: str = ""
    payoffs: tuple[Value, ...] = ()
    information_set: str = ""
    origin: Origin = Origin("", 0)
