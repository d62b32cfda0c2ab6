import csv
import io
import os
import subprocess
import sys

import pytest

from gametree.analysis import limits
from gametree.common.files import write_files
from gametree.errors import BuildError
from tests.helpers import folder_bytes, posix_only

COMMANDS = ["rate", "count", "draw", "table", "search", "worksheet", "audit", "tournament", "site"]


def test_rate_as_json(run):
    assert run("rate", "XXOOX.O..", "--json").json == {
        "position": "XXOOX.O..",
        "to_move": 1,
        "rating": 1,
        "plies_to_end": 1,
        "best_moves": ["8", "9"],
        "moves": [
            {"move": "6", "position": "XXOOXXO..", "rating": 1, "plies_to_end": 2},
            {"move": "8", "position": "XXOOX.OX.", "rating": 1, "plies_to_end": 0},
            {"move": "9", "position": "XXOOX.O.X", "rating": 1, "plies_to_end": 0},
        ],
    }
    over = run("rate", "XXXOOXOOX", "--json").json
    assert (over["to_move"], over["plies_to_end"], over["moves"]) == (None, 0, [])


def test_count_as_json(run):
    assert run("count", "..OXXOXO.", "--json").json == {
        "nodes": 11,
        "games": 5,
        "positions": 10,  # two move orders end in the same full board
        "nodes_by_ply": [1, 3, 4, 3],
        "games_by_ply": [0, 1, 1, 3],
        "first_wins": 2,
        "second_wins": 1,
        "ties": 2,
    }


def test_search_as_json(run):
    found = run("search", "[[1,-inf],[-inf,2]]", "--game", "numbers", "--json").json
    assert found == {
        "value": "-inf",
        "best_move": "1",
        "nodes_visited": 6,
        "line": ["1", "2"],
        "cut_leaves": [4],
    }
    assert (
        run("search", "[[1,4],[3,2]]", "--game", "numbers", "--root", "min", "--json").json["value"]
        == 3
    )
    assert run("search", "--json").json == {
        "value": 0,
        "best_move": "1",
        "nodes_visited": 18_297,
        "line": list("152374689"),
    }


def test_table(run, tmp_path):
    assert run("table", "-o", "all.csv").status == 0
    rows = list(csv.reader(io.StringIO((tmp_path / "all.csv").read_text("utf-8"))))
    assert rows[0] == ["position", "to_move", "rating", "plies_to_end", "best_moves"]
    assert len(rows) == 5_479
    assert ["X...X...O", "2", "0", "", "3 7"] in rows
    assert ["XXXOOXOOX", "", "1", "0", ""] in rows


@pytest.mark.parametrize(
    "board", ["---/-X-/---", "----x----", "- - - - X - - - -", "-,-,-,-,x,-,-,-,-"]
)
def test_a_board_may_start_with_a_hyphen(run, board):
    assert run("rate", "--json", board).json["position"] == "....X...."


def test_a_board_that_starts_like_the_output_option(run):
    assert run("draw", "-o-x-----", "-o", "tree.svg").out == "Wrote tree.svg\n"


