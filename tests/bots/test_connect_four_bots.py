"""The Connect Four bots that students download, held to the engine."""

import runpy
from random import Random, seed

import pytest

import gametree
from gametree.reading.move_text import play_moves
from tests.helpers import CHECKOUT

GAME = gametree.load_game("connect4")
FOLDER = CHECKOUT / "docs/downloads/connect4"
LOOK_AHEAD = runpy.run_path(str(FOLDER / "look_ahead.py"))
MONTE_CARLO = runpy.run_path(str(FOLDER / "monte_carlo.py"))
STARTER = runpy.run_path(str(FOLDER / "connect4_starter.py"))


def unfinished_positions(games):
    random = Random(1)
    for _ in range(games):
        position = GAME.start()
        while GAME.outcome(position) is None:
            yield position
            children = [GAME.play(position, move) for move in GAME.moves(position)]
            # Putting off the end reaches full columns and full boards.
            going_on = [child for child in children if GAME.outcome(child) is None]
            position = random.choice(going_on or children)


def value(position, plies):
    return gametree.search(GAME, position, plies=plies, evaluate="weighted-lines").value


def test_the_look_ahead_finds_the_values_of_search():
    for position in unfinished_positions(3):
        board, disc = GAME.format(position), "XO"[GAME.to_move(position) - 1]
        assert LOOK_AHEAD["estimate"](board) == GAME.weighted_lines(position)
        found, column = LOOK_AHEAD["search"](board, LOOK_AHEAD["estimate"](board), disc, 3)
        assert found == value(position, 3) == value(GAME.play(position, column), 2)


@pytest.mark.slow
def test_the_look_ahead_wins_soonest_and_loses_latest():
    plies, seen = LOOK_AHEAD["PLIES"], set()
    for position in unfinished_positions(4):
        child = GAME.play(position, LOOK_AHEAD["move"](GAME.format(position)))
        # A longer win, or a shorter loss, would differ at one of these horizons.
        ends = [value(position, ahead) for ahead in range(1, plies + 1)]
        after = [value(child, ahead) for ahead in range(plies)]
        assert after[-1] == ends[-1]
        decided = [abs(each) == float("inf") for each in ends]
        assert [abs(each) == float("inf") for each in after] == decided
        if decided[-1]:
            seen.add(decided.index(True) + 1)
    assert seen >= {1, 2, 3, 4}


def test_the_starter_knows_the_rules():
    for position in unfinished_positions(10):
        board, disc = GAME.format(position), "XO"[GAME.to_move(position) - 1]
        wins = []
        for column in GAME.moves(position):
            child = GAME.play(position, column)
            assert STARTER["drop"](board, column, disc) == GAME.format(child)
            assert STARTER["has_four"](GAME.format(child), disc) == bool(GAME.outcome(child))
            wins += [column] * bool(GAME.outcome(child))
        assert STARTER["move"](board) == (wins or GAME.moves(position))[0]


def test_the_monte_carlo_bot_knows_the_rules():
    for position in unfinished_positions(10):
        for move in GAME.moves(position):
            child = GAME.play(position, move)
            result = {None: "", 1: "X", 0: "tie", -1: "O"}[GAME.outcome(child)]
            assert MONTE_CARLO["drop"](GAME.format(position), move) == (GAME.format(child), result)


@pytest.mark.parametrize(("moves", "columns"), [("375343", {2, 6}), ("12121", {1})])
def test_the_monte_carlo_bot_wins_at_once_and_blocks(moves, columns):
    seed(1)
    assert MONTE_CARLO["move"](GAME.format(play_moves(GAME, GAME.start(), moves))) in columns
