"""The way down from a root. Every walk keeps one, so that none goes round a loop for ever."""

from collections.abc import Hashable

from gametree.common.words import first_few
from gametree.errors import RulesError, quoted
from gametree.game import AnyGame, Move, Position

_MOST_SHOWN = 12


class WayDown:
    """The positions between a root and where a walk now is. It refuses one that comes back."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._move_into: dict[Hashable, Move] = {}
        # Steps back up, and gives the key and the move that it takes off.
        self.leave = self._move_into.popitem

    def enter(self, position: Position, move: Move, key: Hashable = None) -> None:
        """Step down to a position. With its class as the `key`, a copy counts as coming back."""
        if key is None:
            key = position
        if key in self._move_into:
            raise self._loop(position, move, key)
        self._move_into[key] = move

    def back_to(self, plies: int) -> None:
        """Step back up, until so many positions are left."""
        while len(self._move_into) > plies:
            self.leave()

    def _loop(self, position: Position, move: Move, key: Hashable) -> RulesError:
        """The error that names the moves of a loop."""
        moves = [*self._move_into.values(), move][list(self._move_into).index(key) + 1 :]
        shown = " ".join(first_few([*map(str, moves)], _MOST_SHOWN))
        return RulesError(
            f"{self._game.name} can go round in a loop: from {quoted(self._game.format(position))}"
            f", the moves {shown} come back to the same position. Add a rule that ends the game, "
            "such as a count of moves in the position."
        )
