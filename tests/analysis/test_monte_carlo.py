"""Monte Carlo tree search: the fast one against the plain one, and both against the solver."""

from random import Random

import pytest

import gametree
from gametree.analysis import limits, plain
from gametree.analysis.monte_carlo import MonteCarlo, Tried, score
from gametree.setting_up import as_game
from tests.generated_games import GeneratedGame
from tests.helpers import POSITIONS, SOLUTION, TICTACTOE

BUILT_IN = ["tictactoe", "connect4", "connect:4,3,3", "connect:5,2,4", "nim", "hexapawn", "misere"]
GAMES = [*BUILT_IN, "chomp:3,3", *(GeneratedGame(seed) for seed in range(8))]


@pytest.mark.parametrize("given", GAMES, ids=lambda each: each if each in BUILT_IN else "")
@pytest.mark.parametrize(("seed", "explore"), [(1, 2**0.5), (-1, 0), (7, 3)])
def test_the_fast_search_gives_the_numbers_of_the_plain_one(given, seed, explore):
    game = as_game(given)
    root = game.play(game.start(), game.moves(game.start())[0]) if seed == 7 else game.start()
    found = gametree.search(game, root, playouts=150, seed=seed, explore=explore)
    expected = plain.monte_carlo(game, root, 150, Random(str(seed)).random, explore)
    assert {move: (wins, visits) for move, visits, wins in found.moves} == expected


@pytest.mark.parametrize(
    ("explore", "scores", "selected"),
    [(1.4, [1.098, 1.05, 1.088], 1), (1.5, [1.122, 1.118, 1.152], 3)],
)
def test_the_constant_decides_the_textbooks_selection(explore, scores, selected):
    game, tallies = gametree.load_game("sticks:3"), [(60, 79), (1, 10), (2, 11)]
    search = MonteCarlo(game, game.start(), explore=explore)
    search.root.visits = 100
    for move, tally in enumerate(tallies, 1):
        search.root.children.append(Tried(game, game.play(game.start(), move), move, 1))
        search.root.children[-1].wins, search.root.children[-1].visits = tally
    assert [round(score(*tally, 100, explore), 3) for tally in tallies] == scores
    assert search.select()[-1].move == selected


def test_untried_moves_go_first_and_wins_are_the_movers():
    found = gametree.search("tictactoe", "XX.OO.X..", playouts=3)  # O wins on 6
    assert [each.visits for each in found.moves] == [1, 1, 1, 0]
    assert found.moves[1] == (6, 1, 1)
    assert gametree.search("tictactoe", "XOXXOOOX.", playouts=5).moves == [(9, 5, 2.5)]


def test_with_enough_playouts_it_keeps_the_rating():
    endings = [b for b in POSITIONS if TICTACTOE.ply(b) > 3 and TICTACTOE.outcome(b) is None]
    for board in Random(1).sample(endings, 60):
        found = gametree.search(TICTACTOE, board, playouts=1500)
        assert found.best_move in SOLUTION.safe_moves(board), board


def test_a_seed_means_one_thing(run):
    found = run("search", "..OXOXX..", "--playouts", 40, "--json").json
    assert (found["best_move"], found["playouts"]) == ("1", 40)
    assert [[*each.values()] for each in found["moves"]] == [
        ["1", 24, 20.5],
        ["2", 7, 2],
        ["8", 5, 1],
        ["9", 4, 0],
    ]
    assert run("search", "..OXOXX..", "--playouts", 40, "--seed", 2, "--json").json != found


def test_a_typed_tree_of_wins_and_ties_is_searched():
    tree = "[[1,1,1,-1],[0,1]]"
    assert gametree.search(tree, playouts=300).best_move == 2
    assert gametree.search("[[-1,-1,-1,1],[0,-1]]", playouts=300, root="min").best_move == 2
    assert all(node.badge for node in gametree.draw(tree, playouts=12).diagram.nodes.values())
    assert "(MAX wins)" in gametree.draw(tree, playouts=1, steps=True, seed=2)[2].alt


def test_a_finished_game_has_no_move(run):
    assert "none, as the game is over" in run("search", "XXXOO....", "--playouts", 5).out
    assert run("search", "XXXOO....", "--playouts", 5, "--json").json["moves"] == []


def test_a_long_run_reports_progress():
    seen = []
    gametree.search("tictactoe", playouts=300, progress=lambda *done: seen.append(done))
    assert seen == [(100, 300), (200, 300), (300, 300)]


def test_a_game_that_never_ends_is_stopped(monkeypatch):
    class Endless(GeneratedGame):
        def play(self, position, move):
            return position

    monkeypatch.setattr(limits, "PLAYOUT_PLIES", 50)
    with pytest.raises(gametree.GameTreeError, match="did not end"):
        gametree.search(Endless(1), playouts=1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("search --playouts 0", "1 or more"),
        ("search --playouts 1000001", "1,000,000 playouts"),
        ("search --playouts 5 --explore -1", "0 or more"),
        ("search --playouts 5 --explore nan", "from 0 up"),
        ("search --playouts 5 --plies 2", "leave out --plies"),
        ("search --playouts 5 --remember", "takes no --remember"),
        ("search [[1,2],[3,4]] --playouts 5", "only the leaves 1, 0 and -1"),
        ("search [chance[1,0],-1] --playouts 5", "no chance"),
        ("search [1,x] --playouts 5", "only the leaves"),
        ("search [(1,0),(0,1)] --game payoffs --playouts 5", "counts wins and ties"),
        ("draw --playouts 5 --alpha-beta -o a.svg", "takes no --alpha-beta"),
        ("draw --playouts 126 --steps -o a.svg", "125 playouts"),
    ],
)
def test_refusals(run, arguments, words):
    assert words in run(*arguments.split()).refusal


def test_a_seed_without_playouts_gets_a_note(run):
    assert "--seed is not used without --playouts" in run("search", "XOXXO....", "--seed", 3).err


@pytest.mark.parametrize(
    ("board", "move", "value"), [("XX.OO....", 3, 1), ("XX.OO.X..", 6, -1), ("OO.XX.X..", 3, -1)]
)
def test_the_value_is_from_player_ones_side_whoever_is_to_move(board, move, value):
    found = gametree.search("tictactoe", board, playouts=200)
    assert (found.best_move, found.value) == (move, value)
