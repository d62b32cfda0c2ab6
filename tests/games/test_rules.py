from functools import reduce
from itertools import product
from operator import xor

import pytest

from gametree import GameTreeError, count, load_game, solve


@pytest.mark.parametrize(
    ("name", "text", "rating"),
    [
        ("nim", "1,1", -1),
        ("nim", "1,1,1", 1),
        ("nim", "3,4,5", 1),
        ("nim", "3,4,5:2", -1),
        ("nim", "1,3,5,7", -1),
        ("nim-misere", "1,1", 1),
        ("nim-misere", "1,1,1", -1),
        ("nim-misere", "3,4,5", 1),
        ("nim-misere", "1,3,5,7", -1),
        ("sticks:3", "20", -1),
        ("sticks:3", "21", 1),
        ("mnk:4,3,3", "............", 1),
    ],
)
def test_known_ratings(name, text, rating):
    game = load_game(name)
    assert solve(game, text).rating(game.parse(text)) == rating


@pytest.mark.parametrize("misere", [False, True])
def test_nim_follows_the_nim_sum_theorem(misere):
    game = load_game("nim-misere" if misere else "nim")
    for piles in product(range(6), repeat=3):
        first_wins = reduce(xor, piles) != 0
        if misere and max(piles) <= 1:
            first_wins = not first_wins
        position = game.parse(",".join(map(str, piles)))
        assert solve(game, position).rating(position) == (1 if first_wins else -1)


def test_hexapawn():
    game = load_game("hexapawn")
    solution, counts = solve(game), count(game)
    assert (solution.rating(game.start()), solution.plies_to_end(game.start())) == (-1, 6)
    assert (counts.nodes, counts.games, counts.positions) == (252, 134, 135)


def test_misere_is_held_only_by_the_centre():
    game = load_game("misere")
    solution = solve(game)
    assert (solution.rating(game.start()), solution.best_moves(game.start())) == (0, [5])


def test_four_by_three_positions():
    assert count(load_game("mnk:4,3,3")).positions == 111_973


@pytest.mark.parametrize(("name", "number"), [("tictactoe", 8), ("mnk:4,4,3", 8), ("mnk:4,3,3", 4)])
def test_symmetries_carry_lines_onto_lines(name, number):
    game = load_game(name)
    lines = {frozenset(line) for line in game.lines}
    assert len({symmetry.sources for symmetry in game.symmetries}) == number
    for symmetry in game.symmetries:
        assert {frozenset(symmetry.sources[square] for square in line) for line in lines} == lines


def test_symmetries_do_what_their_names_say():
    assert {each.name: each.apply("123456789") for each in load_game().symmetries} == {
        "as it is": "123456789",
        "quarter turn right": "741852963",
        "half turn": "987654321",
        "quarter turn left": "369258147",
        "left-right mirror": "321654987",
        "top-bottom mirror": "789456123",
        "falling diagonal mirror": "147258369",
        "rising diagonal mirror": "963852741",
    }


@pytest.mark.parametrize(
    "name", ["chess", "mnk:3,3", "mnk:0,3,3", "mnk:3,3,4", "sticks", "sticks:0"]
)
def test_unknown_games_are_refused(name):
    with pytest.raises(GameTreeError):
        load_game(name)


@pytest.mark.parametrize("squares", [(7, 7), (10, 5), (15, 15)])
def test_the_moves_of_a_large_board_are_its_free_squares(squares):
    game, last = load_game("mnk:{},{},5".format(*squares)), squares[0] * squares[1]
    board = game.play(game.play(game.start(), 1), last - 1)
    assert game.moves(board) == [*range(2, last - 1), last]
