"""Which files enter a tournament, and under what names."""

from pathlib import Path

import pytest

from gametree.bots.entrants import find_bots
from tests.bots.students import FIRST_FREE, write_bot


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


USES_HELPER = "import helper\ndef move(board):\n    return helper.pick(board)\n"
HELPER = "def pick(board):\n    return board.index('.') + 1\n"


def hand_in(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")


def found_in(folder):
    bots, skipped = find_bots([folder])
    return (
        {name: path.relative_to(folder).as_posix() for name, path in bots.items()},
        {path.relative_to(folder).as_posix(): reason for path, reason in skipped.items()},
    )


def test_each_subfolder_enters_one_bot_with_its_own_helper(run, tmp_path):
    files = {
        "Ann Lee_12_assignsubmission_file_/bot.py": USES_HELPER,
        "Ann Lee_12_assignsubmission_file_/helper.py": HELPER,
        "j.doe/work/src/mine.py": USES_HELPER,
        "j.doe/work/src/helper.py": HELPER.replace("index", "rindex"),
        "cy/bot.ipynb": "{}",
        "di.zip": "",
        "__MACOSX/cy/._bot.py": "",
        ".DS_Store": "",
    }
    hand_in(tmp_path / "export", files)
    result = run("tournament", "export", "--json")
    ((match,),) = result.json["rounds"]
    openings = {game["x"]: game["moves"][0] for game in match["games"]}
    assert openings == {"Ann Lee_12_assignsubmission_file_": "1", "j.doe": "9"}
    skipped = {Path(each["path"]).name: each["reason"] for each in result.json["skipped"]}
    assert set(skipped) == {"helper.py", "cy", "bot.ipynb", "di.zip", "__MACOSX"}
    assert "notebook" in skipped["bot.ipynb"] and "unpack" in skipped["di.zip"]
    for each in result.json["skipped"]:
        assert f"Skipped {each['path']}: {each['reason']}" in result.err


@pytest.mark.parametrize(
    ("bot", "others"),
    [
        ("mine.py", {"a.py": "print(1)", "bot.py": "import mine"}),
        ("mine.py", {"a_test.py": "from mine import move"}),
        ("mine.py", {"a/b.py": FIRST_FREE, "a/pyvenv.cfg": "", ".old/bot.py": FIRST_FREE}),
        ("z/starter.py", {"perfect_player.py": FIRST_FREE}),
        ("z.py", {"starter.py": FIRST_FREE, "backup/z.py": FIRST_FREE}),
        ("z.py", {"helper.py": FIRST_FREE}),
        ("bot.py", {"attempt.py": FIRST_FREE}),
    ],
)
def test_of_several_files_the_students_own_bot_enters(tmp_path, bot, others):
    hand_in(tmp_path, {"bo.py": FIRST_FREE})
    hand_in(tmp_path / "ann", {bot: USES_HELPER, **others})
    assert found_in(tmp_path)[0] == {"ann": f"ann/{bot}", "bo": "bo.py"}


@pytest.mark.parametrize(
    ("importing", "helper", "source"),
    [
        ("import helper", "helper.py", HELPER),
        ("import os, helper as h", "helper.py", "def broken(:"),
        ("from helper import *", "helper.py", "def move(board, square): pass"),
        ("def late():\n    from helper import pick", "helper.py", HELPER),
        ("import helper\nsyntax error", "helper.py", HELPER),
        ("from helper.rules import pick", "helper/rules.py", HELPER),
        ("import helper", "lee_12_34_helper-1.py", HELPER),
        ("import helper", "Ann Lee - helper.py", HELPER),
    ],
)
def test_a_file_that_is_only_imported_is_no_entrant(tmp_path, importing, helper, source):
    hand_in(tmp_path, {"ann.py": f"{importing}\n{FIRST_FREE}", helper: source})
    bots, skipped = found_in(tmp_path)
    assert list(bots) == ["ann"] and "import" in skipped[helper.partition("/")[0]]


def test_broken_and_borrowed_bots_still_enter(tmp_path):
    files = {
        "ann.py": "import math, random\nfrom bo import move",
        "bo.py": FIRST_FREE,
        "cy.py": "def move(board)\n",
        "di.py": "def mvoe(board): pass",
        "test_di.py": "import di",
        "math.py": "",
        "ed/a.py": "import helper\ndef mvoe(board): pass",
        "ed/helper.py": HELPER,
    }
    hand_in(tmp_path, files)
    assert set(found_in(tmp_path)[0].values()) == set(files) - {"ed/helper.py"}


def test_a_folder_around_the_class_is_looked_through(tmp_path):
    hand_in(tmp_path, {f"Task 1/{name}/bot.py": FIRST_FREE for name in ("ann", "bo")})
    hand_in(tmp_path, {"__MACOSX/Task 1/ann/._bot.py": ""})
    assert list(found_in(tmp_path)[0]) == ["ann", "bo"]


def test_links_that_go_round_are_skipped(run, tmp_path):
    hand_in(tmp_path, {"ann/bot.py": FIRST_FREE, "bo/bot.py": FIRST_FREE})
    links = {"loop.py": "loop.py", "here": ".", "ann/to": "../bo", "bo/to": "../ann", "x.py": "no"}
    try:
        for name, target in links.items():
            (tmp_path / name).symlink_to(Path(target), target_is_directory=".py" not in name)
    except OSError:
        pytest.skip("this account may not make links")
    bots, skipped = found_in(tmp_path)
    assert (list(bots), set(skipped)) == (["ann", "bo"], set(links))
    assert "loop.py" in run("audit", "loop.py").refusal
    assert "loop.py" in run("tournament", "loop.py", "ann").refusal


def test_a_closed_folder_is_skipped(tmp_path, monkeypatch):
    def iterdir(folder, listing=Path.iterdir):  # chmod stops neither root nor Windows
        if folder.name == "cy":
            raise PermissionError(13, "Permission denied")
        return listing(folder)

    hand_in(tmp_path, {f"{name}/bot.py": FIRST_FREE for name in ("ann", "bo", "cy")})
    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert found_in(tmp_path)[1] == {"cy": "it cannot be read (Permission denied)"}


@pytest.mark.slow
def test_stars_and_tildes_are_expanded(run, tmp_path, monkeypatch):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path / "home"))
    files = {"ann.py": USES_HELPER, "bo.py": FIRST_FREE, "helper.py": HELPER}
    hand_in(tmp_path / "home/[7b]", files)
    for place in ("~/[7b]", "~/[7b]/*.py"):
        ((match,),) = run("tournament", place, "--json").json["rounds"]
        assert sorted(match["players"]) == ["ann", "bo"]
    assert run("audit", "~/[7b]/b*.py").status == 0
    assert "matches 3 files" in run("audit", "~/[7b]/*.py").refusal
    assert "No file matches" in run("tournament", "*.py").refusal
