"""The strategic form and its equilibria, against textbooks and against Gambit."""

import io
import re
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from gametree import GameTreeError, draw, equilibria, load_game, search
from tests.helpers import nodes_of
from tests.payoff_games import (
    BOOM,
    CARDS,
    CENTIPEDE,
    DILEMMA,
    ENTRY,
    OUTSIDE,
    THREE,
    TWICE,
    random_game,
)
from tests.tools import library

PAYOFFS = load_game("payoffs")
FILE = """EFG 2 R "A \\"small\\" game" { "Ann" "" }
c "" 1 "" { "heads" .80 "tails" 1/5 } 1 "ante" { -1 -1 }
p "" 1 1 "" { "up" "down" } 0
t "" 2 "win" { 3, 99/100 }
t "" 0
p "named" 1 1 2
t "" 2 "win"
p "" 2 1 "" { "“only”" } 0
t "" 1
"""


@pytest.fixture
def gambit():
    return library("pygambit")


@pytest.mark.parametrize(
    ("tree", "count", "perfect"),
    [
        (ENTRY, 2, ["In|Acquiesce"]),
        (TWICE, 3, ["A G|C F"]),
        (CENTIPEDE, 8, ["stop stop stop|stop stop"]),
        (THREE, 12, ["r|l r|l l l r"]),
        (BOOM, 3, ["build|enter leave"]),
        (DILEMMA, 1, ["talk|talk"]),
        (OUTSIDE, 3, ["home S|S", "out B|B"]),
        (CARDS, 0, []),
    ],
)
def test_textbook_games(run, tree, count, perfect):
    found = run("equilibria", tree, "--json").json["equilibria"]
    assert len(found) == count
    names = ["|".join(map(" ".join, e["strategies"])) for e in found if e["subgame_perfect"]]
    assert names == perfect


def test_the_table(run):
    assert run("equilibria", ENTRY).out.splitlines()[:14] == [
        "Payoffs are in the order Entrant, Incumbent.",
        "",
        "Rows: Entrant; columns: Incumbent",
        "     Acquiesce     Fight",
        "---  ------------  --------",
        "In        2, 1 **   0, 0",
        "Out       1, 2      1, 2 *",
        "",
        "2 equilibria in pure strategies (*), 1 subgame perfect (**):",
        "",
        "Entrant  Incumbent  Payoffs  Subgame perfect",
        "-------  ---------  -------  ---------------",
        "In       Acquiesce  2, 1     yes",
        "Out      Fight      1, 2     no",
    ]
    assert "Gambit" in run("equilibria", CARDS).out
    assert run("equilibria", THREE).out.count("Rows: Red; columns: Green; Blue plays") == 16


def test_the_limit_is_on_profiles(run):
    def chain(sizes):
        tree = "(0,0)"
        for ply, size in enumerate(sizes):
            tree = f"[{tree},{','.join(f'({ply + n},{ply + n})' for n in range(size - 1))}]"
        return tree

    assert len(equilibria(chain([10] * 5)).table) == 100_000
    assert "100,000 profiles" in run("equilibria", chain([11, 10, 10, 10, 10])).refusal
    assert "100,000 profiles" in run("equilibria", "--game", "connect4").refusal


