"""An entry of the catalogue: a figure in each layout that the site needs."""

from collections.abc import Callable
from dataclasses import dataclass

from gametree.drawing.arrange import fit_width
from gametree.drawing.diagram import Diagram
from gametree.drawing.dot import tree_dot
from gametree.drawing.export import Figure
from gametree.drawing.svg import Drawing

DESKTOP, PHONE = 688, 358  # the width of Material's column, in pixels
_LEAST_BOARD = {DESKTOP: 46, PHONE: 32}


@dataclass(frozen=True)
class Exhibit:
    """`name` is a permanent address. Without `narrow`, the page shows a PNG for each theme."""

    name: str
    caption: str
    figure: Figure
    narrow: Drawing | None
    explore: str | None = None  # the explorer's query, for figures of tic-tac-toe


def exhibit(
    name: str,
    title: str,
    caption: str,
    alt: str,
    draw: Callable[[int], Drawing],
    explore: str | None = None,
) -> Exhibit:
    """`draw` is given the width to fit."""
    return Exhibit(name, caption, Figure(draw(DESKTOP), title, alt), draw(PHONE), explore)


def tree_exhibit(name: str, title: str, caption: str, alt: str, diagram: Diagram) -> Exhibit:
    explore = None
    if diagram.game.name == "tictactoe":
        explore = f"board={diagram.root.position}&symmetry={int(diagram.symmetry)}"
        for node, card in diagram.cards.items():
            card.route = "".join(str(each.move) for each in node.path()[1:])
    wide, narrow = (fit_width(diagram, width, least) for width, least in _LEAST_BOARD.items())
    figure = Figure(wide, title, alt, tree_dot(diagram.root, diagram.footer))
    return Exhibit(name, caption, figure, narrow, explore)
