"""Finding the turn in a position of somebody's own impartial game, so that it can be left out."""

import re
from collections.abc import Callable
from dataclasses import astuple, is_dataclass
from itertools import islice

from gametree.errors import RulesError
from gametree.game import AnyGame, Position, reachable

_SAMPLE = 200


def turn_remover(game: AnyGame) -> Callable[[Position], str]:
    """Make a function that writes a position without its turn.

    The turn is the part that has one value whenever Player 1 moves, and another for Player 2.
    """
    sample = [(game.to_move(p), _parts(p)) for p in islice(reachable(game, game.start()), _SAMPLE)]
    for index in (-1, *range(min(len(parts) for _, parts in sample))):
        pairs = {(player, repr(parts[index:][:1])) for player, parts in sample}
        if len(pairs) == len({text for _, text in pairs}) == len({player for player, _ in pairs}):
            return lambda position: _without(_parts(position), index)
    raise RulesError(
        f"{game.name} is impartial, but no one part of its positions holds the turn. Give it a "
        "without_turn(position) method, whose text is the same whoever is to move."
    )


def _parts(position: Position) -> list[object]:
    """The words of a text, the items of a tuple, or the fields of an object."""
    if isinstance(position, str):
        return re.findall(r"\w+|[^\w\s,:;]", position)
    if is_dataclass(position) and not isinstance(position, type):
        return [*astuple(position)]
    if isinstance(position, tuple):
        return [*position]
    return [*getattr(position, "__dict__", {}).values()]


def _without(parts: list[object], index: int) -> str:
    """Write the parts with commas, leaving one out."""
    del parts[index]
    if len(parts) == 1 and isinstance(parts[0], tuple):
        parts = [*parts[0]]
    return ",".join(map(str, parts))
