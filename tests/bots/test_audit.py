"""The audit, with real files and real processes."""

import pytest

from tests.bots.students import CARELESS, FIRST_FREE, PERFECT, write_bot
from tests.helpers import EXAMPLE_BOTS, SOLUTION, TICTACTOE, overlaps, rectangles, texts_of


def totals(record):
    return record["wins"], record["ties"], record["losses"]


def test_the_audit_of_the_rule_player(run):
    report = run("audit", EXAMPLE_BOTS / "rule_player.py", "--json").json
    assert (totals(report["as_x"]), totals(report["as_o"])) == ((96, 23, 7), (397, 185, 67))
    assert report["deterministic"] and report["complete"]
    assert report["as_o"]["shortest_loss"] == list("1234579")
    assert report["as_o"]["mistake"] == {
        "position": "XOX......",
        "move": "4",
        "better": ["5"],
        "address": "explore.html?moves=123",
    }


@pytest.mark.slow
def test_missed_wins_and_the_shortest_loss_match_a_plain_walk(run, tmp_path):
    def walk(board, plies):
        if TICTACTOE.outcome(board) is not None:
            return 0, plies if TICTACTOE.outcome(board) == -1 else 99
        mine = TICTACTOE.to_move(board) == 1
        children = [
            TICTACTOE.play(board, move) for move in TICTACTOE.moves(board)[: 1 if mine else 9]
        ]
        missed, lengths = zip(*(walk(child, plies + 1) for child in children), strict=True)
        slip = mine and SOLUTION.rating(board) == 1 != SOLUTION.rating(children[0])
        return sum(missed) + slip, min(lengths)

    as_x = run("audit", write_bot(tmp_path, "a", FIRST_FREE), "--json").json["as_x"]
    assert (as_x["missed_wins"], len(as_x["shortest_loss"])) == walk(TICTACTOE.start(), 0)


def test_the_perfect_example_never_slips(run):
    report = run("audit", EXAMPLE_BOTS / "perfect_player.py", "--json").json
    for record in (report["as_x"], report["as_o"]):
        assert (record["losses"], record["missed_wins"], record["shortest_loss"]) == (0, 0, None)


