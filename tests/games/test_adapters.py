"""Games that were written for aima-python, easyAI and OpenSpiel."""

import threading
from collections import namedtuple
from copy import deepcopy
from fractions import Fraction
from importlib import import_module

import pytest

import gametree
from tests.helpers import with_class
from tests.tools import library

State = namedtuple("State", "to_move marks")
LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


class Noughts:
    """With aima-python's methods. Its states hold a dictionary, so they have no hash."""

    initial = State("X", {})

    def actions(self, state):
        return [square for square in "123456789" if square not in state.marks]

    def result(self, state, move):
        return State("XO"[state.to_move == "X"], {**state.marks, move: state.to_move})

    def utility(self, state, player):
        full = ({state.marks.get(square) for square in line} for line in LINES)
        return next((1 if each == {player} else -1 for each in full if each in ({"X"}, {"O"})), 0)

    def terminal_test(self, state):
        return bool(self.utility(state, "X")) or not self.actions(state)

    def to_move(self, state):
        return state.to_move

    def display(self, state):
        for row in LINES[:3]:
            print(*(state.marks.get(square, ".") for square in row))


class InPlace(Noughts):
    def result(self, state, move):
        state.marks[move] = state.to_move
        return state._replace(to_move="XO"[state.to_move == "X"])


class Points:
    """A state is the way down a tree of lists."""

    initial = ()

    def __init__(self, tree, utility=lambda leaf, player: leaf * (1, -1)[player]):
        self.tree, self.leaf_utility = tree, utility

    def at(self, state):
        return self.at(state[:-1])[state[-1]] if state else self.tree

    def actions(self, state):
        return range(len(self.at(state))) if isinstance(self.at(state), list) else []

    def result(self, state, move):
        return (*state, move)

    def utility(self, state, player):
        return self.leaf_utility(self.at(state), player)

    def to_move(self, state):
        return len(state) % 2


class Die:
    """A die is thrown, and the one move keeps it or takes 3."""

    initial = State("me", None)

    def chances(self, state):
        return [1, 2, 6]

    def probability(self, chance):
        return 1 / 3

    def outcome(self, state, chance):
        return State("me", chance)

    def actions(self, state):
        return [state.marks, 3]

    def result(self, state, move):
        return State("nobody", move)

    def terminal_test(self, state):
        return state.to_move == "nobody"

    def utility(self, state, player):
        return state.marks


@pytest.mark.parametrize("kind", [Noughts, InPlace])
def test_aimas_kind_of_tic_tac_toe_is_ours(kind):
    game = gametree.load_game(kind())
    assert gametree.count(game, "5 1") == gametree.count("tictactoe", moves="5 1")
    assert gametree.solve(game, "5 2").rating("5 2") == 1
    assert gametree.search(game, moves="1 4 2 5 9").best_moves == ["6"]
    assert gametree.search(game, moves="1 4 2 5 9", playouts=50).best_move == "6"
    assert kind.initial == ("X", {})
    (node,) = gametree.draw(game, moves="5 1", plies=0).diagram.nodes.values()
    assert [[*row] for row in node.face.picture.rows] == [
        ["O", "", ""],
        ["", "X", ""],
        ["", "", ""],
    ]


def test_aimas_utilities_may_be_points_payoffs_or_averages():
    assert gametree.search(Points([[3, 12, 8], [2, 4, 6], [14, 5, 2]])).value == 3
    entry = Points([[(2, 1), (0, 0)], (1, 2)], lambda leaf, player: leaf[player])
    assert gametree.search(entry).payoffs == [2, 1]
    assert gametree.search(Die()).exact == Fraction(4)


@pytest.mark.parametrize("prizes", [(10, 0, -10), (1, 0.5, 0), (1, 0, 0)])
def test_wins_are_wins_whatever_they_are_worth(prizes):
    class Prizes(Noughts):
        def utility(self, state, player):
            return prizes[1 - super().utility(state, player)]

        def terminal_test(self, state):
            return Noughts().terminal_test(state)

    assert gametree.count(Prizes(), "5 1 9") == gametree.count("tictactoe", moves="5 1 9")


