"""Audit and tournament, with real files and real processes."""

import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import pairwise

import pytest

from tests.helpers import EXAMPLE_BOTS, SOLUTION, TICTACTOE, overlaps, rectangles, texts_of

FIRST_FREE = "def move(board):\n    return board.index('.') + 1\n"
CARELESS = {
    "syntax": ("def move(board)\n    return 1\n", "line 1: SyntaxError"),
    "import": ("\nimport no_such_module\n", "line 2: ModuleNotFoundError"),
    "no function": ("x = 1\n", "has no function move(board)"),
    "exception": ("def move(board):\n    return 1 // 0\n", "line 2: ZeroDivisionError"),
    "recursion": ("def move(board):\n    return move(board)\n", "line 2: RecursionError"),
    "loop": ("def move(board):\n    while True: pass\n", "line 2: took more than 1 s"),
    "long sum": (
        "def move(board):\n    return 9 ** 9 ** len(board)\n",
        "line 2: took more than 1 s",
    ),
    "loop on loading": ("while True: pass\n", "line 1: took too long to load"),
    "input": ("def move(board):\n    return int(input('?'))\n", "line 2: called input()"),
    "exit": ("import sys\ndef move(board):\n    sys.exit()\n", "line 3: called sys.exit()"),
    "hard exit": ("import os\ndef move(board):\n    os._exit(0)\n", "ended without an answer"),
    "flood": ("def move(board):\n    while True: print('x' * 999)\n", "line 2: printed more than"),
    "from zero": ("def move(board):\n    return board.index('.')\n", "counting from 0"),
    "off the board": ("def move(board):\n    return 10\n", "returned 10"),
    "taken": ("def move(board):\n    return 5\n", "a square that is taken"),
    "nothing": ("def move(board):\n    pass\n", "returned None"),
    "text": ("def move(board):\n    return '5'\n", "returned '5'"),
    "true": ("def move(board):\n    return True\n", "returned True"),
}
if sys.platform == "linux":
    CARELESS["memory"] = (
        "def move(board):\n    return bytes(4 * 10**9)\n",
        "line 2: ran out of memory",
    )


