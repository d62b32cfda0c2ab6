"""Where a tie changes the result of backward induction, every result is given."""

from random import Random

import pytest

import gametree
from gametree.setting_up import set_up
from gametree.studio.results import results
from tests.helpers import texts_of
from tests.worksheets.making import exercise_of

TREE = "Ann[In:Bob[S:(2,1),F:(0,1)],Out:(1,2)]"
BOTH = "Ties give 2 results: (2, 1) by In → S; (1, 2) by Out."


def test_search_gives_each(run):
    found = run("search", TREE, "--game", "payoffs", "--json")
    assert found.err == "" and found.json["results"] == [
        {"payoffs": [2, 1], "line": ["1", "1"]},
        {"payoffs": [1, 2], "line": ["2"]},
    ]
    out = run("search", TREE, "--game", "payoffs").out
    assert "Result 1: 2, 1, by 1 (In), 1 (S)\nResult 2: 1, 2, by 2 (Out)\n" in out
    assert "Best move" not in out


def test_so_do_the_key_the_figures_and_the_studio():
    exercise = exercise_of("backward-induction", "payoffs", TREE)
    assert BOTH in exercise.key.text and "The result is" not in exercise.key.text
    assert [each.payoffs for each in exercise.answer().results] == [[2, 1], [1, 2]]
    for options in {"ratings": "all"}, {"show": "line"}:
        assert BOTH in gametree.draw("payoffs", TREE, **options).alt
    assert "Ties give 2 results" in gametree.draw("payoffs", TREE, ratings="all", plies=1).alt
    assert BOTH in " ".join(texts_of(gametree.draw("payoffs", TREE, steps=True)[-1].svg()))
    assert "Ties" not in gametree.draw("payoffs", TREE, ratings="blank").alt
    facts = dict(results(set_up("draw", {"game": "payoffs", "position": TREE})))
    assert facts["Result 2"] == "Ann 1, Bob 2, by Out"


def random_tree(random, depth, is_root=False):
    if not is_root and (depth == 0 or random.random() < 0.2):
        return f"({random.randint(0, 2)},{random.randint(0, 2)})"
    left, right = (random_tree(random, depth - 1) for _ in range(2))
    if not is_root and random.random() < 0.25:
        return f"chance[1/3:{left},2/3:{right}]"
    return f"{random.choice('AB')}[l:{left},r:{right}]"


@pytest.mark.parametrize("seed", range(60))
def test_the_results_are_those_of_the_subgame_perfect_equilibria(seed):
    tree, players = random_tree(Random(seed), 3, is_root=True), ["A", "B"]
    found = gametree.search(tree, players=players)
    every = gametree.equilibria(tree, players=players).equilibria
    perfect = {tuple(map(float, each.payoffs)) for each in every if each.subgame_perfect}
    assert {tuple(each.payoffs) for each in found.results or [found]} == perfect
    assert not found.results or found.results[0] == (found.payoffs, found.line)
