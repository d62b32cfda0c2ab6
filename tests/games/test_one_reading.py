"""A typed tree has one reading, or is refused with both. It never gets a wrong value."""

import re
import shlex
from random import Random

import pytest

import gametree
from gametree import GameTreeError, load_game, search
from tests.games.notations import WRITERS, random_tree
from tests.games.roughening import ROUGHENINGS, TYPISTS, random_exercise
from tests.tools import library

NUMBERS = load_game("numbers")
VALUES = {
    "what stands round the tree": {
        "# Exercise 3\n- A\n  - B\n    - 3\n    - 5\n  - C\n    - 2\n    - 9": 3,
        "// from the notes\n[[3, 5],  // MIN\n [2, 9]]": 3,
        "[  # MAX\n  [3, 5],  # the left\n  [2, 9],\n]": 3,
        "A\n  #1\n    3\n    5\n  #2\n    2\n    9": 3,
        '```json\n{"name": "A", "children": [3, 5]}\n```': 5,
        "~~~\nA\n  3\n  5\n~~~\n": 5,
        "`[[3,5],[2,9]]`": 3,
        "t = ['A', ['B', 3, 5], ('C', 2)]": 3,
        "t=['A', ['B', 3, 5], ('C', 2)]": 3,
        "const min_tree = [[3, 5], [2, 9]];": 3,
        "children = {'A': ['B', 'C'], 'B': ['D', 'E'], 'C': ['F', 'G']}\n"
        "values = {'D': 3, 'E': 5, 'F': 2, 'G': 9}": 3,
        "scores = {\n 'B': 3,\n 'C': 5,\n}\n\ngraph = {\n 'A': ['B', 'C'],\n 'B': [],\n}": 5,
        '{"A": [{"B": [3, 5]}, {"C": [2, 9]}]}': 3,
        "A\n  − 3\n  − 5": -3,
        "[−3, − 5]": -3,
        "[½, ⅓, 1⁄4]": 0.5,
    },
    "names that say who chooses": {
        "Top (MIN)\n  Left (MAX)\n    4\n    6\n  Right (MAX)\n    9\n    2": 6,
        "Top (MIN):\n  Left (MAX):\n    4\n    6\n  Right (MAX):\n    9\n    2": 6,
        "Top(min)\n  B - MIN\n    4\n    6\n  9": 4,
        "Start\n  Safe\n    5\n  Gamble (CHANCE)\n    2\n    14": 8,
        "Top (MIN)[Left (MAX)[4,6], 'Right (MAX)'[9,2]]": 6,
        "MIN1[MAX1[4,6], MAX_2[9,2]]": 6,
        "[maximizer[1,2], maximizer[3,4]]": 4,
        "minimiser[3,5]": 3,
        "MIN: [[3,5],[2,9]]": 5,
        "[minNode[3,5], maxPlayer[2,9]]": 9,
        "avg[2,4,9]": 5,
        "[Chance node[10,0], 3]": 5,
        "[B=expected[10,0], 3]": 5,
        **{f"[{word}[10,0],3]": 5 for word in ["Nature", "azar", "hasard", "Zufall", "chancenode"]},
        '{"min": [3,5]}': 3,
        '{"max": [{"min": [3,5]}, {"min": [2,9]}]}': 3,
        "[max:[3,5], chance:[2,4]]": 5,
        "['Last chance'=min[10,0], 3]": 3,
        "[Maxine[3,5], Minimax[2,9], '5 min':[1,9]]": 3,
        "['Nature', 10, 0]": 5,
        "a: [b, 3]\nb: avg[10, 0]": 5,
        "\\begin{forest}[A [Nature [10] [0]] [3]]\\end{forest}": 5,
        "\\Tree [.{Top (MIN)} 4 6 ]": 4,
        '{"name": "Nature", "children": [10, 0]}': 5,
        '{"isMax": false, "children": [3, 5]}': 3,
        '{"player": "MIN", "children": [{"role": "minimizer", "children": [3, 5]}, 4]}': 3,
    },
    "chances in labels": {
        "[chance[¾:10,¼:0],7]": 7.5,
        "chance\n  Heads (0.9): 10\n  Tails (0.1): 0": 9,
        "chance\n  Heads (p=0.9): 10\n  Tails, 10 percent: 0": 9,
        "chance\n  Heads 90 %\n    10\n  Tails 10 %\n    0": 9,
        "chance\n  9 in 10 -> 10\n  1 in 10 -> 0": 9,
        "[chance[0.9=10,0.1=0],7]": 9,
        "chance[Heads (0.9):10, Tails (0.1):0]": 9,
        "chance[90\xa0% : 10, 1 / 10:0]": 9,
        "chance['$\\frac{9}{10}$':10, '$\\frac{1}{10}$':0]": 9,
        "chance[roll 1:2, roll 2:4]": 3,
        "[exp[0.5:3, 1/2:9],4]": 6,
        "max[0.5:3, 0.5:9]": 9,
        '{"type": "chance", "children": [{"p": 0.9, "value": 10}, {"p": 0.1, "value": 0}]}': 9,
    },
    "plain lists": {
        "[3,5,6,9,1,2,0,-1]": 9,
        "[[3,12,8], [2,4,6, 1]]": 3,
        "[[3,12,\n8],[2,4,6]]": 3,
        "[go left:3, go right:4]": 4,
        "[B(4)[3,5], C(7)[2,9]]": 3,
        "A[B(3,5), C(2,9)]": 3,
        "[['B', 3, 5], ['C', 2, 9]]": 3,
        "A\n  B\n    3\n    5": 3,
        "– A\n  – 3\n  – 5": 5,
    },
}
PAYOFFS = {
    "Entrant[In:Incumbent[Share:(2,1), Fight:(0,0)], Out:(1,2)]": [2, 1],
    "Ann[out:(1,2), in:Bob#a[(2,1), (0,0)]]": [2, 1],
    "[in:[(2,1), (0,0)], out:(1,2)]": [2, 1],
    "game = Ann[Bob[(2,1), (0,0)], (1,2)]": [2, 1],
    "Entrant\n  In -> Incumbent\n    Share: (2, 1)\n    Fight: (0, 0)\n  Out: (1, 2)": [2, 1],
    "\\begin{forest}\n[Ann [Bob [{(2,1)}] [{(0,0)}]] [{(1,2)}]]\n\\end{forest}": [2, 1],
    "\\begin{forest}[1 [2 [$(2,1)$] [(0,0)]] [{$(\\frac{1}{2},2)$}]]\\end{forest}": [2, 1],
    "\\Tree [.Ann [.Bob (2,1) {(0, 0)} ] (1,2) ]": [2, 1],
    "['Ann', ['Bob', (2, 1), (0, 0)], (1, 2)]": [2, 1],
    "{'Ann': ['Bob', (1, 2)], 'Bob': [(2, 1), (0, 0)]}": [2, 1],
    "Ann: [Bob, out]\nBob: [(2, 1), (0, 0)]\nout = (1, 2)": [2, 1],
    '{"player": "Ann", "children": [{"name": "Bob", "children": [{"value": [2, 1]}, '
    '{"payoffs": [0, 0]}]}, {"value": [1, 2]}]}': [2, 1],
    "Player II[L:Player I[l:(1,5), r:(2,0)], R:(0,3)]": [0, 3],
    "Entrant 2[L:Firm 1[l:(1,5), r:(2,0)], R:(0,3)]": [0, 3],
    "Ann[q=1:(1,0), q = 2:Zufall[Kopf (¾):(4,4), Zahl (¼):(0,8)]]": [3, 5],
    'EFG 2 R "" { "A" "B" }\n""\n'
    f'c "" 1 "" {{ "h" 0.{"3" * 50} "t" 0.{"6" * 49}7 }} 0\n'
    't "" 1 "" { 3, 0 }\nt "" 2 "" { 0, 3 }': [1, 2],
}
REFUSALS = {
    "title": [
        "Exercise 3\n- A\n  - B\n    - 3\n    - 5\n  - C\n    - 2\n    - 9",
        "Tree:\n  A\n    3\n    5",
        "Exercise 3\nA\n  3\n  5",
        "Entry game\n  Ann\n    in: (2,1)\n    out: (1,2)",
    ],
    "minus": ["A\n  – 3\n  – 5", "A\n  5\n  - 3", "-A\n  -3\n  -5"],
    "follows a last one": ["A\n├── 1\n└── B\n├── 3\n└── 5"],
    "could change the tree": ["\\begin{forest}[chance [10, el=0.9] [0, el=0.1]]\\end{forest}"],
    "tab": ["A\n\tB\n        1\n    2"],
    "estimate": [
        "[4 [3,5], 2 [1,9]]",
        "[4 [3,5] 2 [1,9]]",
        "[[3,5] 3, [2,9] 2]",
        "((3 5)3 (2 9)2)",
        "(3, [(3, [3,5]), (2, [2,9])])",
        "(3 (3 3 5) (2 2 9))",
        "[3 [3] [2]]",
    ],
    "comma": [
        "[1 1/2, 1.2]",
        "[1 1/2 2]",
        "[a:1,5, b:2]",
        "[[2,5; 3]; [4; 1,5]]",
        "[[1,000,250],[7]]",
        "[1,250,000, 7]",
        "[3 5; 2 9 4]",
        "chance[0.25 3, 0.75 9]",
        "chance\n  Kopf (0,9): 10\n  Zahl (0,1): 0",
        "A\n  1,5\n  2",
        "Ann[l:(1,5, 2), r:(0,5, 3)]",
    ],
    "either list": ["[MIN [3,12,8], [2,4,6]]", "[A[B[3,5]][C[2,9]]]", "[4[3][5]]"],
    "add up to": [
        "chance\n  Heads (0.9): 10\n  Tails (0.2): 0",
        "chance[[0.5,3],[0.5,9]]",
        "chance\n  0.9\n    10\n  0.1\n    0",
        "[toss[0.9:10, 0.1:0], 7]",
        "Coin[1/2:Ann[l:(1,2), r:(0,0)], 1/2:(3,3)]",
    ],
    "has no chance": ["chance\n  Heads (0.9): 10\n  Tails: 0"],
    "could be a chance": ['{"type": "chance", "children": [{"weight": 9, "value": 1}, 0]}'],
    "could say who chooses": ["['Last chance'[10,0], 3]"],
    "could be chance": ["Mother Nature[a:(1,2), b:(3,4)]"],
    "a line of its own": ["P\n  Q (MIN): a=7, b=10\n  R (MIN): c=3, d=12"],
    "In: Incumbent": [
        "Entrant\n  In\n    Incumbent\n      Share: (2, 1)\n      Fight: (0, 0)\n  Out: (1, 2)",
        "Entrant\n  In:\n    Incumbent\n      Share: (2, 1)\n      Fight: (0, 0)\n  Out: (1, 2)",
    ],
    "--players": ["[l:Bob[(1,2), (3,4)], r:(5,6)]"],
    "--game payoffs": ["Ann[l:(1,2), r:3]", "(l:(3,5), r:(2,9))", "max[a:(3,5), b:(2,9)]"],
    "information set": ["1[U:2#a[l:(2,1),r:(0,0)], D:2#A[l:(0,0),r:(1,2)]]"],
    "alone in its": ["1#a[U:2[l:(2,1),r:(0,0)], D:2[l:(0,0),r:(1,2)]]"],
    "--game numbers": ["[[1,-1,0],[-1,1,0],[0,0,0]]", "[[1,1,1],[0,0,0],[1,1,1]]"],
    "Mermaid": ["graph TD\n  A --> B[3]\n  A --> C[5]", "```mermaid\nflowchart LR\nA --> B\n```"],
    "DOT": ["digraph { A -> B; A -> C }", 'strict graph "G" {\n a -- b\n}'],
    "TikZ": ["\\begin{tikzpicture}\n\\node {A} child {node {3}};\n\\end{tikzpicture}"],
    "istgame": ["\\begin{istgame}\n\\istroot(0){1} \\istb \\endist\n\\end{istgame}"],
    "XML": ['<?xml version="1.0"?><tree><leaf value="3"/></tree>'],
    ".nfg": ['NFG 1 R "" { "Row" "Col" } { 2 2 }\n\n3 3 5 0 0 5 1 1'],
    ".ef": ["player 1 name I\nlevel 0 node 1 player 1\nlevel 2 node 1 from 0,1 payoffs 1 2"],
}


