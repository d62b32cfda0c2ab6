"""Audits and tournaments of games other than tic-tac-toe."""

from functools import cache

import pytest

from gametree import load_game, solve
from gametree.bots.openings import seeded_openings
from tests.bots.students import FIRST_FREE, write_bot
from tests.helpers import CHECKOUT, overlaps, rectangles, texts_of

FIRST_COLUMN = "def move(board):\n    return str(board.index('.') + 1)\n"
LOOK_AHEAD = (CHECKOUT / "docs/downloads/connect4/look_ahead.py").read_text(encoding="utf-8")
# Each takes the first legal move.
FIRST_MOVE = {
    "nim": "def move(text):\n    piles = text[:5].split(',')\n"
    "    return next(f'{n}-1' for n, pile in enumerate(piles, 1) if pile != '0')\n",
    "sticks:3": "def move(text):\n    return 1\n",
    "hexapawn": "from gametree import load_game\ngame = load_game('hexapawn')\n"
    "def move(text):\n    return game.moves(game.parse(text))[0].upper()\n",
    "mnk:4,3,3": FIRST_FREE,
    "connect:4,3,3": FIRST_COLUMN,
}
# A position is the moves made, the player and a score. A pass is None, and 2 gives another turn.
OWN_GAME = """
class Game:
    scored = {scored}
    def start(self): return (0, 1, 0)
    def to_move(self, position): return position[1]
    def moves(self, position): return [None, 1, 2]
    def play(self, position, move):
        made, player, score = position
        gain = (move or 0) * (1 if player == 1 else -1)
        return {after}
    def outcome(self, position):
        made, _, score = position
        return {outcome}
game = Game()
"""
AFTER = "made + 1, player if move == 2 else 3 - player, score + gain"
BY_SIGN = "None if made < 6 else (score > 0) - (score < 0)"


def own_game(folder, outcome=BY_SIGN, after=AFTER, scored=False):
    return write_bot(folder, "own", OWN_GAME.format(outcome=outcome, after=after, scored=scored))


def always(folder, **answers):
    return [write_bot(folder, n, f"def move(_): return {a!r}") for n, a in answers.items()]


def final(run, *arguments):
    ((match,),) = run("tournament", *arguments, "--json").json["rounds"]
    return match


def expected_record(game, player):
    """Wins, ties, losses, missed wins and the shortest loss of a bot that takes the first move."""
    solution, win = solve(game), 1 if player == 1 else -1

    @cache
    def below(position):
        if (outcome := game.outcome(position)) is not None:
            return outcome == win, outcome == 0, outcome == -win, 0, 0 if outcome == -win else 99
        mine = game.to_move(position) == player
        children = [game.play(position, move) for move in game.moves(position)[: 1 if mine else 99]]
        *counts, missed, lengths = zip(*map(below, children), strict=True)
        slip = mine and solution.rating(position) == win != solution.rating(children[0])
        return *map(sum, counts), sum(missed) + slip, 1 + min(lengths)

    return below(game.start())


@pytest.mark.parametrize("name", [*FIRST_MOVE, "own.py"])
@pytest.mark.slow
def test_the_audit_counts_every_line(run, tmp_path, name):
    own_game(tmp_path)
    bot = write_bot(tmp_path, "bot", FIRST_MOVE.get(name, "def move(text): pass"))
    report = run("audit", bot, "--game", name, "--json", "-o", "audit.svg").json
    assert report["complete"] and report["deterministic"]
    for player, record in enumerate([report["as_x"], report["as_o"]], 1):
        counts = [record[key] for key in ("wins", "ties", "losses", "missed_wins")]
        assert (*counts, len(record["shortest_loss"])) == expected_record(load_game(name), player)
        assert not record["mistake"] or record["mistake"]["address"] is None
    assert overlaps(rectangles((tmp_path / "audit.svg").read_text(encoding="utf-8"))) == []


def test_a_side_that_always_loses_is_not_blamed(run, tmp_path):
    bot = write_bot(tmp_path, "bot", "def move(text): return int(text.split(':')[0]) % 4 or 1")
    printed = run("audit", bot, "--game", "sticks:3").out
    assert "As Player 1, it lost no game." in printed and "Player 2 always loses" in printed
    assert "explore" not in printed and "Better" not in printed


@pytest.mark.slow
def test_a_bot_with_a_memory_gets_a_sample_of_very_many_lines(run, tmp_path):
    source = "seen = []\ndef move(text):\n    seen.append(text)\n    return 1 + len(seen) % 2\n"
    bots = [write_bot(tmp_path, name, source) for name in "ab"]
    assert "only a sample" in run("audit", bots[0], "--game", "sticks:3").out
    assert not run("audit", bots[0], "--game", "sticks:3", "--json").json["complete"]
    assert final(run, *bots, "--game", "sticks:3")["mistakes"] == []


def test_a_game_without_an_audit_says_why(run, tmp_path):
    a, b = always(tmp_path, a=1, b=1)
    assert "too big to solve" in run("audit", a, "--game", "connect4").refusal
    assert "in points" in run("audit", a, "--game", own_game(tmp_path, scored=True)).refusal
    looping = own_game(tmp_path, "None", "0, 3 - player, 0")
    assert "in a loop" in run("audit", a, "--game", looping).refusal
    assert "number tree" in run("audit", a, "--game", "numbers").refusal
    assert "number tree" in run("tournament", a, b, "--game", "numbers").refusal


