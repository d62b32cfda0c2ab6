"""Typed trees with any leaf and with estimates, and each notation that gives one."""

import contextlib
import json
import warnings
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from gametree import GameTreeError, load_game, search
from gametree.analysis.table import positions_below
from gametree.errors import LimitError
from tests.games import notations
from tests.games.notations import WRITERS, chain, random_tree

NUMBERS = load_game("numbers")
ESTIMATED = "A[B=4[3,5],C=7[2,9]]"
FOURTEEN = "A[B[E[K=8,L=2],F=6],C[G[M[S=4,T=5],N=3],H[O=9,P[U=10,V=8]]],D[I=1,J[Q[W=7,X=12],R[Y=11,Z=15]]]]"  # noqa: E501
SPELLINGS = [
    "A\n  B\n    3\n    5\n  C\n    2\n    9\n",
    "- A\r\n\t- left: B\r\n\t\t- 3\r\n\t\t- 5\r\n\r\n\t- right: C\r\n\t\t- 2\r\n\t\t- 9\r\n",
    "root\n├── l1\n│   ├── l1-1: 3\n│   └── l1-2: 5\n└── l2\n    ├── l2-1: 2\n    └── l2-2: 9",
    "A:\n  B:\n    - 3\n    - 5\n  C:\n    - 2\n    - 9",
    "Your move\n  go left: min[3, 5]\n  go right: Their move\n    2\n    9",
    '{"name":"A","children":[{"name":"B","children":[{"value":3},{"value":5}]},'
    '{"name":"C","children":[{"value":2},{"value":9}]}]}',
    '{"type":"max","children":[{"type":"min","children":[3,5]},{"type":"min","children":[2,9]}]}',
    "const tree = {children: [{children: [{name: '3'}, {value: '5'}]}, {children: [2, 9]}]};",
    '{"tree": {"value": null, "children": [[3, 5], [2, 9]]}}',
    "['A', ['B', ('D', 3), ('E', 5)], ['C', ('F', 2), ('G', 9)]]",
    "('MAX', [('MIN', [3, 5]), ('MIN', [2, 9])])",
    "a: [b, c]\nb: [d, e]\nc: [f, g]\nd=3\ne=5\nf=2\ng=9",
    "# a tree\na = [b, c]\nb = [3, 5]\nc = [2, 9]\n",
    "\\begin{forest}\n[A [B [3] [5]] [C [2] [9]]]\n\\end{forest}",
    "\\begin{forest} [,max [,min [$3$] [{$5$}]] [ [\\textbf{2}] [9]]] \\draw [x]; \\end{forest}",
    "\\Tree [.A [.B 3 5 ] [.C 2 9 ] ]",
    "\\Tree[.{The root} \\edge node[left]{a}; [ $3$ 5 ].B [.\\node[draw]{C}; [.2 ] [.9 ] ] ]",
]


@pytest.mark.parametrize(
    ("tree", "options", "expected"),
    [
        ("[[3,12,8],[2,x,y],[14,5,2]]", "", {"value": 3, "cut_leaves": [5, 6]}),
        ("[[3,12],[2,?,'wins 61']]", "", {"value": 3, "cut_leaves": [4, 5]}),
        ("[1/3,[1/2,1/4]]", "", {"exact": "1/3", "best_move": "1"}),
        ("[[1/10,0.3],[0.1,5]]", "", {"exact": "1/10", "cut_leaves": [4]}),
        (ESTIMATED, "", {"value": 3, "cut_leaves": [4]}),
        (ESTIMATED, "--plies all", {"value": 3, "cut_leaves": [4]}),
        (ESTIMATED, "--plies 1", {"value": 7, "best_move": "2"}),
        (ESTIMATED, "--order best", {"value": 3, "cut_leaves": []}),
        ("[7[[3],[5]], 4[[2],[9]]]", "--order best", {"value": 3, "cut_leaves": [4]}),
        ("[3, chance[heads:1/4:10, tails:3/4:2]]", "", {"value": 4, "best_move": "2"}),
        ("chance[heads:3, tails:1]", "", {"value": 2}),
        ("A[A[A=1,A=2],A=0]", "", {"value": 1}),
        (FOURTEEN, "", {"value": 6, "nodes_visited": 13}),
    ],
)
def test_any_leaf_and_estimates(run, tree, options, expected):
    result = run("search", tree, "--json", *options.split())
    assert {key: result.json[key] for key in expected} == expected and result.err == ""


