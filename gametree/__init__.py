"""Game trees: rate them, count them, search them and draw them."""

TYPE_CHECKING = False  # type checkers take this as true, and `typing` is slow to load

if TYPE_CHECKING:
    from gametree.analysis.count import Counts
    from gametree.analysis.rating_rules import Rule
    from gametree.analysis.solve import Solution
    from gametree.analysis.strategic_form import Equilibrium, StrategicForm
    from gametree.api import compare, count, draw, equilibria, search, solve, watch, worksheet
    from gametree.comparing.comparison import Comparison
    from gametree.comparing.watching import WatchedGame
    from gametree.drawing.figure import Figure
    from gametree.drawing.frames import Frames
    from gametree.errors import GameTreeError, GameTreeWarning
    from gametree.game import CHANCE, Game, Picture, Size
    from gametree.games import load_game
    from gametree.searches.found import Depth, MoveTally, Search, Step, TieResult
    from gametree.worksheets import Worksheet
    from gametree.worksheets.exercises import Answer
else:
    # Loaded on first use, so that the command is ready for Ctrl-C before anything slow is.
    _HOMES = {
        "Counts": "analysis.count",
        **dict.fromkeys(["Equilibrium", "StrategicForm"], "analysis.strategic_form"),
        "Rule": "analysis.rating_rules",
        **dict.fromkeys(["Depth", "MoveTally", "Search", "Step", "TieResult"], "searches.found"),
        "Solution": "analysis.solve",
        **dict.fromkeys(["count", "draw", "equilibria", "search", "solve", "worksheet"], "api"),
        **dict.fromkeys(["compare", "watch"], "api"),
        "Comparison": "comparing.comparison",
        "WatchedGame": "comparing.watching",
        "Worksheet": "worksheets",
        "Answer": "worksheets.exercises",
        "Frames": "drawing.frames",
        "Figure": "drawing.figure",
        **dict.fromkeys(["GameTreeError", "GameTreeWarning"], "errors"),
        **dict.fromkeys(["CHANCE", "Game", "Picture", "Size"], "game"),
        "load_game": "games",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'gametree' has no attribute {name!r}")
        globals()[name] = getattr(__import__(f"gametree.{_HOMES[name]}", fromlist=[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "CHANCE",
    "Answer",
    "Comparison",
    "Counts",
    "Depth",
    "Equilibrium",
    "Figure",
    "Frames",
    "Game",
    "GameTreeError",
    "GameTreeWarning",
    "MoveTally",
    "Picture",
    "Rule",
    "Search",
    "Size",
    "Solution",
    "Step",
    "StrategicForm",
    "TieResult",
    "WatchedGame",
    "Worksheet",
    "compare",
    "count",
    "draw",
    "equilibria",
    "load_game",
    "search",
    "solve",
    "watch",
    "worksheet",
]
