import pytest

from gametree.analysis.search import SearchSettings, alpha_beta
from gametree.games import load_game
from gametree.site.visits import alpha_beta_visits


@pytest.mark.parametrize("symmetry", [False, True])
@pytest.mark.parametrize("equal", ["cut", "keep"])
@pytest.mark.parametrize("name", ["tictactoe", "hexapawn", "sticks:3"])
@pytest.mark.slow
def test_the_count_is_that_of_a_real_search(name, equal, symmetry):
    game = load_game(name)
    searched = alpha_beta(game, game.start(), SearchSettings(equal, symmetry))
    assert alpha_beta_visits(game, game.start(), equal, symmetry) == searched.nodes_visited
