"""Looking ahead: estimates, ordering and remembering."""

import math
from itertools import product
from random import Random

import pytest

from gametree import GameTreeError, GameTreeWarning, draw, load_game, search
from gametree.analysis import plain
from gametree.site.catalogue.estimates import losses_as_o
from tests.generated_games import GeneratedGame
from tests.helpers import TICTACTOE, random_textbook_tree
from tests.reading import read_tree

WAYS = [
    dict(zip(["order", "remember", "pruning", "equal"], each, strict=True))
    for each in product(["given", "best"], [False, True], [True, False], ["cut", "keep"])
    if each[2:] != (False, "keep")
]


@pytest.mark.parametrize(
    ("game", "moves", "evaluate", "plies", "value", "best", "visited"),
    [
        ("tictactoe", "", "open-lines", 1, 4, "5", 10),
        ("tictactoe", "", "open-lines", 2, 1, "5", 36),
        ("tictactoe", "", "open-lines", 4, 1, "5", 492),
        ("tictactoe", "", "open-lines", 6, 1, "5", 3_133),
        ("tictactoe", "", "weighted-lines", 3, 5, "5", 167),
        ("tictactoe", "", "own", 5, 5, "5", 1_959),
        ("connect4", "", "own", 1, 7, "4", 8),
        ("connect4", "", "weighted-lines", 2, -3, "2", 42),
        ("connect4", "", "weighted-lines", 3, 9, "4", 199),
        ("connect4", "", "weighted-lines", 4, -2, "4", 896),
        ("connect4", "", "weighted-lines", 5, 9, "3", 4_001),
        ("connect4", "44", "weighted-lines", 4, 0, "4", 784),
        ("connect4", "4453", "weighted-lines", 4, -8, "3", 1_130),
        ("connect4", "3344", "weighted-lines", 4, "inf", "2", 133),
    ],
)
def test_known_searches(run, game, moves, evaluate, plies, value, best, visited):
    options = ["--game", game, "--moves", moves, "--evaluate", evaluate, "--plies", plies]
    found = run("search", *options, "--json").json
    assert (found["value"], found["best_move"], found["nodes_visited"]) == (value, best, visited)
    assert len(found["line"]) == (3 if value == "inf" else plies)


@pytest.mark.parametrize(
    ("evaluate", "losses"),
    [("open-lines", [89, 34, 32, 82, 82, 0, 0]), ("weighted-lines", [24, 0, 10, 0, 0, 0, 0])],
)
def test_looking_further_can_play_worse(evaluate, losses):
    assert [losses_as_o(plies, evaluate) for plies in range(1, 8)] == losses


def test_plain_minimax_visits_every_node():
    assert search(TICTACTOE, plies=2, pruning=False).nodes_visited == 82
    assert search(TICTACTOE, pruning=False, remember=True).nodes_visited == 16_168  # one an arrow


class Estimated(GeneratedGame):
    """Its doors skip rooms, so a position comes back at other depths."""

    def estimate(self, position):
        return Random(position).choice([-2, 0, 0, 1, 1.5, 3])


def scored_look_ahead(game, position, plies):
    if (outcome := game.outcome(position)) is not None or plies == 0:
        return game.estimate(position) if outcome is None else outcome
    values = [
        scored_look_ahead(game, game.play(position, m), plies - 1) for m in game.moves(position)
    ]
    return max(values) if game.to_move(position) == 1 else min(values)


@pytest.mark.parametrize("scored", [False, True])
@pytest.mark.parametrize("plies", [0, 1, 3, 5, None])
@pytest.mark.slow
def test_ordering_and_remembering_never_change_the_value(plies, scored):
    def true_value(game, position, plies):
        if plies is None:
            return plain.minimax(game, position)
        return (scored_look_ahead if scored else plain.look_ahead)(game, position, plies)

    saved = 0
    for seed in range(40):
        game = Estimated(seed, rooms=15, scored=scored)
        expected, visits = true_value(game, "0a", plies), set()
        for way in WAYS:
            found, position = search(game, plies=plies, **way), "0a"
            assert found.value == expected, (seed, way)
            for played, move in enumerate(found.line, 1):  # each move of the line keeps the value
                position = game.play(position, move)
                assert true_value(game, position, plies and plies - played) == expected, (seed, way)
            assert len(found.line) == plies or game.outcome(position) is not None
            visits.add(found.nodes_visited)
        saved += len(visits) > 3
    assert saved > 10 or plies in (0, 1)


def test_number_trees_with_chance_can_be_ordered_and_cut_short():
    numbers = load_game("numbers")
    for seed in range(60):
        root = numbers.parse(random_textbook_tree(Random(seed)))
        found = search(numbers, root, order="best", remember=True, evaluate=len, trace=True)
        assert found.value == search(numbers, root).value
        leaves_seen = sum(not node.children for node in found.record.findings)
        assert leaves_seen + len(found.cut_leaves) == numbers.outline(root).leaves
    assert search(numbers, "[[1,2],[9,[3,4]],5]", order="best", evaluate=len).cut_leaves == [2]


