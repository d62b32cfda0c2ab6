"""Files, disks and terminals that are not as one would wish."""

import csv
import errno
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gametree.figures import tree_figure
from tests.helpers import folder_bytes, linux_only, posix_only

GAMETREE = [sys.executable, "-m", "gametree"]


def test_a_tilde_is_the_home_folder(run, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert run("draw", "--plies", 0, "-o", "~/new/folder/a.svg").status == 0
    (tmp_path / "home/board.txt").write_text("X........")
    assert run("rate", "@~/board.txt", "--json").json["position"] == "X........"
    assert "does not define `game`" in (
        (tmp_path / "home/game.py").touch() or run("rate", "--game", "~/game.py").refusal
    )
    assert set(folder_bytes(tmp_path)) == {
        "home/new/folder/a.svg",
        "home/board.txt",
        "home/game.py",
    }


def test_a_file_of_any_name_gets_the_hint(run, tmp_path):
    (tmp_path / "mine").write_text("X........")
    assert 'write "@mine"' in run("rate", "mine").refusal


@pytest.mark.parametrize("command", ["draw -o a.pdf", "worksheet rate -o a.pdf", "table -o a.csv"])
def test_a_write_protected_file_is_kept(run, tmp_path, command):
    for name in ("a.pdf", "a.csv"):
        (tmp_path / name).write_text("mine")
        (tmp_path / name).chmod(0o444)
    assert "it is write-protected" in run(*command.split()).refusal
    assert set(folder_bytes(tmp_path).values()) == {b"mine"}


@pytest.mark.parametrize("output", ["folder.svg", "file/a.svg", "a" * 300 + ".svg"])
def test_a_bad_output_is_noticed_before_the_work(run, tmp_path, monkeypatch, output):
    monkeypatch.setattr(tree_figure, "draw", lambda *_, **__: pytest.fail("the work began"))
    (tmp_path / "folder.svg").mkdir()
    (tmp_path / "file").touch()
    assert "Cannot write" in run("draw", "-o", output).refusal


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "draw -o loop.svg",
        "draw -o loop.svg/a.svg",
        "site -o loop.svg",
        "rate @loop.svg",
        "rate --game loop.svg/a.py",
    ],
)
def test_a_loop_of_links_is_named(run, tmp_path, command):
    (tmp_path / "loop.svg").symlink_to("loop.svg")
    assert "symbolic links" in run(*command.split()).refusal


@linux_only
@pytest.mark.parametrize(
    "arguments", ["rate", "count --json", "--help", "rate 400 --game sticks:400"]
)
@pytest.mark.slow
def test_a_full_disk_is_one_message(arguments):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([*GAMETREE, *arguments.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr == b"gametree: Cannot write the results: No space left on device.\n"


@posix_only
@pytest.mark.parametrize("module", ["gametree.game", "click", "gametree.drawing.figure"])
def test_ctrl_c_while_a_module_loads_prints_nothing(tmp_path, module):
    program = (
        "import os, signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def hook(event, arguments):\n"
        f"    if event == 'import' and arguments[0] == {module!r}:\n"
        f"        os.kill(os.getpid(), {int(signal.SIGINT)})\n"
        "sys.addaudithook(hook)\n"
        "from gametree.cli import main\n"
        "main(['draw', '-o', 'a.svg'])\n"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_a_windows_console_gets_words_for_the_signs_that_it_lacks():
    def printed(*arguments):
        environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        done = subprocess.run([*GAMETREE, *arguments], env=environment, capture_output=True)
        return (done.stdout + done.stderr).decode("cp1252")

    output = printed("search", "[[-inf,2],[-3]]", "--game", "numbers")
    assert "Value: -3" in output and "cut when alpha >= beta" in output and "\\" not in output
    assert r"'\u0416' on square 1" in printed("rate", "Ж........")


@pytest.mark.parametrize(
    ("name", "position", "words"),
    [("nim", "0,0,1", "At 0,0,1 play 3-1"), ("sticks:3", "3:2", "At 3:2 play 3")],
)
def test_what_a_spreadsheet_would_convert_is_also_in_words(run, tmp_path, name, position, words):
    run("table", position, "--game", name, "-o", "a.csv")
    header, first, *_ = csv.reader((tmp_path / "a.csv").read_text("utf-8").splitlines())
    assert header == ["position", "to_move", "rating", "plies_to_end", "best_moves", "in_words"]
    assert (first[0], first[4], first[5]) == (position, words.split()[-1], words)


@pytest.mark.parametrize("before", [{}, {"a.pdf": b"old sheet"}])
def test_a_locked_key_leaves_the_sheet_as_it_was(run, tmp_path, monkeypatch, before):
    """Windows refuses to replace a file that a PDF reader has open."""
    before, usual = {**before, "a-key.pdf": b"old key"}, Path.replace

    def replace(source, target):
        if "a-key.pdf" in (source.name, target.name):
            raise PermissionError(errno.EACCES, "Access is denied")
        return usual(source, target)

    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(Path, "replace", replace)
    refusal = run("worksheet", "minimax", "-o", "a.pdf").refusal
    assert "a-key.pdf" in refusal and "close it" in refusal
    assert folder_bytes(tmp_path) == before


@pytest.mark.parametrize(
    ("encoding", "is_noted"), [("cp1251", True), ("utf-8", False), ("utf-16", False)]
)
def test_a_guess_at_an_old_encoding_is_told(run, tmp_path, encoding, is_noted):
    (tmp_path / "tree.txt").write_text("Корень[3,5]", encoding)
    result = run("search", "@tree.txt")
    told = "tree.txt is neither UTF-8 nor UTF-16, so it was read as Windows-1252"
    assert (told in result.err, "Корень" in result.out) == (is_noted, not is_noted)


@pytest.mark.parametrize("name", ["my list", "week(1)", "a$b", "it's"])
def test_a_suggested_command_can_be_pasted(run, tmp_path, name):
    (tmp_path / f"{name}.toml").write_text('["a.svg"]\nplies = 0')
    suggestions = [
        run("render", f"{name}.toml", "--check").out.split("run: gametree ")[1],
        run("rate", f"{name}.py").refusal.split("write ")[1].rstrip(".\n"),
        run("rate", f"{name}.toml").refusal.split("write ")[1].rstrip(".\n"),
    ]
    meant = [["render", f"{name}.toml"], ["--game", f"{name}.py"], [f"@{name}.toml"]]
    assert [shlex.split(each) for each in suggestions] == meant
    assert not any(f'"{name}' in each or f'"@{name}' in each for each in suggestions if "$" in name)