def test_without_estimates_the_best_order_is_the_true_one(run):
    result = run("search", "[[2,9],[5,3]]", "--order", "best", "--json")
    assert result.json["cut_leaves"] == [2] and "true values" in result.err


def test_results_go_by_the_names_that_were_typed(run):
    lines = run("search", FOURTEEN).out.splitlines()
    assert "Best play: 1 (B), 2 (F)" in lines
    assert "Leaves cut: 5 (T), 7 (O), 8 (U), 9 (V), 11 (W), 12 (X), 13 (Y), 14 (Z)" in lines
    lines = run("search", "[a1:B[3,12], a2:[2,x]]").out.splitlines()
    assert {"Best move: 1 (a1 to B)", "Leaves cut: 4 (x)"} < set(lines)


@pytest.mark.parametrize(
    "command", ["search", "search --no-pruning", "draw --ratings all -o a.svg"]
)
@pytest.mark.parametrize("tree", ["[[3,x],[2,9]]", "[[=x]]", "chance[1,x]", "[3,[K=x,1]]"])
def test_work_that_reads_an_unknown_leaf_names_it(run, command, tree):
    assert "'x' is not a number" in run(*command.split(), tree).refusal


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_notation_gives_the_same_tree(run, text):
    Path("tree.txt").write_bytes(text.encode("utf-8-sig"))
    for game in ([], ["--game", "numbers"]):
        result = run("search", "@tree.txt", "--json", *game)
        assert (result.json["value"], result.json["cut_leaves"], result.err) == (3, [4], "")
    assert search(text).nodes_visited == 6


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("A[B[D,E],C[F,G]]", "A=[B=[D,E],C=[F,G]]"),
        ("['wins 61', 'loses -3', max, K=?]", "[='wins 61','loses -3','max',K=?]"),
        ("B=min 4[3,-2/4,6/3]", "B=min 4[3,-1/2,2]"),
        ("{'A': ['B', 'C'], 'B': ['D', 1], 'D': []}", "A=[B=[D,1],C]"),
        ("a: [b, 2]\nb=4\nb: min[1, x]", "a=[b=min 4[1,x],2]"),
        ("chance\n  heads: 1/4: min 2\n    1\n  3/4: K=x", "chance[heads:1/4:min 2[1],3/4:K=x]"),
        ("A\n - -3\n - – 4\n", None),
        ("1. A\n   a) 'x: y'\n   b) B (4)", "A=[='x: y','B (4)']"),
        ('{"children":[{"move":"l\\u00e9","id":7},{"name":"D"}]}', "[lé:7=?,D]"),
        (
            '{"type":"Chance","children":[{"probability":0.25,"value":1},'
            '{"move":"b","probability":"3/4","value":2}]}',
            "chance[0.25:1,b:3/4:2]",
        ),
        (
            "\\begin{forest}[$a_1$ [$-\\infty$, edge label={node[left]{50\\%}}] "
            "[$\\frac{1}{3}$] [] [{x, y}]]\\end{forest}",
            "$a_1$=['50%':-inf,1/3,?,'x, y']",
        ),
    ],
)
def test_how_it_is_read(text, written):
    if written is None:
        with pytest.raises(GameTreeError, match="line 3, column 4 is not a number"):
            NUMBERS.parse(text)
        return
    assert NUMBERS.format(NUMBERS.parse(text)) == written
    assert NUMBERS.parse(written) == NUMBERS.parse(text)


