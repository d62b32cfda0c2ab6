"""A student's search against the right one."""

import json
import re
import shlex
from itertools import product

import pytest

import gametree
from gametree.comparing.trials import size
from tests.comparing.searches import (
    COPYING,
    MISCALCULATING,
    NEGAMAX,
    RIGHT,
    SOFT,
    WRONG,
    changed,
    function,
    keeping,
)
from tests.helpers import CHECKOUT, overlaps, rectangles, texts_of, with_class

NEVER_CUTS = WRONG["never cutting"][0]


@pytest.fixture
def compare(run, tmp_path):
    def compare(source, *arguments):
        (tmp_path / "mine.py").write_text(f"from math import inf{source}", encoding="utf-8")
        return run("compare", "mine.py", *arguments)

    return compare


@pytest.mark.parametrize(("name", "keeps"), [*product(RIGHT, [False, True])])
def test_every_correct_style_passes(name, keeps):
    found = gametree.compare(
        function(keeping(RIGHT[name]) if keeps else RIGHT[name]), alpha_beta=True
    )
    assert found.agrees, found.why
    assert found.why.endswith(
        "It goes on at equal values." if keeps else "It cuts on equal values."
    )


@pytest.mark.parametrize("name", WRONG)
def test_a_usual_bug_is_caught_on_a_smallest_tree(name):
    source, fewest_nodes = WRONG[name]
    found = gametree.compare(function(source), alpha_beta=True)
    assert not found.agrees and size(json.loads(found.tree)) == fewest_nodes
    assert found.expected == gametree.search("numbers", found.tree).value
    assert (found.got, found.leaves_read) != (found.expected, found.leaves_expected)
    assert gametree.compare(function(source), found.tree, alpha_beta=True).why == found.why
    assert gametree.compare(function(SOFT), found.tree, alpha_beta=True).agrees


@pytest.mark.slow
@pytest.mark.parametrize("name", MISCALCULATING)
def test_a_wrong_value_is_caught_on_the_fewest_leaves_and_explained(name):
    source, fewest_leaves, words = MISCALCULATING[name]
    found = gametree.compare(function(source))
    assert not found.agrees and found.tree.count(",") + 1 == fewest_leaves
    assert found.why.startswith("You returned") and words in found.why
    assert gametree.compare(function(source), found.tree).why == found.why
    with_cuts = gametree.compare(function(source), alpha_beta=True)
    assert not with_cuts.agrees and with_cuts.tree.count(",") + 1 <= fewest_leaves


@pytest.mark.parametrize("alpha_beta", [False, True])
@pytest.mark.parametrize(
    ("name", "tree", "words"),
    [
        ("a cut at 1 apart", [5, [6, 4]], "6, but the value is 5: you never read leaf 3"),
        ("MIN takes the highest", [[3, 5], [2, 9]], "the value is 3: MAX takes the highest"),
        ("999 for infinity", [[-2000, 5], [-1000, 7]], "starts at −∞"),
        ("int(v)", [-0.5], "do not round"),
    ],
)
def test_the_hint_fits_the_difference_on_a_given_tree(name, tree, words, alpha_beta):
    search = function(MISCALCULATING[name][0])
    assert words in gametree.compare(search, tree, alpha_beta=alpha_beta).why


def test_a_copy_of_the_tree_is_judged_by_the_values_that_are_compared():
    def why(old, new):
        search = function(changed(COPYING, (old, new)))
        return gametree.compare(search, [[3, 5], [2, 9]], alpha_beta=True).why

    assert why("break", "pass").startswith("You read leaf 4")
    assert why("in node:", "in node[:1]:").startswith("You skipped leaf 2")
    assert why("sign * node", "sign * float(node)").endswith("even for a copy.")


def test_visits_to_another_tree_do_not_count():
    def search(game, position, right=function(SOFT)):  # noqa: B008
        assert right(game, game.parse("[[3,5],[2,9],[1,1,1]]")) == 3
        return right(game, game.parse(game.format(position)))

    assert gametree.compare(search, [[4, 1], [0, 7]], alpha_beta=True).agrees


def test_a_fraction_is_a_leaf_like_any_other():
    assert gametree.compare(function(SOFT), "[[1/3,1/2],[1/7,1]]", alpha_beta=True).agrees


@pytest.mark.filterwarnings("default")
@pytest.mark.parametrize("tree", ["mine.py", "[3,5,2,9,1,4,6,7]", "[(2,1),(0,0)]", "3 5 2 9"])
def test_advice_names_only_options_that_compare_has(compare, run, tree):
    advised = re.findall(r"--[a-z-]+", compare(SOFT, tree).err)
    assert {*advised} <= {*re.findall(r"--[a-z-]+", run("compare", "--help").out)}


def test_its_advice_works_when_followed(compare, run, tmp_path):
    command = compare(SOFT, "mine.py").refusal.partition("as in: gametree")[2]
    assert run(*shlex.split(command)).status == 0
    (tmp_path / "tree.txt").write_text("[[3,5],[2,9]]")
    assert compare(SOFT, compare(SOFT, "tree.txt").refusal.split('"')[1]).status == 0
    source = MISCALCULATING["int(v)"][0]
    printed = compare(source).out
    tree, more = re.search("shows it: (.*)", printed)[1], re.search(r"add (.*)\.", printed)[1]
    assert compare(source, tree, *more.split()).out.splitlines()[0] == printed.splitlines()[0]
    assert (tmp_path / "difference.png").exists()


