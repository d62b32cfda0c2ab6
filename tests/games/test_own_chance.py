"""Somebody's own game may have chance, and may name its nodes and moves."""

import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from gametree import CHANCE, GameTreeError, GameTreeWarning, count, draw, search, solve
from gametree.analysis import plain
from tests.helpers import texts_of, with_class

SOURCE = """\
from gametree import CHANCE
class Race:
    '''Step 1, or toss for 0 or 3. The first to cover the distance wins.'''
    def start(self): return (3, 2, 1, False, 5)
    def to_move(self, p): return CHANCE if p[3] else p[2]
    def moves(self, p): return [0, 3] if p[3] else ["step", "toss"]
    def chances(self, p): return [2 / 3, 1 / 3]
    def play(self, p, move):
        one, two, player, _, left = p
        if move == "toss": return (one, two, player, True, left)
        gain = 1 if move == "step" else move
        return (one - gain * (player == 1), two - gain * (player == 2), 3 - player, False, left - 1)
    def outcome(self, p): return 1 if p[0] <= 0 else -1 if p[1] <= 0 else None if p[4] else 0
game = Race()
"""
exec(SOURCE, defined := {})
START = defined["game"].start()


def race(**members):
    return type("Race", (defined["Race"],), members)()


EXACT = race(chances=lambda self, p: [Fraction(2, 3), Fraction(1, 3)])


@pytest.mark.parametrize(
    "chances",
    [[2 / 3, 1 / 3], (Fraction(2, 3), Fraction(1, 3)), {3: 1 / 3, 0: 2 / 3}],
    ids=["floats", "fractions", "by move"],
)
def test_chance_is_averaged_exactly(chances):
    found = search(race(chances=lambda self, p: chances))
    assert found.exact == plain.expectiminimax(EXACT, START) == Fraction(1, 9)
    assert found.line == ["toss"]


@pytest.mark.parametrize(
    "options", [{}, {"merge": True}, {"symmetry": True}, {"plies": 1}, {"alpha_beta": True}]
)
@pytest.mark.filterwarnings("ignore:ratings")
def test_a_figure_shows_the_same_value(options):
    game = race(canonical=lambda self, p: (max(p[0], 0), *p[1:]))
    svg = draw(game, ratings="all", **options).svg()
    assert float(with_class(svg, "node")[0].get("data-value")) == search(game).value


def test_at_a_horizon_a_likely_win_is_not_a_sure_one():
    assert search(race(), plies=2, evaluate=lambda text: 0).exact == Fraction(1, 3)


def test_names_labels_and_chances_are_drawn_and_told():
    game = race(
        name_of=lambda self, p: "Start" if p == START else None,
        label_of=lambda self, p, move: {0: "tails", 3: "<heads>"}.get(move, move.__str__().title()),
    )
    assert {"Start", "Toss", "tails 2/3", "<heads> 1/3"} <= {*texts_of(draw(game, plies=2).svg())}
    assert "move toss" in {*texts_of(draw(race()).svg())} - {*texts_of(draw(game).svg())}
    captions = [frame.alt for frame in draw(game, plies=2, steps=True)]
    assert any("the average 2/3 × " in each for each in captions)
    assert "chooses at Start" in captions[-1]


@pytest.mark.parametrize("chances", [[0.5, 0.4], [1], [1.5, -0.5], ["a", "b"], [], None, 1])
def test_wrong_chances_are_told_with_their_place(chances):
    with pytest.raises(GameTreeError, match=r"line \d+: chances.* 2 chances that add up to 1"):
        search(race(chances=lambda self, p: chances))


def test_chance_without_chances_says_what_is_missing():
    with pytest.raises(GameTreeError, match=r"CHANCE in a game with a chances\(position\)"):
        search(race(chances=None))


@pytest.mark.parametrize(
    "command", ["rate", "count --symmetry", "worksheet rate -o a.pdf", "audit race.py"]
)
def test_work_that_needs_wins_names_chance_as_the_cause(run, tmp_path, command):
    (tmp_path / "race.py").write_text(SOURCE)
    assert "has chance" in run(*command.split(), "--game", "race.py").refusal


def test_a_game_may_mean_something_else_by_these_names():
    game = race(moves=lambda self, p: ["step"], name_of=lambda self, player: "XO"[player])
    with pytest.warns(GameTreeWarning, match="name_of.position. gives no text"):
        assert solve(game).rating(START) == -1 and count(game).games == 1
    assert CHANCE not in (1, 2)


def test_threads_leave_standard_output_alone():
    before, usual = sys.stdout, sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert len({*threads.map(lambda _: search(race()).value, range(16))}) == 1
    finally:
        sys.setswitchinterval(usual)
    assert sys.stdout is before
