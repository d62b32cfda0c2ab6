"""Moves and boards that could have two readings: the plain one is taken, or both are named."""

import pytest

from gametree import GameTreeError, GameTreeWarning, load_game, search, solve
from tests.helpers import POSITIONS, TICTACTOE


@pytest.mark.parametrize(
    "tree",
    ["[[3,12,8], [2,4,6]]", "[[100,200],[300,400]]", "((100 200) (3.125 4))", "[1; 2.5; 3]"],
)
def test_a_plain_number_tree_gets_no_note(run, tree):
    assert run("search", tree, "--game", "numbers").err == ""


def test_a_search_begins_with_what_it_read(run):
    printed = run("search", "(5 (7 (1 8)))", "--game", "numbers", "--root", "min").out
    assert printed.startswith("Read [5,[7,[1,8]]]:2: MIN chooses, with 4 leaves and depth 3.\n")


def test_python_gets_the_notes_as_warnings():
    with pytest.warns(GameTreeWarning, match="from_zero=True is not used without moves="):
        assert search(TICTACTOE, "XX.OO....", from_zero=True).value == 1


@pytest.mark.parametrize(
    ("arguments", "position"),
    [
        (["--moves", "6 12"], "OX...X..."),
        (["--moves", "612"], "OX...X..."),
        (["--moves", "5", "--moves", "1 9"], "O...X...X"),
        (["--moves", "1,", "2,", "3"], "XOX......"),
        (["--moves=1,", "2"], "XO......."),
        (["--moves", "1", ",", "2"], "XO......."),
        (["--moves", "1,", "2", "--game", "sticks:3"], "18"),
        (["--moves", "8 3 0", "--from-zero"], "X..O....X"),
        (["--moves", "830", "--from-zero"], "X..O....X"),
        (["--moves", "[[1,1],[2,3]]"], "X....O..."),
        (["--moves", "(1,1) (2,3)"], "X....O..."),
        (["--moves", "(1,1)", "--moves", "(2, 3)"], "X....O..."),
        (["--moves", "(0,0) (2,0) (1,1)", "--from-zero"], "X...X.O.."),
        (["--moves", "[(3, 4)]", "--game", "mnk:4,3,3"], "...........X"),
        (["--moves", "[5,1]"], "O...X...."),
        (["--moves", "[1,2]", "--moves", "[3,4]"], "XOXO....."),
        (["--moves", "5,1 9,3"], "O.O.X...X"),
        (["[[1,2,None],[None,None,None],[None,None,None]]"], "XO......."),
        (["[[1,None,None],[None,-1,None],[None,None,None]]"], "X...O...."),
        (["--moves", "5 1", "--first", "o"], "X...O...."),
        (["[1,0,-1,-1,1,0,0,1,-1]"], "X.OOX..XO"),
        (["[0,1,2,3,4,5,6,7,8]"], "........."),
    ],
)
def test_the_plain_reading_needs_no_note(run, arguments, position):
    result = run("rate", "--json", *arguments)
    assert (result.json["position"], result.err) == (position, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--moves", "8 3 0"], "add --from-zero"),
        (["--moves", "9 9 0"], "add --from-zero"),
        (["--moves", "(0,0) (1,1)"], "add --from-zero"),
        (["--moves", "9", "--from-zero"], "Choose from 0 1 2 3 4 5 6 7 8,"),
        (["--moves", "(1,1) (4,1)"], "off the board"),
        (["--moves", "1,1 2,3"], "use brackets"),
        (["--moves", "(2,3)"], "write '2 3'. For rows and columns, use brackets: '[[2,3]]'"),
        (["--moves", "(5,1) (9,3)"], "off the board"),
        (["--moves", "(6,4)(5,4)", "--game", "connect4"], "A move is a column alone"),
        (["--moves", "(1,1)", "(2,3)"], 'like --moves "(1,1) (2,3)"'),
        (["--moves", "1,2", "3"], 'like --moves "1,2 3"'),
        (["--moves", "1-1", "2-1", "--game", "nim"], 'like --moves "1-1 2-1"'),
        (["--moves", "0-1", "--from-zero", "--game", "nim"], "--from-zero is for the squares"),
        (["--first", "o", "--game", "nim"], "end the position with :2"),
        (["X........", "--first", "o"], "if X began, use --first x"),
    ],
)
def test_refusals_name_the_option_that_helps(run, arguments, cause):
    assert cause in run("rate", *arguments).refusal


def test_a_game_that_o_began(run):
    rated = run("rate", ".X..OXXOO", "--first", "o", "--json").json
    assert (rated["to_move"], rated["rating"], rated["best_moves"]) == (2, -1, ["1"])


@pytest.mark.parametrize("name", ["tictactoe", "misere"])
def test_when_o_begins_every_rating_is_mirrored(name):
    usual, swapped = solve(load_game(name)), solve(load_game(name), first="o")
    for board in POSITIONS:
        other = swapped.game.parse(board.translate(str.maketrans("XO", "OX")))
        assert swapped.rating(other) == -usual.rating(board)
        assert swapped.best_moves(other) == usual.best_moves(board)


@pytest.mark.parametrize(
    ("arguments", "note"),
    [
        ("worksheet alpha-beta [[3,5],[2,9]] --variants 2 -o a.pdf", "not equally hard"),
    ],
)
def test_other_doubts(run, arguments, note):
    result = run(*arguments.split())
    assert result.status == 0 and note in result.err


def test_a_list_of_moves_in_python():
    with pytest.raises(GameTreeError, match="12 is not a move"):
        solve(TICTACTOE, moves=[12])
    assert solve(TICTACTOE, moves=[2, 3]).root == ".XO......"
    assert solve(TICTACTOE, moves=[(0, 0), (2, 0)], from_zero=True).root == "X.....O.."
