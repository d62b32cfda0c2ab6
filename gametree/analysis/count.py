"""The size of a tree, from sums over its positions rather than from its nodes."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress, too_big
from gametree.analysis.solve import solve
from gametree.errors import option
from gametree.game import AnyGame, Position

_CHECK_EVERY = 50_000


@dataclass(frozen=True)
class Counts:
    """With symmetry, `positions` counts classes. Plies count from the root."""

    nodes: int
    games: int
    positions: int
    nodes_by_ply: list[int]
    games_by_ply: list[int]
    first_wins: int
    second_wins: int
    ties: int


def count(
    game: AnyGame, root: Position, symmetry: bool = False, progress: Progress = no_progress
) -> Counts:
    """Go down one ply at a time, keeping for each position how many nodes show it."""
    limits.require_wins_and_ties(game)
    size = game.size(root)
    _check_budget(size.plies, size.classes, size.moves)
    layer: dict[Hashable, int] = {game.canonical(root) if symmetry else root: 1}
    # One real position for each key: a class's key need not be a position itself.
    seen: dict[Hashable, Position] = dict.fromkeys(layer, root)
    nodes_by_ply: list[int] = []
    games_by_ply: list[int] = []
    results: Counter[float] = Counter()
    tried, next_check = 0, _CHECK_EVERY
    while layer:
        if len(nodes_by_ply) >= len(seen):
            solve(game, root)  # more plies than positions is a loop, which only a path can name
        _check_budget(len(nodes_by_ply), len(seen), tried)
        nodes_by_ply.append(sum(layer.values()))
        games_by_ply.append(0)
        below: dict[Hashable, int] = {}
        for key, nodes in layer.items():
            position = seen[key]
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
                    seen[child_key] = child
            if tried >= next_check:
                next_check = tried + _CHECK_EVERY
                _check_budget(0, len(seen), tried)
                progress(len(seen), None)
        layer = below
    return Counts(
        nodes=sum(nodes_by_ply),
        games=sum(games_by_ply),
        positions=len(seen),
        nodes_by_ply=nodes_by_ply,
        games_by_ply=games_by_ply,
        first_wins=results[1],
        second_wins=results[-1],
        ties=results[0],
    )


def _check_budget(plies: int, positions: int, moves: int) -> None:
    remedy = f"Try {option('symmetry', True)}, {limits.LATER}, or a smaller game."
    if plies > limits.COUNT_PLIES:
        raise too_big("count", limits.COUNT_PLIES, "plies")
    if positions > limits.COUNT_POSITIONS:
        raise too_big("count", limits.COUNT_POSITIONS, "positions", remedy)
    if moves > limits.COUNT_MOVES:
        raise too_big("count", limits.COUNT_MOVES, "moves tried", remedy)