def test_a_remembered_bound_is_traced_as_a_bound(run):
    printed = run("search", 6, "--game", "sticks:2", "--remember", "--trace").out
    assert " remembered " in printed
    found = search(load_game("connect4"), plies=4, remember=True, trace=True)
    recalled = [each.finding for each in found.record.events if each.kind == "recall"]
    assert {"≤", "≥"} & {finding.relation for finding in recalled}
    assert len(found.steps) == found.nodes_visited


def test_a_horizon_ends_a_game_that_could_loop():
    class Looping(Estimated):
        def play(self, position, move):
            return "1a" if position == "0a" else "0a"

    assert search(Looping(0), plies=4, remember=True).value == Looping(0).estimate("0a")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 // 0", "mine.py, line 3: ZeroDivisionError"),
        ("return None", "mine.py, line 3: evaluate() returned None"),
        ("return '5'", "mine.py, line 3: evaluate() returned '5'"),
        ("return True", "returned True"),
        ("return float('nan')", "mine.py, line 3: evaluate() returned nan"),
        ("raise SystemExit", "line 3: SystemExit"),
    ],
)
@pytest.mark.parametrize(
    "command", [["search", "--plies", 1], ["draw", "--plies", 1, "-o", "a.svg"]]
)
def test_a_faulty_estimate_is_told_with_its_line_and_position(
    run, tmp_path, command, body, message
):
    source = f"def evaluate(position):\n    if position[4] == 'X':\n        {body}\n    return 0\n"
    (tmp_path / "mine.py").write_text(source)
    refusal = run(*command, "--evaluate", "mine.py").refusal
    assert message in refusal and "'....X....'" in refusal


def test_a_students_estimate_gets_the_position_as_text(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        "def evaluate(p):\n    print(p)\n    return p.find('X') / 4\n"
    )
    found = run(
        "search", "--game", "connect4", "--plies", 1, "--evaluate", "mine.py", "--json"
    ).json
    assert (found["value"], found["best_move"]) == (10.25, "7")
    assert search(load_game("nim"), plies=1, evaluate=lambda text: -int(text[0])).value == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game nim --plies 2", "Use --evaluate with a .py file that defines evaluate(position)"),
        ("--game misere --order best", "misere has no estimate"),
        ("--game nim --plies 2 --evaluate open-lines", "for games of k in a row"),
        ("--plies 2 --evaluate lines", "Choose own, open-lines, weighted-lines"),
        ("--plies -1", "Choose 0 or more"),
    ],
)
def test_refusals(run, arguments, cause):
    assert cause in run("search", *arguments.split()).refusal


def test_an_estimate_without_a_horizon_is_noted():
    with pytest.warns(GameTreeWarning, match="evaluate= is not used without plies="):
        assert search(TICTACTOE, evaluate="open-lines").value == 0


def test_an_estimate_is_never_worded_as_a_rating(run):
    guess = run("search", "--plies", 2, "--evaluate", "open-lines").out
    assert "2 plies ahead: 1 (a guess, not a rating;" in guess and "wins" not in guess
    assert "−∞ (O wins)" in run("search", "XX.OO.X..", "--plies", 1).out


def test_the_two_ply_tree_of_estimates():
    svg = draw(TICTACTOE, symmetry=True, evaluate="open-lines").svg()
    nodes = read_tree(svg).nodes
    expected = [1, -1, 1, 0, -1, 1, 0, -2, -1, 0, -2, -1, 0, 1, 1, 2]
    assert [int(node.data("value")) for node in nodes] == expected
    assert [node.badge for node in nodes] == [
        (f"≈ {e}".replace("-", "−"), "slanted") for e in expected
    ]
    assert "data-rating" not in svg and "+1" not in svg


@pytest.mark.parametrize(
    "options", [{"alpha_beta": True}, {"show": "window"}, {"merge": True}, {"steps": True}]
)
def test_estimates_in_every_kind_of_figure(options):
    drawn = draw(TICTACTOE, "X...O..X.", plies=2, evaluate="own", **options)
    svg = (drawn[-1] if "steps" in options else drawn).svg()
    root = search(TICTACTOE, "X...O..X.", plies=2).value
    assert math.isfinite(root) and f'data-position="X...O..X." data-value="{root}"' in svg
    assert "data-rating" not in svg and "+1" not in svg and "badge-tie" not in svg


def test_one_node_stands_for_several_only_if_their_estimates_agree():
    with pytest.raises(GameTreeError, match="no single estimate"):
        draw(load_game("sticks:3"), 12, plies=4, evaluate=len, merge=True)
    with pytest.raises(GameTreeError, match="which is a copy of it"):
        draw(TICTACTOE, plies=1, evaluate=lambda board: board.index("X"), symmetry=True)


def test_a_bound_on_an_estimate_is_slanted_too():
    tree = read_tree(draw(TICTACTOE, symmetry=True, evaluate="open-lines", alpha_beta=True).svg())
    assert ("≤ −1", "slanted") in [node.badge for node in tree.nodes]


def test_a_cut_after_a_win_says_why():
    frames = draw(TICTACTOE, "XX.OO....", plies=1, evaluate="own", alpha_beta=True, steps=True)
    assert "X cannot do better than that, so skip 4 moves" in frames[2].alt
