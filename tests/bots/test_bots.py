"""What a bot may do, what it is told, and that its process ends."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.bots.students import CARELESS, FIRST_FREE, PERFECT, write_bot
from tests.helpers import EXAMPLE_BOTS


@pytest.mark.parametrize("mistake", CARELESS)
@pytest.mark.slow
def test_a_careless_bot_loses_with_the_cause(run, tmp_path, mistake):
    source, cause = CARELESS[mistake]
    bots = [write_bot(tmp_path, "careless", source), write_bot(tmp_path, "plain", FIRST_FREE)]
    result = run("tournament", *bots, "--seconds", 1, "--json").json
    ((match,),) = result["rounds"]
    assert (result["winner"], match["decided_by"]) == ("plain", "games")
    assert all(game["fault"] for game in match["games"])
    assert any(cause in game["fault"] for game in match["games"])


@pytest.mark.slow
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


def faults_of(run, tmp_path, source, *options):
    report = run("audit", write_bot(tmp_path, "bot", source), "--json", *options).json
    return report["as_x"]["faults"] + report["as_o"]["faults"]


HABITS = {
    "reconfigure": "sys.stdout.reconfigure(encoding='utf-8'); sys.stderr.reconfigure()",
    "bytes": "sys.stdout.buffer.write(b'{\\xff'); sys.stdout.buffer.flush()",
    "rewrap": "import io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1, flush=True)",
    "detach": "import io; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(1)",
    "reopen": "sys.stdout = open(sys.stdout.fileno(), 'w'); print(1, flush=True)",
    "encoding": "print('é'.encode(sys.stdout.encoding), sys.stdout.isatty())",
    "argparse": "import argparse; argparse.ArgumentParser().parse_args()",
    "argv": "depth = int(sys.argv[1]) if len(sys.argv) > 1 else 9",
    "logging": (
        "import logging; log = logging.getLogger(); log.addHandler(logging.StreamHandler())\n"
        "log.error('x' * 5000)"
    ),
    "once only": "import multiprocessing; multiprocessing.set_start_method('spawn')",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.slow
def test_what_runs_in_a_terminal_runs_here(run, tmp_path, habit):
    # That habit needs a new process for each replay, and a perfect bot has few.
    player = PERFECT if habit == "once only" else FIRST_FREE
    assert faults_of(run, tmp_path, f"import sys\n{HABITS[habit]}\n{player}") == []


@pytest.mark.slow
def test_two_dozen_threads_fit_and_do_not_pile_up(run, tmp_path):
    source = (
        "import threading\nfor _ in range(24):\n"
        "    threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "table = bytes(500 * 10**6)\n"
    )
    assert faults_of(run, tmp_path, source + PERFECT) == []


@pytest.mark.parametrize(
    ("choice", "from_zero"),
    [
        ("board.index('.')", True),
        ("board.rindex('.')", True),
        ("4 if board[4] == '.' else board.rindex('.')", True),
        ("random.choice([n for n in range(9) if board[n] == '.'])", True),
        ("5", False),
        ("0", False),
        ("random.randint(1, 9)", False),
        ("board.index('.') + 1 if board.count('.') > 4 else 0", False),
        ("board.index('.') + 2", False),
    ],
)
@pytest.mark.slow
def test_only_a_bot_that_counts_from_zero_is_told_to_add_one(run, tmp_path, choice, from_zero):
    faults = faults_of(run, tmp_path, f"import random\ndef move(board): return {choice}\n")
    assert {"Add 1" in fault for fault in faults} == {from_zero}
    assert {"from 0" in fault or "not 0" in fault for fault in faults} == {from_zero}


@pytest.mark.parametrize("mistake", ["loop", "loop on loading"])
@pytest.mark.slow
def test_a_slow_bot_hears_of_seconds(run, tmp_path, mistake):
    bots = [write_bot(tmp_path, "slow", CARELESS[mistake][0]), EXAMPLE_BOTS / "starter.py"]
    assert "raise --seconds" in run("tournament", *bots, "--seconds", 0.3).out
    result = run("audit", bots[0], "--seconds", 0.3, "-o", "a.svg")
    if mistake == "loop on loading":
        assert "raise --seconds" in result.refusal
    else:
        assert "raise --seconds" in result.out
        assert "--seconds" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("program", ["input()", "raise SystemExit"])
def test_a_program_around_the_bot_is_told_of_the_main_guard(run, tmp_path, program):
    assert "__main__" in run("audit", write_bot(tmp_path, "bot", FIRST_FREE + program)).refusal


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


def is_running(pid):
    if sys.platform == "win32":
        tasks = ["tasklist", "/FI", f"PID eq {pid}", "/FO", "CSV"]
        return f'"{pid}"'.encode() in subprocess.run(tasks, capture_output=True).stdout
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


# On Windows, os.kill ends a process without a signal that it could handle.
SIGNALS = [] if sys.platform == "win32" else [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def heed_ctrl_c():
    """A test run in the background would pass on that it is ignored."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.mark.parametrize("stop", [None, *SIGNALS])
@pytest.mark.slow
def test_no_process_outlives_the_command(tmp_path, stop):
    source = (
        "import os, pathlib, subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(120)'])\n"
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
        preexec_fn=heed_ctrl_c if stop else None,
    )
    assert eventually((tmp_path / "pids").exists)
    pids = (tmp_path / "pids").read_text().split()
    if stop:
        assert all(map(is_running, pids))
        os.kill(command.pid, stop)
    assert b"Traceback" not in command.communicate(timeout=60)[1]
    assert command.returncode == (128 + stop if stop else 0)
    assert eventually(lambda: not any(map(is_running, pids)))
