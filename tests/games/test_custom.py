"""A game from the user's own file."""

import sys
from pathlib import Path

import pytest

from gametree import load_game
from tests.helpers import nodes_of, texts_of, with_class

GAME = """\
class Countdown:
    def start(self): return (4, 1)
    def to_move(self, p): return p[1]
    def moves(self, p): return [1, 2][: p[0]]
    def play(self, p, move): return (p[0] - move, 3 - p[1])
    def outcome(self, p): return None if p[0] else (1 if p[1] == 2 else -1)
    # more
game = Countdown()
"""
EVERY_COMMAND = [
    ["rate"],
    ["count"],
    ["search"],
    ["table", "-o", "out.csv"],
    ["draw", "-o", "out.svg"],
    ["worksheet", "rate", "-o", "out.pdf"],
]


@pytest.fixture
def play(run, tmp_path):
    def play(command, old="", new="", encoding="utf-8"):
        assert old in GAME
        (tmp_path / "mine.py").write_text(GAME.replace(old, new), encoding=encoding)
        return run(*command, "--game", "mine.py")

    return play


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_five_methods_are_enough(play, command):
    assert play(command).status == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_prints_stay_out_of_the_results(play, encoding):
    rated = play(["rate", "--json"], "return p[1]", "print('é'); return p[1]", encoding).json
    assert (rated["rating"], rated["best_moves"], rated["plies_to_end"]) == (1, ["1"], 3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def outcome", "def result", "lacks outcome(position)"),
        ("game = ", "other = ", "does not define `game`"),
        ("Countdown()", "Countdown", "`game` is a class"),
        ("return p[1]", "return p[1", "mine.py, line 3: SyntaxError"),
        ("p[0] - move", "p[0] // 0", "mine.py, line 5: ZeroDivisionError"),
        ("return [1, 2][: p[0]]", "yield 1 // 0", "mine.py, line 4: ZeroDivisionError"),
        ("return p[1]", "raise SystemExit", "line 3: SystemExit"),
        ("to_move(self, p)", "to_move(p)", "mine.py, line 3: TypeError"),
        ("return (4, 1)", "return [4, 1]", "line 2: start() returned [4, 1]"),
        ("return p[1]", "return 0", "line 3: to_move() returned 0"),
        ("[1, 2][: p[0]]", "[]", "line 4: moves() returned []"),
        ("None if p[0]", "'X' if p[0]", "line 6: outcome() returned 'X'"),
    ],
)
def test_mistakes_are_told_with_their_place(play, old, new, message):
    assert message in play(["rate"], old, new).refusal


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_a_loop_is_told_with_its_place(play, command, tmp_path):
    message = play(command, "p[0] - move", "p[0]").refusal
    assert "can go round in a loop: from '(4, 1)', the moves" in message
    assert not list(tmp_path.glob("out*"))


def test_without_parse_a_position_is_found_by_its_text(play):
    assert play(["rate", "(3, 2)", "--json"]).json["rating"] == 1
    assert "add a parse(text) method" in play(["rate", "3"]).refusal


def test_a_player_may_move_twice(play):
    again = ("3 - p[1])", "p[1] if move == 2 else 3 - p[1])")
    assert (
        play(["rate", "--json"], *again).json["rating"]
        == play(["search", "--json"], *again).json["value"]
    )


def test_the_games_text_stays_text(play, tmp_path):
    text = '=<b>&amp;"\\N"</b>'
    method = ("# more", f"def format(self, p): return {text!r} + str(p)")
    for name in ("a.svg", "a.dot", "a.pdf"):
        assert play(["draw", "--plies", "0", "-o", name], *method).status == 0
    svg = (tmp_path / "a.svg").read_text("utf-8")
    assert nodes_of(svg) == [(text + "(4, 1)", None)]
    assert text + "(4, 1)" in texts_of(svg)
    assert r'label="=<b>&amp;amp;\"\\N\"</b>(4, 1)"' in (tmp_path / "a.dot").read_text("utf-8")
    play(["table", "-o", "a.csv"], *method)
    assert (tmp_path / "a.csv").read_text("utf-8").splitlines()[1].startswith("\"'=<b>")