@pytest.mark.parametrize(
    ("text", "value"), [each for cases in VALUES.values() for each in cases.items()]
)
def test_the_value_is_the_one_that_was_meant(run, text, value):
    result = run("search", "--json", "--", text)
    assert (result.json["value"], result.err) == (value, "")
    tree = NUMBERS.parse(text)
    assert NUMBERS.parse(NUMBERS.format(tree)) == tree


@pytest.mark.parametrize(("text", "payoffs"), PAYOFFS.items())
def test_tuples_are_payoffs_in_every_notation(run, text, payoffs):
    for game in ([], ["--game", "payoffs"]):
        result = run("search", text, "--json", *game)
        assert (result.json["payoffs"], result.err) == (payoffs, "")
    assert search(text).payoffs == payoffs


@pytest.mark.parametrize(
    ("text", "cause"), [(text, cause) for cause, texts in REFUSALS.items() for text in texts]
)
def test_a_text_with_two_readings_is_refused(run, text, cause):
    assert cause in run("search", "--", text).refusal


def test_a_figure_keeps_a_name_as_it_was_typed():
    svg = gametree.draw("t = Top (MIN)[Nature[Heads (0.9):10, Tails (0.1):0], 3]").svg()
    words = re.findall(">([^<>]+)</text>", svg)
    assert {"Top (MIN)", "Nature", "Heads 0.9"} < {*words} and "t" not in words


