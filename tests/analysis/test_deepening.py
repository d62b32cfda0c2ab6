import pytest

import gametree
from gametree.analysis import limits
from tests.reading import read_tree

TREE = "A[B=4[3,12,8], C=6[2,4,6], D=1[1,5,2]]"


@pytest.mark.parametrize("more", [{}, {"order": "best"}, {"order": "best", "remember": True}])
@pytest.mark.parametrize(("game", "moves"), [("connect4", "4453"), ("tictactoe", "51")])
def test_each_depth_has_the_value_of_a_search_to_there(game, moves, more):
    found = gametree.search(game, moves=moves, plies=4, deepen=True, **more)
    assert [each.plies for each in found.depths] == [1, 2, 3, 4]
    for plies, value, move, _ in found.depths:
        assert value == gametree.search(game, moves=moves, plies=plies).value
        assert value == gametree.search(game, moves=f"{moves}{move}", plies=plies - 1).value
    assert (found.value, found.best_move) == found.depths[-1][1:3]
    assert found.nodes_visited == sum(each.nodes_visited for each in found.depths)


def test_the_last_best_line_is_tried_first(run):
    # C goes first and is read whole. From the left, it would be cut after one leaf.
    assert run("search", TREE, "--plies", 2, "--deepen", "--json").json["depths"] == [
        {"plies": 1, "value": 6, "best_move": "2", "nodes_visited": 4},
        {"plies": 2, "value": 3, "best_move": "1", "nodes_visited": 11},
    ]
    assert gametree.search(TREE).nodes_visited == 9


def test_there_is_a_frame_for_each_depth():
    first, second = gametree.draw(TREE, plies=2, deepen=True)
    assert first.alt == "Look 1 ply ahead. After 4 nodes, the estimate is 6. The best move is C."
    assert second.alt.startswith("Look 2 plies ahead, trying C first. After 11 nodes")
    assert first.svg().count('class="node') == 4
    nodes = read_tree(second.svg()).nodes
    assert [node.shows for node in nodes if node.is_("unseen")] == ["5", "2"]


def test_all_depths_share_one_budget(monkeypatch):
    last = gametree.search("connect4", plies=5, deepen=True).depths[-1]
    monkeypatch.setattr(limits, "SEARCH_NODES", last.nodes_visited)
    monkeypatch.setattr(limits, "CHECK_EVERY", 10)
    with pytest.raises(gametree.GameTreeError, match="too big"):
        gametree.search("connect4", plies=5, deepen=True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("search --deepen", "needs a depth"),
        ("search --deepen --plies 101", "100 plies"),
        ("search --deepen --plies 2 --trace", "several searches"),
        ("draw --deepen --plies 2 -o -", "leave out --deepen"),
    ],
)
def test_refusals(run, arguments, words):
    assert words in run(*arguments.split()).refusal
