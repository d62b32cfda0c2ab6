"""The Python interface. It checks its arguments, and hands the work on."""

import dataclasses
from typing import TYPE_CHECKING, Literal, get_args

from gametree.analysis.count import Counts
from gametree.analysis.count import count as count_tree
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.search import Equal, Search
from gametree.analysis.search import alpha_beta as search_tree
from gametree.analysis.solve import Solution
from gametree.analysis.solve import solve as solve_tree
from gametree.analysis.trace import Trace
from gametree.errors import InputError, note, option, wrong_type
from gametree.game import Position
from gametree.games.positions import First, Moves, Root, set_up

if TYPE_CHECKING:
    from gametree.drawing.figure import Figure

Ratings = Literal["all", "leaves", "none"]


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
    return solve_tree(*set_up(game, position, moves, first, from_zero), _checked_progress(progress))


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
    _require_switches(symmetry=symmetry)
    return count_tree(
        *set_up(game, position, moves, first, from_zero), symmetry, _checked_progress(progress)
    )


def search(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    equal: Equal = "cut",
    progress: Progress = no_progress,
) -> Search:
    """Alpha-beta from the position."""
    _require_choice("equal", equal, Equal)
    game, position = set_up(game, position, moves, first, from_zero, root)
    trace = Trace(game) if game.outline(position).leaves else None
    found = search_tree(game, position, equal, trace=trace, progress=_checked_progress(progress))
    return dataclasses.replace(found, cut_leaves=trace.cut_leaves()) if trace else found


def draw(
    game: object,
    position: Position = None,
    *,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    plies: int | None = None,
    symmetry: bool = False,
    ratings: Ratings = "none",
    alpha_beta: bool = False,
    equal: Equal = "cut",
    progress: Progress = no_progress,
) -> "Figure":
    """The tree below the position: by default whole if it is small, and otherwise two plies."""
    from gametree.drawing.tree_figure import Request, tree_figure  # loads Graphviz and the fonts

    _require_choice("ratings", ratings, Ratings)
    _require_choice("equal", equal, Equal)
    _require_switches(symmetry=symmetry, alpha_beta=alpha_beta)
    if plies is not None and (not isinstance(plies, int) or plies < 0):
        raise InputError(f"{option('plies')} cannot be {plies!r}. Choose 0 or more.")
    searching = option("alpha_beta", True)
    if alpha_beta and ratings != "none":
        note(f"{option('ratings')} is not used, as {searching} shows what the search proves.")
    if equal != "cut" and not alpha_beta:
        note(f"{option('equal')} is not used without {searching}.")
    request = Request(plies, symmetry, ratings, equal if alpha_beta else None)
    return tree_figure(
        *set_up(game, position, moves, first, from_zero, root), request, _checked_progress(progress)
    )


def _require_choice(name: str, value: object, choices: object) -> None:
    if value not in get_args(choices):
        raise wrong_type(option(name), value, f"one of {', '.join(get_args(choices))}")


def _require_switches(**switches: object) -> None:
    """Any text would count as true, even "no"."""
    for name, value in switches.items():
        if value not in (True, False, None):
            raise wrong_type(option(name), value, "True or False")


def _checked_progress(progress: Progress | None) -> Progress:
    if progress is not None and not callable(progress):
        raise wrong_type(option("progress"), progress, "a function of the work done and the total")
    return progress or no_progress
