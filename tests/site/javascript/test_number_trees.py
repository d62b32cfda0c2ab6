"""The scripts' reader and search of textbook trees, against Python's."""

import json
import re
import warnings
from random import Random

import pytest

from gametree import GameTreeError, load_game
from gametree.analysis.search import alpha_beta_record
from gametree.analysis.tree import grow_tree
from gametree.common.values import exactly
from gametree.games.numbers import dealt
from gametree.reading.trees.shapes import read_shape
from tests.helpers import random_textbook_tree

NUMBERS = load_game("numbers")
TEXTBOOK = [
    "A[a1:B[3,12,8], a2:C[2,4,6], a3:D[14,5,2]]",
    "((3 12 8) (2 4 6))",
    "[[3, 12, 8],\r\n [2, 4, 6],]",
    "[[3,5], [2,9], −4]",
    "[−∞,0.5]:2",
    "R=MIN[left:'a <b>'=1, 'it\\'s':É[3], 2:\"x y\"[4,-inf]]",
    "[min[min[4,7],min[6,9]], min[min[3,8],5]]",
    "[chance[1/2:8, 1/3:24, 1/6:-12], 9]",
    "[chance[1,2,4], 2]",
    "[chance[0.9:[2,2], 0.1:[3,3]], chance[90%:[1,1], 10%:[4,4]]]",
    "[chance[0.9:[20,20], 0.1:[30,30]], chance[0.9:[1,1], 0.1:[400,400]]]",
    "[chance[[[3,5],[6,9]], 1], 2]",
]
AWKWARD = [
    "[chance[0.1,0.2], [0.15, 9]]",
    "[chance[0,0,1], [0.3333333333333333, 9], [chance[1,0,0], 7]]",
    "[chance[9007199254740992, 9007199254740994], chance[1e300, 1e-300], 1e999]",
    "[chance[9007199254740992, 9007199254740994], chance[1e300, 1e-300], -0]",
    "[chance[inf,-inf], 1]",
    "[chance[0:inf, 1:-∞], chance[.5:[inf,2], 50.%:–1]]:2",
    '{"A": {"B": [1, 2], "C": chance[D, 4]}, "D": min[3, x:5]}',
    "{A: [B], B: [C], C: [A]}",
    "{R: [1], A: [B], B: [A]}",
    "{A: [B, B], B: 1}",
    "{1: [2, 3], 2: [4], x: 5}",
    "{left: [1, 2], right: 3}",
    "(A (B 1 2) max(3 4))",
    "[“it’s”=1, 'a\\'b':…=2, constructor[3], É=MIN[4]]",
    "min[2,4,6]@2.1:2",
    "5@1",
    "chance[[1,2],3]:2",
]
# Python reads these in a way of its own, refuses them, or has a doubt to raise.
FOR_THE_STUDIO = [
    *[f"[{name}[10,0],3]" for name in ["Nature", "avg", "maximizer", "MIN1", "'Top (MIN)'"]],
    *[f"[{name}=[10,0],3]" for name in ["hasard", "Zufall", "azar", "'Chance node'", "min"]],
    *["[min:[1,2],3]", "[0.5:3,0.5:9]", "chance['Heads (0.9)':10,'Tails (0.1)':0]"],
    *["[stochastic[10,0],3]", "[B_exp[10,0],3]", "[mín[1,2],3]", "chance[[0.5,3],[0.5,9]]"],
    *["chance['9 in 10':10, '1 in 10':0]", "['50 percent':1, '50 percent':0]", "[1,5, 2]"],
    *["chance[0.9=10,0.1=0]", "chance[¾:10,¼:0]", "chance[heads:1/4:10,tails:3/4:2]"],
    *["[1,5, 2,5]", "[a:1,5, b:2]", "[0,5; 1,5]", "[1 1/2, 1.2]", "[1 2, 3]", "[1,000]", "[1.000]"],
    *["[4 [3,5], 2 [1,9]]", "[4[3,5],2]", "[inf[3,5],2]", "(4 (3 5))", "[A [B [3] [5]]]"],
    *["{'A': ['B','C'], 'B': 3, 'C': 5}", "['A', ['B', 3, 5]]", "A\n  3\n  5", "[[3,x],[2,9]]"],
    *["Ann[l:(2,1), r:(0,0)]", "[(2,1),(0,0)]", "max([3,5])", "[1/2,3]", "5@1", "[2,4]@1:2"],
]
PIECES = [*"[](){},;:=@'\"\\/%.-eAB012 ", "max", "min", "chance", "inf", "1/2:", ":2", "\n", "\0"]
PIECES += ["Nature", "avg", "MIN1", "value", "children", "#", "$", "’", "¾", "\t", "000", ", "]
MODULES = {
    "analysis/trace.js": "searchNumberTree, windowsAfter",
    "games/numbers/reading.js": "readNumberTree",
    "games/numbers/writing.js": "writeNumberTree",
    "lib/input-problem.js": "InputProblem",
}
SEARCH = """([texts, equal]) => JSON.stringify(texts.map(([text, shape]) => {
  try {
    const root = readNumberTree(text, shape), search = searchNumberTree(root, equal);
    const before = search.windows, after = windowsAfter(search);
    const visits = [...search.windows.keys()].map((node) => {
      const { relation, value } = search.proved.get(node);
      const windows = [before, after].flatMap((all) => [all.get(node).alpha, all.get(node).beta]);
      return [relation, ...[value, ...windows].map(String)];
    });
    return [writeNumberTree(root), visits];
  } catch (error) {
    if (error instanceof InputProblem) return error.message;
    throw error;
  }
}))"""


