"""Input that has two readings: the right one is taken, or the one that was taken is named."""

import pytest

from gametree import GameTreeError, GameTreeWarning, load_game, search, solve
from tests.helpers import POSITIONS, TICTACTOE


@pytest.mark.parametrize(
    ("tree", "leaves", "doubt"),
    [
        ("[[2,5; 3]; [4; 1,5]]", 6, "'2,5' was read as separate leaves: 2 and 5"),
        ("[[2,5]; [1,5]]", 4, "'2,5' was read as separate leaves"),
        ("((2,5 3) (4 1))", 5, "'2,5' was read as separate leaves"),
        ("[[1,000, 250], [2,000, 30]]", 6, "'1,000' was read as separate leaves: 1 and 0"),
        ("[[1,000,250],[7]]", 4, "'1,000' was read as separate leaves"),
        ("[[1 500, 250], [7]]", 4, "'1 500' was read as separate leaves: 1 and 500"),
        ("[[1.500; 250]; [7]]", 3, "'1.500' was read as 1.5"),
        ("[3,5,6,9,1,2,0,-1]", 8, "such as --shape 2,2,2"),
        ("[chance[(0.5,3),(0.5,9)],1]", 5, "The pairs under chance were read as leaves"),
        ("[exp[0.5:3, 1/2:9],4]", 3, "If they are chances, write chance"),
        ("[3 12 8 2 4 6 14 5 2]", 9, "such as --shape 3,3"),
    ],
)
def test_a_doubtful_number_tree_is_read_as_before_with_a_note(run, tree, leaves, doubt):
    result = run("search", tree, "--game", "numbers")
    assert f"with {leaves} leaves" in result.out.splitlines()[0]
    assert result.err.startswith("gametree: note: ") and result.err.count("\n") == 1
    assert doubt in result.err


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
    with pytest.warns(GameTreeWarning, match="shape='2,2'"):
        assert search(load_game("numbers"), [3, 5, 2, 9]).value == 9


@pytest.mark.parametrize(
    ("arguments", "position", "note"),
    [
        (["--moves", "6 12"], "OX...X...", "read as one: 6 1 2"),
        (["--moves", "612"], "OX...X...", ""),
        (["--moves", "5", "--moves", "1 9"], "O...X...X", ""),
        (["--moves", "1,", "2,", "3"], "XOX......", ""),
        (["--moves=1,", "2"], "XO.......", ""),
        (["--moves", "1", ",", "2"], "XO.......", ""),
        (["--moves", "1,", "2", "--game", "sticks:3"], "18", ""),
        (["--moves", "8 3 0", "--from-zero"], "X..O....X", ""),
        (["--moves", "830", "--from-zero"], "X..O....X", ""),
        (["--moves", "[[1,1],[2,3]]"], "X....O...", ""),
        (["--moves", "(1,1) (2,3)"], "X....O...", ""),
        (["--moves", "(1,1)", "--moves", "(2, 3)"], "X....O...", ""),
        (["--moves", "(0,0) (2,0) (1,1)", "--from-zero"], "X...X.O..", ""),
        (["--moves", "[(3, 4)]", "--game", "mnk:4,3,3"], "...........X", "pairs: squares 12"),
        (["--moves", "[5,1]"], "O...X....", ""),
        (["--moves", "(2,3)"], ".XO......", "write [[2,3]]"),
        (["--moves", "(5,1) (9,3)"], "O.O.X...X", "read as 5 1 9 3"),
        (["--moves", "[1,2]", "--moves", "[3,4]"], "XOXO.....", ""),
        (["--moves", "1,2 3,4", "--game", "mnk:4,3,3"], "XOXO........", "read as squares: 1 2 3 4"),
        (["[[1,2,None],[None,None,None],[None,None,None]]"], "XO.......", "1 was read as X"),
        (["[[1,None,None],[None,-1,None],[None,None,None]]"], "X...O....", ""),
        (["--from-zero"], ".........", "not used without --moves"),
        (["--moves", "5 1", "--first", "o"], "X...O....", ""),
        (["[1,0,-1,-1,1,0,0,1,-1]"], "X.OOX..XO", "0 as an empty square"),
        (["[0,1,2,3,4,5,6,7,8]"], ".........", "read as the empty board"),
    ],
)
def test_moves_and_boards_with_two_readings(run, arguments, position, note):
    result = run("rate", "--json", *arguments)
    assert result.json["position"] == position
    assert note in result.err if note else result.err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--moves", "8 3 0"], "add --from-zero"),
        (["--moves", "9 9 0"], "add --from-zero"),
        (["--moves", "(0,0) (1,1)"], "add --from-zero"),
        (["--moves", "9", "--from-zero"], "Choose from 0 1 2 3 4 5 6 7 8,"),
        (["--moves", "(1,1) (4,1)"], "off the board"),
        (["--moves", "1,1 2,3"], "use brackets"),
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
        ("search --game connect4 --plies 1 --moves (6,4)(5,4)", "these were played: 6 4 5 4"),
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