def test_one_utility_for_both_players_must_say_which_is_meant():
    game = Points([[3, 12], [2, 14]], lambda leaf, player: leaf)
    with pytest.raises(gametree.GameTreeError, match=r"zero_sum = True.*zero_sum = False"):
        gametree.search(game)
    game.zero_sum = True
    assert gametree.search(game).value == 3
    game.zero_sum = False
    assert gametree.search(game).payoffs == [14, 14]


class Bonus:
    """Each of twelve plies goes left or right. Reaching `trigger` is noted in the game itself."""

    initial = ()

    def __init__(self, trigger, counts):
        self.trigger, self.counts, self.notes = trigger, counts, []

    def actions(self, state):
        return [0, 1] if len(state) < 12 else []

    def result(self, state, move):
        if (*state, move) == self.trigger:
            self.notes.append(move)
        return (*state, move)

    def utility(self, state, player):
        return (sum(state) + self.counts * len(self.notes)) * (1, -1)[player]

    def to_move(self, state):
        return len(state) % 2


class BonusInItsClass(Bonus):
    notes = []  # noqa: RUF012

    def __init__(self, trigger, counts):
        self.trigger, self.counts = trigger, counts


class OwnBonus(Bonus):
    """The same with our methods."""

    scored, moves, play = True, Bonus.actions, Bonus.result

    def start(self):
        return ()

    def to_move(self, position):
        return 1 + len(position) % 2

    def outcome(self, position):
        return None if self.moves(position) else self.utility(position, 0)


@pytest.mark.parametrize("kind", [Bonus, BonusInItsClass, OwnBonus])
@pytest.mark.parametrize("trigger", [(0,), (0, 0, 0), (1, 0) * 6])
def test_a_game_that_changes_itself_is_refused_and_left_as_it_was(kind, trigger):
    game = kind(trigger, counts=True)
    with pytest.raises(gametree.GameTreeError, match=r"changes self\.notes as it is played"):
        gametree.search(game)
    assert game.notes == []


@pytest.mark.parametrize("kind", [Bonus, OwnBonus])
def test_a_game_may_keep_notes_that_change_no_answer_or_hold_a_lock(kind):
    game = kind((0,), counts=False)
    game.lock = threading.Lock()
    assert gametree.search(game, moves="0 0 0 0").value == 4 and game.notes == []


def test_a_game_that_changes_a_variable_outside_itself_is_refused():
    played = []
    game = Points([[1, 2], [3, 4]], lambda leaf, player: len(played) * (1, -1)[player])
    game.result = lambda state, move: played.append(move) or (*state, move)
    with pytest.raises(gametree.GameTreeError, match="a global variable"):
        gametree.search(game)


def test_an_error_in_an_adapted_file_names_its_line(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Mine:\n    initial = 0\n    def actions(self, state): return [1]\n"
        "    def result(self, state, move): return 1 / 0\n"
        "    def utility(self, state, player): return 0\ngame = Mine()"
    )
    assert "mine.py, line 4: ZeroDivisionError" in run("count", "--game", "mine.py").refusal


def easy_ai(name, *arguments):
    players = [library("easyAI").Human_Player() for _ in range(2)]
    return getattr(import_module(f"easyAI.games.{name}"), name)(players, *arguments)


def test_easy_ais_games_change_in_place_and_score_for_the_mover():
    theirs = easy_ai("TicTacToe")
    game = gametree.load_game(theirs)
    assert gametree.count(game, "5 1") == gametree.count("tictactoe", moves="5 1")
    assert [gametree.search(game, moves=each).value for each in ("5 2", "1 5 2 3 4")] == [1, -1]
    assert (theirs.board, theirs.current_player) == ([0] * 9, 1)


def test_a_board_in_an_easy_ai_class_is_refused_and_left_as_it_was():
    theirs = easy_ai("TicTacToe")
    theirs.__class__ = type("Shared", (type(theirs),), {"board": vars(theirs).pop("board")})
    before = deepcopy(theirs.board)
    with pytest.raises(gametree.GameTreeError, match=r"Set self\.board in __init__"):
        gametree.search(theirs)
    assert theirs.board == before


