"""Connect Four for the peers in the benchmark. Each gets our own rules and estimate."""

import math
from typing import Any

import numpy as np
import pyspiel
from easyAI import Negamax, TranspositionTable
from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator
from open_spiel.python.algorithms.minimax import alpha_beta_search

import gametree
from gametree.games.connect import Connect

OPEN_SPIEL_OPENINGS = ["", "44", "4453", "3", "435261"]
EASY_AI_OPENINGS = ["", "4", "45", "362", "44315"]
_SCALE = 4096  # OpenSpiel's wins are ±1, so its estimates must lie between


def ours(moves: str, plies: int) -> float:
    game = gametree.load_game("connect4")
    return gametree.search(game, moves=moves, plies=plies, order="best", remember=True).value


class _EasyGame:
    """What easyAI asks of a game, as bit masks that change in place.

    With `unmake_move` it copies nothing, and no move makes a position or a mirror image.
    """

    def __init__(self, moves: str) -> None:
        game = Connect()
        self._drops, self._top_row, self._rows = game._columns, game._top_row, game.rows
        self.marks, self.score, self.player = 0, 0.0, 1
        self._heights, self._earlier = [0] * (game.columns + 1), list[tuple[int, float]]()
        self._columns, self._all = [*range(1, game.columns + 1)], game.columns * game.rows
        for move in moves:
            self.make_move(int(move))
            self.switch_player()

    def possible_moves(self) -> list[int]:
        if not self.marks & self._top_row:
            return self._columns[:]
        return [move for move in self._columns if self._heights[move] < self._rows]

    def make_move(self, move: int) -> None:
        marks, height = self.marks, self._heights[move]
        _, column, known, drops = self._drops[self.player][move - 1]
        self._earlier.append((marks, self.score))
        try:
            bit, _, down, a, near_a, b, near_b, c, near_c = known[marks & column]
            gain = down + a[marks & near_a] + b[marks & near_b] + c[marks & near_c]
        except KeyError:
            bit, _, gain = drops.learn(marks)
        self.marks, self.score, self._heights[move] = marks | bit, self.score + gain, height + 1

    def unmake_move(self, move: int) -> None:
        self.marks, self.score = self._earlier.pop()
        self._heights[move] -= 1

    def switch_player(self) -> None:
        self.player = 3 - self.player

    def is_over(self) -> bool:
        return math.isinf(self.score) or len(self._earlier) == self._all

    def ttentry(self) -> int:
        return self.marks

    def scoring(self) -> float:
        return self.score if self.player == 1 else -self.score


def easy_ai(moves: str, plies: int) -> float:
    search = Negamax(plies, _EasyGame.scoring, tt=TranspositionTable())
    search(_EasyGame(moves))
    return float(-search.alpha if len(moves) % 2 else search.alpha)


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


def our_playouts(playouts: int) -> int:
    """This and the next two give the visits to the root's children."""
    return sum(each.visits for each in gametree.search("connect4", playouts=playouts).moves or [])


# OpenSpiel's wins and losses are 2 apart and ours 1, so its constant is twice ours.
_THEIR_EXPLORE = 2 * math.sqrt(2)


def python_playouts(playouts: int) -> int:
    game, random = pyspiel.load_game("connect_four"), np.random.RandomState(1)
    evaluator = RandomRolloutEvaluator(1, random)
    bot = MCTSBot(game, _THEIR_EXPLORE, playouts, evaluator, solve=False, random_state=random)
    return sum(each.explore_count for each in bot.mcts_search(game.new_initial_state()).children)


def compiled_playouts(playouts: int) -> int:
    game, evaluator = pyspiel.load_game("connect_four"), pyspiel.RandomRolloutEvaluator(1, 1)
    megabytes, solve, seed, verbose = 1_000, False, 1, False
    bot = pyspiel.MCTSBot(
        game, evaluator, _THEIR_EXPLORE, playouts, megabytes, solve, seed, verbose
    )
    return sum(each.explore_count for each in bot.mcts_search(game.new_initial_state()).children)
