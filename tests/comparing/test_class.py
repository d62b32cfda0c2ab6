"""A whole class's searches, marked in one run."""

import csv
import os
import signal
import subprocess
import sys
import time

import psutil
import pypdf
import pytest

from tests.bots.students import write_bot
from tests.comparing.searches import NEGAMAX, WRONG
from tests.helpers import posix_only

pytestmark = pytest.mark.slow

RIGHT = f"from math import inf{NEGAMAX}"
NEVER_CUTS = f"from math import inf{WRONG['never cutting'][0]}"
TREE = "[[3,5],[2,9]]"


def searching(body):
    return f"def search(game, position):\n    {body}"


@pytest.fixture
def mark(run, tmp_path):
    def mark(files, *arguments):
        for name, source in files.items():
            write_bot(tmp_path / "class", name, source)
        return run("compare", "class", "--alpha-beta", *arguments)

    return mark


def test_each_result_is_that_of_the_file_alone(mark, run):
    files = {"ann": RIGHT, "bo": NEVER_CUTS, "cy": searching("return 1 / 0")}
    results = mark(files, "--json").json["results"]
    assert [each.pop("name") for each in results] == [*files]
    for name, result in zip(files, results, strict=True):
        alone = run("compare", f"class/{name}.py", "--alpha-beta", "--json")
        assert alone._replace(status=0).json == result
    assert [each["agrees"] for each in results] == [True, False, False]


def test_no_file_stops_the_rest(mark):
    careless = {
        "asks": (searching("input()"), "called input()"),
        "crashes": (searching("import os; os.abort()"), "ended without an answer"),
        "empty": ("", "not be loaded: has no function search"),
        "exits": ("raise SystemExit", "not be loaded: line 1: called sys.exit()"),
        "floods": (searching("while True: print('x' * 10**7)"), "took more than 1 s"),
        "hangs": ("while True: pass", "not be loaded: line 1: took too long to load"),
        "typo": ("def search(:", "not be loaded: line 1: SyntaxError"),
    }
    files = {name: source for name, (source, _) in careless.items()} | {"zoe": RIGHT}
    result = mark(files, TREE, "--seconds", 1)
    *rows, last = result.out.splitlines()[2:10]
    for row, (name, (_, words)) in zip(rows, careless.items(), strict=True):
        assert row.startswith(name) and words in row
    assert (result.status, result.err, last.split()) == (0, "", ["zoe", "agrees"])
    assert "Right: 1 of 8." in result.out


def test_files_are_found_as_a_platform_exports_them(mark):
    files = {
        "Ann Lee_1_file_/a_helper": "def search(game, position, depth, side): pass",
        "Ann Lee_1_file_/work": f"import a_helper\n{RIGHT}",
        "bo/a_test": "from search import search",
        "bo/search_starter": NEVER_CUTS,
        "bo/search": RIGHT,
        "cy_12_34_mine": f"import helper\n{RIGHT}",
        "cy_12_35_helper": "",
    }
    found = mark(files, TREE, "--json").json
    agrees = {each["name"]: each["agrees"] for each in found["results"]}
    assert agrees == {"Ann Lee_1_file_": True, "bo": True, "cy_12_34_mine": False}
    assert "no search(game, position)" in found["skipped"][-1]["reason"]


def test_a_students_file_in_the_current_folder_is_not_taken_for_a_library(run, tmp_path):
    write_bot(tmp_path, "struct", "from _struct import *\nopen(f'ran as {__name__}', 'w')")
    write_bot(tmp_path, "zoe", RIGHT)
    results = run("compare", ".", TREE, "--json").json["results"]
    assert [each["agrees"] for each in results] == [False, True]
    assert [each.name for each in tmp_path.glob("ran *")] == ["ran as bot"]


def test_cells_of_the_csv_stay_text(mark, tmp_path):
    files = {"007": RIGHT, "=1+1": NEVER_CUTS, "Zoë, J": searching("return float('-inf')")}
    assert mark(files, TREE, "-o", "marks.csv").status == 0
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = [*csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())]
    assert [(row["name"], row["agrees"], row["got"]) for row in rows] == [
        ("'007", "True", ""),
        ("'=1+1", "False", "3"),
        ("Zoë, J", "False", "'-inf"),
    ]
    assert (rows[1]["tree"], rows[1]["leaves_read"]) == (TREE, "[1, 2, 3, 4]")


def test_each_student_has_one_page(mark, tmp_path):
    files = {
        "#ann $1$": RIGHT,
        "bo": NEVER_CUTS,
        "cy": "def search(:",
        "di \U00017000": searching("print('#hello\\n' * 999)"),  # hardly any font has Tangut
    }
    assert mark(files, "-o", "a.pdf", "--language", "de").status == 0
    pages = [page.extract_text() for page in pypdf.PdfReader(tmp_path / "a.pdf").pages]
    ann, bo, cy, di = (" ".join(page.split()) for page in pages)
    assert ann.startswith("#ann $1$") and "Der kleinste Baum" not in ann
    assert bo.startswith("bo") and "Der kleinste Baum, der es zeigt: [30,[10,20]]" in bo
    assert "Deine Suche" in ann and "Deine Suche" in bo  # from the figure
    assert cy.startswith("cy Deine Datei") and "SyntaxError" in cy
    assert di.startswith("di") and "#hello" in di


def test_too_many_figures_for_one_pdf_still_give_the_table(mark, tmp_path, monkeypatch):
    monkeypatch.setattr("gametree.comparing.feedback_pdf.FEEDBACK_MEGABYTES", 0)
    result = mark({"ann": RIGHT}, TREE, "-o", "a.pdf")
    assert result.status == 2 and "split the folder" in result.err and "agrees" in result.out
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-o", "a.svg"], "End its name with .csv, .pdf"),
        (["--seconds", 0], "Change --seconds"),
        (["[chance[1,2],3]"], "has chance"),
        (["--language", "xx"], "--language cannot be"),
    ],
)
def test_the_lecturers_slip_is_refused_once(mark, arguments, words):
    assert words in mark({"ann": RIGHT, "bo": RIGHT}, *arguments).refusal


def test_an_archive_and_an_empty_folder(run, tmp_path):
    (tmp_path / "class.zip").touch()
    assert "unpack it" in run("compare", "class.zip").refusal
    assert run("compare", ".", "--json").json["results"] == []


@posix_only
@pytest.mark.parametrize(("end", "name"), [("killpg", "SIGINT"), ("kill", "SIGTERM")])
def test_ending_it_leaves_no_process_behind(tmp_path, end, name):
    for student in "abcd":
        write_bot(tmp_path, student, "open('started', 'w')\nwhile True: pass")
    command = subprocess.Popen(
        [sys.executable, "-m", "gametree", "compare", ".", "--seconds", "60"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (tmp_path / "started").exists():
        assert command.poll() is None
        time.sleep(0.05)
    started, number = psutil.Process(command.pid).children(recursive=True), getattr(signal, name)
    getattr(os, end)(command.pid, number)
    assert (command.communicate(timeout=30)[1].strip(), command.returncode) == (b"", 128 + number)
    left = psutil.wait_procs(started, timeout=3)[1]
    assert len(started) >= 2 and [p for p in left if p.status() != psutil.STATUS_ZOMBIE] == []
