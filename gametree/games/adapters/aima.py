"""A `Game` or `StochasticGame` of aima-python, the code for Russell and Norvig's textbook."""

import contextlib
from copy import deepcopy
from typing import Any

from gametree.errors import RulesError, quoted
from gametree.game import CHANCE, MOST_PLAYERS, Move
from gametree.games.adapters.adapter import Adapter, printed_by
from gametree.games.custom import in_fixed_order
from gametree.games.own_copy import OwnCopy
from gametree.games.snapshots import Snapshot, frozen


class AimaAdapter(Adapter):
    """Gives a game of aima-python our methods.

    A position's key is the frozen state, and whether chance comes next, as it does before each
    move.
    """

    def __init__(self, game: Any) -> None:
        advice = "Let result() keep all that changes in the state that it returns."
        self._copy = OwnCopy(game, type(game).__name__, advice)
        super().__init__(game := self._copy.game)
        if not hasattr(game, "initial"):
            raise RulesError(f"{self.name} has no `initial` state. Set it in __init__.")
        self._has_chance = hasattr(game, "probability")
        if self._has_chance:
            self.chances = lambda at: [*map(game.probability, self.moves(at))]
        self._is_copied = _copies_truly(game.initial)
        initial = self._fresh(game.initial)
        self._start = Snapshot((frozen(initial), self._has_chance), initial)
        self._learn_from_sample()

    def _learn_from_sample(self) -> None:
        """Find out from trial games who the players are, and what the utilities mean.

        They may be wins and ties, points that one side gains and the other loses, or a payoff for
        each.
        """
        sample = [*self.sample()]
        choices = [at for at in sample if not self.is_over(at)] or [self._start]
        self._sides = [*dict.fromkeys(map(self._side, choices))]
        if len(self._sides) > MOST_PLAYERS:
            raise RulesError(f"{self.name} has more than {MOST_PLAYERS} players. Use fewer.")
        if len(self._sides) > 1 and all(isinstance(side, str) for side in self._sides):
            self.players = self._sides
        self._counts_wins = False
        results = [self._utilities(at) for at in sample if self.is_over(at)]
        again = [*self.sample()]
        results_again = [self._utilities(at) for at in again if self.is_over(at)]
        if [at.line for at in again] != [at.line for at in sample] or results_again != results:
            raise self._copy.changes("a global variable or its class, or draws random numbers,")
        # As in the textbook's chess: 1 for a win, 0 for a loss, and ½ each or nothing for a tie.
        if {(1, 0), (0, 1)} <= {*map(tuple, results)} <= {(1, 0), (0, 1), (0.5, 0.5), (0, 0)}:
            self._counts_wins = True
            results = [self._utilities(at) for at in sample if self.is_over(at)]
        is_alike = all(len(set(each)) == 1 for each in results) and any(map(any, results))
        self._is_one_sided = len(self._sides) == 1 or (
            len(self._sides) == 2 and is_alike and self._says_zero_sum()
        )
        is_zero_sum = len(self._sides) == 2 and not any(map(sum, results))
        self._has_payoffs = not (is_zero_sum or self._is_one_sided)
        gains = {each[0] for each in results} - {0}
        has_one_prize = gains == {max(gains, default=0), -max(gains, default=0)}
        self._win = max(gains) if has_one_prize and not self._has_chance else 1
        self.scored = self.is_scored(not gains <= {self._win, -self._win})

    def _says_zero_sum(self) -> bool:
        """Which is meant by a utility() that gives both players the same."""
        if isinstance(said := getattr(self.game, "zero_sum", None), bool):
            return said
        raise RulesError(
            f"{self.name}'s utility() is the same for both players. In its class, set "
            f"zero_sum = True if that is the gain of {quoted(self._sides[0])} and the other's "
            "loss, or zero_sum = False if both get it."
        )

    def _ask(self, method: str, *arguments: Any) -> Any:
        return self._copy.answer(lambda game: getattr(game, method)(*arguments))

    def _fresh(self, state: Any) -> Any:
        """The state, for a method that may change it."""
        return deepcopy(state) if self._is_copied else state

    def _side(self, position: Snapshot) -> Any:
        """The game's own name for the player to move."""
        if hasattr(self.game, "to_move"):
            return self._ask("to_move", position.state)
        return position.state.to_move

    def _utilities(self, position: Snapshot) -> list[float]:
        """What each player gets. Where the game counts wins, a loss becomes -1."""
        own = [self._ask("utility", position.state, side) for side in self._sides]
        return [own[0] - own[1], own[1] - own[0]] if self._counts_wins else own

    def _is_chance(self, position: Snapshot) -> bool:
        return bool(position.key[1])  # type: ignore[index]

    def is_over(self, position: Snapshot) -> bool:
        for name in ("terminal_test", "is_terminal"):  # the fourth edition has the second
            if hasattr(self.game, name):
                return bool(self._ask(name, position.state))
        return not self._listed("actions", position)

    def to_move(self, position: Snapshot) -> int:
        if self._is_chance(position) and not self.is_over(position):
            return CHANCE
        if (side := self._side(position)) in self._sides:
            return self._sides.index(side) + 1
        if self.is_over(position):
            return 1
        raise RulesError(
            f"After {quoted(position)}, {self.name} has a player that trial games did not meet: "
            f"{quoted(side)}. Let to_move() give the same few names throughout."
        )

    def moves(self, position: Snapshot) -> list[Move]:
        if self.is_over(position):
            return []
        return self._listed("chances" if self._is_chance(position) else "actions", position)

    def _listed(self, method: str, position: Snapshot) -> list[Move]:
        def moves_in(game: Any) -> list[Move]:
            moves = getattr(game, method)(position.state)
            return [] if moves is None else in_fixed_order(moves)

        return self._copy.answer(moves_in)

    def play(self, position: Snapshot, move: Move) -> Snapshot:
        by_chance = self._is_chance(position)
        method = "outcome" if by_chance else "result"
        state = self._copy.answer(
            lambda game: getattr(game, method)(self._fresh(position.state), move), is_a_move=True
        )
        if state is None:
            raise RulesError(f"{self.name}'s result() returned None. Return the new state.")
        if not self._is_copied and frozen(position.state) != position.key[0]:  # type: ignore[index]
            raise RulesError(
                f"{self.name}'s result() changes a state that copy.deepcopy cannot copy. "
                "Let it return a new state."
            )
        return position.after(move, (frozen(state), self._has_chance and not by_chance), state)

    def outcome(self, position: Snapshot) -> float | list[float] | None:
        if not self.is_over(position):
            return None
        utilities = self._utilities(position)
        if self._has_payoffs:
            return utilities
        if sum(utilities) and not self._is_one_sided:
            raise RulesError(
                f"In {self.name}, one player's gain seemed to be the other's loss, but after "
                f"{quoted(position)} the utilities are {utilities}. Check utility()."
            )
        return utilities[0] if self.scored else self.rating(utilities[0], self._win, position)

    def text(self, position: Snapshot) -> str:
        return printed_by(getattr(self.game, "display", print), position.state)


def _copies_truly(state: Any) -> bool:
    """Whether a deep copy of the state loses nothing.

    If so, we play on copies, in case result() changes the state that it is given.
    """
    with contextlib.suppress(Exception):
        return frozen(deepcopy(state)) == frozen(state)
    return False
