"""The size of a tree, from sums over its positions rather than from its nodes."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from gametree.analysis import limits
from gametree.analysis.solve import solve
from gametree.common.memory import MemoryGuard
from gametree.errors import option
from gametree.game import AnyGame, Position
from gametree.tasks.needs import WINS_AND_TIES, may_have_copies, require
from gametree.tasks.task import Progress, no_progress


@dataclass(frozen=True)
class Counts:
    """The size of a tree. With symmetry, `positions` counts classes. Plies count from the root.

    The last three are None in a game of points or payoffs.
    """

    nodes: int
    games: int
    positions: int
    nodes_by_ply: list[int]
    games_by_ply: list[int]
    first_wins: int | None
    second_wins: int | None
    ties: int | None


def count(
    game: AnyGame, root: Position, symmetry: bool = False, progress: Progress = no_progress
) -> Counts:
    """Count the nodes, games and positions below the root, or refuse if they are too many."""
    if symmetry or game.kind.typed:
        require(game, *WINS_AND_TIES)
    game.require_equality(root, by_class=symmetry)
    size = game.size(root)
    if symmetry:
        _check_budget(game, size.plies, size.classes, size.moves, symmetry)
    else:
        positions, moves = max(size.positions, size.classes), max(size.all_moves, size.moves)
        _check_budget(game, size.plies, positions, moves, symmetry)
    return _count(game, root, symmetry, progress, by_ply=not symmetry)


def _count(
    game: AnyGame, root: Position, symmetry: bool, progress: Progress, by_ply: bool
) -> Counts:
    """Go down one ply at a time, keeping for each position how many nodes show it.

    A position that shows its ply cannot come up on another, so `by_ply` forgets earlier plies.
    If one turns out not to show it, the count begins again, and remembers them all.
    """
    layer: dict[Hashable, int] = {game.canonical(root) if symmetry else root: 1}
    # One real position for each key: a class's key need not be a position itself.
    seen: dict[Hashable, Position] = {} if by_ply else dict.fromkeys(layer, root)
    nodes_by_ply: list[int] = []
    games_by_ply: list[int] = []
    results: Counter[float] = Counter()
    forgotten, tried, next_check, check_memory = 0, 0, 0, MemoryGuard("count")
    has_wins = game.kind.values == "ratings"
    while layer:
        ply = game.ply(root) + len(nodes_by_ply)
        if by_ply:
            forgotten += len(layer)
        if has_wins and len(nodes_by_ply) >= forgotten + len(seen):
            solve(game, root)  # more plies than positions is a loop, which only a path can name
        _check_budget(game, len(nodes_by_ply), forgotten + len(seen), tried, symmetry)
        nodes_by_ply.append(sum(layer.values()))
        games_by_ply.append(0)
        below: dict[Hashable, int] = {}
        for key, nodes in layer.items():
            position = seen[key] if symmetry else key
            if by_ply and game.ply(position) != ply:
                return _count(game, root, symmetry, progress, by_ply=False)
            if (outcome := game.outcome(position)) is not None:
                results[outcome] += nodes
                games_by_ply[-1] += nodes
                continue
            children = [game.play_listed(position, move) for move in game.moves(position)]
            tried += len(children)
            for child_key, child in (
                {game.canonical(child): child for child in children}.items()
                if symmetry
                else zip(children, children, strict=True)
            ):
                if child_key in below:
                    below[child_key] += nodes
                else:
                    below[child_key] = nodes
                    if not by_ply:
                        seen[child_key] = child
            if tried >= next_check:
                next_check = tried + limits.CHECK_EVERY
                found = forgotten + len(below if by_ply else seen)
                _check_budget(game, 0, found, tried, symmetry)
                check_memory()
                progress(found, None)
        layer = below
    return Counts(
        nodes=sum(nodes_by_ply),
        games=sum(games_by_ply),
        positions=forgotten + len(seen),
        nodes_by_ply=nodes_by_ply,
        games_by_ply=games_by_ply,
        first_wins=results[1] if has_wins else None,
        second_wins=results[-1] if has_wins else None,
        ties=results[0] if has_wins else None,
    )


def _check_budget(game: AnyGame, plies: int, positions: int, moves: int, symmetry: bool) -> None:
    """Stop a count that has passed one of its limits."""
    remedy = ""
    if may_have_copies(game) and game.kind.values == "ratings" and not symmetry:
        remedy = f"Try {option('symmetry', True)}, {limits.LATER}, or a smaller game."
    limits.require_within(plies, limits.COUNT_PLIES, "plies", "count")
    limits.require_within(positions, limits.COUNT_POSITIONS, "positions", "count", remedy)
    limits.require_within(moves, limits.COUNT_MOVES, "moves tried", "count", remedy)
