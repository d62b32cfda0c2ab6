"""Trees with a payoff for each player: reading them, and backward induction."""

import contextlib
import warnings
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import gametree
from gametree import GameTreeError, draw, equilibria, load_game, search
from gametree.analysis import plain
from tests.helpers import texts_of
from tests.payoff_games import (
    BOOM,
    CENTIPEDE,
    DILEMMA,
    ENTRY,
    TEXTBOOK,
    THREE,
    TWICE,
    random_game,
)

PAYOFFS = load_game("payoffs")


def written(text, players=()):
    tree = PAYOFFS.parse(text, players)
    return PAYOFFS.format(tree), ",".join(tree.players)


@pytest.mark.parametrize(
    ("tree", "players", "payoffs", "line"),
    [
        (ENTRY, ["Entrant", "Incumbent"], [2, 1], "11"),
        (TWICE, ["1", "2"], [3, 8], "11"),
        (CENTIPEDE, ["Ann", "Bob"], [1, 0], "1"),
        (THREE, ["Red", "Green", "Blue"], [5, 2, 5], "222"),
        (BOOM, ["Firm", "Rival"], [5 / 3, 2 / 3], "2"),
    ],
)
def test_textbook_games(run, tree, players, payoffs, line):
    found = run("search", tree, "--game", "payoffs", "--json").json
    assert (found["players"], found["payoffs"], found["line"]) == (players, payoffs, [*line])
    assert (found["value"], found["best_move"]) == (payoffs[0], line[0])


def test_search_says_the_order_and_each_step(run):
    assert run("search", ENTRY, "--game", "payoffs", "--trace").out.splitlines()[1:] == [
        "Payoffs are in the order Entrant, Incumbent.",
        "1. Incumbent gets 1 by Acquiesce and 0 by Fight, so chooses Acquiesce.",
        "2. Entrant gets 2 by In and 1 by Out, so chooses In.",
        "Payoffs, by backward induction: 2, 1",
        "Best move: 1 (In)",
        "Nodes visited: 5",
        "Best play: 1 (In), 1 (Acquiesce)",
    ]
    assert "5/3, 2/3" in run("search", BOOM, "--game", "payoffs").out


@pytest.mark.parametrize(
    "text",
    [
        "Entrant [ In : Incumbent [Acquiesce: (2, 1); Fight: (0 0),], Out: (1;2) ]\r\n",
        "\ufeffEntrant[\n  In: Incumbent[\n    Acquiesce:(2,1)\n    Fight:(0,0)]\n  Out:(1,2)]",
        "Entrant[In:Incumbent[Acquiesce(2,1), Fight=(0,0)], “Out”:（1，2）]",
        "Entrant\n  In: Incumbent\n    Acquiesce: (2,1)\n    Fight: (0, 0)\n  Out: (1,2)",
        "Entrant:\n- In: Incumbent\n\t- Acquiesce: 2, 1\n\t- Fight: 0, 0\n- Out: 1, 2\n",
        "Entrant\n├── In: Incumbent[Acquiesce:(2,1), Fight:(0,0)]\n└── Out (1,2)",
    ],
)
@pytest.mark.filterwarnings("error")
def test_ways_to_type_one_tree(text):
    assert written(text) == (ENTRY.replace(" ", ""), "Entrant,Incumbent")


