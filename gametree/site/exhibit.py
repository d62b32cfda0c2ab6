"""An entry of the catalogue: a figure in each layout that the site needs."""

from collections.abc import Callable
from dataclasses import dataclass

from gametree.drawing.figure import Figure
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import DESKTOP, LEAST_BOARD, PHONE, fit_width
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.views.trees import TreeDiagram
from gametree.game import AnyGame
from gametree.site.exploring import ExplorerLinks, linked_tree


@dataclass(frozen=True)
class Exhibit:
    """`name` is a permanent address. Without `narrow`, the page shows a picture for each theme."""

    name: str
    caption: str
    figure: Figure
    narrow: Placed | None
    explore: ExplorerLinks | None = None
    steps: Frames | None = None  # the page shows these, which end in the figure
    edit: str = ""  # its address in the studio

    @property
    def downloads(self) -> list[str]:
        return [kind for kind in ("svg", "png", "pdf", "dot") if kind in self.figure.kinds]


def exhibit(
    name: str,
    title: str,
    caption: str,
    alt: str,
    place: Callable[[int], Placed],
    explore: ExplorerLinks | None = None,
) -> Exhibit:
    """`place` is given the width to fit."""
    return Exhibit(name, caption, Figure(place(DESKTOP), title, alt), place(PHONE), explore)


def tree_exhibit(
    name: str,
    title: str,
    caption: str,
    alt: str,
    diagram: TreeDiagram,
    game: AnyGame | None = None,
    symmetry: bool = False,
) -> Exhibit:
    """Given its `game`, the tree links to itself in the explorer."""
    diagram, explore = linked_tree(game, diagram, symmetry) if game else (diagram, None)
    wide, narrow = (fit_width(diagram, width, least) for width, least in LEAST_BOARD.items())
    return Exhibit(name, caption, Figure(wide, title, alt, diagram), narrow, explore)
