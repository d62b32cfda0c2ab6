from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gametree import GameTreeError, load_game, solve
from gametree.analysis import plain
from gametree.analysis.rating_rules import Rule
from gametree.analysis.tree import branches, grow_tree
from tests.helpers import POSITIONS, SOLUTION
from tests.helpers import TICTACTOE as GAME


@cache
def by_max_and_min(board):
    """The rating and the plies to the end, with no rules and no symmetry."""
    if GAME.outcome(board) is not None:
        return GAME.outcome(board), 0
    side = 1 if GAME.to_move(board) == 1 else -1
    results = [by_max_and_min(GAME.play(board, move)) for move in GAME.moves(board)]
    rating, plies = max(results, key=lambda each: (each[0] * side, -each[0] * side * each[1]))
    return rating, plies + 1


@pytest.mark.slow
def test_the_three_rules_and_the_solver_match_max_and_min_everywhere():
    assert len(POSITIONS) == 5_478
    for board in POSITIONS:
        rating, plies = by_max_and_min(board)
        assert SOLUTION.rating(board) == plain.rate(GAME, board) == rating
        assert SOLUTION.plies_to_end(board) == (plies if rating else None)
        children = {move: by_max_and_min(GAME.play(board, move)) for move in GAME.moves(board)}
        assert SOLUTION.best_moves(board) == [
            move for move, (r, p) in children.items() if r == rating and (not r or p == plies - 1)
        ]


def test_the_reported_rule_is_the_one_that_fits():
    for board in POSITIONS:
        ratings = {by_max_and_min(child)[0] for child, _ in branches(GAME, board)}
        expected = Rule.TAKES_THE_WIN if by_max_and_min(board)[0] else Rule.SETTLES_FOR_A_TIE
        assert SOLUTION.rule(board) == {0: None, 1: Rule.ALL_AGREE}.get(len(ratings), expected)


def test_positions_by_rating():
    assert Counter(map(SOLUTION.rating, POSITIONS)) == {1: 2_936, 0: 1_068, -1: 1_474}


@pytest.mark.parametrize(
    ("board", "rating", "plies", "best"),
    [
        ("XXOOX.O..", 1, 1, [8, 9]),
        ("X...X...O", 0, None, [3, 7]),
        ("XXXOOXOOX", 1, 0, []),
        ("..OXXOXO.", 1, 1, [1]),
    ],
)
def test_known_positions(board, rating, plies, best):
    solution = solve(GAME, board)
    assert solution.rating(board) == rating
    assert (solution.plies_to_end(board), solution.best_moves(board)) == (plies, best)


def test_the_twelve_replies_as_they_were_played():
    top = grow_tree(GAME, GAME.start(), 2, symmetry=True).root
    assert [(n.position, SOLUTION.rating(n.position)) for n in top.walk() if n.ply == 2] == [
        ("XO.......", 1),
        ("X.O......", 1),
        ("X...O....", 0),
        ("X....O...", 1),
        ("X.......O", 1),
        ("OX.......", 0),
        (".X.O.....", 1),
        (".X..O....", 0),
        (".X....O..", 1),
        (".X.....O.", 0),
        ("O...X....", 0),
        (".O..X....", 1),
    ]


@given(st.sampled_from(POSITIONS), st.sampled_from(GAME.symmetries))
def test_a_symmetry_keeps_the_rating(board, symmetry):
    assert by_max_and_min(symmetry.apply(board)) == by_max_and_min(board)


def test_a_position_outside_the_solution_is_an_error():
    with pytest.raises(GameTreeError, match="not below"):
        solve(GAME, "XO.......").rating(GAME.start())


def test_a_position_may_be_a_plain_python_value():
    nim, sticks = load_game("nim"), load_game("sticks:3")
    assert solve(nim, (1, 1)).rating(nim.parse("1,1")) == -1
    assert solve(sticks, 4).rating(sticks.parse("4")) == -1


def test_long_games_need_no_recursion():
    game = load_game("sticks:3")
    assert solve(game, "10000").plies_to_end(game.parse("10000")) == 5_000


@pytest.mark.slow
def test_four_by_four_is_a_tie():
    game = load_game("mnk:4,4,4")
    assert solve(game).rating(game.start()) == 0