def test_a_game_with_one_number_is_the_zero_sum_case():
    form = equilibria("numbers", "[[3,5],[2,9]]")
    assert {each.payoffs for each in form.equilibria} == {(3, -3)}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("change", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_what_a_file_may_leave_out(change):
    tree = PAYOFFS.parse(change(FILE))
    assert PAYOFFS.format(tree) == (
        "chance[heads:4/5:Ann#1[up:(2,-0.01),down:(-1,-1)],"
        "tails:1/5:Ann#1[up:(5,0.98),down:Player 2['“only”':(1,-1.01)]]]"
    )


def test_a_file_that_is_cut_short_anywhere_is_refused():
    for end in range(5, len(FILE.rstrip())):
        with pytest.raises(GameTreeError, match=r"cut short|It needs"):
            PAYOFFS.parse(FILE[:end])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1/5", "1/6", "line 2, column 8 add up to 29/30"),
        ("3, 99/100", "3", "line 4, column 18. It needs 2 payoffs"),
        ('t "" 2 "win"\n', 't "" 2 "win" { 0 0 }\n', "outcome 2 at line 7, column 6 differs"),
        ('p "" 2 1', 'p "" 3 1', "a player's number"),
        ('"named" 1 1', '"named" 1 7', "details of information set 7"),
        ('t "" 1\n', 't "" 1\nt "" 1\n', "the end of the file"),
        ('"Ann" ""', '"" ' * 7, "7 players"),
        ('t "" 0\n', 'p "" 2 9 "" { "on" } 0\n' * 101, "at most 100 deep"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(run, old, new, cause):
    Path("a.efg").write_text(FILE.replace(old, new), "utf-8")
    assert cause in run("equilibria", "@a.efg").refusal


def test_mutated_files_are_read_or_refused():
    random, read = Random(1), 0
    for _ in range(3_000):
        at = random.randrange(6, len(FILE))
        try:
            PAYOFFS.parse(FILE[:at] + random.choice(["", *FILE]) + FILE[at + 1 :])
            read += 1
        except GameTreeError:
            pass
    assert 300 < read < 2_700


@pytest.mark.parametrize(
    ("options", "cause"), [("", "--plies all"), ("7 --game sticks:3 --merge", "every branch")]
)
def test_only_a_whole_tree_is_written(run, options, cause):
    assert cause in run("draw", *options.split(), "-o", "a.efg").refusal
    assert not Path("a.efg").exists()


@pytest.mark.parametrize("name", ["a\\", "a\\\\b", 'a\\"b'])
def test_a_name_that_gambit_would_misread_is_refused(run, name):
    assert "backslash" in run("draw", f"[{name!r}:1, b:2]", "-o", "a.efg").refusal
    assert b'"a\\b"' in draw(r"['a\\b':1, b:2]").render("efg")


def in_gambit(gambit, *arguments, **options):
    return gambit.read_efg(io.BytesIO(draw(*arguments, **options).render("efg")))


def gambits_payoffs(gambit, game):
    """Of each pure equilibrium. Gambit merges strategies that differ only where play cannot go."""
    found = gambit.nash.enumpure_solve(game).equilibria
    return {tuple(Fraction(str(each.payoffs[p])) for p in game.players) for each in found}


def our_payoffs(form):
    return {tuple(Fraction(str(p)) for p in each.payoffs) for each in form.equilibria}


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*gets the same")
def test_generated_games_agree_with_gambit(gambit):
    compared = 0
    for seed in range(150):
        random = Random(seed)
        hidden = random.choice([0, 0.8])
        text, names = random_game(random, random.randint(2, 3), 3, hidden, chance=0.25)
        form = equilibria(text, players=names)
        if len(form.table) > 2_000:
            continue
        game, compared = in_gambit(gambit, text, players=names), compared + 1
        assert [*game.players] == names
        assert our_payoffs(form) == gambits_payoffs(gambit, game), text
        back = equilibria(game.to_efg())
        assert (back.table, back.equilibria) == (form.table, form.equilibria)
        if not hidden:
            perfect = [[*map(float, e.payoffs)] for e in form.equilibria if e.subgame_perfect]
            assert search(text, players=names).payoffs in perfect
    assert compared > 120


def test_subgame_perfect_is_every_way_of_breaking_ties():
    def ways(node):
        """Each way's choices in reading order, with its payoffs."""
        if not node.children:
            return [((), node.payoffs)]
        return [
            (((node.kind, label), *sum((choices for choices, _ in below), ())), payoffs)
            for below in product(*map(ways, node.children))
            for label, (_, payoffs) in zip(node.labels, below, strict=True)
            if payoffs[node.kind - 1] == max(other[node.kind - 1] for _, other in below)
        ]

    for seed in range(60):
        text, names = random_game(Random(seed), most_moves=2)
        expected = {
            tuple(tuple(label for who, label in choices if who == player) for player in (1, 2))
            for choices, _ in ways(PAYOFFS.parse(text, tuple(names)).node)
        }
        found = equilibria(text, players=names).equilibria
        assert {each.strategies for each in found if each.subgame_perfect} == expected


@pytest.mark.slow
def test_gambits_own_files_are_drawn_whole_and_written_back(gambit):
    files = sorted(Path(gambit.__file__).parent.rglob("*.efg"))
    assert len(files) > 20
    for path in files:
        text, theirs = path.read_text("utf-8"), gambit.read_efg(str(path))
        assert len(nodes_of(draw(text).svg())) == len(re.findall(r'(?m)^\s*[cpt] "', text)), (
            path.name
        )
        again = in_gambit(gambit, text)
        assert all(
            len(again.get_infosets(p)) == len(theirs.get_infosets(p)) for p in theirs.players
        )
        if theirs.is_perfect_recall:
            assert our_payoffs(equilibria(text)) == gambits_payoffs(gambit, theirs), path.name


@pytest.mark.slow
def test_gambit_loads_any_names_and_any_game(gambit):
    game = in_gambit(gambit, "payoffs", r"""'a "b" \\é'[x:(1,2), x:B[(0,0), '{':(1/3,1e-7)]]""")
    assert [*game.players] == ['a "b" \\é', "B"]
    assert gambits_payoffs(gambit, in_gambit(gambit, "nim", "1,2")) == {(1, -1)}


def leader_and_replies(moves, replies):
    below = ",".join(f"r{n}:({n},{n})" for n in range(replies))
    return "A[" + ",".join(f"m{n}:B[{below}]" for n in range(moves)) + "]"


@pytest.mark.parametrize(
    ("tree", "players"),
    [
        (leader_and_replies(6, 3), "A,B"),  # turned
        (leader_and_replies(6, 3), "B,A"),
        (leader_and_replies(2, 70), "A,B"),  # one row is more than all the room
        (leader_and_replies(70, 70).replace("B[", "B#a["), "A,B"),
        (leader_and_replies(6, 3).replace(")", ",0)"), "A,B,C"),
        (leader_and_replies(6, 3).replace(")", ",0)"), "C,A,B"),  # many tables
        (leader_and_replies(6, 3).replace(")", ",0)"), "C,B,A"),
    ],
    ids=range(7),
)
def test_a_large_table_of_any_shape_is_cut_short(run, tree, players):
    out = run("equilibria", tree, "--players", players).out
    tables = out.partition(" in pure strategies")[0]
    assert 4_000 < len(re.findall(r"\d, \d+(?:, 0)? ", tables.replace("\n", " "))) <= 4_096
