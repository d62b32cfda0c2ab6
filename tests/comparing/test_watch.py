import pytest

import gametree
from gametree.analysis import plain
from tests.helpers import texts_of
from tests.reading import read_tree


def test_the_figure_numbers_the_visits_and_dashes_the_rest():
    seen = gametree.watch([[3, 5], [2, 9]])
    assert plain.alpha_beta(seen, seen.start()) == 3
    nodes = read_tree(seen.draw().svg()).nodes
    assert [node.notes for node in nodes] == [[f"#{n}"] for n in range(1, 7)] + [[]]
    assert [node.shows for node in nodes if node.is_("unseen")] == ["9"]


def test_the_order_is_the_callers_own():
    seen = gametree.watch([1, 2, 3])
    children = [seen.play(seen.start(), move) for move in seen.moves(seen.start())]
    assert [seen.outcome(child) for child in reversed(children)] == [3, 2, 1]
    notes = [node.notes for node in read_tree(seen.draw().svg()).nodes]
    assert notes == [["#1"], ["#4"], ["#3"], ["#2"]]


@pytest.mark.parametrize(("name", "text"), [("tictactoe", "X.O.X.O.."), ("nim", "2,2")])
def test_a_position_that_two_routes_reach_is_two_nodes(name, text):
    game = gametree.load_game(name)
    seen, root = gametree.watch(game), game.parse(text)
    assert plain.minimax(seen, root) == gametree.solve(game, root).rating(root)
    assert len(seen.visited) == gametree.count(game, root).nodes
    assert seen.draw().svg().count('class="node') == len(seen.visited)


def test_a_large_search_is_drawn_from_the_top():
    seen = gametree.watch("tictactoe")
    plain.alpha_beta(seen, seen.start())
    with pytest.raises(gametree.GameTreeError, match="plies=2"):
        seen.draw()
    assert "#1" in texts_of(seen.draw(plies=1).svg())


def test_it_keeps_the_games_refusals_and_has_its_own():
    seen = gametree.watch("tictactoe")
    with pytest.raises(gametree.GameTreeError, match="Nothing has been asked"):
        seen.draw()
    with pytest.raises(gametree.GameTreeError, match="1 is not a move"):
        seen.play("X........", 1)
