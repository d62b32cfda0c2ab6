"""The Python interface. It checks its arguments, and hands the work on."""

import math
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, get_args, overload

from gametree.analysis.count import Counts
from gametree.analysis.count import count as count_tree
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.search import Equal, Method
from gametree.analysis.solve import Solution
from gametree.analysis.solve import solve as solve_tree
from gametree.choices import Paper as Paper
from gametree.choices import Ratings as Ratings
from gametree.choices import SheetKind as SheetKind
from gametree.errors import InputError, note, option, wrong_type
from gametree.game import Position
from gametree.games import load_game
from gametree.setting_up import First, Moves, Root, Shape, set_up

if TYPE_CHECKING:  # each function loads what only it needs
    from gametree.analysis.report import Search
    from gametree.drawing.figure import Figure
    from gametree.drawing.frames import Frames
    from gametree.games.estimates import Evaluate
    from gametree.worksheets import Worksheet

Order = Literal["given", "best"]
Shown = Literal["names", "moves", "window", "line"]


def solve(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    progress: Progress = no_progress,
) -> Solution:
    """Rate the position (by default the start) and all below it, afresh on each call."""
    _require_switches(from_zero=from_zero)
    return solve_tree(*set_up(game, position, moves, first, from_zero), _checked(progress))


def count(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    symmetry: bool = False,
    progress: Progress = no_progress,
) -> Counts:
    """The size of the tree below the position."""
    _require_switches(from_zero=from_zero, symmetry=symmetry)
    start = set_up(game, position, moves, first, from_zero)
    return count_tree(*start, symmetry, _checked(progress))


def search(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    shape: Shape | None = None,
    equal: Equal = "cut",
    plies: int | None = None,
    evaluate: "Evaluate | None" = None,
    pruning: bool = True,
    order: Order = "given",
    remember: bool = False,
    trace: bool = False,
    progress: Progress = no_progress,
) -> "Search":
    """Alpha-beta from the position. With `plies`, it stops there and estimates.

    With `trace`, the result has `steps`.
    """
    from gametree.analysis.report import search as search_tree
    from gametree.games.estimates import find_estimate

    _require_choice("equal", equal, Equal)
    _require_choice("order", order, Order)
    _require_switches(from_zero=from_zero, pruning=pruning, remember=remember, trace=trace)
    _require_plies(plies)
    game, top = set_up(game, position, moves, first, from_zero, root, shape)
    estimates = plies is not None or order == "best"
    if evaluate is not None and not estimates:
        note(f"{option('evaluate')} is not used without {option('plies')}.")
    if equal != "cut" and not pruning:
        note(f"{option('equal')} is not used, as nothing is cut.")
    method = Method(
        equal,
        exact_plies=0 if pruning else math.inf,
        plies=plies,
        estimate=find_estimate(game, evaluate) if estimates else None,
        best_first=order == "best",
        remember=remember,
    )
    return search_tree(game, top, method, trace, _checked(progress))


@overload
def draw(
    game: object, position: Position = None, *, steps: Literal[False] = False, **options: Any
) -> "Figure": ...
@overload
def draw(
    game: object, position: Position = None, *, steps: bool, **options: Any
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
    plies: int | None = None,
    symmetry: bool = False,
    merge: bool = False,
    ratings: Ratings = "none",
    alpha_beta: bool = False,
    equal: Equal = "cut",
    evaluate: "Evaluate | None" = None,
    show: str | Iterable[str] = (),
    steps: bool = False,
    progress: Progress = no_progress,
) -> "Figure | Frames":
    """The tree below the position: by default whole if it is small, and otherwise two plies."""
    from gametree.drawing.tree_figure import Request, tree_figure, tree_frames
    from gametree.games.estimates import find_estimate

    _require_choice("ratings", ratings, Ratings)
    _require_choice("equal", equal, Equal)
    _require_switches(
        from_zero=from_zero, symmetry=symmetry, merge=merge, alpha_beta=alpha_beta, steps=steps
    )
    _require_plies(plies)
    shown = _shown(show)
    searches = alpha_beta or "window" in shown
    cause = option("show", "window") if searches and not alpha_beta else option("alpha_beta", True)
    if searches and merge:
        raise InputError(
            f"A search meets a merged position more than once, so {option('merge', True)} cannot "
            f"show it. Leave out that, or {cause}."
        )
    if searches and ratings != "none":
        note(f"{option('ratings')} is not used, as {cause} shows what the search proves.")
    if equal != "cut" and not searches:
        note(f"{option('equal')} is not used without {cause}.")
    game, top = set_up(game, position, moves, first, from_zero, root, shape)
    estimate = None if evaluate is None else find_estimate(game, evaluate)
    ratings = "all" if estimate and ratings == "none" else ratings
    convention = equal if searches else None
    request = Request(
        plies, symmetry, merge, ratings, convention, estimate, shown, _checked(progress)
    )
    return (tree_frames if steps else tree_figure)(game, top, request)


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
    merge: bool = False,
    equal: Equal = "cut",
    seed: int = 1,
    variants: int = 1,
    paper: Paper = "a4",
    title: str | None = None,
    no_code: bool = False,
) -> "Worksheet":
    """A sheet and its key, of the position or else of positions that the seed picks."""
    from gametree.reading.trees.shapes import read_shape
    from gametree.worksheets import choose_exercises, printed, usual_game

    _require_choice("kind", kind, SheetKind)
    _require_choice("equal", equal, Equal)
    _require_choice("paper", paper, Paper)
    _require_switches(from_zero=from_zero, merge=merge, no_code=no_code)
    for name, number in {"seed": seed, "variants": variants}.items():
        if not isinstance(number, int):
            raise wrong_type(option(name), number, "a whole number")
    if not isinstance(title, str | None):
        raise wrong_type(option("title"), title, "text")
    if equal != "cut" and kind != "alpha-beta":
        note(f"{option('equal')} is used only by the alpha-beta sheet.")
    seeded = position is None and moves is None
    game, top = set_up(
        load_game(usual_game(kind)) if game is None else game,
        *(position, moves, first, from_zero, root, None if seeded else shape),
    )
    exercises = choose_exercises(
        kind,
        game,
        None if seeded else top,
        seed,
        variants,
        equal,
        merge=merge,
        shape=read_shape(shape) if seeded and shape is not None else None,
        min_first=game.to_move(top) == 2,
    )
    return printed(exercises, paper, title, no_code)


def _shown(show: str | Iterable[str]) -> set[str]:
    parts = show if isinstance(show, Iterable) and not isinstance(show, str) else [show]
    words = [word for part in parts for word in re.findall(r"[^\s,]+", str(part).lower())]
    for word in words:
        _require_choice("show", word, Shown)
    return set(words)


def _require_plies(plies: object) -> None:
    if plies is not None and (not isinstance(plies, int) or plies < 0):
        raise InputError(f"{option('plies')} cannot be {plies!r}. Choose 0 or more.")


def _require_choice(name: str, value: object, choices: object) -> None:
    if value not in get_args(choices):
        raise wrong_type(option(name), value, f"one of {', '.join(get_args(choices))}")


def _require_switches(**switches: object) -> None:
    """Any text would count as true, even "no"."""
    for name, value in switches.items():
        if value not in (True, False, None):
            raise wrong_type(option(name), value, "True or False")


def _checked(progress: Progress | None) -> Progress:
    if progress is not None and not callable(progress):
        raise wrong_type(option("progress"), progress, "a function of the work done and the total")
    return progress or no_progress
