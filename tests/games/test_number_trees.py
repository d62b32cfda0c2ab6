"""Number trees as books write them."""

import contextlib
import warnings
from fractions import Fraction
from random import Random

import pytest

from gametree import GameTreeError, load_game, search, solve
from gametree.analysis import plain
from gametree.analysis.table import positions_below
from tests.helpers import random_textbook_tree

NUMBERS = load_game("numbers")


@pytest.mark.parametrize(
    ("tree", "options", "expected"),
    [
        ("[3,5,6,9,1,2,0,-1]", "--shape 2,2,2", {"value": 5, "cut_leaves": [4, 7, 8]}),
        ("3 5 6 9 1 2 0 -1", "--shape 2x2x2 --root min", {"value": 1}),
        (
            "A[a1:B[3,12,8], a2:C[2,4,6], a3:D[14,5,2]]",
            "",
            {"value": 3, "cut_leaves": [5, 6], "line": ["1", "1"]},
        ),
        (
            "{'A': ['B','C'], 'B': ['D','E'], 'C': [2, 9], 'D': 3, 'E': 5}",
            "",
            {"value": 3, "cut_leaves": [4]},
        ),
        ("[min[min[4,7],min[6,9]], min[min[3,8],5]]", "", {"value": 4, "cut_leaves": [6, 7]}),
        (
            "[chance[1/2:8, 1/3:24, 1/6:-12], 9]",
            "",
            {"value": 10, "exact": "10", "best_move": "1", "line": ["1"]},
        ),
        ("[chance[1,2,4], 2]", "", {"value": 7 / 3, "exact": "7/3", "best_move": "1"}),
        (
            "[chance[0.9:[2,2], 0.1:[3,3]], chance[90%:[1,1], 10%:[4,4]]]",
            "",
            {"exact": "21/10", "best_move": "1"},
        ),
        (
            "[chance[0.9:[20,20], 0.1:[30,30]], chance[0.9:[1,1], 0.1:[400,400]]]",
            "",
            {"exact": "409/10", "best_move": "2"},
        ),
        ("[chance[[[3,5],[6,9]], 1], 2]", "", {"value": 3, "cut_leaves": [4]}),
        ("[9, chance[[1,2], [3,4]]]", "", {"cut_leaves": []}),
        ("[0.3, chance[0.2, 0.4]]", "", {"exact": "3/10", "best_move": "1"}),
        ("chance[[1,2], [3,4]]", "", {"value": 3, "best_move": None, "line": []}),
        ("[chance[0:-inf, 1:inf]]", "", {"value": "inf", "exact": "inf"}),
    ],
)
def test_textbook_trees(run, tree, options, expected):
    result = run("search", tree, "--game", "numbers", "--json", *options.split())
    assert {key: result.json[key] for key in expected} == expected
    assert ("exact" in result.json) == ("chance" in tree) and result.err == ""


def test_the_steps_of_a_search(run):
    steps = run("search", "[[3,5],[2,9]]", "--game", "numbers", "--trace", "--json").json["steps"]
    assert list(steps[0]) == ["node", "alpha", "beta", "value"]
    assert [list(step.values()) for step in steps] == [
        ["", "-inf", "inf", 3],
        ["1", "-inf", "inf", 3],
        ["1.1", "-inf", "inf", 3],
        ["1.2", "-inf", 3, 5],
        ["2", 3, "inf", 2],
        ["2.1", 3, "inf", 2],
    ]


@pytest.mark.slow
def test_a_board_game_has_steps_too():
    found = search(load_game(), "..OXXOXO.", trace=True)
    assert [step.node for step in found.steps][:4] == ["", "1", "2", "2.1"]
    assert len(found.steps) == found.nodes_visited
    with pytest.raises(GameTreeError, match="too big to trace"):
        search(load_game("sticks:3"), 60, trace=True)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("A[B[3,12], C=min[2, D=4]]", "A=[B=[3,12],C=min[2,D=4]]"),
        ("A = MAX ( left : B(3 12) ; 'go right' : 4 )", "A=max[left:B=[3,12],'go right':4]"),
        ("[\"it's, <b>\"=3, B'[4], max=5]", r"['it\'s, <b>'=3,'B\''=[4],max=5]"),
        ("[3 [4 5] inf [6]]", "[3,[4,5],inf,[6]]"),
        ("{None:[[1]], b:4}", "[None:[[1]],b:4]"),
        ("{a:3, b:4}", "[a:3,b:4]"),
        ('{"B": 1, "A": ["B", [2, "C"]], "C": 3}', "A=[B=1,[2,C=3]]"),
        ("tree = {A: [B, C], B: chance[1, 2], C: -1}", "A=[B=chance[1,2],C=-1]"),
        ("{'A': {'B': [3, 12], 'C': {'D': 2}}}", "A=[B=[3,12],C=[D=2]]"),
        ("{'A': ['B', 2], 'B': 1}:2", "A=[B=1,2]:2"),
        ("chance[25%:1, .75:2]:2", "chance[25%:1,.75:2]:2"),
    ],
)
def test_spellings(text, written):
    assert NUMBERS.format(NUMBERS.parse(text)) == written