def test_the_tree_that_is_offered_for_a_matrix_gives_its_equilibria(run):
    matrix = "[[(3,3),(0,5)],[(5,0),(1,1)]]"
    offered = shlex.split(run("equilibria", matrix).refusal.rpartition(": ")[2])
    (at_once,) = run("equilibria", *offered, "--json").json["equilibria"]
    assert (at_once["strategies"], at_once["payoffs"]) == ([["2"], ["2"]], [1, 1])
    in_turn = run("equilibria", matrix, "--game", "payoffs", "--json").json["equilibria"]
    assert [len(each["strategies"][1]) for each in in_turn] == [2]


@pytest.mark.parametrize(
    ("refused", "advice", "mended", "value"),
    [
        (["[[1,-1,0],[-1,1,0],[0,0,0]]"], "--game numbers", None, 0),
        (["[[1,-1,0],[-1,1,0],[0,0,0]]"], "--game tictactoe", None, 1),
        (["[(2,1),(0,7)]"], "--game payoffs", None, 2),
        (["[(2,1),(0,7)]"], "--game numbers", None, 1),
        (["Task\n  A\n    3\n    5"], "a title with #", "# Task\n  A\n    3\n    5", 5),
        (["Task\n  A\n    3\n    5"], "like go: B", "Task\n  go: A\n    3\n    5", 3),
        (["['Last chance'[9,1]]"], "'Last chance'=max", "['Last chance'=max[9,1]]", 9),
        (["[0.5:3, 0.5:9]"], "write chance before", "chance[0.5:3, 0.5:9]", 6),
        (["A[0.5:(3,1), 0.5:(9,1)]"], "a player in quotes", "'A'[0.5:(3,1), 0.5:(9,1)]", 9),
        (["[1,5, 2]"], "a comma and a space", "[1, 5, 2]", 5),
        (["[4 [3,5] 2 [1,9]]"], "like [4, [3,5]]", "[4, [3,5], 2, [1,9]]", 4),
    ],
)
def test_advice_works_when_it_is_followed(run, refused, advice, mended, value):
    assert advice in run("search", *refused).refusal
    followed = [mended] if mended else [*refused, *advice.split()]
    assert run("search", *followed, "--json").json["value"] == value


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A[\n  B[3, 12, 8],\n  C[2, 4, 6,\n  D[14, 5, 2]\n]", "[ at line 3, column 4"),
        ("A[\n  B[3, 12, 8],\n  C[2, 4, 6],\n  D[14, 5, 2\n]", "[ at line 4, column 4"),
        ("A[\n  B[3, 12, 8],\n  C[2, 4, 6],\n  D[14, 5, 2]\n", "[ at line 1, column 2"),
        ("[[3,12,8],\n [2,4,6,\n [14,5,2]]", "[ at line 2, column 2"),
        ("[[3,12,8],[2,4,6,[14,5,2]]", "[ at character 11. It may belong at character 17"),
        ("[[3,12,8,[2,4,6],[14,5,2]]", "[ at character 2. It may belong at character 9"),
        ("[[3,12,8],[2,4,6],[14,5,2]", "It may belong at character 2"),
        ('{"children": [\n  {"value": 3,\n  {"value": 5}\n]}', "{ at line 2, column 3"),
        ("\\begin{forest}\n[A\n  [B [3] [5]\n  [C [2] [9]]\n]\n\\end{forest}", "[ at line 3, col"),
        ("Ann[\n  in: Bob[l:(2,1), r:(0,0),\n  out: (1,2)\n]", "[ at line 2, column 10"),
    ],
)
def test_a_missing_bracket_is_pointed_at(run, text, place):
    assert place in run("search", text).refusal