def write_bot(folder, name, source):
    (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return f"{name}.py"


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


def test_the_audit_links_to_the_site_and_draws_the_mistake(run, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMETREE_SITE_URL", "https://example.org/trees")
    printed = run("audit", EXAMPLE_BOTS / "rule_player.py", "-o", "audit.svg").out
    assert "https://example.org/trees/explore.html?moves=123\n" in printed
    svg = (tmp_path / "audit.svg").read_text()
    assert texts_of(svg).count("the mistake") == 2 and overlaps(rectangles(svg)) == []


@pytest.mark.parametrize(
    "choice",
    ["random.choice(free)", "random.Random().choice(free)", "free[next(calls) % len(free)]"],
)
def test_chance_is_seeded_and_reported(run, tmp_path, choice):
    source = (
        "import itertools, random\ncalls = itertools.count()\ndef move(board):\n"
        f"    free = [n + 1 for n in range(9) if board[n] == '.']\n    return {choice}\n"
    )
    bot = write_bot(tmp_path, "lucky", source)
    first, again, other = (run("audit", bot, "--seed", seed).out for seed in (1, 1, 2))
    assert first == again and "no proof" in first
    assert (first != other) == ("random" in choice)


def test_a_bot_starts_each_game_afresh(run, tmp_path):
    once = (
        "side = None\ndef move(board):\n    global side\n"
        "    side = side or 'XO'[1 - board.count('.') % 2]\n"
        "    assert side == 'XO'[1 - board.count('.') % 2]\n    return board.index('.') + 1\n"
    )
    bots = [write_bot(tmp_path, "remembers", once), write_bot(tmp_path, "plain", FIRST_FREE)]
    ((match,),) = run("tournament", *bots, "--json").json["rounds"]
    assert [game["fault"] for game in match["games"]] == [None, None]
    assert match["decided_by"] == "coin"


def test_a_bot_that_cannot_load_is_told_just_that(run, tmp_path):
    printed = run("audit", write_bot(tmp_path, "typo", CARELESS["syntax"][0])).out
    assert printed.startswith("typo cannot be loaded, so it forfeits every game: line 1: Syntax")


def test_a_stuck_bot_does_not_hold_up_its_audit(run, tmp_path):
    bot = write_bot(tmp_path, "stuck", CARELESS["loop"][0])
    report = run("audit", bot, "--seconds", 0.3, "--json", "-o", "a.svg").json
    assert not report["complete"] and report["as_x"]["shortest_loss"] == []


@pytest.mark.parametrize("mistake", CARELESS)
def test_a_careless_bot_loses_with_the_cause(run, tmp_path, mistake):
    source, cause = CARELESS[mistake]
    bots = [write_bot(tmp_path, "careless", source), write_bot(tmp_path, "plain", FIRST_FREE)]
    result = run("tournament", *bots, "--seconds", 1, "--json").json
    ((match,),) = result["rounds"]
    assert (result["winner"], match["decided_by"]) == ("plain", "games")
    assert all(game["fault"] for game in match["games"])
    assert any(cause in game["fault"] for game in match["games"])


def test_harmless_habits_cost_nothing(run, tmp_path):
    write_bot(tmp_path, "helper", "def first(board): return board.index('.') + 1")
    source = (
        "import helper\nprint('{')\n"
        "def move(board):\n    print(board)\n    return helper.first(board)\n"
        "if __name__ == '__main__':\n    input()\n"
    )
    (tmp_path / "chatty.py").write_text(source, encoding="utf-16")
    report = run("audit", "chatty.py", "--json").json
    assert report["as_x"]["faults"] == report["as_o"]["faults"] == []
    assert not (tmp_path / "__pycache__").exists()


def test_a_level_match_goes_to_the_audit_and_then_to_a_coin(run, tmp_path):
    rules = EXAMPLE_BOTS / "rule_player.py"
    perfect = (EXAMPLE_BOTS / "perfect_player.py").read_text()
    # Perfect, but for a position that two perfect examples never reach together.
    flaw = "best = move\ndef move(board): return 1 if board == '........X' else best(board)\n"
    bots = [write_bot(tmp_path, "flawed", perfect + flaw), write_bot(tmp_path, "perfect", perfect)]
    ((match,),) = run("tournament", *bots, "--json", "-o", "audit.svg").json["rounds"]
    assert (match["winner"], match["decided_by"]) == ("perfect", "audit")
    assert "fewer mistakes" in texts_of((tmp_path / "audit.svg").read_text())
    twins = [rules, shutil.copy(rules, tmp_path / "twin.py")]
    finals = [
        run("tournament", *twins, "--seed", s, "--json", "-o", "coin.svg").json for s in range(6)
    ]
    assert {each["rounds"][0][0]["decided_by"] for each in finals} == {"coin"}
    assert {each["winner"] for each in finals} == {"rule_player", "twin"}
    assert {game["x"] for game in finals[0]["rounds"][0][0]["games"]} == {"rule_player", "twin"}
    assert "coin toss" in texts_of((tmp_path / "coin.svg").read_text())


@pytest.mark.parametrize("entrants", [3, 5, 30, 64])
def test_a_knockout_with_byes(run, tmp_path, entrants):
    shutil.copy(EXAMPLE_BOTS / "perfect_player.py", tmp_path)
    for number in range(entrants - 1):
        shutil.copy(EXAMPLE_BOTS / "random_player.py", tmp_path / f"bot {number}.py")
    result = run("tournament", ".", "--seed", 4, "--json", "-o", "bracket.svg").json
    rounds = result["rounds"]
    assert result["winner"] == "perfect_player"
    assert len({name for match in rounds[0] for name in match["players"]}) == entrants
    assert sum(len(match["games"]) for matches in rounds for match in matches) == 2 * (entrants - 1)
    for earlier, later in pairwise(rounds):
        assert [m["winner"] for m in earlier] == [name for m in later for name in m["players"]]
    assert overlaps(rectangles((tmp_path / "bracket.svg").read_text())) == []
    assert (
        run("tournament", *sorted(tmp_path.glob("*.py"))[::-1], "--seed", 4, "--json").json
        == result
    )


@pytest.mark.parametrize("entrants", [1, 65])
def test_the_size_of_the_field_is_checked(run, tmp_path, entrants):
    for number in range(entrants):
        write_bot(tmp_path, number, FIRST_FREE)
    assert f"2 to 64 bots, not {entrants}" in run("tournament", ".").refusal


def test_names_stay_text(run, tmp_path):
    names = ["Zoë O'Neil", '<b>&amp; "x"', "[red]#x \\N $y$"]
    bots = [write_bot(tmp_path, name, FIRST_FREE) for name in names]
    for kind in ("svg", "png", "pdf"):
        printed = run("tournament", *bots, "-o", f"bracket.{kind}")
        assert printed.status == 0 and all(name in printed.out for name in names)
    assert set(names) <= set(texts_of((tmp_path / "bracket.svg").read_text()))


def test_a_file_saved_by_notepad_takes_part(run, tmp_path):
    for name in ("a.py", "b.py.txt", "notes.txt"):
        (tmp_path / name).write_text(FIRST_FREE)
    assert sorted(run("tournament", ".", "--json").json["rounds"][0][0]["players"]) == ["a", "b.py"]


def test_files_of_the_same_name_are_told_apart(run, tmp_path):
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        write_bot(tmp_path / folder, "bot", FIRST_FREE)
    assert sorted(run("tournament", "a", "b", "--json").json["rounds"][0][0]["players"]) == [
        "a/bot",
        "b/bot",
    ]


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_no_process_outlives_the_command(tmp_path, stop):
    source = (
        "import os, pathlib, subprocess\n"
        "child = subprocess.Popen(['sleep', '120'])\n"
        "def move(board):\n"
        "    pathlib.Path('draft').write_text(f'{os.getpid()} {child.pid}')\n"
        "    os.replace('draft', 'pids')\n"
        f"    while {bool(stop)}: pass\n"
        "    return board.index('.') + 1\n"
    )
    bots = [write_bot(tmp_path, "busy", source), EXAMPLE_BOTS / "perfect_player.py"]
    command = subprocess.Popen(
        [sys.executable, "-m", "gametree", "tournament", *bots, "--seconds", "100"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    assert eventually((tmp_path / "pids").exists)
    pids = (tmp_path / "pids").read_text().split()
    if stop:
        assert all(map(is_running, pids))
        os.kill(command.pid, stop)
    assert b"Traceback" not in command.communicate(timeout=60)[1]
    assert command.returncode == (128 + stop if stop else 0)
    assert eventually(lambda: not any(map(is_running, pids)))