@pytest.mark.parametrize("pile", range(1, 10))
def test_a_rating_is_what_easy_ai_finds_itself(pile):
    theirs = easy_ai("GameOfBones")
    theirs.pile = pile
    negamax = library("easyAI").Negamax(pile)
    negamax(theirs.copy())
    assert gametree.search(theirs).value == (1 if negamax.alpha > 0 else -1)


def test_easy_ais_slips_are_named(run, tmp_path):
    library("easyAI")
    start = "from easyAI import *\nfrom easyAI.games.GameOfBones import GameOfBones as Bones\n"
    path, ai = tmp_path / "bones.py", "[AI_Player(Negamax(2))] * 2"
    path.write_text(f"{start}Bones.scoring = lambda self: 100 * game.win()\ngame = Bones({ai})")
    result = run("rate", "--game", path, "--json")
    assert result.json["best_moves"] == ["3"] and "game where it means self" in result.err
    path.write_text(f"{start}game = Bones({ai})\ngame.play(verbose=False)")
    assert "already over" in run("rate", "--game", path).refusal
    path.write_text("raise EOFError")
    assert "if __name__" in run("rate", "--game", path).refusal


def test_easy_ais_arrays_are_positions_and_its_scoring_is_the_estimate():
    def games(game):
        children = [] if game.is_over() else [(game.copy(), m) for m in game.possible_moves()]
        for child, move in children:
            child.play_move(move)
        return sum(games(child) for child, _ in children) or 1

    pawns = easy_ai("Hexapawn", (3, 3))  # its players hold the pieces
    assert gametree.count(pawns).games == games(pawns)
    found = gametree.search(easy_ai("ConnectFour"), moves="0 1 0 1 0", plies=2, remember=True)
    assert found.best_move == 0


@pytest.mark.parametrize(
    ("name", "nodes", "games", "rating"),
    [("hex(board_size=2)", 53, 24, 1), ("clobber(rows=2,columns=3)", 106, 46, -1)],
)
def test_open_spiels_games_by_name_or_as_objects(run, name, nodes, games, rating):
    counts = gametree.count(library("pyspiel").load_game(name))
    assert (counts.nodes, counts.games) == (nodes, games)
    assert run("rate", "--game", f"openspiel:{name}", "--json").json["rating"] == rating


def test_kuhn_poker_is_drawn_whole_and_gambit_finds_its_value(tmp_path):
    library("pyspiel")
    figure = gametree.draw("openspiel:kuhn_poker")
    svg, diagram = figure.svg(), figure.diagram
    assert (len(with_class(svg, "node")), len(with_class(svg, "information"))) == (58, 12)
    assert sum(not edges for edges in diagram.edges_from.values()) == 30
    counts = gametree.count("openspiel:kuhn_poker")
    assert (counts.nodes, counts.games, counts.ties) == (58, 30, None)
    figure.save(tmp_path / "kuhn.efg")
    gambit = library("pygambit")
    game = gambit.read_efg(str(tmp_path / "kuhn.efg"))
    found = gambit.nash.lp_solve(game).equilibrium
    assert [found.payoffs[each] for each in "12"] == [Fraction(n, 18) for n in (-1, 1)]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("matrix_pd", "moves are simultaneous"),
        ("mfg_garnet", "mean-field"),
        ("kuhn_poker(players=7)", "7 players"),
        ("khun_poker", "Try kuhn_poker"),
        ("hex(size=2)", "cannot load"),
    ],
)
def test_what_cannot_be_shown_is_refused_with_the_cause(name, words):
    library("pyspiel")
    with pytest.raises(gametree.GameTreeError, match=words):
        gametree.load_game(f"openspiel:{name}")


def test_simultaneous_moves_can_be_made_a_tree():
    library("pyspiel")
    game = "openspiel:turn_based_simultaneous_game(game=matrix_pd())"
    (only,) = gametree.equilibria(game).equilibria
    assert only.strategies == (("Defect",), ("Defect",))
