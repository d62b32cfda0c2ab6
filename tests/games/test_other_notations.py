"""Trees as other tools and books write them: none is taken for another tree in silence."""

import contextlib
import warnings
from random import Random

import pytest

from gametree import GameTreeError, load_game
from tests.helpers import random_textbook_tree

NUMBERS = load_game("numbers")
ENTRY = "[In:[Acquiesce:(2,1),Fight:(0,0)],Out:(1,2)]"
# By what the site's scripts call them, as they refuse them: each text, and the tree that it is.
ONLY_IN_PYTHON = {
    "estimate": {
        "[1[3,5],2[2,9]]": "[1[3,5],2[2,9]]",
        "A[B=4[3,5],C=7[2,9]]": "A=[B=4[3,5],C=7[2,9]]",
        "3[3[3,5],2[2,9]]": "3[3[3,5],2[2,9]]",
        "[left: -1.5[3 5] right: inf[2 9]]": "[left:-1.5[3,5],right:inf[2,9]]",
    },
    "forest": {
        "[MAX [MIN [3] [12] [8]] [MIN [2] [4] [6]]]": "max[min[3,12,8],min[2,4,6]]",
        "[A[B[3][5]][C[2][9]]]": "A=[B=[3,5],C=[2,9]]",
        "[MIN\r\n\t[3]\r\n\t[5]\r\n]": "min[3,5]",
        "[ [B [3] [5]] [C [2] [9]] ]": "[B=[3,5],C=[2,9]]",
        "[3 [3 [3] [12]] [2 [2] [4]]]": "3[3[3,12],2[2,4]]",
        "[{3} [{3} [{3}] [{5}]] [{2}]]": "3[3[3,5],2]",
        "[$3$ [$3$] [$2$]]": "3[3,2]",
        "\\begin{forest} [A [3] [5]] \\end{forest}": "A=[3,5]",
    },
    "qtree": {
        "[.3 [.3 3 12 8 ] [.2 2 4 6 ] [.2 14 5 2 ] ]": "3[3[3,12,8],2[2,4,6],2[14,5,2]]",
        "[.3 [.3 3 12 8] [.2 2 4 6]]": "3[3[3,12,8],2[2,4,6]]",
        "[ [.3 3 12 ] [.2 2 4 ] ]": "[3[3,12],2[2,4]]",
        "[.A [.B 3 5 ] [.C 2 9 ] ]": "A=[B=[3,5],C=[2,9]]",
        "\\Tree [.A 3 5 ]": "A=[3,5]",
    },
    "field": {
        "{value: 0, children: [{value: 3}, {value: 5}]}": "0[3,5]",
        '{"name": "A", "children": [{"name": "B", "value": 3}]}': "A=[B=3]",
    },
    "as a decimal": {"[[3,5],[2,1/2]]": "[[3,5],[2,1/2]]"},
    "one label": {"chance[heads:1/2:3, tails:1/2:1]": "chance[heads:1/2:3,tails:1/2:1]"},
}
REFUSED = {
    "estimate": ["[4(3,5), 7(2,9)]", "[[3,5]=3, [2,9]=2]"],
    "payoff": [
        ENTRY,
        "Ann[stop: (1, 0), go: Bob[stop: (0, 2), go: (3, -1.5)]]",
        "1[A:2[C:(3,8), D:(8,3)], B:(5,5)]",
        "['go left':(1,6,6), r:(7,1,2)]",
    ],
    "field": [
        "{val: 0, left: {val: 3}, right: {val: 5}}",
        "Node(children=[3, 5])",
    ],
    "two pairs of brackets": ["max([min([3,5]), min([2,9])])", "A([3, 5])"],
    "decimal comma": ["chance[0,5:1; 0,5:2]"],
    "Take the quotes off": ['[["3","5"],["2","9"]]'],
    "with a space in quotes": ["[wins 61, 3]"],
}
PLAIN = [
    "(5 (7 1))",
    "[5 [7 1]]",
    "(5 (7 (1 inf)) ((-2.5) 6))",
    "((2,1),(0,0))",
    "[[3 5], [2 9]]",
    "[[3,5] [2,9]]",
    "[[3] [5]]",
    "A=[\nleft:1,\nright:2]",
    "{A: [B C], B: 1, C: [2 3]}",
    "[[.5 .25] [.75 .1]]",
    "[.5, [.25, 1]]",
    "[A[1 2] B4[3 4]]",
    "[min [1,2], min [3,4]]",
    "max([3,5], [2,9])",
    "[min(3,4), 5]",
    "['4[':1, '50 %':2, '[.A':3]",
    "[children:[1,2], value:3, MIN=[4], avg=[5]]",
    "[0,5:1,chance[1,2]]",
]


