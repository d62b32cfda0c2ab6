"""The scripts' reader and search of textbook trees, against Python's."""

import json
import re
import warnings
from random import Random

import pytest

from gametree import GameTreeError, load_game
from gametree.analysis.search import searched
from gametree.analysis.tree import grow_tree
from gametree.common.values import exactly
from gametree.reading.trees import dictionaries, objects, outlines, signs
from gametree.reading.trees.shapes import dealt, read_shape
from tests.games.test_other_notations import (
    ALL_TEXTS,
    NOTED,
    ONLY_IN_PYTHON,
    PLAIN,
    REFUSED,
    each_of,
)
from tests.helpers import random_textbook_tree

NUMBERS = load_game("numbers")
TEXTBOOK = [
    "A[a1:B[3,12,8], a2:C[2,4,6], a3:D[14,5,2]]",
    "{'A': ['B','C'], 'B': ['D','E'], 'C': [2, 9], 'D': 3, 'E': 5}",
    "[min[min[4,7],min[6,9]], min[min[3,8],5]]",
    "[chance[1/2:8, 1/3:24, 1/6:-12], 9]",
    "[chance[1,2,4], 2]",
    "[chance[0.9:[2,2], 0.1:[3,3]], chance[90%:[1,1], 10%:[4,4]]]",
    "[chance[0.9:[20,20], 0.1:[30,30]], chance[0.9:[1,1], 0.1:[400,400]]]",
    "[chance[[[3,5],[6,9]], 1], 2]",
    "[chance[1/2:1, 1/3:2], 0]",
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
PIECES = [*"[](){},;:=@'\"\\/%.-eAB012 ", "max", "min", "chance", "inf", "1/2:", ":2", "\n", "\0"]
MODULES = {
    "analysis/trace.js": "searchNumberTree, windowsAfter",
    "games/numbers/reading.js": "readWithDoubts",
    "games/numbers/writing.js": "writeNumberTree",
    "lib/input-problem.js": "InputProblem",
}
SEARCH = """([texts, equal]) => JSON.stringify(texts.map(([text, shape]) => {
  try {
    const { root } = readWithDoubts(text, shape), search = searchNumberTree(root, equal);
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
    """Holds the scripts to Python on each text and shape, and gives how many both accept."""
    deno = deno_with(MODULES)

    def compare(cases, equal="cut"):
        accepted = 0
        for case, found in zip(cases, json.loads(deno.call(SEARCH, [cases, equal])), strict=True):
            with warnings.catch_warnings(action="ignore"):
                expected = in_python(*case, equal)
                if isinstance(found, str):
                    assert expected is None or is_beyond_the_scripts(case[0]), (case, found)
                    continue
                visits = [[relation, *map(exact, values)] for relation, *values in found[1]]
                assert (NUMBERS.parse(found[0])._replace(path=()), visits) == expected, case
            accepted += 1
        return accepted

    return compare


def is_beyond_the_scripts(text):
    """Whether Python reads it only by something that the scripts do not have."""
    nodes = [NUMBERS.parse(text).node]
    for node in nodes:
        nodes += node.children
    names = [node.name for node in nodes if node.name]
    return (
        signs.first_sign(signs.NOT_IN_SCRIPTS, text)
        or objects.start_of_objects(text) is not None
        or outlines.is_outline(text)
        or dictionaries.is_entry_lines(text)
        or re.search(r"[\[({,;:\s]=", text)  # which marks a leaf
        or len(set(names)) < len(names)
        or re.search(r"""[\[(,]\s*['"]\w+['"]\s*,""", text)  # a list that begins with its name
        or any(
            n.text or (n.chances and n.labels) or (n.children and n.value is not None)
            for n in nodes
        )
    )


def exact(value):
    return float(value) if "inf" in str(value).lower() else exactly(value)


def in_python(text, shape, equal):
    try:
        tree = NUMBERS.parse(text)._replace(path=())
        if shape:
            tree = tree._replace(node=dealt(tree.node, read_shape(shape)))
        record = searched(grow_tree(NUMBERS, tree), equal)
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
    assert compare([(text, "") for text in TEXTBOOK], equal) == len(TEXTBOOK) - 1
    compare([(text, "") for text in AWKWARD], equal)
    trees = [random_textbook_tree(Random(seed)) for seed in range(300)]
    assert compare([(text, "") for text in trees], equal) == len(trees)


@pytest.mark.slow
def test_mutated_texts(compare):
    random = Random(1)
    texts = [*TEXTBOOK, *AWKWARD] * 200 + [random_textbook_tree(random, 2) for _ in range(1_000)]
    assert 500 < compare([(mutated(random, text), "") for text in texts]) < len(texts) - 500


def test_other_notations(compare, deno_with):
    deno = deno_with(MODULES)
    words = """(text) => {
      try { return readWithDoubts(text).doubts.join(); } catch (error) { return error.message; }
    }"""
    for text, cause in each_of(REFUSED) + each_of(ONLY_IN_PYTHON) + each_of(NOTED):
        assert cause in deno.call(words, text), text
    assert [deno.call(words, text) for text in PLAIN] == [""] * len(PLAIN)
    random, texts = Random(1), ALL_TEXTS
    assert compare([(text, "") for text in texts]) == len(each_of(NOTED))
    assert compare([(mutated(random, text), "") for text in texts * 20]) > 50


def test_shapes(compare):
    lists = ["[3,5,6,9,1,2,0,-1]", "[1,2,3,4,5,6,7]", "R=min[a=1,2,3,4,5,6]", "[1,2,3,4,5,6]:2"]
    lists += ["[[1,2],3,4,5,6,7]", "[x:1,2,3,4,5,6]", "chance[1,2,3,4,5,6]"]
    shapes = ["2,2,2", "2x3", "(3, 1, 2)", "7", "0", "two", "2,,4"]
    assert compare([(text, shape) for text in lists for shape in shapes]) == 7
