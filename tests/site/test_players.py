import pytest

from gametree.site.players import PLAYERS, RULE_GAME, exact_chances
from gametree.site.subject import GAME, after


@pytest.mark.parametrize(
    ("x", "o", "expected"),
    [
        ("random", "random", "737/1260 8/63 121/420"),
        ("blocker", "blocker", "1177/3780 139/270 73/420"),
        ("perfect", "blocker", "10039/12960 2921/12960 0"),
        ("blocker", "perfect", "0 263/315 52/315"),
        ("perfect", "perfect", "0 1 0"),
    ],
)
def test_exact_chances(x, o, expected):
    assert " ".join(map(str, exact_chances(PLAYERS[x], PLAYERS[o]))) == expected


def test_of_two_first_free_rule_players_the_starter_wins():
    assert RULE_GAME == [1, 2, 3, 4, 5, 7, 9]
    assert GAME.outcome(after(*RULE_GAME)) == 1


@pytest.mark.parametrize(("side", "outcomes"), [(1, {1, 0}), (2, {-1, 0})])
def test_the_perfect_player_loses_in_no_line(side, outcomes):
    def endings(board):
        if GAME.outcome(board) is not None:
            return {GAME.outcome(board)}
        moves = PLAYERS["perfect"](board) if GAME.to_move(board) == side else GAME.moves(board)
        return set().union(*(endings(GAME.play(board, move)) for move in moves))

    assert endings(GAME.start()) == outcomes
