"""The Python interface. A position may be given as the game's own value, or as text."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from gametree.analysis import alphabeta
from gametree.analysis.alphabeta import Equal, Search, Visit
from gametree.analysis.count import Counts
from gametree.analysis.count import count as count_tree
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.solve import Solution
from gametree.analysis.solve import solve as solve_from
from gametree.analysis.tree import build_tree
from gametree.errors import InputError
from gametree.game import AnyGame, Position
from gametree.games.custom import CheckedGame, as_game
from gametree.games.numbers import leaf_count

if TYPE_CHECKING:
    from gametree.drawing.export import Figure


@dataclass(frozen=True)
class NumberSearch(Search):
    """`cut_leaves` are the leaves that were never visited, numbered from 1."""

    cut_leaves: list[int]


def solve(game: object, position: Position = None, *, progress: Progress = no_progress) -> Solution:
    """Rate the position (by default the start) and all below it, afresh on each call."""
    rules, root = _prepare(game, position)
    refuse_numbers(rules)
    return solve_from(rules, root, progress)


def count(
    game: object,
    position: Position = None,
    *,
    symmetry: bool = False,
    progress: Progress = no_progress,
) -> Counts:
    """The size of the tree below the position."""
    rules, root = _prepare(game, position)
    refuse_numbers(rules)
    return count_tree(rules, root, symmetry, progress)


def search(
    game: object,
    position: Position = None,
    *,
    equal: Equal = "cut",
    progress: Progress = no_progress,
) -> Search:
    """Alpha-beta from the position. For a number tree the result has `cut_leaves` too."""
    rules, root = _prepare(game, position)
    _require("equal", equal, ("cut", "keep"))
    if not rules.has_numbers:
        return alphabeta.alpha_beta(rules, root, equal, progress=progress)
    cut_leaves: list[int] = []
    passed = 0

    def note(visit: Visit) -> None:
        # Cut children lie to the right of all that was visited below their parent.
        nonlocal passed
        cut = sum(leaf_count(visit.position.nested[move - 1]) for move in visit.cut_moves)
        cut_leaves.extend(range(passed + 1, passed + cut + 1))
        passed += cut + (rules.outcome(visit.position) is not None)

    found = alphabeta.alpha_beta(rules, root, equal, on_visit=note, progress=progress)
    return NumberSearch(found.value, found.best_move, found.nodes_visited, cut_leaves)


def draw(
    game: object,
    position: Position = None,
    *,
    plies: int | None = None,
    symmetry: bool = False,
    ratings: Literal["all", "leaves", "none"] = "none",
    alpha_beta: bool = False,
    equal: Equal = "cut",
    progress: Progress = no_progress,
) -> "Figure":
    """The tree below the position: by default whole if it is small, and otherwise two plies."""
    from gametree.drawing.trees import default_tree, tree_figure  # loads Graphviz and the fonts

    rules, root = _prepare(game, position)
    _require("ratings", ratings, ("all", "leaves", "none"))
    _require("equal", equal, ("cut", "keep"))
    if plies is None:
        top = default_tree(rules, root, symmetry)
    elif not isinstance(plies, int) or plies < 0:
        raise InputError(f"Cannot draw {plies!r} plies. Choose 0 or more.")
    else:
        top = build_tree(rules, root, plies, symmetry)
    return tree_figure(rules, top, symmetry, ratings, equal if alpha_beta else None, progress)


def refuse_numbers(game: AnyGame) -> None:
    if game.has_numbers:
        raise InputError(
            "A number tree has values, not wins and ties. "
            "Use it with search, draw or worksheet alpha-beta."
        )


def _prepare(game: object, position: Position) -> tuple[AnyGame, Position]:
    if isinstance(game, str):
        raise InputError(f"Give a game, not its name: load_game({game!r}).")
    rules = as_game(game)
    if position is None:
        return rules, rules.start()
    own = type(position) is type(rules.start())
    if isinstance(rules, CheckedGame):
        return rules, rules.parse(position) if isinstance(position, str) and not own else position
    # Reading it as text checks a board, and also takes 21 for sticks or a list for a number tree.
    return rules, position if own and not isinstance(position, str) else rules.parse(str(position))


def _require(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} cannot be {value!r}. Choose from {', '.join(choices)}.")
