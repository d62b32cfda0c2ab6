"""The move that is named is one that a player would make: the soonest win, or the latest loss."""

import runpy
from math import inf
from random import Random

import pytest

from gametree import draw, load_game, search, solve
from gametree.analysis import limits, soonest
from gametree.errors import LimitError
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


def test_the_best_move_is_the_first_of_them(run):
    found = run("search", *WINS_AT_ONCE, "--json").json
    assert (found["best_move"], found["line"], found["nodes_visited"]) == ("2", ["2"], 88)
    lines = run("search", *WINS_AT_ONCE).out.split("\n\n")[1].splitlines()
    assert lines[1:4] == ["Value: ∞ (X wins), in 1 ply", "Best move: 2 or 6", "Nodes visited: 88"]
    assert "\nO to move.\nValue: 0 (tie)\nBest move: 5\n" in run("search", "X........").out


def test_nothing_is_claimed_without_a_proof():
    unproved = [search(TICTACTOE), search("[[1,1],[-1]]"), search(CONNECT, plies=2)]
    unproved.append(search(TICTACTOE, plies=2, evaluate=lambda _: inf, order="best"))
    assert {(each.plies_to_end, each.best_moves) for each in unproved} == {(None, None)}


def expected(solution, position):
    plies = solution.plies_to_end(position)
    return plies, None if plies is None else solution.best_moves(position)


def best_play(position):
    if TICTACTOE.outcome(position) is not None:
        return []
    move = SOLUTION.best_moves(position)[0]
    return [move, *best_play(TICTACTOE.play(position, move))]


WAYS = [{}, {"plies": 9}, {"plies": 9, "order": "best"}, {"plies": 9, "deepen": True}]


@pytest.mark.parametrize("options", WAYS)
def test_they_are_what_rate_says(options):
    for board in Random(1).sample(POSITIONS, 150):
        found = search(TICTACTOE, board, **options)
        assert (found.plies_to_end, found.best_moves) == expected(SOLUTION, board)
        if found.best_moves:
            assert (found.best_move, found.line) == (found.best_moves[0], best_play(board))
            assert not found.depths or found.depths[-1].best_move == found.best_move


def test_also_where_a_player_may_move_twice():
    for seed in range(40):
        game = GeneratedGame(seed)
        found = search(game, plies=12, evaluate=len)
        assert (found.plies_to_end, found.best_moves) == expected(solve(game), game.start())


def test_also_in_a_game_too_big_to_rate():
    found = search("mnk:4,4,3", "XO..............", remember=True, order="best")
    assert (found.value, found.plies_to_end) == (1, 5) and found.best_moves == [5, 6, 9, 11]


def test_no_move_is_called_best_if_the_soonest_win_takes_too_long_to_find(monkeypatch, run):
    def too_long(*_):
        raise LimitError("")

    monkeypatch.setattr(soonest, "_by_rating", too_long)
    monkeypatch.setattr(soonest, "_by_deepening", too_long)
    found = run("search", *WINS_AT_ONCE, "--json").json
    assert (found["value"], found["best_move"], found["line"]) == ("inf", None, [])
    assert found["winning_move"] == "1" and "best_moves" not in found
    assert "\nBest move: not known, as" in run("search", *WINS_AT_ONCE).out
    assert search(CONNECT, moves="65632431323", plies=4).winning_move is None  # it is lost
    figure = draw(TICTACTOE, "XXOOX.O..", alpha_beta=True, show="line")
    assert bold_moves(figure) == [] and "no move is marked as best" in figure.alt


def test_a_result_is_kept_if_the_second_search_passes_the_limit(monkeypatch):
    options = {"moves": "65632431323", "plies": 4}
    search_nodes = search(CONNECT, **options).nodes_visited
    monkeypatch.setattr(limits, "CHECK_EVERY", 0)

    def progress(done, total):
        if done == search_nodes:  # the search itself is over
            monkeypatch.setattr(limits, "SEARCH_NODES", 2)

    found = search(CONNECT, **options, progress=progress)
    assert (abs(found.value), found.best_moves, found.best_move) == (inf, None, None)


def bold_moves(figure):
    edges = sorted(figure.diagram.edges, key=lambda edge: edge.parent.ply)
    return [edge.move for edge in edges if edge.look == "best"]


@pytest.mark.parametrize(("show", "bold"), [("", {"8", "9"}), ("line", {"8"})])
def test_a_figure_with_estimates_hurries_too(show, bold):
    diagram = draw(TICTACTOE, "XXOOX.O..", evaluate="own", show=show).diagram
    assert {e.move for e in diagram.edges_from[diagram.root] if e.look == "best"} == bold


@pytest.mark.parametrize(
    "options",
    [
        {"alpha_beta": True},
        {"alpha_beta": True, "symmetry": True, "order": "best"},
        {"alpha_beta": True, "evaluate": "own", "plies": 4},
        {"alpha_beta": True, "steps": True},
        {"deepen": True, "plies": 4},
        {"steps": True},
    ],
)
@pytest.mark.parametrize("board", ["XXOOX.O..", "XO.XO.O.X", "X.O.O.X.X"])
def test_the_bold_line_is_best_play(board, options):
    drawn = draw(TICTACTOE, board, show="line", **options)
    last = drawn[-1] if "steps" in options or "deepen" in options else drawn
    assert bold_moves(last) == [*map(str, best_play(board))]
    assert "deepen" in options or "Bold arrows are best play." in last.alt


def test_alpha_beta_names_the_soonest_win():
    last = draw(TICTACTOE, "XXOOX.O..", alpha_beta=True, steps=True)[-1]
    assert last.alt.endswith("The best move is square 8 (C).")


def test_the_line_through_n_and_p_goes_to_the_end():
    figure = draw("nim", "1,3", ratings="pn", merge=True, show="line")
    assert bold_moves(figure) == ["2-2", "1-1", "2-1"]


def test_the_last_step_of_monte_carlo_shows_the_line_too():
    options = {"position": "..OXOXX..", "playouts": 9}
    last = draw(TICTACTOE, steps=True, show="line", **options)[-1]
    assert bold_moves(last) == [*map(str, search(TICTACTOE, **options).line)]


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
