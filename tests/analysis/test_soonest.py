"""The move that is named is one that a player would make: the soonest win, or the latest loss."""

import runpy
from math import inf
from random import Random

import pytest

from gametree import GameTreeWarning, draw, load_game, search, solve
from gametree.analysis import limits
from tests.generated_games import GeneratedGame
from tests.helpers import CHECKOUT, POSITIONS, SOLUTION, TICTACTOE

CONNECT = load_game("connect4")
WINS_AT_ONCE = ["--game", "connect4", "--moves", "375343", "--plies", 4]


@pytest.mark.parametrize(
    ("arguments", "plies", "best"),
    [
        (WINS_AT_ONCE, 1, ["2", "6"]),
        (["--game", "connect4", "--moves", "65632431323", "--plies", 4], 4, ["3"]),
        (["XXOOX.O.."], 1, ["8", "9"]),
        (["XXXOO...."], 0, []),
        ([2_001, "--game", "sticks:3", "--remember"], 1_001, ["1"]),
    ],
)
def test_a_proved_result_comes_with_its_length_and_moves(run, arguments, plies, best):
    found = run("search", *arguments, "--json").json
    assert (found["plies_to_end"], found["best_moves"]) == (plies, best)


def test_they_are_printed_first_and_the_search_keeps_its_own_move(run):
    found = run("search", *WINS_AT_ONCE, "--json").json
    assert (found["best_move"], found["line"][0], found["nodes_visited"]) == ("1", "1", 88)
    lines = run("search", *WINS_AT_ONCE).out.split("\n\n")[1].splitlines()
    assert lines[:2] == ["X to move. With best play X wins, in 1 ply.", "Best move: 2 or 6"]
    assert [line for line in lines if line.startswith("Best")] == ["Best move: 2 or 6"]
    assert "\nO to move.\nValue: 0 (tie)\nBest move: 5\n" in run("search", "X........").out


def test_nothing_is_claimed_without_a_proof():
    unproved = [search(TICTACTOE), search("[[1,1],[-1]]"), search(CONNECT, plies=2)]
    unproved.append(search(TICTACTOE, plies=2, evaluate=lambda _: inf, order="best"))
    assert {(each.plies_to_end, each.best_moves) for each in unproved} == {(None, None)}


def expected(solution, position):
    plies = solution.plies_to_end(position)
    return plies, None if plies is None else solution.best_moves(position)


@pytest.mark.parametrize("options", [{}, {"plies": 9}, {"plies": 9, "order": "best"}])
def test_they_are_what_rate_says(options):
    for board in Random(1).sample(POSITIONS, 150):
        found = search(TICTACTOE, board, **options)
        assert (found.plies_to_end, found.best_moves) == expected(SOLUTION, board)


def test_also_where_a_player_may_move_twice():
    for seed in range(40):
        game = GeneratedGame(seed)
        found = search(game, plies=12, evaluate=len)
        assert (found.plies_to_end, found.best_moves) == expected(solve(game), game.start())


def test_also_in_a_game_too_big_to_rate():
    found = search("mnk:4,4,3", "XO..............", remember=True, order="best")
    assert (found.value, found.plies_to_end) == (1, 5) and found.best_moves == [5, 6, 9, 11]


def test_a_result_is_kept_if_the_soonest_way_takes_too_long_to_find(monkeypatch):
    options = {"moves": "65632431323", "plies": 4}
    search_nodes = search(CONNECT, **options).nodes_visited
    monkeypatch.setattr(limits, "CHECK_EVERY", 0)

    def progress(done, total):
        if done == search_nodes:  # the search itself is over
            monkeypatch.setattr(limits, "SEARCH_NODES", 2)

    with pytest.warns(GameTreeWarning, match="may not be the soonest"):
        found = search(CONNECT, **options, progress=progress)
    assert (abs(found.value), found.best_moves) == (inf, None)


@pytest.mark.parametrize(("show", "bold"), [("", {"8", "9"}), ("line", {"8"})])
def test_a_figure_with_estimates_hurries_too(show, bold):
    diagram = draw(TICTACTOE, "XXOOX.O..", evaluate="own", show=show).diagram
    assert {e.move for e in diagram.edges_from[diagram.root] if e.look == "best"} == bold


def test_alpha_beta_does_not_call_its_first_win_the_best():
    assert "best" not in draw(TICTACTOE, "XXOOX.O..", alpha_beta=True, steps=True)[-1].alt
    assert "best" not in draw(TICTACTOE, "XXOOX.O..", alpha_beta=True, show="line").alt


def test_the_perfect_bot_wins_soonest_and_loses_latest():
    move = runpy.run_path(str(CHECKOUT / "docs/downloads/bots/perfect_player.py"))["move"]
    unfinished = [board for board in POSITIONS if TICTACTOE.outcome(board) is None]
    assert [board for board in unfinished if move(board) not in SOLUTION.best_moves(board)] == []


@pytest.mark.slow
def test_so_does_the_bot_that_looks_ahead():
    bot = runpy.run_path(str(CHECKOUT / "docs/downloads/connect4/look_ahead.py"))
    random, results = Random(1), []
    while len(results) < 80:
        position = CONNECT.start()
        while CONNECT.outcome(position) is None:
            found = search(CONNECT, position, plies=bot["PLIES"], order="best")
            if found.best_moves:
                assert bot["move"](CONNECT.format(position)) in found.best_moves
                results.append((found.value > 0) == (CONNECT.to_move(position) == 1))
            position = CONNECT.play(position, random.choice(CONNECT.moves(position)))
    assert set(results) == {True, False}
