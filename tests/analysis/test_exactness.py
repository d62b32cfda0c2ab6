"""With a horizon, a value is called a guess only if it is one, and copies must agree."""

from random import Random

import pytest

from gametree import GameTreeError, draw, search
from tests.helpers import POSITIONS, SOLUTION, TICTACTOE

TIED = "XOXXOO.X."
# The estimate 5 is read, but MIN's 2 shows that it cannot matter.
EXACT_ANYWAY = "[3,4[5[1,9],2]]"


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        ([TIED, "--plies", 5], "0 (tie)"),
        (["XXOOX.O..", "--plies", 1], "∞ (X wins), in 1 ply"),
        (["[4[3,5],6[2,9]]", "--plies", 2], "3"),
        (["[1,chance 4[1/3:1,2/3:3]]", "--plies", 2], "7/3 (about 2.3333)"),
        ([EXACT_ANYWAY, "--plies", 2], "3"),
    ],
)
@pytest.mark.parametrize("more", [[], ["--deepen"], ["--order", "best", "--remember"]])
def test_an_exact_value_is_no_guess(run, arguments, value, more):
    out = run("search", *arguments, *more).out
    assert f"\nValue: {value}\n" in out and "guess" not in out and "Estimate" not in out
    assert run("search", *arguments, *more, "--json").json["proved"] is True


def test_a_guess_is_still_called_one(run):
    for arguments in ["--plies", 2], ["[3,4[2[1,9],5]]", "--plies", 2], [TIED, "--plies", 1]:
        assert "(a guess" in run("search", *arguments).out
        assert run("search", *arguments, "--json").json["proved"] is False


def test_whatever_is_proved_is_the_rating():
    proved = []
    for board in Random(2).sample(POSITIONS, 300):
        found = search(TICTACTOE, board, plies=3, evaluate=lambda _: 0)
        proved.append(found.proved)
        if found.proved:
            assert max(-1, min(found.value, 1)) == SOLUTION.rating(board)
        else:
            assert board.count(".") > 3
    assert {*proved} == {True, False}


@pytest.mark.parametrize(
    ("game", "position", "depths"),
    [("tictactoe", TIED, 2), ("tictactoe", "XXOOX.O..", 1), ("numbers", "[4[3,5],6[2,9]]", 2)],
)
def test_deepening_stops_at_the_exact_value(game, position, depths):
    assert len(search(game, position, plies=7, deepen=True).depths) == depths
    frames = draw(game, position, plies=7, deepen=True)
    assert len(frames) == depths and "the value is exactly" in frames[-1].alt
    assert "next search" not in frames[-1].svg()
    assert all("the estimate is" in each.alt for each in [*frames][:-1])


def badges(figure):
    return [node.badge.text for node in figure.diagram.nodes.values() if node.badge]


@pytest.mark.parametrize("alpha_beta", [False, True])
def test_a_figure_marks_only_its_guesses(alpha_beta):
    whole = draw(TICTACTOE, TIED, evaluate="own", plies=2, alpha_beta=alpha_beta)
    assert "≈" not in "".join(badges(whole)) and "estimates" not in whole.alt
    part = draw(EXACT_ANYWAY, plies=2, alpha_beta=alpha_beta)
    assert badges(part) == ["3", "≈ 2", "≈ 5"] and "root's value is exact" in part.alt


def by_the_first_square(board):
    return int(board[0] == "X")


def only_on_the_first_ply(board):
    return by_the_first_square(board) if board.count(".") == 8 else 0


@pytest.mark.parametrize(
    ("estimate", "options"),
    [
        (by_the_first_square, {"plies": 1}),
        (by_the_first_square, {"plies": 2, "alpha_beta": True}),
        (by_the_first_square, {"plies": 2, "merge": True}),
        (by_the_first_square, {"plies": 1, "ratings": "blank"}),
        (only_on_the_first_ply, {"plies": 2, "deepen": True}),
        (only_on_the_first_ply, {"plies": 2, "order": "best"}),
    ],
)
def test_symmetry_is_refused_if_copies_differ(estimate, options):
    with pytest.raises(GameTreeError, match=r"is 1 for 'X.*' but 0 for .*Leave out symmetry"):
        draw(TICTACTOE, symmetry=True, evaluate=estimate, **options)


def test_every_copy_is_compared():
    with pytest.raises(GameTreeError, match="Leave out symmetry"):
        draw("nim", "1,1,1,1,1", symmetry=True, plies=1, evaluate=lambda at: int(at[8]))


def test_an_estimate_may_differ_where_that_changes_nothing():
    assert badges(draw(TICTACTOE, symmetry=True, plies=2, evaluate=only_on_the_first_ply))
    assert badges(draw("[[3,5],[2,9]]", symmetry=True, plies=1, evaluate=lambda at: int(at[1])))
