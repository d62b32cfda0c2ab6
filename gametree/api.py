"""The Python interface. Each function gives its arguments, by name, to be checked and set up.

The first argument is a game, a game's name or a tree. What the others mean is in `options.py`.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, overload

from gametree.errors import InputError, wrong_type
from gametree.game import Position
from gametree.setting_up import game_of_tree, is_tree, set_up
from gametree.tasks.options import (
    Direction,
    Equal,
    Evaluate,
    First,
    Language,
    Moves,
    Nodes,
    Notes,
    Order,
    Paper,
    Players,
    Plies,
    Ratings,
    Root,
    Shape,
    SheetKind,
)
from gametree.tasks.task import Progress, Task, no_progress

if TYPE_CHECKING:  # each function loads what only it needs
    from gametree.analysis.count import Counts
    from gametree.analysis.solve import Solution
    from gametree.analysis.strategic_form import StrategicForm
    from gametree.comparing.attempts import OwnSearch
    from gametree.comparing.comparison import Comparison
    from gametree.comparing.watching import WatchedGame
    from gametree.drawing.figure import Figure
    from gametree.drawing.frames import Frames
    from gametree.searches.found import Search
    from gametree.worksheets import Worksheet


def solve(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    progress: Progress = no_progress,
) -> "Solution":
    """Rate the position (by default the start) and all below it, afresh on each call."""
    task = _task("rate", **locals())
    from gametree.analysis.solve import solve

    return solve(task.game, task.root, task.progress)


def count(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    symmetry: bool = False,
    progress: Progress = no_progress,
) -> "Counts":
    """The size of the tree below the position."""
    task = _task("count", **locals())
    from gametree.analysis.count import count

    return count(task.game, task.root, task.options.symmetry, task.progress)


def search(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    shape: Shape | None = None,
    players: Players | None = None,
    equal: Equal = "cut",
    plies: Plies | None = None,
    evaluate: Evaluate | None = None,
    pruning: bool = True,
    order: Order = "given",
    remember: bool = False,
    deepen: bool = False,
    playouts: int | None = None,
    seed: int = 1,
    explore: float | None = None,
    trace: bool = False,
    progress: Progress = no_progress,
) -> "Search":
    """Alpha-beta from the position. With `plies`, it stops there and estimates.

    With `trace`, the result has `steps`. A game with payoffs is solved by backward induction.
    With `playouts` it is Monte Carlo tree search, and the result has `moves`.
    """
    task = _task("search", **locals())
    from gametree.searches.table import method_for
    from gametree.searches.wording import Wording

    method = method_for(task)
    found = method.report(task)
    return replace(found, in_words=[*method.words(found, Wording(task))]) if trace else found


def equilibria(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    players: Players | None = None,
    math: bool = False,
    language: Language = "en",
) -> "StrategicForm":
    """The game as a table of strategies, with every equilibrium in pure strategies.

    The result's `figure()` draws that table, and is all that `math` and `language` are for.
    """
    task = _task("equilibria", **locals())
    from gametree.analysis.equilibria import strategic_form
    from gametree.figures.table_figure import table_figure

    form = strategic_form(task.game, task.root)
    return replace(form, figure=partial(table_figure, form, task.options))


@overload
def draw(
    game: object,
    position: Position = None,
    *,
    steps: Literal[False] = False,
    deepen: Literal[False] = False,
    **options: Any,
) -> "Figure": ...
@overload
def draw(
    game: object,
    position: Position = None,
    *,
    steps: bool = False,
    deepen: bool = False,
    **options: Any,
) -> "Figure | Frames": ...
def draw(  # type: ignore[misc]
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    shape: Shape | None = None,
    players: Players | None = None,
    plies: Plies | None = None,
    symmetry: bool = False,
    merge: bool = False,
    ratings: Ratings = "none",
    alpha_beta: bool = False,
    equal: Equal = "cut",
    evaluate: Evaluate | None = None,
    order: Order = "given",
    deepen: bool = False,
    playouts: int | None = None,
    seed: int = 1,
    explore: float | None = None,
    show: str | Iterable[str] = (),
    hide: str | Iterable[str] = (),
    highlight: Nodes = (),
    circle: Nodes = (),
    arc: Nodes = (),
    note: Notes | None = None,
    fold: Nodes = (),
    open: Nodes = (),
    strategy: str | int | None = None,
    equilibrium: int | None = None,
    direction: Direction | None = None,
    steps: bool = False,
    math: bool = False,
    language: Language = "en",
    progress: Progress = no_progress,
) -> "Figure | Frames":
    """The tree below the position: by default whole if it is small, and otherwise two plies."""
    task = _task("draw", **locals())
    from gametree.figures.tree_figure import draw

    return draw(task)


def worksheet(
    kind: SheetKind,
    game: object = None,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    shape: Shape | None = None,
    players: Players | None = None,
    merge: bool = False,
    ratings: Ratings = "none",
    equal: Equal = "cut",
    seed: int = 1,
    variants: int = 1,
    paper: Paper = "a4",
    title: str | None = None,
    task: str | None = None,
    distinct: bool = False,
    show: str | Iterable[str] = (),
    no_code: bool = False,
    math: bool = False,
    language: Language = "en",
) -> "Worksheet":
    """A sheet and its key, of the position or else of positions that the seed picks."""
    work = _task("worksheet", **locals())
    from gametree.worksheets import make_worksheet

    return make_worksheet(work)


def compare(
    search: "OwnSearch",
    tree: object = None,
    *,
    alpha_beta: bool = False,
    language: Language = "en",
) -> "Comparison":
    """Try `search(game, position)` on the tree, or else on seeded ones, against minimax.

    With `alpha_beta`, it must also read the right leaves. Nothing here stops an endless loop.
    """
    if not callable(search):
        raise wrong_type("The search", search, "a function of a game and a position")
    given = {"game": "numbers", "position": tree, "alpha_beta": alpha_beta, "language": language}
    task = set_up("compare", given)
    from gametree.comparing.attempts import attempt
    from gametree.comparing.comparison import compare

    return compare(partial(attempt, search), task)


def watch(game: object) -> "WatchedGame":
    """The same game, which remembers what is asked of it. For a tree, `start()` is its root."""
    task = _task("draw", game=game, position=None)
    from gametree.comparing.watching import WatchedGame

    return WatchedGame(task.game, task.root)


def _task(command: str, progress: Progress | None = None, **given: Any) -> Task:
    game = given["game"]
    if game is None and command != "worksheet":
        raise wrong_type("The game", game, "a game, a game's name or a tree")
    if is_tree(game):
        if given["position"] is not None:
            raise InputError("A tree is its own position. Leave out the other, or name a game.")
        given["position"] = game
        given["game"] = game_of_tree(command, given)
    return set_up(command, given, progress)
