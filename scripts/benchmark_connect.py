"""Connect Four for the peers in the benchmark. Each gets our own rules and estimate."""

import math
from typing import Any

import pyspiel
from easyAI import Negamax, TranspositionTable
from open_spiel.python.algorithms.minimax import alpha_beta_search

import gametree
from gametree.games.connect import Connect, Discs

OPENINGS = ["", "44", "4453", "3", "435261"]
_SCALE = 4096  # OpenSpiel's wins are ±1, so its estimates must lie between


def ours(moves: str, plies: int) -> float:
    game = gametree.load_game("connect4")
    return gametree.search(game, moves=moves, plies=plies, order="best", remember=True).value


def _after(game: Connect, moves: str) -> Discs:
    position = game.start()
    for move in moves:
        position = game.play(position, int(move))
    return position


class _EasyGame:
    """What easyAI asks of a game. With `unmake_move` it copies nothing."""

    def __init__(self, moves: str) -> None:
        game = Connect()
        self._moves, self._play, self._outcome = game.moves, game.play_listed, game.outcome
        self.position, self._earlier = _after(game, moves), list[Discs]()

    def possible_moves(self) -> list[int]:
        return self._moves(self.position)

    def make_move(self, move: int) -> None:
        self._earlier.append(self.position)
        self.position = self._play(self.position, move)

    def unmake_move(self, move: int) -> None:
        self.position = self._earlier.pop()

    def switch_player(self) -> None:
        """A position knows whose turn it is."""

    def is_over(self) -> bool:
        return self._outcome(self.position) is not None

    def ttentry(self) -> int:
        return self.position.marks

    def scoring(self) -> float:
        return self.position.score if self.position.player == 1 else -self.position.score


def easy_ai(moves: str, plies: int) -> float:
    game, search = _EasyGame(moves), Negamax(plies, _EasyGame.scoring, tt=TranspositionTable())
    search(game)
    return float(search.alpha if game.position.player == 1 else -search.alpha)


def open_spiel(moves: str, plies: int) -> float:
    """Its states hold nothing of ours, so the estimate follows their histories move by move."""
    game, theirs = Connect(), pyspiel.load_game("connect_four")
    state = theirs.new_initial_state()
    for move in moves:
        state.apply_action(int(move) - 1)
    play, last, positions = game.play_listed, list[int](), [game.start()]

    def estimate(leaf: Any) -> float:
        nonlocal last
        history = leaf.history()
        shared = len(last) - 1
        while shared > 0 and history[:shared] != last[:shared]:
            shared -= 1
        del positions[max(shared, 0) + 1 :]
        for action in history[len(positions) - 1 :]:
            positions.append(play(positions[-1], action + 1))
        last = history
        return positions[-1].score / _SCALE

    value, _ = alpha_beta_search(theirs, state, estimate, plies, maximizing_player_id=0)
    return math.inf * float(value) if abs(value) == 1 else round(float(value) * _SCALE)