@pytest.fixture
def compare(deno_with):
    """Holds Python to each text and shape that the scripts accept, and gives their number."""
    deno = deno_with(MODULES)

    def compare(cases, equal="cut"):
        accepted = 0
        for case, found in zip(cases, json.loads(deno.call(SEARCH, [cases, equal])), strict=True):
            if isinstance(found, str):
                continue
            visits = [[relation, *map(exact, values)] for relation, *values in found[1]]
            with warnings.catch_warnings(action="ignore"):
                assert in_python(*case, equal) == (NUMBERS.parse(found[0]), visits), case
            accepted += 1
        return accepted

    return compare


def exact(value):
    return float(value) if "inf" in str(value).lower() else exactly(value)


def in_python(text, shape, equal):
    try:
        tree = NUMBERS.parse(text)
        if shape:
            tree = tree._replace(node=dealt(tree.node, read_shape(shape)))
        record = alpha_beta_record(grow_tree(NUMBERS, tree), equal)
    except GameTreeError:
        return None
    visits = [
        [last.relation, *map(exact, [last.value, *first.window, *last.window])]
        for kind, node, first in record.events
        if kind == "enter" and (last := record.findings[node])
    ]
    return tree, visits


def mutated(random, text):
    tokens = re.findall(r"\w+|.", text)
    for _ in range(random.randint(1, 2)):
        place = random.randrange(len(tokens) + 1)
        new = random.choice([[], [random.choice(PIECES)], [random.choice(tokens)]])
        tokens[place : place + random.randint(0, 1)] = new
    return "".join(tokens)


@pytest.mark.parametrize("equal", ["cut", "keep"])
def test_textbook_and_generated_trees(compare, equal):
    assert compare([(text, "") for text in TEXTBOOK], equal) == len(TEXTBOOK)
    compare([(text, "") for text in AWKWARD], equal)
    trees = [random_textbook_tree(Random(seed)) for seed in range(300)]
    assert compare([(text, "") for text in trees], equal) == len(trees)


@pytest.mark.slow
def test_mutated_texts(compare):
    random = Random(1)
    texts = [*TEXTBOOK, *AWKWARD, *FOR_THE_STUDIO] * 100
    texts += [random_textbook_tree(random, 2) for _ in range(1_000)]
    assert 500 < compare([(mutated(random, text), "") for text in texts]) < len(texts) - 500


def test_random_brackets(compare):
    random = Random(1)
    insides = [random.choices("[[]]()120,,, ;-.", k=random.randint(0, 9)) for _ in range(5_000)]
    assert compare([(f"[{''.join(inside)}]", "") for inside in insides]) > 100


def test_what_python_may_read_in_another_way_is_not_read(compare):
    assert [text for text in FOR_THE_STUDIO if compare([(text, "")])] == []


def test_a_link_that_the_page_writes_reads_back(deno_with):
    trees = TEXTBOOK + [random_textbook_tree(Random(seed)) for seed in range(100)]
    deno = deno_with(MODULES)
    rewritten = "(texts) => texts.map((text) => writeNumberTree(readNumberTree(text)))"
    linked = deno.call(rewritten, trees)
    assert deno.call(rewritten, linked) == linked


def test_an_ordinary_mistake_is_named(deno_with):
    deno = deno_with(MODULES)
    words = (
        "(given) => { try { readNumberTree(...given); } catch (error) { return error.message } }"
    )
    for *given, cause in [
        ("", "There is no tree"),
        ("[[3,5],[2,9]", "lacks a closing ]"),
        ("[3,5],[2,9]]", "“,[2,9]]” follows the end of the tree"),
        ("[[3,5][2,9]]", "“[2,9]]” lacks a comma before it"),
        ("[3,,5]", "“,5]” lacks a number"),
        ("[3,five]", "“five” is not a number"),
        ("[1,5, 2,5]", "decimal comma"),
        ("[chance[1/2:1, 1/3:2], 0]", "add up to 5/6"),
        ("chance[1/2:1, 2]", "every branch of chance"),
        ("A[B[1],B[2]]", "“B” is used twice"),
        ("max[1,2]:2", "The root is MAX"),
        ("1,2,3,4,5,6,7", "2,2,2", "8 numbers"),
        ("1,2", "two", "“two” is not a shape"),
    ]:
        assert cause in deno.call(words, given), given


def test_shapes(compare):
    lists = [
        "[3,5,6,9,1,2,0,-1]",
        "[1,2,3,4,5,6,7]",
        "R=min[a=1,2,3,4,5,6]",
        "[1 2 3 4 5 6]",
        "[1,2,3,4,5,6]:2",
    ]
    lists += ["[[1,2],3,4,5,6,7]", "[x:1,2,3,4,5,6]", "chance[1,2,3,4,5,6]"]
    shapes = ["2,2,2", "2x3", "3, 1, 2", "7", "0", "two", "2,,4"]
    assert compare([(text, shape) for text in lists for shape in shapes]) == 7
