import pytest
from hypothesis import given
from hypothesis import strategies as st

from gametree import load_game, search
from gametree.analysis.alphabeta import search_tree
from gametree.analysis.tree import build_tree
from tests.helpers import TICTACTOE, random_number_tree

NUMBERS = load_game("numbers")


def value_of(node, leaf_value):
    if not node.children:
        return leaf_value(node)
    choose = max if node.position.player == 1 else min
    return choose(value_of(child, leaf_value) for child in node.children)


@pytest.mark.parametrize(
    ("tree", "value", "cut", "cut_keeping_equals"),
    [
        ("[[3, 12, 8], [2, 4, 6], [14, 5, 2]]", 3, [5, 6], [5, 6]),
        ("[[4], [4, 1]]", 4, [3], []),
        ("[[3, 5], [2, 9]]", 3, [4], [4]),
        ("[[3, 5], [10, 9]]", 9, [], []),
        ("[0.2, 0.9]", 0.9, [], []),
        ("[5, [7, [1, 8]], [[-2.5], 6]]", 7, [6], [6]),
    ],
)
def test_textbook_trees(tree, value, cut, cut_keeping_equals):
    cutting, keeping = search(NUMBERS, tree), search(NUMBERS, tree, equal="keep")
    assert (cutting.value, cutting.cut_leaves) == (value, cut)
    assert (keeping.value, keeping.cut_leaves) == (value, cut_keeping_equals)


@pytest.mark.parametrize(("equal", "visited"), [("cut", 18_297), ("keep", 146_120)])
def test_nodes_visited_in_tic_tac_toe(equal, visited):
    assert search(TICTACTOE, equal=equal).nodes_visited == visited


def test_a_bound_is_shown_as_a_bound():
    top = build_tree(NUMBERS, NUMBERS.parse("[[4],[4,1]]"))
    found, estimates = search_tree(NUMBERS, top, "cut")
    assert [str(estimates[child]) for child in top.children] == ["4", "≤ 4"]
    assert found.best_move == 1


@given(
    st.randoms(use_true_random=True), st.sampled_from(["cut", "keep"]), st.sampled_from(["", ":2"])
)
def test_every_claim_holds_whatever_the_cut_leaves_are(random, equal, turn):
    top = build_tree(NUMBERS, NUMBERS.parse(random_number_tree(random) + turn))
    found, estimates = search_tree(NUMBERS, top, equal)
    true = [value_of(child, lambda leaf: leaf.position.nested) for child in top.children]
    assert found.value == (min if turn else max)(true)
    assert found.best_move == true.index(found.value) + 1
    assert found.nodes_visited == len(estimates)
    assert estimates[top].relation == "="

    def with_cut_leaves_at(node, extreme):
        return value_of(node, lambda leaf: leaf.position.nested if leaf in estimates else extreme)

    for node, (value, relation) in estimates.items():
        low, high = with_cut_leaves_at(node, float("-inf")), with_cut_leaves_at(node, float("inf"))
        assert {"=": low == high == value, "≥": value == low < high, "≤": low < high == value}[
            relation
        ]
    leaves = [node for node in top.walk() if not node.children]
    unseen = [number for number, leaf in enumerate(leaves, 1) if leaf not in estimates]
    assert search(NUMBERS, top.position, equal=equal).cut_leaves == unseen
