"""An entry of the catalogue: a figure in each layout that the site needs."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import fit_width
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.model.trees import TreeDiagram

DESKTOP, PHONE = 688, 358  # the width of Material's column, in pixels
_LEAST_BOARD = {DESKTOP: 46, PHONE: 32}


@dataclass(frozen=True)
class Exhibit:
    """`name` is a permanent address. Without `narrow`, the page shows a PNG for each theme."""

    name: str
    caption: str
    figure: Figure
    narrow: Placed | None
    explore: str | None = None  # the explorer's query, for figures of tic-tac-toe


def exhibit(
    name: str,
    title: str,
    caption: str,
    alt: str,
    place: Callable[[int], Placed],
    explore: str | None = None,
) -> Exhibit:
    """`place` is given the width to fit."""
    return Exhibit(name, caption, Figure(place(DESKTOP), title, alt), place(PHONE), explore)


def tree_exhibit(
    name: str, title: str, caption: str, alt: str, diagram: TreeDiagram, explore: str | None = None
) -> Exhibit:
    if explore:
        diagram = diagram.with_nodes(
            lambda at, node: replace(node, route="".join(str(each.move) for each in at.path()[1:]))
        )
    wide, narrow = (fit_width(diagram, width, least) for width, least in _LEAST_BOARD.items())
    return Exhibit(name, caption, Figure(wide, title, alt, diagram), narrow, explore)
