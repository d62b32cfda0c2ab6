from collections import Counter
from dataclasses import asdict
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gametree import count, load_game
from gametree.analysis.tree import grow_tree
from tests.helpers import POSITIONS
from tests.helpers import TICTACTOE as GAME

MIDDLE_GAMES = st.sampled_from([board for board in POSITIONS if board.count(".") <= 6])


def test_the_full_tree():
    assert asdict(count(GAME)) == {
        "nodes": 549_946,
        "games": 255_168,
        "positions": 5_478,
        "nodes_by_ply": [1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872],
        "games_by_ply": [0, 0, 0, 0, 0, 1440, 5328, 47952, 72576, 127872],
        "first_wins": 131_184,
        "second_wins": 77_904,
        "ties": 46_080,
    }


def test_the_pruned_tree():
    assert asdict(count(GAME, symmetry=True)) == {
        "nodes": 58_524,
        "games": 26_830,
        "positions": 765,
        "nodes_by_ply": [1, 3, 12, 66, 360, 1710, 5992, 15878, 20964, 13538],
        "games_by_ply": [0, 0, 0, 0, 0, 172, 579, 5115, 7426, 13538],
        "first_wins": 13_957,
        "second_wins": 8_005,
        "ties": 4_868,
    }


@settings(max_examples=100)
@given(MIDDLE_GAMES, st.booleans())
def test_counts_match_the_nodes_of_a_built_tree(board, symmetry):
    plies = Counter(node.ply for node in grow_tree(GAME, board, None, symmetry).nodes)
    assert count(GAME, board, symmetry=symmetry).nodes_by_ply == [plies[p] for p in sorted(plies)]


@settings(max_examples=100)
@given(MIDDLE_GAMES)
def test_multiplicities_add_up_to_the_unpruned_count(board):
    nodes = list(grow_tree(GAME, board, symmetry=True).nodes)
    weights = (prod(len(each.stands_for) for each in node.path()[1:]) for node in nodes)
    assert sum(weights) == count(GAME, board).nodes
    assert all(n.position == GAME.play(n.parent.position, n.move) for n in nodes[1:])


@pytest.mark.slow
def test_two_thousand_plies():
    games = [1, 1]
    while len(games) <= 2_000:
        games.append(games[-1] + games[-2])
    counts = count(load_game("sticks:2"), "2000")
    assert (counts.games, len(counts.nodes_by_ply)) == (games[2_000], 2_001)
