"""The Python interface, as a program meets it."""

import inspect
import pickle

import pytest

import gametree
from gametree import GameTreeError, GameTreeWarning, Size, count, draw, load_game, search, solve
from tests.helpers import SOLUTION, TICTACTOE, nodes_of, texts_of

NUMBERS = load_game("numbers")


class Countdown:
    def start(self):
        return (4, 1)

    def to_move(self, p):
        return p[1]

    def moves(self, p):
        return [1, 2][: p[0]]

    def play(self, p, move):
        return (p[0] - move, 3 - p[1])

    def outcome(self, p):
        return None if p[0] else (1 if p[1] == 2 else -1)


def countdown(**members):
    return type("Countdown", (Countdown,), members)()


def test_the_released_names_stay():
    promised = """CHANCE Answer Counts Figure Frames Game GameTreeError GameTreeWarning Picture Rule
        Search Size Solution Step Worksheet count draw load_game search solve worksheet
        Equilibrium StrategicForm equilibria Comparison WatchedGame compare watch Depth MoveTally
        TieResult"""
    assert sorted(promised.split()) == sorted(gametree.__all__)
    assert all(getattr(gametree, name) is not None for name in gametree.__all__)


START = "game position moves first from_zero"
RELEASED_ARGUMENTS = {
    "load_game": "name",
    "solve": f"{START} progress",
    "count": f"{START} symmetry progress",
    "search": f"{START} root shape equal plies evaluate pruning order remember trace progress",
    "draw": f"{START} root shape plies symmetry merge ratings alpha_beta equal evaluate show steps "
    "progress",
    "worksheet": f"kind {START} root shape merge equal seed variants paper title no_code",
    "Answer": "position code value cut_leaves exact",
    "Counts": "nodes games positions nodes_by_ply games_by_ply first_wins second_wins ties",
    "Picture": "rows kind highlighted",
    "Search": "value best_move nodes_visited line cut_leaves exact steps",
    "Size": "plies classes moves positions all_moves",
    "Step": "node alpha beta value",
}
RELEASED_MEMBERS = {
    "Figure": "svg render save",
    "Frames": "save __len__ __getitem__ __iter__",
    "Game": "start to_move moves play outcome canonical images parse format picture estimate ply "
    "size players title goal",
    "Rule": "ALL_AGREE TAKES_THE_WIN SETTLES_FOR_A_TIE",
    "Solution": "rating plies_to_end best_moves safe_moves rule __len__",
    "Worksheet": "sheet key answers save",
}


@pytest.mark.parametrize("name", RELEASED_ARGUMENTS)
def test_the_released_arguments_stay_in_their_order(name):
    released = RELEASED_ARGUMENTS[name].split()
    now = inspect.signature(getattr(gametree, name)).parameters
    assert [each for each in now if each in released] == released


@pytest.mark.parametrize("name", RELEASED_MEMBERS)
def test_the_released_members_stay(name):
    kind = getattr(gametree, name)
    assert [each for each in RELEASED_MEMBERS[name].split() if not hasattr(kind, each)] == []


def test_what_the_functions_return_is_exported_and_says_what_it_is():
    results = [
        (SOLUTION, "<Solution of tictactoe from '.........': tie, 765 positions without copies>"),
        (SOLUTION.rule("X........"), "Rule('settles for a tie')"),
        (search(TICTACTOE), "Search(value=0, best_move=1, nodes_visited=18297, line=[1, 5, 2, "),
        (
            draw(TICTACTOE, plies=1),
            "<Figure: Tic-tac-toe: the tree below '.........', with 10 nodes",
        ),
        (draw(NUMBERS, steps=True), "<Frames: 5 steps. The last: MAX chooses at A"),
        (gametree.worksheet("minimax"), "<Worksheet: minimax, 1 variant>"),
    ]
    for result, start in [*results, (count(TICTACTOE), "Counts(nodes=549946, ")]:
        name = type(result).__name__
        assert name in gametree.__all__ and getattr(gametree, name) is type(result)
        assert repr(result).startswith(start)


def test_a_game_says_which_it_is():
    assert repr(load_game("sticks:3")) == "<Game sticks:3>"
    assert repr(NUMBERS.parse("[[1],2]:2")) == "<Subtree [[1],2]:2>"


def test_a_solution_takes_text():
    board = "x../.x./..o"
    assert (SOLUTION.rating(board), SOLUTION.plies_to_end(board)) == (0, None)
    assert SOLUTION.best_moves(board) == SOLUTION.safe_moves(board) == [3, 7]
    assert SOLUTION.rule(board) == "settles for a tie"
    assert list(map(str, solve(load_game("nim")).best_moves("3, 4, 5"))) == ["1-2"]
    assert solve(load_game("sticks:3")).rating(8) == -1
    assert solve(Countdown()).best_moves("(4, 1)") == [1]
    with pytest.raises(GameTreeError, match="X moved twice"):
        SOLUTION.rating("XX.......")