def each_of(table):
    return [(text, cause) for cause, texts in table.items() for text in texts]


ALL_TEXTS = [text for table in (REFUSED, ONLY_IN_PYTHON) for text, _ in each_of(table)]


@pytest.mark.parametrize(("text", "cause"), each_of(REFUSED))
def test_refused_with_the_cause(run, text, cause):
    assert cause in run("search", text, "--game", "numbers").refusal


@pytest.mark.parametrize(("text", "cause"), each_of(ONLY_IN_PYTHON))
def test_read_as_its_author_meant(text, cause):
    assert NUMBERS.format(NUMBERS.parse(text)) == ONLY_IN_PYTHON[cause][text]


@pytest.mark.parametrize("text", ["[.A 1 2 ] 3", "3 [.A 1 2 ]", "[A [1] [2]] [B]", "[. 11]"])
def test_nothing_beside_a_tree_in_latex_is_dropped(text):
    with pytest.raises(GameTreeError):
        NUMBERS.parse(text)


@pytest.mark.parametrize("text", PLAIN)
def test_our_own_notation_gets_no_note(run, text):
    result = run("search", text, "--game", "numbers")
    assert (result.status, result.err) == (0, "")


def test_payoffs_are_sent_to_their_own_game(run):
    assert "called payoffs" in run("worksheet", "minimax", ENTRY, "-o", "a.pdf").refusal


@pytest.mark.filterwarnings("error")
def test_what_is_printed_reads_back_without_a_note():
    for seed in range(300):
        tree = NUMBERS.parse(random_textbook_tree(Random(seed)))
        assert NUMBERS.parse(NUMBERS.format(tree)) == tree


def test_trees_in_latex_or_with_estimates_keep_their_nodes():
    def written(random, depth, parent, leaf, gap, label):
        if not depth:
            return leaf.format(random.randint(-9, 20))
        below = [written(random, depth - 1, parent, leaf, gap, label) for _ in range(2)]
        return parent.format(label(random), gap.join(below))

    labels = [lambda random: random.randint(0, 20), lambda random: f"N{random.getrandbits(30)}"]
    for seed in range(100):
        random = Random(seed)
        for *style, label in [
            ("[{} {}]", "[{}]", random.choice(["", " ", "\n  "]), random.choice(labels)),
            ("[.{} {} ]", "{}", " ", random.choice(labels)),
            ("{}[{}]", "{}", random.choice([",", ", ", " "]), labels[0]),
        ]:
            depth = random.randint(2, 4)
            twin = Random()
            twin.setstate(random.getstate())
            ours = written(twin, depth, "{}[{}]", "{}", ",", label)
            assert NUMBERS.parse(written(random, depth, *style, label)) == NUMBERS.parse(ours)


def test_mutated_text_is_a_tree_or_a_clear_error():
    random, texts = Random(1), ALL_TEXTS
    for text in random.choices(texts, k=3_000):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(["", *text]) + text[at + random.randrange(2) :]
        with warnings.catch_warnings(action="ignore"), contextlib.suppress(GameTreeError):
            tree = NUMBERS.parse(text)
            assert NUMBERS.parse(NUMBERS.format(tree)) == tree, text