@pytest.mark.parametrize(
    ("text", "given", "tree", "players"),
    [
        ("[[(1,2),(3,4)],(5,6)]", (), "1[2[(1,2),(3,4)],(5,6)]", "1,2"),
        ("2[1[(1,2)],(5,6)]", (), "2[1[(1,2)],(5,6)]", "1,2"),
        ("Firm 2[Firm 1[(1,2)]]", (), "Firm 2[Firm 1[(1,2)]]", "Firm 1,Firm 2"),
        ("B[A[(1,2)]]", (), "B[A[(1,2)]]", "B,A"),
        ("B[A[(1,2)]]", ("A", "B"), "B[A[(1,2)]]", "A,B"),
        ("2[[(1,2)]]", ("A", "B"), "B[A[(1,2)]]", "A,B"),
        ("[Nature[[[(1,2,3)]]]]", (), "1[Nature[2[3[(1,2,3)]]]]", "1,2,3"),
        (
            "[Don't go:(1/3,-.5), L':(p-c, u(x))]",
            (),
            "1['Don\\'t go':(1/3,-0.5),'L\\'':(p-c,'u(x)')]",
            "1,2",
        ),
    ],
)
def test_who_chooses_and_whose_payoff_comes_first(text, given, tree, players):
    assert written(text, given) == (tree, players)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (
            "A[(1,2), B[(1,2,3), (0,0)]]",
            "",
            "leaf at character 12 has 3 payoffs, but others have 2",
        ),
        (
            "A[(1,2), B[(0,0)]]",
            "--players A,B,C",
            "character 3 has 2 payoffs, but --players names 3",
        ),
        (
            "A[(1,2), C[(0,0)]]",
            "--players A,B",
            "'C' at character 10 is missing from --players A,B",
        ),
        ("A[B[(1,2)], b[(0,0)]]", "", "With 'b' at character 13 there are 3 players"),
        ("A[B[(1,2,3)]]", "", "2 players, 'A, B', but a leaf has 3 payoffs"),
        ("A[B#s[x:(1,2)], B#s[y:(0,0)]]", "", "at character 3 and at character 17 are in one"),
        ("A\n l: B#s\n  x: (1,2)\n r: B#s\n  x: (0,0)\n  y: (0,1)", "", "at line 4, column 2 are"),
        ("[(1,2,3,4,5,6,7)]", "", "2 to 6 players"),
        ("[(1),(2)]", "", "2 to 6 players"),
        ("[[3,5],[2,9]]", "", "at character 3 has neither payoffs nor moves"),
        ("A[x:(1,2)", "", "lacks a closing ], for the [ at character 2"),
        ("A[x:(1,2]", "", "] at character 9 has no partner. Close the ( before it"),
        ("A[x:(1,2)]]", "", "] at character 11 has no partner"),
        ("A[(1,5; 2,5)]", "", "decimal comma"),
        ("[(1,), (2,3)]", "", "is not a payoff"),
        ("[(1,inf)]", "", "finite"),
        ("chance[1/2:(1,2), 1/3:(0,0)]", "", "add up to 5/6"),
        ("[(a,1), (2,3)]", "", "'a' is a text"),
        (DILEMMA, "", "gametree equilibria"),
        (ENTRY, "--players A,A", "each name once"),
        (ENTRY, "--order best", "--order is not for a game with a payoff"),
        (ENTRY, "--plies 1", "--plies is not for a game with a payoff"),
        (ENTRY, "--root min", "is for number trees"),
        ("[" * 101 + "(1,2)" + "]" * 101, "", "at most 100 deep"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(run, text, options, cause):
    assert cause in run("search", text, "--game", "payoffs", *options.split()).refusal


@pytest.mark.parametrize("text", ["[(2,1),(0,0)]", "A[(1,2), (0,0)]", "A\n (1,2)\n (0,0)"])
def test_without_a_game_payoffs_need_players(run, text):
    refusal = run("draw", text, "-o", "a.svg").refusal
    assert "--game payoffs" in refusal and "--game numbers" in refusal
    assert run("draw", text, "--players", "A,B", "-o", "a.svg").status == 0


@pytest.mark.parametrize("command", ["rate", "count", "worksheet minimax -o a.pdf"])
def test_work_for_one_number_refuses_payoffs(run, command):
    assert "a payoff for each player" in run(*command.split(), ENTRY, "--game", "payoffs").refusal


@pytest.mark.parametrize(
    "command", ["count --symmetry", "rate --first o", "table --first o -o a.csv"]
)
def test_the_command_is_refused_before_its_options(run, command):
    refusal = run(*command.split(), ENTRY, "--game", "payoffs").refusal
    assert "Use draw or equilibria" in refusal and "Leave it out" not in refusal


def test_a_tie_is_said_if_it_changes_a_payoff(run):
    result = run("search", "A[in:B[x:(2,1), y:(0,1)], out:(1,2)]", "--game", "payoffs", "--json")
    assert result.json["payoffs"] == [2, 1] and len(result.json["results"]) == 2
    assert "results" not in run("search", "[x:(2,1), y:(2,1)]", "--game", "payoffs", "--json").json
    frames = draw("payoffs", "[x:(2,1), y:(2,1)]", steps=True)
    assert (
        frames[-1].alt == "Player 1 gets 2 by x and 2 by y. x ties with y, and we take the first."
    )


def test_a_sets_moves_may_come_in_another_order():
    tree, _ = written("A[B#s[x:(1,2), y:(3,4)], B#s[y:(5,6), x:(7,8)]]")
    assert tree == "A[B#s[x:(1,2),y:(3,4)],B#s[x:(7,8),y:(5,6)]]"


@pytest.mark.filterwarnings("ignore:.*gets the same")
def test_the_plain_version_agrees_and_trees_read_back():
    for seed in range(200):
        random = Random(seed)
        text, names = random_game(random, random.randint(2, 6), 4)
        tree = PAYOFFS.parse(text, tuple(names))
        assert search(PAYOFFS, tree).payoffs == [*plain.backward_induction(PAYOFFS, tree)]
        text, names = random_game(random, 3, 4, hidden=0.5, chance=0.3)
        tree = PAYOFFS.parse(text, tuple(names))
        assert PAYOFFS.parse(PAYOFFS.format(tree), tree.players) == tree


def test_mutated_text_is_a_tree_or_a_clear_error():
    random, read = Random(1), 0
    outline = "A\n  in: B#s\n    x: (2,1)\n    y: 0, 0\n  out: chance[h:1/2:(1,2), t:1/2:(0,1)]"
    for text in random.choices([*TEXTBOOK, outline], k=4_000):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(["", *"[](){}:;,#'\"\n @\\=", *text]) + text[at + 1 :]
        with warnings.catch_warnings(action="ignore"), contextlib.suppress(GameTreeError):
            tree = PAYOFFS.parse(text)
            read += 1
            assert written(PAYOFFS.format(tree), tree.players)[0] == PAYOFFS.format(tree), text
    assert 500 < read < 3_500


class Offer:
    """Ann splits three coins, and Bob, who may not see how, accepts or refuses."""

    players = ("Ann", "Bob")

    def start(self):
        return ()

    def to_move(self, position):
        return len(position) + 1

    def moves(self, position):
        return ["yes", "no"] if position else [1, 2]

    def play(self, position, move):
        return (*position, move)

    def outcome(self, position):
        if len(position) < 2:
            return None
        return (3 - position[0], Fraction(position[0], 3)) if position[1] == "yes" else [0, 0]


def test_a_game_of_ones_own_has_payoffs_and_information_sets():
    found = search(Offer())
    assert (found.payoffs, found.line, found.players) == ([2, 1 / 3], [1, "yes"], ["Ann", "Bob"])
    assert {"Ann", "yes", "2, 1/3"} <= {*texts_of(draw(Offer(), ratings="all").svg())}
    blind = type("Blind", (Offer,), {"information_set": lambda self, position: len(position)})()
    assert [each.strategies for each in equilibria(blind).equilibria] == [(("1",), ("yes",))]
    with pytest.raises(GameTreeError, match="information set"):
        search(blind)
    with pytest.raises(GameTreeError, match="2 payoffs, but `players` has 3"):
        search(type("Crowd", (Offer,), {"players": ("A", "B", "C")})())
    uneven = {"outcome": lambda self, p: None if len(p) < 2 else (1, 2, 3)[: 1 + p[0]]}
    with pytest.raises(GameTreeError, match=r"returned \(1, 2, 3\). Return 2 finite numbers"):
        search(type("Uneven", (Offer,), uneven)())


def test_a_list_and_a_block_take_payoffs(run):
    from markdown import markdown

    Path("a.toml").write_text(
        f'["a.svg"]\nposition = "{ENTRY}"\nplayers = ["Incumbent", "Entrant"]\n'
        '["b.efg"]\ngame = "payoffs"\n["c.pdf"]\nworksheet = "backward-induction"\n'
    )
    assert run("render", "a.toml").status == run("render", "a.toml", "--check").status == 0
    assert Path("a.svg").read_bytes() == draw(ENTRY, players="Incumbent,Entrant").render("svg")
    block = '```gametree\nposition = "@b.efg"\nratings = "blank"\n```'
    assert "Acquiesce" in markdown(block, extensions=["gametree.markdown"])


def test_seeded_sheets_have_no_ties_and_their_codes_give_them_again(run):
    import shlex

    made = run(
        *[
            "worksheet",
            "backward-induction",
            "--variants",
            "8",
            "--seed",
            "3",
            "--json",
            "-o",
            "a.pdf",
        ]
    )
    answers = made.json["answers"]
    assert made.err == "" and len({tuple(each["payoffs"]) for each in answers}) == 8
    for answer in answers:
        form = equilibria(answer["position"])
        (perfect,) = [each for each in form.equilibria if each.subgame_perfect]
        assert [*perfect.payoffs] == answer["payoffs"] and answer["players"] == ["Ann", "Bob"]
    again = run("worksheet", *shlex.split(answers[0]["code"]), "--json", "-o", "b.pdf")
    assert again.json["answers"] == answers[:1]
    three = gametree.worksheet("backward-induction", players=["A", "B", "C"], shape=[2, 3, 2])
    assert len(three.answers[0].payoffs) == 3