def test_a_position_from_standard_input(run, monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO("X..\r\n.O.\r\n...".encode("utf-16")))
    )
    assert run("rate", "-", "--json").json["position"] == "X...O...."


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(run, command):
    assert f"gametree {command} " in run(command, "--help").out.split("Examples:")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rate @nowhere.txt", "Cannot read nowhere.txt"),
        ("rate --game go", "There is no game 'go'"),
        ("count --game numbers", "Use it with search"),
        ("search --root min", "--root is for number trees"),
        ("draw -o kept.gif", "End its name with .svg"),
        ("table -o kept.svg", "End its name with .csv"),
        ("rate --game sticks:3 --moves 1 2", "quotes"),
        ("rate --game sticks", "Write it like sticks:3"),
        ("draw --plies -1 -o kept.svg", "Choose 0 or more"),
        ("draw -o kept.svg/tree.svg", "Cannot write kept.svg"),
        ("draw XX....... -o kept.svg", "X moved twice"),
        ("draw --plies 4 -o kept.svg", "2,000 nodes. Try fewer --plies"),
        ("rate --game mnk:5,5,4", "2,000,000 positions"),
        ("rate 100000 --game sticks:200", "too big to rate"),
        ("count 2001 --game sticks:3", "2,000 plies"),
        ("count --game mnk:6,6,4", "too big to count"),
        ("table --game mnk:4,4,4 -o new.csv", "200,000 rows"),
        pytest.param("search --game mnk:5,5,4", "2,000,000 nodes", marks=pytest.mark.slow),
        ("search " + "[" * 101 + "1" + "]" * 101 + " --game numbers", "at most 100 deep"),
        ("rate " + "9" * 5_000 + " --game sticks:3", "at most 100,000 sticks"),
        ("worksheet rate X........ -o kept.pdf", "too big for a page"),
    ],
    ids=lambda each: each[:40],
)
def test_refusals_name_the_cause_and_damage_nothing(run, tmp_path, arguments, cause):
    for name in ("kept.svg", "kept.pdf"):
        (tmp_path / name).write_text("mine")
    assert cause in run(*arguments.split()).refusal
    assert folder_bytes(tmp_path) == {"kept.svg": b"mine", "kept.pdf": b"mine"}


@pytest.mark.parametrize(
    ("command", "limit"), [("rate", "RATE_CLASSES"), ("count", "COUNT_POSITIONS")]
)
def test_work_of_unknown_size_stops_at_the_budget(run, monkeypatch, command, limit):
    monkeypatch.setattr(limits, limit, 500)
    assert "the limit is 500 positions" in run(command).refusal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("search --plies 14", "Try fewer --plies. With --order best and --remember, search sees"),
        ("search --plies 14 --order best", "Try fewer --plies. With --remember, search sees"),
        ("search --plies 14 --order best --remember", "Try fewer --plies.\n"),
        ("search --plies 14 --no-pruning", "Try fewer --plies. Or let it prune."),
        ("draw --plies 6 --symmetry -o a.svg", "Try fewer --plies, or a later position"),
        ("draw --plies 1 --ratings all -o a.svg", "To draw estimates, add --evaluate own."),
    ],
)
def test_a_remedy_is_not_what_was_already_tried(run, monkeypatch, arguments, remedy):
    monkeypatch.setattr(limits, "SEARCH_NODES", 500)
    assert remedy in run(*arguments.split(), "--game", "connect4").refusal


def test_work_just_within_the_limits(run, tmp_path):
    deep = "[" * 100 + "1" + "]" * 100
    assert run("search", deep, "--game", "numbers", "--json").json["nodes_visited"] == 101
    assert (
        run("draw", deep, "--game", "numbers", "--plies", 100, "--alpha-beta", "-o", "a.svg").status
        == 0
    )
    assert run("search", 10_000, "--game", "sticks:1", "--json").json["value"] == -1
    (tmp_path / "big.txt").write_text("[" + "[1,2]," * 166_000 + "3]")
    assert run("search", "@big.txt", "--game", "numbers", "--json").json["value"] == 3
    (tmp_path / "big.txt").write_text("[" + "1," * 600_000 + "3]")
    assert "1 MB" in run("search", "@big.txt", "--game", "numbers").refusal


def test_of_two_files_both_are_written_or_neither(tmp_path):
    (tmp_path / "sheet.pdf").write_text("mine")
    (tmp_path / "key.pdf").mkdir()
    with pytest.raises(BuildError, match=r"key\.pdf"):
        write_files({tmp_path / "sheet.pdf": b"new", tmp_path / "key.pdf": b"new"})
    assert folder_bytes(tmp_path) == {"sheet.pdf": b"mine"}


@posix_only
def test_a_terminal_gets_a_progress_bar_and_the_results_stay_clean(tmp_path):
    terminal, screen = os.openpty()
    command = [sys.executable, "-m", "gametree", "table", "-o", "all.csv"]
    environment = {**os.environ, "TERM": "xterm"}
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=screen
    )
    assert b"Listing" in os.read(terminal, 10_000)
    assert done.stdout == b"Wrote all.csv\n"


def test_rate_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "gametree", "rate"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "click" in loaded
    assert not loaded & {"mkdocs", "graphviz", "pygraphviz", "typst", "fontTools", "PIL"}
