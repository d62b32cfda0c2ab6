from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gametree import load_game, search
from gametree.analysis import plain
from gametree.analysis.search import alpha_beta_record
from gametree.analysis.tree import grow_tree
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


def test_the_plain_searches_take_any_values():
    assert plain.minimax(NUMBERS, NUMBERS.parse("[[3,12,8],[2,4,6],[14,5,2]]")) == 3
    assert plain.alpha_beta(NUMBERS, NUMBERS.parse("[[3,12,8],[2,4,6],[14,5,2]]:2")) == 6


def test_the_record_tells_what_happened_in_order():
    record = alpha_beta_record(grow_tree(NUMBERS, NUMBERS.parse("[3,[2,9]]")))
    assert [
        (kind, node.position.path, found.window[0], found.relation, found.value)
        for kind, node, found in record.events
    ] == [
        ("enter", (), -inf, "=", None),
        ("enter", (1,), -inf, "=", None),
        ("leave", (1,), -inf, "=", 3),
        ("update", (), 3, "≥", 3),
        ("enter", (2,), 3, "=", None),
        ("enter", (2, 1), 3, "=", None),
        ("leave", (2, 1), 3, "=", 2),
        ("update", (2,), 3, "≤", 2),
        ("cut", (2,), 3, "≤", 2),
        ("leave", (2,), 3, "≤", 2),
        ("update", (), 3, "≥", 3),
        ("leave", (), 3, "=", 3),
    ]


def test_a_bound_is_shown_as_a_bound():
    tree = grow_tree(NUMBERS, NUMBERS.parse("[[4],[4,1]]"))
    findings = alpha_beta_record(tree).findings
    proved = [findings[child] for child in tree.root.children]
    assert [(each.value, each.relation) for each in proved] == [(4, "="), (4, "≤")]
    assert [each.bounds for each in proved] == [(4, 4), (-inf, 4)]
    assert findings[tree.root].best[0].move == search(NUMBERS, tree.root.position).best_move == 1


@pytest.mark.parametrize(("equal", "sign"), [("cut", "≥"), ("keep", ">")])
def test_the_table_explains_a_cut_by_the_rule_in_use(run, equal, sign):
    printed = run("search", "[[3,5],[2,9]]", "--trace", "--equal", equal).out
    assert f"2.2, as α = 3 {sign} β = 2" in printed


@given(
    st.randoms(use_true_random=True), st.sampled_from(["cut", "keep"]), st.sampled_from(["", ":2"])
)
def test_every_claim_holds_whatever_the_cut_leaves_are(random, equal, turn):
    tree = grow_tree(NUMBERS, NUMBERS.parse(random_number_tree(random) + turn))
    top, proved = tree.root, alpha_beta_record(tree, equal).findings
    found = search(NUMBERS, top.position, equal=equal)
    true = [value_of(child, lambda leaf: leaf.position.node.value) for child in top.children]
    assert found.value == (min if turn else max)(true)
    assert found.line[0] == true.index(found.value) + 1
    assert found.nodes_visited == len(proved)
    assert proved[top].relation == "="

    def with_cut_leaves_at(node, extreme):
        return value_of(node, lambda leaf: leaf.position.node.value if leaf in proved else extreme)

    for node, finding in proved.items():
        value, relation = finding.value, finding.relation
        low, high = with_cut_leaves_at(node, float("-inf")), with_cut_leaves_at(node, float("inf"))
        assert {"=": low == high == value, "≥": value == low < high, "≤": low < high == value}[
            relation
        ]
        assert finding.bounds == (low, high)
    leaves = [node for node in top.walk() if not node.children]
    unseen = [number for number, leaf in enumerate(leaves, 1) if leaf not in proved]
    assert search(NUMBERS, top.position, equal=equal).cut_leaves == unseen