@pytest.mark.slow
def test_the_audit_links_to_the_site_and_draws_the_mistake(run, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMETREE_SITE_URL", "https://example.org/trees")
    printed = run("audit", EXAMPLE_BOTS / "rule_player.py", "-o", "audit.svg").out
    assert "https://example.org/trees/explore.html?moves=123\n" in printed
    svg = (tmp_path / "audit.svg").read_text(encoding="utf-8")
    assert texts_of(svg).count("the mistake") == 2 and overlaps(rectangles(svg)) == []


@pytest.mark.parametrize(
    "choice",
    ["random.choice(free)", "random.Random().choice(free)", "free[next(calls) % len(free)]"],
)
@pytest.mark.slow
def test_chance_is_seeded_and_reported(run, tmp_path, choice):
    source = (
        "import itertools, random\ncalls = itertools.count()\ndef move(board):\n"
        f"    free = [n + 1 for n in range(9) if board[n] == '.']\n    return {choice}\n"
    )
    bot = write_bot(tmp_path, "lucky", source)
    first, again, other = (run("audit", bot, "--seed", seed).out for seed in (1, 1, 2))
    assert first == again and "no proof" in first
    assert (first != other) == ("random" in choice)


@pytest.mark.parametrize("more", [[], ["--json"], ["-o", "a.svg"]])
@pytest.mark.parametrize("fault", ["syntax", "import", "no function"])
def test_a_bot_that_cannot_load_is_refused(run, tmp_path, fault, more):
    source, cause = CARELESS[fault]
    refusal = run("audit", write_bot(tmp_path, "typo", source), *more).refusal
    assert "typo.py" in refusal and cause in refusal and not (tmp_path / "a.svg").exists()


def test_a_tournament_needs_one_bot_that_loads(run, tmp_path):
    bots = [write_bot(tmp_path, name, CARELESS["syntax"][0]) for name in "ab"]
    assert "a.py, line 1: SyntaxError" in run("tournament", *bots, "--json").refusal
    write_bot(tmp_path, "b", FIRST_FREE)
    assert run("tournament", *bots, "--json").json["winner"] == "b"


def test_the_advice_for_a_game_with_no_audit_works_when_followed(run, tmp_path):
    source = "def move(board):\n    return 4\n"
    bots, game = [write_bot(tmp_path, name, source) for name in "ab"], ["--game", "connect4"]
    assert "a tournament with the same --game" in run("audit", bots[0], *game).refusal
    assert run("tournament", *bots, *game).status == 0
    for command in (["audit", bots[0]], ["tournament", *bots]):
        for name, advice in [("numbers", "Use search"), ("payoffs", "no move is hidden, search")]:
            assert advice in run(*command, "--game", name).refusal
            assert run("search", "--game", name).status == 0


@pytest.mark.slow
def test_a_stuck_bot_does_not_hold_up_its_audit(run, tmp_path):
    bot = write_bot(tmp_path, "stuck", CARELESS["loop"][0])
    report = run("audit", bot, "--seconds", 0.3, "--json", "-o", "a.svg").json
    assert not report["complete"] and report["as_x"]["shortest_loss"] == []


FREE = "[n + 1 for n in range(9) if board[n] == '.']"
# Each way to count turns: what to set up, and the variable.
COUNTERS = {
    "global": ("turns = [0]", "turns[0]"),
    "helper": ("import helper", "helper.turns"),
    "package": ("from kit import memory", "memory.turns"),
    "helper elsewhere": ("import sys\nsys.path.append('kit')\nimport memory", "memory.turns"),
}


def counting_bot(folder, counter, choice):
    for helper in ("helper", "kit/memory"):
        write_bot(folder, helper, "turns = 0")
    setting_up, variable = COUNTERS[counter]
    source = (
        f"{setting_up}\ndef move(board):\n    {variable} += 1\n    turn = {variable}\n"
        f"    true_turn = (9 - board.count('.')) // 2 + 1\n    free = {FREE}\n"
        f"    return {choice}\n"
    )
    return write_bot(folder, "counts", source)


@pytest.mark.parametrize("counter", COUNTERS)
@pytest.mark.parametrize("confused", ["None", "free[-1]"])
@pytest.mark.slow
def test_a_bot_that_counts_its_turns_is_judged_by_real_games(run, tmp_path, counter, confused):
    bot = counting_bot(tmp_path, counter, f"free[0] if turn == true_turn else {confused}")
    plain = run("audit", write_bot(tmp_path, "plain", FIRST_FREE), "--json").json
    assert run("audit", bot, "--json").json == {**plain, "deterministic": False}


@pytest.mark.slow
def test_a_bot_with_a_memory_is_not_said_to_use_chance(run, tmp_path):
    bot = counting_bot(tmp_path, "global", "free[turn - true_turn]")
    printed = run("audit", bot, "-o", "audit.svg").out
    assert "remembers earlier boards" in printed and "chance" not in printed
    assert any(
        "remembers" in text
        for text in texts_of((tmp_path / "audit.svg").read_text(encoding="utf-8"))
    )


def test_a_fault_that_only_real_games_show_is_found(run, tmp_path):
    # Out of order, the third board that it sees is never one of its third turn.
    bot = counting_bot(tmp_path, "global", "None if turn == true_turn == 3 else free[0]")
    as_o = run("audit", bot, "--json").json["as_o"]
    assert as_o["wins"] == as_o["ties"] == 0 and "returned None" in as_o["faults"][0]


@pytest.mark.slow
def test_a_hang_that_no_real_game_has_is_not_believed(run, tmp_path):
    choice = "free[0] if turn == true_turn else __import__('time').sleep(99)"
    report = run("audit", counting_bot(tmp_path, "global", choice), "--seconds", 1, "--json").json
    assert report["complete"] and report["as_x"]["faults"] == report["as_o"]["faults"] == []


@pytest.mark.slow
def test_a_bot_that_never_repeats_itself_is_shown_only_real_games(run, tmp_path):
    source = (
        "import secrets\nmine = []\ndef move(board):\n"
        "    assert all(board[square - 1] != '.' for square in mine)\n"
        f"    mine.append(secrets.choice({FREE}))\n    return mine[-1]\n"
    )
    printed = run("audit", write_bot(tmp_path, "erratic", source)).out
    assert "uses chance" in printed and "orfeit" not in printed


@pytest.mark.slow
def test_counting_its_turns_does_not_cost_a_perfect_bot_the_tie_break(run, tmp_path):
    counting = (
        "best, turns = move, 0\ndef move(board):\n    global turns\n    turns += 1\n"
        "    return board.index('.') + 1 if turns >= 5 else best(board)\n"
    )
    flaw = "best = move\ndef move(board): return 1 if board == '........X' else best(board)\n"
    write_bot(tmp_path, "counts", PERFECT + counting)
    write_bot(tmp_path, "flawed", PERFECT + flaw)
    ((match,),) = run("tournament", ".", "--json").json["rounds"]
    assert (match["winner"], match["decided_by"]) == ("counts", "audit")
    assert match["mistakes"][match["players"].index("counts")] == 0
