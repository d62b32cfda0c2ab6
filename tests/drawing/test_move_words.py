"""Captions call a move by something that the figure shows, and never by a bare number."""

import pytest

from gametree import draw


@pytest.mark.parametrize(
    "search",
    [{"alpha_beta": True, "steps": True}, {"deepen": True, "plies": 2, "evaluate": lambda _: 0}],
)
@pytest.mark.parametrize(
    ("tree", "move"),
    [
        ("[[3,5],[2,9]]", "B"),
        ("A[D[1,2], C[3,4]]", "C"),
        ("[left:[3,5], right:2]", "left (B)"),
        ("[[1,2], 7]", "the leaf 7"),
    ],
)
def test_the_best_move_goes_by_the_figures_names(tree, move, search):
    last = draw("numbers", tree, **search)[-1]
    assert last.alt.endswith(f"The best move is {move}.")


@pytest.mark.parametrize(
    ("game", "position", "words"),
    [
        ("tictactoe", "..OXOXX..", "O has not tried square 2 here"),
        ("connect4", None, "X has not tried column 2 here"),
        ("sticks:3", "5", "Player 1 has not tried “2” here"),
        ("numbers", "[[1,0],[0,-1]]", "MAX has not tried C here"),
    ],
)
def test_an_untried_move_is_not_taken_for_the_second(game, position, words):
    assert words in draw(game, position, playouts=2, steps=True)[5].alt