def test_python_takes_a_dictionary_and_a_shape():
    assert search(NUMBERS, {"A": ["B", 2], "B": [3, 5]}).value == 3
    assert search(NUMBERS, [3, 5, 2, 9], shape=[2, 2]).cut_leaves == [4]
    assert search(NUMBERS, "[chance[1,2,4]]").exact == Fraction(7, 3)


@pytest.mark.parametrize(
    ("tree", "options", "cause"),
    [
        ("[chance[1/2:1, 1/3:2], 0]", "", "at character 2, the chances add up to 5/6"),
        ("chance[1/2:1, 2]", "", "at character 15 has no chance"),
        ("chance[a:b:1, c:1:2]", "", "'b' at character 8 is not a chance"),
        ("chance[1/0:1]", "", "not a chance"),
        ("chance[-1:1, 2:2]", "", "not a chance"),
        ("chance[inf, -inf]", "", "no average"),
        ("[A, 2]", "", "The leaf 'A' is not a number"),
        ("{'A': ['B', 'C'], 'B': 1}", "", "The leaf 'C' is not a number"),
        ("{'A': ['B', 'B'], 'B': 1}", "", "'B' is used twice"),
        ("{'A': [1], 'A': [2]}", "", "'A' is defined twice"),
        ("{'A': ['B'], 'B': ['C'], 'C': ['B']}", "", "'B → C → B'"),
        ("{'A': ['A']}", "", "cycle"),
        ("{'A': [1], 'B': [2]}", "", "2 roots, such as 'A' and 'B' at character 12"),
        ("{0: [1, 2], 1: [3, 4], 2: [5, 6]}", "", "could be a leaf or the name of a node"),
        ("(max (3 4) (5 6))", "", "could belong to either list"),
        ("[A=mix[1]]", "", "at character 2 has the kind 'mix', not max, min or chance"),
        ("['A=1]", "", "quotation mark at character 2"),
        ("[1, -[2,4]]", "", "'-' at character 5 is not a number"),
        ("np.array([[3,5],[2,9]])", "", "'np.array' at character 1 is a program's call"),
        ("[Fraction(9, 10), 2]", "", "is a program's call"),
        ("a:[1,2]", "", "No move leads to the root"),
        ("max[1,2]:2", "", "The root is MAX"),
        ("min[1,2]", "--root max", "The root is MIN"),
        ("[1,2,3,4,5,6,7]", "--shape 2,2,2", "that shape has 8 leaves, not 7"),
        ("[[1,2],[3,4]]", "--shape 2,2", "one flat list"),
        ("[1,2]", "--shape 2,0", "--shape cannot be '2,0'"),
        ("[1,2]", "--shape 2,2 --game nim", "--shape is for number trees"),
    ],
)
def test_errors_give_the_place_and_the_cure(run, tree, options, cause):
    assert cause in run("search", tree, "--game", "numbers", *options.split()).refusal


def test_a_long_chain_in_a_dictionary_is_refused():
    chain = {f"n{depth}": [f"n{depth + 1}"] for depth in range(5_000)} | {"n5000": 1}
    with pytest.raises(GameTreeError, match="at most 100 deep"):
        search(NUMBERS, chain)


@pytest.mark.parametrize("equal", ["cut", "keep"])
def test_a_search_agrees_with_plain_expectiminimax(equal):
    for seed in range(300):
        root = NUMBERS.parse(random_textbook_tree(Random(seed)))
        found = search(NUMBERS, root, equal=equal)
        exact = found.value if found.exact is None else found.exact
        assert exact == plain.expectiminimax(NUMBERS, root), seed
        for move in found.line:
            root = NUMBERS.play(root, move)
            assert plain.expectiminimax(NUMBERS, root) == exact
        assert NUMBERS.outcome(root) is not None or NUMBERS.chances(root)


def test_any_text_is_a_tree_that_reads_back_or_a_clear_error():
    pieces = [
        *"[](){},;:=@'\"\\ \n%/.-",
        "max",
        "chance",
        "1",
        "0",
        "2",
        "A",
        "inf",
        "é",
        "\0",
        "1e9",
    ]
    dictionary = "{'A': ['B', 'C'], 'B': ['D', 5], 'C': chance[1/2:2, 1/2:9], 'D': 3}"
    random, trees = Random(1), 0
    for _ in range(4_000):
        text = dictionary if random.random() < 0.3 else random_textbook_tree(random, depth=2)
        for _ in range(random.randrange(3)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(["", *pieces]) + text[at + random.randrange(2) :] + " "
        with warnings.catch_warnings(action="ignore"):
            root = None
            with contextlib.suppress(GameTreeError):
                root = NUMBERS.parse(text)
            for position in positions_below(NUMBERS, root) if root else []:
                assert NUMBERS.parse(NUMBERS.format(position)) == position, text
        trees += root is not None
    assert 1_000 < trees < 3_000


def test_misere_sticks():
    game = load_game("sticks-misere:3")
    twenty = solve(game, 20)
    assert (twenty.rating(20), twenty.plies_to_end(20), twenty.best_moves(20)) == (1, 10, [3])
    assert solve(game).rating(21) == -1
