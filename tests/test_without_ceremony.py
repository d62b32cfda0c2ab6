"""A tree needs no game named for it, and in Python a game needs no loading."""

from pathlib import Path

import pytest

from gametree import GameTreeError, count, draw, load_game, search, solve, worksheet

TREE = [[3, 12, 8], [2, 4, 6]]


@pytest.mark.parametrize(
    "arguments",
    [
        ["[[3,12,8],[2,4,6]]"],
        ["[[3,12,8],[2,4,6],[14,5,2]]"],
        ["A[B[3,12], X=2]", "--root", "min"],
        ["(5 (7 1))"],
        ["{'A': ['B', 'C'], 'B': [3, 12], 'C': 2}"],
        ["[keep:3, 'roll (1, 2)':chance[1,2]]"],
        ["[[1,0],[0,1]]", "--moves", "2"],
        ["3,5,2,9", "--shape", "2,2"],
        ["[1,0,0,0,2,0,0,0,1]", "--shape", "3,3"],
        [str([[number, number + 1] for number in range(3_000)])],
    ],
    ids=lambda arguments: arguments[0][:30],
)
def test_text_that_is_no_board_is_a_tree(run, arguments):
    found = run("search", *arguments)
    assert found.status == 0 and found == run("search", *arguments, "--game", "numbers")


@pytest.mark.parametrize(
    "board", ["[[1,0,0],[0,-1,0],[0,0,0]]", "[[1,2,3],[4,5,6],[7,8,9]]", "[1,2,0,0,0,0,0,0,0]"]
)
def test_nine_values_are_a_board_only_where_they_cannot_be_a_tree(run, board):
    assert run("rate", board) == run("rate", board, "--game", "tictactoe")
    assert "--game numbers or --game tictactoe" in run("search", board).refusal


@pytest.mark.parametrize(
    ("command", "text", "words"),
    [
        ("search", "[[1,1,1],[1,1,1],[0,0,0]]", "X moved twice"),
        ("search", "[[3,12],[8,4]", "lacks a closing ]"),
        ("search", "['X',2,3,4,'Q',6,7,8,9]", "Unknown mark 'Q'"),
        ("search", "[(2,1),(0,0)]", "--game numbers"),
        ("search", "[[(2,1),(0,0)],(1, -2)]", "--game payoffs"),
        ("rate", "[[3,12],[8,4]]", "work with search, draw and worksheet"),
    ],
)
def test_a_refusal_speaks_of_what_was_meant(run, command, text, words):
    assert words in run(command, text).refusal


def test_every_way_in_takes_a_bare_tree(run):
    figure = draw(load_game("numbers"), TREE).render("svg")
    assert draw(TREE).render("svg") == draw(str(TREE)).render("svg") == figure
    Path("a.toml").write_text(f'["listed.svg"]\nposition = {TREE}')
    assert run("render", "a.toml").status == run("draw", TREE, "-o", "typed.svg").status == 0
    assert Path("listed.svg").read_bytes() == Path("typed.svg").read_bytes() == figure
    assert worksheet("alpha-beta", TREE).answers[0].cut_leaves == [5, 6]
    assert search({"A": ["B", "C"], "B": 1, "C": 2}).value == 2
    with pytest.raises(GameTreeError, match="game='payoffs'"):
        search([(2, 1), (0, 0)])


def test_python_takes_a_games_name(tmp_path):
    assert draw("nim", "1,2").svg() == draw(load_game("nim"), "1,2").svg()
    assert (count("tictactoe").games, solve("sticks:3", 8).rating(8)) == (255_168, -1)
    with pytest.raises(GameTreeError, match=r"Cannot read .*\(1\)\.py"):
        search(str(tmp_path / "game (1).py"))
