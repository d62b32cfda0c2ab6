"""What every game must do."""

import pytest

from gametree import Game, GameTreeError, Picture, draw, load_game, search, solve
from gametree.analysis import plain
from gametree.analysis.table import positions_below
from gametree.analysis.tree import branches
from tests.helpers import CHECKOUT, nodes_of

GAMES = [
    ("tictactoe", "X...O...."),
    ("misere", "X...O...."),
    ("mnk:4,2,3", "XO......"),
    ("mnk:2,3,2", None),
    ("mnk:4,4,4", "XOXOOXOX.X.O...."),
    ("mnk:12,11,1", None),
    ("nim", "1,2,3"),
    ("nim-misere", "2,2,1:2"),
    ("sticks:3", "9"),
    ("sticks-misere:3", "9"),
    ("numbers", "A[a:min[B=1,'b c':[2,3]],min[C[4],5]]"),
    ("subtract:1,3,4", "6,5"),
    ("subtract-misere:2,3", "9:2"),
    ("chomp:3,3", None),
    ("numbers", "A[A=4[1/2,1/3],min -1[2,3]]"),
    ("connect:3,3,3", None),
    ("connect:2,2,1", None),
    ("hexapawn", None),
    ("numbers", "[5,[7,[1,inf]],[[-2.5],6],[7,[1,inf]]]"),
    (str(CHECKOUT / "docs/downloads/my_nim.py"), None),
]


@pytest.fixture(params=GAMES, ids=lambda each: each[0].rpartition("/")[2])
def case(request):
    name, text = request.param
    game = load_game(name)
    return game, positions_below(game, game.parse(text) if text else game.start())


def test_positions_are_read_back_from_their_text(case):
    game, positions = case
    assert [game.parse(game.format(each)) for each in positions] == positions
    assert len({game.format(each) for each in positions}) == len(positions)


def test_there_are_moves_exactly_until_the_game_is_over(case):
    game, positions = case
    for position in positions:
        names = [str(move) for move in game.moves(position)]
        assert bool(names) == (game.outcome(position) is None)
        assert len(set(names)) == len(names)
        assert game.scored or game.outcome(position) in (1, 0, -1, None)
        for child, _ in branches(game, position):
            assert {game.to_move(position), game.to_move(child)} == {1, 2}


def test_an_illegal_move_is_an_error(case):
    game, positions = case
    finished = next(each for each in reversed(positions) if game.outcome(each) is not None)
    parent = next(p for p in positions if finished in [c for c, _ in branches(game, p)])
    move = next(moves[0] for child, moves in branches(game, parent) if child == finished)
    with pytest.raises(GameTreeError):
        game.play(finished, move)
    with pytest.raises(GameTreeError, match="not a move"):
        game.play(parent, "no such move")


def test_no_move_follows_the_end(case):
    game, positions = case
    moves = {move for position in positions for move in game.moves(position)}
    for position in [each for each in positions if game.outcome(each) is not None][:20]:
        for move in moves:
            with pytest.raises(GameTreeError, match="game is over"):
                game.play(position, move)


@pytest.mark.slow
def test_copies_share_a_class_and_a_value(case):
    game, positions = case
    for position in positions[:40]:
        images = game.images(position)
        assert images[0] == position
        assert len({search(game, image).value for image in images}) == 1
        assert game.scored or len({game.canonical(image) for image in images}) == 1


def test_a_quick_way_to_the_children_gives_what_the_plain_way_does(case):
    game, positions = case
    for position in positions:
        if game.outcome(position) is None:
            plain_way = Game.children_with_classes(game, position)
            assert [*game.children_with_classes(position)] == [*plain_way]


def test_every_search_agrees_with_plain_minimax(case):
    game, positions = case
    solution = None if game.scored else solve(game, positions[0])
    for position in positions:
        expected = plain.minimax(game, position)
        assert plain.alpha_beta(game, position) == expected
        assert search(game, position, equal="cut").value == float(expected)
        assert search(game, position, equal="keep").value == float(expected)
        if solution:
            assert solution.rating(position) == plain.rate(game, position) == expected
    if game.scored:
        with pytest.raises(GameTreeError, match="search, draw or worksheet"):
            solve(game, positions[0])


def test_every_position_has_a_picture(case):
    game, positions = case
    assert all(isinstance(game.picture(each), Picture) for each in positions)
    drawn = nodes_of(draw(game, positions[0], plies=1).svg())
    assert sorted(text for text, _ in drawn) == sorted(
        map(game.format, [positions[0], *(child for child, _ in branches(game, positions[0]))])
    )
