"""A `TwoPlayerGame` of easyAI: one object that changes in place, and scores for the mover."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from gametree.errors import RulesError, note
from gametree.game import Move, win_for
from gametree.games.adapters.adapter import Adapter, printed_by
from gametree.games.custom import ONLY_AS_A_PROGRAM
from gametree.games.own_copy import class_tables, same
from gametree.games.snapshots import Snapshot, frozen

# The players stay in, as many games keep their pieces there. `ttentry` is no key, as it may leave
# out the turn.
_NOT_THE_POSITION = ("AI_algo", "ai_move", "nmove")


def _won(game: Any) -> float:
    """1 if the player to move has won, -1 if they have lost, and otherwise 0."""
    wins, loses = (hasattr(game, name) and getattr(game, name)() for name in ("win", "lose"))
    return bool(wins) - bool(loses)


class EasyAIAdapter(Adapter):
    """Gives a game of easyAI our methods. Each position holds a copy of the whole game."""

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        players = getattr(game, "players", None) or []
        self._searches = [each.AI_algo for each in players if hasattr(each, "AI_algo")]
        self._scoring = self._way_of_scoring()
        # Copies share their class, so ours get a subclass with its own copy of any lists there.
        self._tables, start = class_tables(game), self._copy(game)
        start.__class__ = type(
            self.name, (type(game),), {"__slots__": (), **deepcopy(self._tables)}
        )
        self._start = Snapshot(frozen(start, _NOT_THE_POSITION), start)
        if self.is_over(self._start):
            raise RulesError(
                f"This {self.name} is already over. Was it played as the file loaded? "
                f"{ONLY_AS_A_PROGRAM} To look at its end, give a new game, and the moves to there."
            )
        ends = [at for at in self.sample() if self.is_over(at)]
        if not any(map(self._score, ends)) and any(_won(at.state) for at in ends):
            note(
                f"{self.name}'s scoring is 0 even where somebody has won, so win() and lose() "
                "are used. Does it say game where it means self?"
            )
            self._scoring = _won
        sizes = {abs(self._score(at)) for at in ends} - {0}
        self.scored, self._win = self.is_scored(len(sizes) > 1), max(sizes, default=None)

    def _way_of_scoring(self) -> Callable[[Any], float]:
        """Find the function that scores a game: its own, its search's, or win() and lose()."""
        if hasattr(self.game, "scoring"):
            return lambda game: game.scoring()
        for search in self._searches:
            if scoring := getattr(search, "scoring", None):
                return scoring  # type: ignore[no-any-return]
        if hasattr(self.game, "win") or hasattr(self.game, "lose"):
            return _won
        raise RulesError(
            f"{self.name} does not say who has won. Give it a scoring() method, which is above 0 "
            "if the player to move has."
        )

    def _copy(self, game: Any) -> Any:
        """Copy the game, but not its players' searches, which may hold large tables."""
        return deepcopy(game, {id(each): each for each in self._searches})

    def _score(self, position: Snapshot) -> float:
        """The score from Player 1's side."""
        return self._scoring(position.state) * win_for(self.to_move(position))

    def is_over(self, position: Snapshot) -> bool:
        return bool(position.state.is_over())

    def to_move(self, position: Snapshot) -> int:
        game = position.state  # before easyAI 2, it was `nplayer`
        return int(game.nplayer if hasattr(game, "nplayer") else game.current_player)

    def moves(self, position: Snapshot) -> list[Move]:
        return [] if self.is_over(position) else [*position.state.possible_moves()]

    def play(self, position: Snapshot, move: Move) -> Snapshot:
        game = self._copy(position.state)
        game.make_move(move)
        game.switch_player()
        for name, table in self._tables.items():
            if not same(getattr(type(game), name), table):
                raise RulesError(
                    f"{self.name} changes {name} as it is played, and all its copies share that, "
                    f"so a search cannot go back. Set self.{name} in __init__, not in the class."
                )
        return position.after(move, frozen(game, _NOT_THE_POSITION), game)

    def outcome(self, position: Snapshot) -> float | None:
        if not self.is_over(position):
            return None
        score = self._score(position)
        return score if self.scored else self.rating(score, self._win or abs(score), position)

    def estimate(self, position: Snapshot) -> float:
        return self._score(position)

    def text(self, position: Snapshot) -> str:
        return printed_by(position.state.show) if hasattr(position.state, "show") else ""
