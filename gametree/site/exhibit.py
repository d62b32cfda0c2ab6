"""An entry of the catalogue: a figure in each layout that the site needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from gametree.analysis.tree import TreeNode
from gametree.common.addresses import studio_link
from gametree.drawing.figure import Figure
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import DESKTOP, LEAST_BOARD, PHONE, fit_width
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.views.trees import TreeDiagram
from gametree.figures.tree_figure import draw
from gametree.setting_up import set_up
from gametree.site.exploring import ExplorerLinks, linked_tree
from gametree.tasks.task import Task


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
    """An exhibit that is not a tree, such as a chart. `place` lays it out for a given width."""
    return Exhibit(name, caption, Figure(place(DESKTOP), title, alt), place(PHONE), explore)


@dataclass(frozen=True)
class Drawing:
    """A tree as `draw` makes it, on its way to becoming an exhibit."""

    task: Task
    diagram: TreeDiagram
    edit: str  # the studio's link to the same options

    def with_nodes_set(self, keys: Iterable[TreeNode], **fields: Any) -> "Drawing":
        """Add a note or an outline to some nodes. It is still the tree that the studio draws."""
        return replace(self, diagram=self.diagram.with_nodes_set(keys, **fields))

    def by_hand(self, diagram: TreeDiagram) -> "Drawing":
        """Show a diagram that no options give, and so offer no link to the studio."""
        return replace(self, diagram=diagram, edit="")

    def exhibit(self, name: str, title: str, caption: str, alt: str, footer: str = "") -> Exhibit:
        """Lay the tree out for desktops and phones, linked to the explorer if that can show it.

        The caption takes the place of `draw`'s footer, so by default there is none.
        """
        game, options = self.task.game, self.task.options
        diagram, explore = replace(self.diagram, footer=footer), None
        if options.has_turns and not (game.kind.typed or options.playouts):
            diagram, explore = linked_tree(game, diagram, options.symmetry)
        wide, narrow = (fit_width(diagram, width, least) for width, least in LEAST_BOARD.items())
        figure = Figure(wide, title, alt, diagram)
        return Exhibit(name, caption, figure, narrow, explore, edit=self.edit)


def drawn(hide: str = "", **options: Any) -> Drawing:
    """Draw a tree from the options of `draw`. What a page must `hide`, the studio has room for."""
    task = set_up("draw", {**options, "hide": hide})
    figure = draw(task)
    assert isinstance(figure, Figure) and figure.diagram
    texts = {name: "true" if value is True else str(value) for name, value in options.items()}
    return Drawing(task, figure.diagram, studio_link(**texts))
