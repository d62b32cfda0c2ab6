"""Game trees: rate them, count them, search them and draw them."""

from typing import TYPE_CHECKING

from gametree.analysis.count import Counts
from gametree.analysis.rating_rules import Rule
from gametree.analysis.search import Search
from gametree.analysis.solve import Solution
from gametree.api import count, draw, search, solve
from gametree.errors import GameTreeError, GameTreeWarning
from gametree.game import Game, Picture, Size
from gametree.games import load_game

if TYPE_CHECKING:
    from gametree.drawing.figure import Figure
else:

    def __getattr__(name: str) -> type:
        """Drawing loads Graphviz and the fonts, which a program that only rates can do without."""
        if name != "Figure":
            raise AttributeError(f"module 'gametree' has no attribute {name!r}")
        from gametree.drawing.figure import Figure

        return Figure


__all__ = [
    "Counts",
    "Figure",
    "Game",
    "GameTreeError",
    "GameTreeWarning",
    "Picture",
    "Rule",
    "Search",
    "Size",
    "Solution",
    "count",
    "draw",
    "load_game",
    "search",
    "solve",
]
