"""`gametree render`, and `draw -o -`."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from tests.helpers import CHECKOUT, folder_bytes, nodes_of
from tests.tools import need

# Each entry, and the command that must give the same bytes.
SAME = {
    "a/two-ply.svg": ('symmetry = true\nratings = "all"', "draw --symmetry --ratings all"),
    "b.png": ('position = "..OXXOXO."\nratings = "LEAVES"', "draw ..OXXOXO. --ratings leaves"),
    "c.dot": ("moves = 159\nplies = 1", "draw --moves 159 --plies 1"),
    "d.svg": (
        'moves = [[0, 0], [1, 1]]\nfrom-zero = true\nfirst = "o"\nplies = 1',
        "draw --moves '1 5' --first o --plies 1",
    ),
    "e.svg": (
        'game = "numbers"\nposition = [3, 5, 2, 9]\nshape = [2, 2]\nroot = "min"\n'
        'alpha-beta = true\nequal = "keep"\nshow = ["names", "line"]',
        "draw [3,5,2,9] --game numbers --shape 2,2 --root min --alpha-beta --equal keep "
        "--show names,line",
    ),
    "f.svg": (
        'game = "numbers"\nposition = { A = ["B", "C"], B = 1, C = 2 }\nsteps = true',
        "draw A[B=1,C=2] --game numbers --steps",
    ),
    "g.svg": ('game = "sticks:2"\nposition = 4\nmerge = true', "draw 4 --game sticks:2 --merge"),
    "h.svg": ('evaluate = "open-lines"\nplies = 1', "draw --evaluate open-lines --plies 1"),
    "i.pdf": (
        'worksheet = "alpha-beta"\nposition = "[[3,5],[2,9]]"\nno_code = true',
        "worksheet alpha-beta [[3,5],[2,9]] --no-code",
    ),
    "j.pdf": (
        'worksheet = "minimax"\nshape = "2,2"\nroot = "min"\nseed = 7\nvariants = 2\n'
        'paper = "letter"\ntitle = "Week <1>"',
        "worksheet minimax --shape 2,2 --root min --seed 7 --variants 2 --paper letter "
        "--title 'Week <1>'",
    ),
}
SMALL = '["one.svg"]\nplies = 1\n\n["deep/two.dot"]\nplies = 0\n'


@pytest.fixture
def render(run, tmp_path):
    (tmp_path / "course").mkdir()

    def render(text, *options):
        data = text if isinstance(text, bytes) else text.encode()
        (tmp_path / "course/figures.toml").write_bytes(data)
        return run("render", "course/figures.toml", *options)

    return render


def made(tmp_path):
    files = folder_bytes(tmp_path / "course")
    del files["figures.toml"]
    return files


def test_every_key_gives_what_its_option_gives(render, run, tmp_path):
    result = render("\n".join(f'["{name}"]\n{keys}' for name, (keys, _) in SAME.items()))
    assert (result.status, result.err) == (0, "")
    for name, (_, command) in SAME.items():
        assert run(*shlex.split(command), "-o", f"commands/{name}").status == 0
    assert made(tmp_path) == folder_bytes(tmp_path / "commands")
    assert {"i-key.pdf", "f-02.svg"} < made(tmp_path).keys()


@pytest.mark.parametrize("command", ["draw", "worksheet"])
def test_every_option_has_a_key(run, command):
    from gametree.course.keys import FIGURE, WORKSHEET

    options = re.findall(r"^  (?:-\w, )?--([\w-]+)", run(command, "--help").out, re.MULTILINE)
    keys = {each.replace("-", "_") for each in options} - {"output", "json", "help"}
    assert keys == set(FIGURE if command == "draw" else WORKSHEET) - {"position", "worksheet"}


def test_only_what_changed_is_written(render, tmp_path):
    render(SMALL)
    one, two = tmp_path / "course/one.svg", tmp_path / "course/deep/two.dot"
    stamps = [(each.stat().st_ino, each.stat().st_mtime_ns) for each in (one, two)]
    result = render(SMALL.replace("plies = 0", "plies = 1"))
    assert result.out == f"Wrote {Path('course/deep/two.dot')}\n1 file is up to date.\n"
    assert [(each.stat().st_ino, each.stat().st_mtime_ns) in stamps for each in (one, two)] == [
        True,
        False,
    ]


def test_check_names_each_missing_or_stale_file_and_writes_nothing(render, tmp_path):
    one, two = str(Path("course/one.svg")), str(Path("course/deep/two.dot"))
    result = render(SMALL, "--check")
    assert (result.status, made(tmp_path)) == (1, {})
    assert f"{one} is missing\n{two} is missing\n" in result.out
    assert not (tmp_path / "course/deep").exists()
    assert render(SMALL, "--json").json == {"files": [one, two], "missing": [one, two], "stale": []}
    assert render(SMALL, "--check") == (0, "2 files are up to date.\n", "")
    before, result = made(tmp_path), render(SMALL.replace("plies = 1", "plies = 0"), "--check")
    assert (result.status, made(tmp_path)) == (1, before)
    assert f"{one} is stale" in result.out and two not in result.out


def test_a_checkout_on_windows_is_not_stale(render, tmp_path):
    render(SMALL)
    for path in tmp_path.glob("course/**/*.*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    for encoding in ("utf-8-sig", "utf-16"):
        assert render(SMALL.replace("\n", "\r\n").encode(encoding), "--check").status == 0


def test_a_name_in_the_home_folder_is_checked_there(run, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    (tmp_path / "list.toml").write_text('["~/x.svg"]\nplies = 0')
    assert run("render", "list.toml").status == run("render", "list.toml", "--check").status == 0
    assert (tmp_path / "home/x.svg").is_file()


def test_named_files_count_from_the_list(render, tmp_path):
    course = tmp_path / "course"
    shutil.copy(CHECKOUT / "docs/downloads/my_nim.py", course)
    (course / "board.txt").write_text("X..\n.O.\n...\n")
    (course / "mine.py").write_text("def evaluate(position):\n    return 7\n")
    text = '["a.svg"]\ngame = "my_nim.py"\nplies = 1\n["b.svg"]\nposition = "@board.txt"\n'
    assert render(text + 'evaluate = "mine.py"\nplies = 1').status == 0
    svg = (course / "b.svg").read_text(encoding="utf-8")
    assert nodes_of(svg)[0][0] == "X...O...." and "7</text>" in svg


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ('["x.svg"]\nratigns = "all"', ['["x.svg"]', "'ratigns'", "Did you mean ratings?"]),
        ('["x.pdf"]\nseed = 2\nworkshet = "rate"', ["'workshet'", "Did you mean worksheet?"]),
        ('["x.svg"]\nzzz = 1', ["'zzz'", "Choose from game, position"]),
        ('["x.svg"]\nsymmetry = "false"', ['["x.svg"]', "symmetry cannot be 'false'"]),
        ('["x.svg"]\nplies = true', ["plies cannot be true"]),
        ('["x.svg"]\nplies = -1', ['["x.svg"]', "plies cannot be -1"]),
        ('["x.svg"]\nratings = "some"', ["ratings cannot be 'some'", '"leaves"']),
        ('["x.svg"]\nalpha_beta = true\nalpha-beta = false', ["alpha_beta is given twice"]),
        ('["x.svg"]\ncaption = "A"', ["'caption'", "block in a page"]),
        ('["x.pdf"]\nworksheet = "rate"\nplies = 2', ["'plies'", "not worksheets"]),
        ('["x.svg"]\nworksheet = "rate"', ['["x.svg"]', "End its name with .pdf"]),
        ('["x.gif"]', ['["x.gif"]', ".svg, .png"]),
        ('["x.svg"]\ngame = "chess"', ['["x.svg"]: game: There is no game']),
        ('["x.svg"]\nposition = "O........"', ['["x.svg"]: position: ', 'use first = "o"']),
        ('["x.svg"]\nmoves = "1 1"', ['["x.svg"]: moves: Move 2']),
        ('["x.svg"]\nevaluate = "best"', ['["x.svg"]: evaluate: ']),
        ('["x.svg"]\nplies = 9', ['["x.svg"]', "2,000 nodes"]),
        ('["./ONE.svg"]', ['["./ONE.svg"]', '["one.svg"] makes']),
        ('["x.pdf"]\nworksheet = "rate"\n["x-key.pdf"]', ['["x-key.pdf"]', '["x.pdf"] makes']),
        ('["one.svg"]', ["line 6", "Name each file once"]),
        ("[x.svg]", ['in quotes: ["x.svg"]']),
        ("[slides/x.svg]", ["[slides/x.svg]", "straight quotes"]),
        ('["slides\\two.svg"]', ["Write / between folders"]),
        ('["x.svg"]\nratings = all', ["'ratings = all'", "line 7"]),
        ('["one.svg/x.svg"]', ["Cannot write"]),
    ],
)
def test_a_bad_entry_is_named_and_nothing_is_written(render, tmp_path, entry, words):
    message = render(SMALL + entry).refusal
    assert [each for each in words if each not in message] == []
    assert " --" not in message and made(tmp_path) == {}


@pytest.mark.parametrize(("text", "words"), [("", "lists no file"), ("plies = 1", "in no entry")])
def test_a_list_without_entries_is_refused(render, text, words):
    assert words in render(text).refusal


def test_a_note_names_its_entry_once(render):
    result = render('["x.svg"]\nequal = "keep"\nplies = 0\n["y.svg"]\nequal = "keep"\nplies = 0')
    assert result.status == 0
    for line, name in zip(result.err.splitlines(), "xy", strict=True):
        assert line.endswith(f'["{name}.svg"]: equal is not used without alpha_beta = true.')


@pytest.mark.parametrize(
    ("name", "file"), [("course", "slides/search.pdf"), ("questions", "exam/week-3-key.pdf")]
)
def test_the_manuals_list_works(render, tmp_path, name, file):
    page = (CHECKOUT / f"docs/{name}.md").read_text(encoding="utf-8")
    assert render(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]).status == 0
    assert file in made(tmp_path)


def test_draw_prints_the_svg_that_it_would_save(run, tmp_path):
    printed = run("draw", "--plies", 1, "--ratings", "all", "-o", "-")
    assert list(tmp_path.iterdir()) == []
    run("draw", "--plies", 1, "--ratings", "all", "-o", "tree.svg")
    assert printed == (0, (tmp_path / "tree.svg").read_text(encoding="utf-8"), "")
    for option in ("--steps", "--json"):
        assert option in run("draw", "-o", "-", option).refusal


STEPS = '["step.{}"]\nposition = "{}"\nsteps = true'


@pytest.mark.parametrize("kind", ["svg", "dot", "png"])
def test_the_frames_of_a_tree_that_shrank_are_stale(render, tmp_path, kind):
    render(STEPS.format(kind, "[[1,2],[3,4],[5,6]]"))
    smaller, before = STEPS.format(kind, "[[1,2],3]"), made(tmp_path)
    left = [str(Path(f"course/step-0{number}.{kind}")) for number in (4, 5)]
    checked = render(smaller, "--check", "--json")
    assert set(left) < set(json.loads(checked.out)["stale"]) and made(tmp_path) == before
    result = render(smaller)
    if kind == "png":  # it holds no proof that we wrote it
        assert f"{left[0]} is stale" in result.out and "Delete it yourself" in result.out
        assert len(made(tmp_path)) == 5 and render(smaller, "--check").status == 1
    else:
        assert f"Deleted {left[0]}\nDeleted {left[1]}\n" in result.out
        assert len(made(tmp_path)) == 3
        assert render(smaller, "--check") == (0, "3 files are up to date.\n", "")


def test_files_that_only_have_a_frames_name_are_kept(render, run, tmp_path):
    listing = STEPS.format("svg", "[[1,2],3]") + '\n["step-07.svg"]\nplies = 0'
    render(listing)
    run("draw", "--plies", 0, "-o", "course/step-2024.svg")
    assert render(listing, "--check") == (0, "4 files are up to date.\n", "")
    (tmp_path / "course/step-04.svg").write_text("<svg>mine</svg>")
    before = made(tmp_path)
    assert "step-04.svg is stale" in render(listing).out and made(tmp_path) == before


def test_stale_under_the_systems_graphviz_says_why(render, monkeypatch):
    need("dot")
    render(SMALL)
    changed = SMALL.replace("plies = 1", "plies = 0")
    assert render(changed, "--check").err == ""
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    assert "the system's `dot`" in render(changed, "--check").err
