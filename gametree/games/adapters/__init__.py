"""Games that were written for other libraries. We know each by its methods."""

from pathlib import Path
from typing import Any

from gametree.games.adapters.adapter import AdaptedGame, Adapter
from gametree.games.adapters.aima import AimaAdapter
from gametree.games.adapters.easy_ai import EasyAIAdapter
from gametree.games.adapters.open_spiel import OpenSpielAdapter
from gametree.games.custom import CheckedGame

_KNOWN_BY: dict[type[Adapter], tuple[str, ...]] = {
    AimaAdapter: ("actions", "result", "utility"),
    EasyAIAdapter: ("possible_moves", "make_move", "is_over"),
    OpenSpielAdapter: ("new_initial_state", "get_type"),
}
_OUR_OWN = ("start", "moves", "play", "outcome")


def adapter_for(game: Any) -> type[Adapter] | None:
    """The adapter for another library's game. None for a game with our methods, or for no game."""

    def has(methods: tuple[str, ...]) -> bool:
        return all(callable(getattr(game, name, None)) for name in methods)

    if has(_OUR_OWN) or isinstance(game, type):
        return None
    return next((adapter for adapter, methods in _KNOWN_BY.items() if has(methods)), None)


def checked_game(game: Any, file: Path | None = None) -> CheckedGame:
    """Wrap somebody's game in our checks, whether it has our methods or another library's."""
    if isinstance(game, CheckedGame):
        return game
    adapter = adapter_for(game)
    return AdaptedGame(adapter, game, file) if adapter else CheckedGame(game, file)