def test_keys_that_mean_nothing_to_us_are_named(run):
    result = run("search", '{"children": [{"value": 1, "colour": "red"}]}', "--json")
    assert result.json["value"] == 1 and "not used: 'colour'" in result.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A\n    B\n      1\n  2", "line 4, column 3 is indented like none"),
        ("A\n  1\nB\n  2", "line 3, column 1 is a second root"),
        ("A\n  3 5\n  2", "'3 5' at line 2, column 3 is not a number"),
        ("A\n  B[1,2]\n    3", "line 3, column 5 is indented below one that ends in brackets"),
        ("A\n  left:\n  2", "line 2, column 3 needs one value"),
        ("[[3,5],\n [2,9}]", "} at line 2, column 6 has no partner"),
        ('{"children": [1,\n  {"type": "me", "children": [2]}]}', "'me' at line 2, column 3"),
        ('{"children": [{"children": 3}]}', "line 1, column 16 are not a list"),
        ('{"children": [1, 2', "lacks a closing ], for the [ at line 1, column 14"),
        ("a: [b, c]\nb=1\nwhat now", "'what now' at line 3, column 1 is not an entry"),
        ("a: [b]\nb=1\nb=2", "defined twice, at line 2, column 1 and at line 3, column 1"),
        ("\\begin{forest}\n[A [1] [2]\n\\end{forest}", "for the [ at line 2, column 1"),
        ("\\begin{forest}[A [1]] [2]]\\end{forest}", "before the [ at line 1, column 23"),
        ("\\Tree [.A {1 ]", "{ at line 1, column 11 has no partner"),
        ("\\Tree [.A 1 ]\n\\Tree [.B 2 ]", "second tree begins at line 2"),
        ("[wins 61, 3]", "with a space in quotes"),
        ("[a:b:1, 2]", "'b' at character 2 is a second label"),
    ],
)
def test_errors_name_the_line_and_column(run, text, cause):
    assert cause in run("search", text, "--game", "numbers").refusal


def test_a_horizon_needs_an_estimate(run):
    assert "'C' has no estimate" in run("search", "A[B=4[3],C[2]]", "--plies", 1).refusal


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("write", WRITERS)
def test_a_round_trip_through_each_notation(write):
    for seed in range(150):
        random = Random(seed)
        tree = random_tree(random, estimates=write is not notations.as_named_lists)
        if write is notations.as_named_lists and not any(c.children for c in tree.children):
            continue  # its one list has two readings
        if "outline" in write.__name__ and len(tree.children) == 1:
            tree = tree._replace(name="root")  # any other name could be a title
        assert NUMBERS.parse(text := write(tree, random)).node == tree, text


@pytest.mark.parametrize("write", WRITERS)
def test_the_limits_hold_in_each_notation(write):
    assert NUMBERS.parse(write(chain(100), Random(1))).node == chain(100)
    for seed in range(3):
        with pytest.raises(LimitError, match="at most 100 deep"):
            NUMBERS.parse(write(chain(101 + 20 * seed), Random(seed)))
    with pytest.raises(LimitError, match="1 MB"):
        NUMBERS.parse(write(chain(3), Random(1)).replace("end", "e" * 1_100_000))


@pytest.mark.parametrize(
    ("start", "step", "end"),
    [("\\Tree ", "[.a ", "] "), ("\\begin{forest}", "[a", "]"), ("", '{"children":[', "]}")],
)
def test_text_that_is_far_too_deep_is_refused_too(start, step, end):
    with pytest.raises(LimitError, match="at most 100 deep"):
        NUMBERS.parse(start + step * 5_000 + "1 " + end * 5_000)


def test_mutated_text_is_a_tree_that_reads_back_or_a_clear_error():
    random, trees = Random(1), 0
    pieces = [*"[](){},;:=@'\"\\ \n\t%/.-$?x1├", "min", "\n  ", "\\edge", "children", "\0"]
    for text in random.choices([*SPELLINGS, ESTIMATED, "[a:1/2,[x,'y z']]"], k=4_000):
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(["", *pieces]) + text[at + random.randrange(2) :]
        root = None
        with warnings.catch_warnings(action="ignore"):
            with contextlib.suppress(GameTreeError):
                root = NUMBERS.parse(text)
            for position in positions_below(NUMBERS, root) if root else []:
                assert NUMBERS.parse(NUMBERS.format(position)) == position, text
        trees += root is not None
    assert 1_000 < trees < 3_500


def test_python_takes_a_programs_data():
    data = json.loads(SPELLINGS[5])
    assert search(data).cut_leaves == search([[3, 5], [2, "x"]]).cut_leaves == [4]
    assert search("[1/3, 1/4]").exact == Fraction(1, 3)