@pytest.mark.parametrize(
    ("game", "answer", "advice"),
    [
        ("connect4", "1", "a column that is full"),
        ("connect4", "8", "columns are numbered 1 to 7"),
        ("connect4", "board.index('.')", "counting from 0, but columns"),
        ("connect4", "exit()", "return a column instead"),
        ("mnk:4,3,3", "None", "a whole number from 1 to 12"),
        ("nim", "(1, 1)", "returned (1, 1) in '3,4,5'; the moves are '1-1', '1-2'"),
        ("sticks:3", "True", "the moves are 1, 2, 3"),
    ],
)
@pytest.mark.slow
def test_advice_fits_the_game(run, tmp_path, game, answer, advice):
    bots = [write_bot(tmp_path, name, f"def move(board): return {answer}") for name in "ab"]
    assert advice in run("tournament", *bots, "--game", game).out


def test_a_level_match_goes_to_openings(run, tmp_path):
    # The same bot, but one is lost unless it has seen the game begin.
    source = (
        f"{LOOK_AHEAD}\nPLIES, best, first = 2, move, []\ndef move(board):\n"
        "    first.append(board.count('.'))\n"
        "    return best(board) if first[0] > 40 else board.index('.') + 1\n"
    )
    bots = [write_bot(tmp_path, "rote", source), write_bot(tmp_path, "b", f"{LOOK_AHEAD}\nPLIES=2")]
    match = final(run, *bots, "--game", "connect4")
    assert (match["winner"], match["decided_by"], match["mistakes"]) == ("b", "openings", [])
    one, other = match["games"][-2:]
    assert one["opening"] == other["opening"] == one["moves"][:4] and one["x"] == other["o"]
    printed = run("tournament", *bots, "--game", "connect4", "-o", "bracket.svg").out
    assert "(even match: won opening 1)" in printed and "b wins as X" in printed
    assert "won opening 1" in texts_of((tmp_path / "bracket.svg").read_text(encoding="utf-8"))


@pytest.mark.slow
def test_twins_go_to_the_coin_after_every_opening(run, tmp_path):
    bots = [write_bot(tmp_path, name, FIRST_COLUMN) for name in "ab"]
    match = final(run, *bots, "--game", "connect4")
    assert (match["decided_by"], len(match["games"])) == ("coin", 12)
    assert match == final(run, *bots, "--game", "connect4")
    assert "coin toss after openings" in run("tournament", *bots, "--game", "connect4").out


def test_openings_are_seeded_and_leave_no_quick_win():
    game = load_game("tictactoe")
    solution, openings = solve(game), seeded_openings(game, 1)
    assert openings == seeded_openings(game, 1) != seeded_openings(game, 2)
    assert len({game.canonical(each.position) for each in openings}) == 5
    assert {solution.rating(each.position) for each in openings} == {0}
    assert seeded_openings(load_game("sticks:21"), 1) == []


def test_passes_and_extra_turns_and_the_game_is_no_entrant(run, tmp_path):
    always(tmp_path, greedy="2", idle=None)
    result = run("tournament", ".", "--game", own_game(tmp_path), "--json").json
    assert result["winner"] == "greedy"
    assert result["skipped"] == [{"path": "own.py", "reason": "it is the game"}]
    moves = {game["x"]: game["moves"] for game in result["rounds"][0][0]["games"]}
    assert moves == {"greedy": ["2"] * 6, "idle": ["None", *["2"] * 5]}


def test_points_decide_between_a_win_each(run, tmp_path):
    game = own_game(tmp_path, "None if made < 6 else score + 10", scored=True)
    match = final(run, *always(tmp_path, busy=1, idle=None), "--game", game)
    assert (match["winner"], match["decided_by"]) == ("busy", "points")
    assert {game["x"]: game["points"] for game in match["games"]} == {"busy": 13, "idle": 7}


@pytest.mark.parametrize("after", ["0, 3 - player, 0", "made + 1, 3 - player, 0"])
def test_a_game_that_never_ends_is_stopped(run, tmp_path, monkeypatch, after):
    monkeypatch.setattr("gametree.bots.playing.MOST_PLIES", 20)
    monkeypatch.setattr("gametree.bots.matches.MOST_AUDITED", 100)
    match = final(run, *always(tmp_path, a=1, b=2), "--game", own_game(tmp_path, "None", after))
    assert match["decided_by"] == "coin" and len(match["games"]) > 2
    assert all(game["stopped"] and game["winner"] is None for game in match["games"])


def test_a_fault_in_the_game_is_not_a_bots(run, tmp_path):
    game, bots = own_game(tmp_path, "None if made < 3 else 1 // 0"), always(tmp_path, a=1, b=1)
    for command in (["tournament", *bots], ["audit", bots[0]]):
        assert "own.py, line 13: ZeroDivisionError" in run(*command, "--game", game).refusal