@pytest.mark.parametrize(
    ("tree", "moves", "position"),
    [
        ("[left:B[3,5], go right:C[x:2, y:9]]", "go right y", "9@2.2"),
        ("[left:B[3,5], go right:C[x:2, y:9]]", "b, 2", "5@1.2"),
        ("[10:[3,5], 1:[2,9]]", "10 1", "3@1.1"),
        ("[10:[3,5], 1:[2,9]]", "1 1", "3@1.1"),
        ("E[In:I[Share:(2,1), Fight:(0,0)], Out:(1,2)]", "In Fight", "(0,0)@1.2"),
    ],
)
def test_moves_go_by_what_a_figure_shows(run, tree, moves, position):
    assert run("search", tree, "--moves", moves).out.startswith(f"Read {position}")


def test_a_label_that_several_moves_have_is_refused(run):
    refusal = run("search", "[go:[1,2], go:[3,4]]", "--moves", "go").refusal
    assert "fits several" in refusal and "1 (go) 2 (go)" in refusal


def test_kuhn_poker_takes_its_own_labels():
    library("pyspiel")
    figure = gametree.draw("openspiel:kuhn_poker", moves="J Q check")
    assert len(figure.diagram.nodes) == 5


def value_or_refusal(text):
    try:
        found = search(text)
    except GameTreeError:
        return None
    return found.payoffs or found.value


@pytest.mark.filterwarnings("error", "ignore:Player I+ gets the same")
@pytest.mark.parametrize("write", [*WRITERS, *TYPISTS])
def test_a_roughened_tree_has_its_own_value_or_is_refused(write):
    read = 0
    for seed in range(150):
        random = Random(seed)
        if write in WRITERS:
            tree = random_tree(random, depth=3, estimates=False)
            value = search(NUMBERS, NUMBERS.start()._replace(node=tree)).value
            text = write(tree, random)
        else:
            tree, value = random_exercise(random, has_payoffs=seed % 3 == 0)
            text = write(tree, random)
            assert value_or_refusal(text) == value, text
        chosen = random.sample(ROUGHENINGS, random.randint(1, 3))
        for roughen in sorted(chosen, key=ROUGHENINGS.index):
            text = roughen(text, random)
        found = value_or_refusal(text)
        assert found in (value, None), text
        read += found is not None
    assert read > 60