def test_each_game_file_gets_its_own_helpers(tmp_path):
    source = "import helper\n" + GAME.replace("(4, 1)", "(helper.size(), 1)")
    games = []
    for folder, sticks in [("a", 3), ("b", 4)]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "game.py").write_text(source)
        (tmp_path / folder / "helper.py").write_text(
            "def size():\n    from settings import STICKS\n    return STICKS\n"
        )
        (tmp_path / folder / "settings.py").write_text(f"STICKS = {sticks}")
        games.append(load_game(tmp_path / folder / "game.py"))
    assert [game.start() for game in games] == [(3, 1), (4, 1)]
    assert "helper" not in sys.modules


WITHOUT_EQUALITY = (
    "class Countdown:",
    "class Place:\n"
    "    def __init__(self, *parts): self.parts = parts\n"
    "    def __getitem__(self, index): return self.parts[index]\n"
    "class Countdown:",
)


@pytest.mark.parametrize("command", [*EVERY_COMMAND, ["draw", "--symmetry", "-o", "out.svg"]])
def test_positions_without_equality_are_named_wherever_it_matters(run, tmp_path, command):
    source = GAME.replace(*WITHOUT_EQUALITY).replace("return (", "return Place(")
    (tmp_path / "mine.py").write_text(source)
    result = run(*command, "--game", "mine.py")
    if command in (["search"], ["draw", "-o", "out.svg"]):
        assert (result.status, result.err) == (0, "")
    else:
        assert result.status == (0 if "--symmetry" in command else 2)
        assert "mine.py, line 8" in result.err and "__eq__ and __hash__" in result.err


def test_moves_without_equality_are_still_bold(play, tmp_path):
    moves = ("[1, 2][: p[0]]", "[type('M', (), {'__rsub__': lambda _, n: n - 1})()]")
    assert play(["draw", "--ratings", "all", "-o", "a.svg"], *moves).status == 0
    assert len(with_class((tmp_path / "a.svg").read_text("utf-8"), "best")) == 4


@pytest.mark.parametrize(
    "command",
    [
        "search --deepen --plies 3",
        "search --deepen --plies 3 --order best",
        "draw --deepen --plies 3 -o out.html",
        "draw --ratings pn --show line -o out.html",
    ],
)
def test_moves_without_equality_give_what_plain_ones_do(run, tmp_path, command):
    plain = GAME.replace("# more", "impartial = True\n    def estimate(self, p): return p[0] % 3")
    takes = (
        "class Take:\n"
        "    def __init__(self, n): self.n = n\n"
        "    def __str__(self): return str(self.n)\n"
    ) + plain.replace("[1, 2]", "[Take(1), Take(2)]").replace("- move", "- move.n")
    results = []
    for source in plain, takes:
        (tmp_path / "mine.py").write_text(source)
        result = run(*command.split(), "--game", "mine.py")
        assert result.status == 0
        results.append([result.out, *(each.read_bytes() for each in tmp_path.glob("out.*"))])
    assert results[0] == results[1]


def test_a_pass_may_be_none(run, tmp_path):
    source = GAME.replace("[1, 2][: p[0]]", "[None]").replace("- move", "- 1")
    (tmp_path / "mine.py").write_text(source)
    assert "Best move: None\n" in run("search", "--game", "mine.py").out
    assert run("search", "--game", "mine.py", "--json").json["best_move"] == "None"
    assert (
        run("rate", "--game", "mine.py", "--moves", "None", "--json").json["position"] == "(3, 2)"
    )


def test_a_move_of_two_digits_is_not_split(play):
    later = ("[1, 2][: p[0]]", "[1, 2] if p[0] == 4 else [1, 2, 12]")
    assert "(-9, 1)" in play(
        ["draw", "--plies", 0, "--moves", "1 12", "-o", "a.dot"], *later
    ).out + Path("a.dot").read_text("utf-8")


def test_endless_moves_are_refused(play):
    endless = ("[1, 2][: p[0]]", "__import__('itertools').count(1)")
    assert "at most 2,000,000 moves" in play(["search"], *endless).refusal
