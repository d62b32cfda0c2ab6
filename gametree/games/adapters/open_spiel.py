"""A game of OpenSpiel. Its players count from 0, and ours from 1."""

from collections import Counter
from difflib import get_close_matches
from typing import Any

from gametree.errors import InputError, if_installed, quoted
from gametree.game import CHANCE, MOST_PLAYERS
from gametree.games.adapters.adapter import Adapter
from gametree.games.snapshots import Snapshot

# Kuhn poker in the words of the textbooks. OpenSpiel numbers its cards, and has only Pass and Bet.
_KUHN = {"Deal:0": "J", "Deal:1": "Q", "Deal:2": "K", "Pass": "check", "Bet": "bet"}
_KUHN_AFTER_A_BET = {"Pass": "fold", "Bet": "call"}


def open_spiel_game(name: str) -> Any:
    """Load one of OpenSpiel's games by a name such as "hex(board_size=2)"."""
    try:
        import pyspiel
    except ImportError:
        advice = if_installed("Run: pip install open-spiel", "It cannot run in a browser.")
        raise InputError(f"OpenSpiel is not installed. {advice}") from None
    short_name, names = name.partition("(")[0], pyspiel.registered_names()
    if short_name not in names:
        like = get_close_matches(short_name, names) or ["kuhn_poker", "hex(board_size=2)"]
        raise InputError(f"OpenSpiel has no game {quoted(short_name)}. Try {' or '.join(like)}.")
    try:
        return pyspiel.load_game(name)
    except (RuntimeError, ValueError, IndexError) as error:
        cause = " ".join(str(error).split())[:300].rstrip(".")
        raise InputError(f"OpenSpiel cannot load {quoted(name)}: {cause}.") from None


class OpenSpielAdapter(Adapter):
    """Gives a game of OpenSpiel our methods.

    A position's key is the whole history, as a state's text may leave out what matters later.
    """

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        kind, written = game.get_type(), str(game).removesuffix("()")
        self.name, self.title = f"openspiel:{written}", kind.long_name
        self._is_hidden = kind.information.name != "PERFECT_INFORMATION"
        if cause := self._why_not(kind):
            raise InputError(f"{self.name} cannot be shown as a tree: {cause}.")
        self._start = Snapshot((), game.new_initial_state())
        self._is_kuhn = kind.short_name == "kuhn_poker" and game.num_players() == 2
        if kind.chance_mode.name != "DETERMINISTIC":
            self.chances = lambda at: [chance for _, chance in at.state.chance_outcomes()]
        is_zero_sum = game.num_players() == 2 and kind.utility.name == "ZERO_SUM"
        self._has_payoffs = game.num_players() > 1 and (self._is_hidden or not is_zero_sum)
        self.scored = (game.min_utility(), game.max_utility(), is_zero_sum) != (-1, 1, True) or any(
            at.state.returns()[0] not in (1, 0, -1) for at in self.sample() if self.is_over(at)
        )

    def _why_not(self, kind: Any) -> str:
        """Why the game cannot be shown as a tree. Empty if it can."""
        players = self.game.num_players()
        if kind.dynamics.name == "SIMULTANEOUS":
            turns = f"openspiel:turn_based_simultaneous_game(game={self.game})"
            return f"its moves are simultaneous. To hide each move from the others, use {turns}"
        if kind.dynamics.name != "SEQUENTIAL":
            return "it is a mean-field game, played by a whole population"
        if kind.chance_mode.name == "SAMPLED_STOCHASTIC":
            return "it draws its chance in secret, and does not list the outcomes"
        if players > MOST_PLAYERS:
            return f"it has {players} players, and the limit is {MOST_PLAYERS}"
        if self._is_hidden and players == 1:
            return "it hides things from its only player, and information sets need two or more"
        if self._is_hidden and not kind.provides_information_state_string:
            return "it hides things from its players, but does not give their information sets"
        return ""

    def _actions(self, position: Snapshot) -> dict[str, int]:
        """OpenSpiel's number for each move, by name. Names that would be the same get #number."""
        state = position.state
        by_chance = state.is_chance_node()
        actions = [a for a, _ in state.chance_outcomes()] if by_chance else state.legal_actions()
        names = [" ".join(state.action_to_string(action).split()) for action in actions]
        uses = Counter(names)
        pairs = zip(names, actions, strict=True)
        return {name if name and uses[name] == 1 else f"{name}#{a}": a for name, a in pairs}

    def is_over(self, position: Snapshot) -> bool:
        return bool(position.state.is_terminal())

    def to_move(self, position: Snapshot) -> int:
        if position.state.is_chance_node():
            return CHANCE
        return 1 if self.is_over(position) else int(position.state.current_player()) + 1

    def moves(self, position: Snapshot) -> list[str]:
        return [*self._actions(position)]

    def play(self, position: Snapshot, move: str) -> Snapshot:
        state = position.state.child(self._actions(position)[move])
        return position.after(move, tuple(state.history()), state)

    def outcome(self, position: Snapshot) -> float | list[float] | None:
        if not self.is_over(position):
            return None
        returns = [int(each) if each.is_integer() else each for each in position.state.returns()]
        return returns if self._has_payoffs else returns[0]

    def information_set(self, position: Snapshot) -> str | None:
        return position.state.information_state_string() if self._is_hidden else None

    def label_of(self, position: Snapshot, move: str) -> str | None:
        words = _KUHN_AFTER_A_BET if "Bet" in position.line else _KUHN
        return words.get(move) if self._is_kuhn else None

    def text(self, position: Snapshot) -> str:
        return str(position.state)