def test_moves_and_root_are_arguments():
    assert solve(TICTACTOE, moves=[5, 1]).root == solve(TICTACTOE, moves="51").root == "O...X...."
    assert search(NUMBERS, "[[1,4],[3,2]]", root="min").value == 3


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: draw(TICTACTOE, plies=4), "Try fewer plies=, symmetry=True, or a later"),
        (lambda: solve(load_game("mnk:6,6,4")), "(moves=)"),
        (lambda: solve(TICTACTOE, "159"), "Give moves with moves="),
        (lambda: search(TICTACTOE, "[[3,12],[8,4]]"), "game='numbers'"),
        (lambda: search(TICTACTOE, root="min"), "root= is for number trees"),
    ],
)
def test_errors_name_arguments_not_flags(call, advice):
    with pytest.raises(GameTreeError) as raised:
        call()
    assert advice in str(raised.value) and "--" not in str(raised.value)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(
    "call",
    [
        lambda: load_game(3),
        lambda: load_game(None),
        lambda: solve(None),
        lambda: solve("chess"),
        lambda: search([[3, 5], [2, 9]], "[1,2]"),
        lambda: solve(TICTACTOE, 3.5),
        lambda: solve(TICTACTOE, moves=5),
        lambda: solve(TICTACTOE, progress=True),
        lambda: solve(Countdown(), [4, 1]),
        lambda: solve(Countdown(), 4),
        lambda: count(TICTACTOE, symmetry="no"),
        lambda: search(TICTACTOE, equal=["cut"]),
        lambda: search(NUMBERS, root=1),
        lambda: draw(TICTACTOE, plies="2"),
        lambda: draw(TICTACTOE, ratings=True),
        lambda: draw(TICTACTOE, plies=0).save(None),
        lambda: draw(TICTACTOE, plies=0).render(None),
        lambda: SOLUTION.rating(None),
        lambda: SOLUTION.best_moves([5]),
        lambda: TICTACTOE.parse(None),
        lambda: TICTACTOE.play(None, 1),
        lambda: TICTACTOE.play("X.", 2),
        lambda: TICTACTOE.play(".........", "5"),
        lambda: load_game("nim").parse([3, 4]),
        lambda: load_game("nim").play((3, 4), (1, 1)),
    ],
)
def test_a_wrong_type_is_our_error(call):
    with pytest.raises(GameTreeError):
        call()


def test_a_figure_is_rendered_in_the_format_asked_for():
    figure = draw(TICTACTOE, plies=0)
    assert figure.render("SVG").startswith(b"<svg") and figure.render("Png").startswith(b"\x89PNG")
    with pytest.raises(
        GameTreeError, match=r"'tikz'\. Give one of svg, png, pdf, tex, pptx, html, dot"
    ):
        figure.render("tikz")


def test_an_option_without_effect_is_noted(run):
    with pytest.warns(GameTreeWarning, match="ratings= is not used, as alpha_beta=True"):
        draw(NUMBERS, ratings="all", alpha_beta=True)
    with pytest.warns(GameTreeWarning, match="equal= is not used"):
        draw(NUMBERS, equal="keep")
    result = run("draw", "--game", "numbers", "--ratings", "all", "--alpha-beta", "-o", "a.svg")
    assert result.status == 0
    assert result.err.startswith("gametree: note: --ratings is not used, as --alpha-beta shows")


def test_a_users_game_has_the_whole_protocol():
    game = countdown(players=("Red", "Blue"), ply=lambda self, p: 7)
    assert {"ply 7", "ply 8"} <= set(texts_of(draw(game, plies=1).svg()))
    assert "Red wins" in repr(solve(game))
    with pytest.raises(GameTreeError, match="too big to rate"):
        solve(countdown(size=lambda self, p: Size(classes=10**9)))


def test_a_users_game_may_be_scored_in_points():
    game = countdown(scored=True, outcome=lambda self, p: None if p[0] else 2.5 * p[1])
    assert search(game).value == 5
    assert "5.0" in texts_of(draw(game, ratings="all").svg())
    assert len(nodes_of(draw(game, alpha_beta=True).svg())) == 12


def test_the_optional_names_may_mean_something_else():
    assert solve(countdown(size=3, players=2, ply=0)).rating((4, 1)) == 1
    with pytest.warns(GameTreeWarning, match="size.position. gives no Size"):
        assert solve(countdown(size=lambda self: 3)).rating((4, 1)) == 1