def test_without_alpha_beta_only_the_value_counts():
    assert gametree.compare(function(NEVER_CUTS)).agrees
    assert not gametree.compare(function(WRONG["0 for the best"][0])).agrees


def test_a_rule_on_equal_values_must_be_kept_throughout():
    mixed = function(changed(SOFT, ("best >= beta", "best > beta")))
    found = gametree.compare(mixed, alpha_beta=True)
    assert not found.agrees and found.why.endswith("keep to one rule.")


def test_the_picture_has_both_searches_and_marks_the_first_difference():
    found = gametree.compare(function(NEVER_CUTS), [[3, 5], [2, 9]], alpha_beta=True)
    assert found.why == "You read leaf 4, but α = 3 ≥ β = 2 had already cut it."
    svg = found.draw().svg()
    assert [each.get("data-position") for each in with_class(svg, "flagged")] == ["9@2.2"] * 2
    visits = [text for text in texts_of(svg) if text[0] == "#" and len(text) == 2]
    assert sorted(visits[:7]) + sorted(visits[7:]) == [f"#{n}" for n in "1234567123456"]
    assert len(with_class(svg, "snip")) == 1 and overlaps(rectangles(svg)) == []


@pytest.mark.parametrize(
    ("old", "new", "tree", "words"),
    [
        (" is not None", "", None, "a leaf of 0 is a leaf too"),
        ("return best  # low", "return move", [30, 40], "and not its move"),
        ("best = -inf", "best = 0", [-3], "starts at −∞"),
        ("game.moves(position)", "game.moves(position)[::-1]", [[3, 5], [2, 9]], "leaf 1 too late"),
    ],
)
def test_the_sentence_names_the_mistake(old, new, tree, words):
    search = function(changed(SOFT, (old, new)))
    assert words in gametree.compare(search, tree, alpha_beta=tree is not None).why


def test_a_search_may_copy_the_game_or_keep_a_table(compare):
    copying = changed(SOFT, ("search(game, game.", "search(deepcopy(game), game."))
    assert compare(f"\nfrom copy import deepcopy{copying}", "--alpha-beta").status == 0
    remembering = """
plain, table = search, {}
def search(game, position, *window):
    if (position, window) not in table:
        table[position, window] = plain(game, position, *window)
    return table[position, window]
print("loaded")"""
    result = compare(SOFT + remembering, "--alpha-beta")
    assert result.status == 0 and (result.out + result.err).count("loaded") <= 1


def test_the_command_exits_with_0_or_1(compare, tmp_path):
    assert compare(NEGAMAX, "--alpha-beta", "--json").json == {"agrees": True}
    result = compare(NEVER_CUTS, "[[3,5],[2,9]]", "--alpha-beta", "--json", "-o", "a.svg")
    assert result.status == 1 and (tmp_path / "a.svg").exists()
    assert json.loads(result.out) == {
        "agrees": False,
        "tree": "[[3,5],[2,9]]",
        "expected": 3,
        "got": 3,
        "why": "You read leaf 4, but α = 3 ≥ β = 2 had already cut it.",
        "leaves_expected": [1, 2, 3],
        "leaves_read": [1, 2, 3, 4],
    }


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass", "You returned None"),
        ("return 1, 2", "You returned (1, 2): return the value alone"),
        ("return float('nan')", "You returned nan"),
        ("return 1 / 0", "line 3: ZeroDivisionError"),
        ("return search(game, position)", "calls itself for ever"),
        ("raise SystemExit", "called sys.exit()"),
        ("return game.children(position)", "the game has no 'children'"),
        ("while True: pass", "line 3: took more than 0.5 s for a tree"),
        ("import os; os._exit(0)", "ended without an answer"),
        ("print('\\x1b[2Jhello')", "hello"),
    ],
)
@pytest.mark.slow
def test_a_fault_is_a_difference_with_its_cause(compare, body, words):
    result = compare(f"\ndef search(game, position):\n    {body}", "--seconds", 0.5, "-o", "a.svg")
    assert result.status == 1 and words in result.out
    assert "Traceback" not in result.out + result.err and "\x1b" not in result.out


@pytest.mark.parametrize(
    ("source", "arguments", "words"),
    [
        ("\ndef minimax(): pass", [], "has no function search(game, position)"),
        ("\ndef search(:", [], "line 2: SyntaxError"),
        (SOFT, ["[chance[1,2],3]"], "has chance"),
        (SOFT, ["[1,x]"], "give 'x' a number"),
        (SOFT, ["--seconds", 0], "above 0"),
    ],
)
def test_refusals(compare, source, arguments, words):
    assert words in compare(source, *arguments).refusal


def test_the_starter_can_be_finished_as_its_comments_say():
    starter = (CHECKOUT / "docs/downloads/search_starter.py").read_text(encoding="utf-8")
    minimax = changed(
        starter,
        ("best = -inf", "is_max = game.to_move(position) == 1\n    best = -inf if is_max else inf"),
        ("max(best, value)", "max(best, value) if is_max else min(best, value)"),
    )
    cuts = """alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if alpha >= beta: break #"""
    stages = [starter, minimax, changed(minimax, ("# 2.", cuts))]
    agrees = [
        [gametree.compare(function(each), alpha_beta=cutting).agrees for cutting in (False, True)]
        for each in stages
    ]
    assert agrees == [[False, False], [True, False], [True, True]]
