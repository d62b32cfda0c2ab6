"""The engine's side of the studio, and its part of the build."""

import gzip
import io
import json
import re
import shlex
import sys
from base64 import b64decode
from zipfile import ZipFile

import markdown
import pytest

import gametree
from gametree.errors import GameTreeWarning
from gametree.site import catalogue, studio_parts
from gametree.site.studio import EXAMPLES, own_game
from gametree.studio import results
from gametree.studio.fields import form
from gametree.tasks.options import options_of
from scripts.benchmark_weight import host
from tests.helpers import CHECKOUT
from tests.site.studio_links import ask, options_in

TREE = "[[3,5],[2,9]]"
AWKWARD = {
    "bullets": {"position": "- A\n  - 3\n  - 5"},
    "quotes": {"position": """["it's $HOME `x`", 'a "b" ```']"""},
    "start": {},
    "language": {"position": "$a_1$[3,5]", "math": "true", "language": "de", "ratings": "all"},
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def svg_file(options, **more):
    return b64decode(ask("file", options, kind="svg", **more)["base64"])


def test_the_form_has_every_option_of_draw():
    assert [field["name"] for field in form()] == [*options_of("draw")]


@pytest.mark.parametrize(
    ("options", "suited", "unsuited"),
    [
        ({"position": TREE}, "root", "first"),
        ({}, "first", "root"),
        (EXAMPLES["An entry game"], "players", "alpha_beta"),
    ],
)
def test_only_the_options_that_suit_a_tree_are_offered(options, suited, unsuited):
    picture = ask("picture", options)
    assert suited in picture["suited"] and unsuited not in picture["suited"]
    assert set(picture["inView"]) < set(picture["suited"])


@pytest.mark.parametrize("name", [*EXAMPLES, *AWKWARD])
def test_the_command_and_the_block_draw_the_same_figure(run, tmp_path, name):
    options = {**{**EXAMPLES, **AWKWARD}[name], "steps": "false"}
    details, svg = ask("details", options), svg_file(options)
    assert run(*shlex.split(details["command"])[1:]).status == 0
    assert (tmp_path / "tree.svg").read_bytes() == svg
    page = markdown.markdown(details["block"], extensions=["gametree.markdown"])
    assert re.search("<desc>.*</desc>", svg.decode())[0] in page


def test_a_wide_tree_is_arranged_again_only_if_that_shows_it_larger():
    options = {"game": "connect4", "playouts": "300"}
    sizes = [ask("picture", options, width=w, height=h) for w, h in [(960, 2000), (1000, 560)]]
    assert [each["width"] <= 1000 for each in sizes] == [True, False]


def test_only_a_whole_tree_is_offered_for_gambit():
    assert ["efg" in ask("details", each)["kinds"] for each in ({"position": TREE}, {})] == [
        True,
        False,
    ]


def test_a_misnamed_search_is_not_taken_for_a_game():
    problem = ask("picture", {}, code="def minimax(game, position): pass")["problem"]
    assert "has no function search(game, position)" in problem["words"]


def test_a_question_with_chance_explains_its_circles():
    assert "A circle is chance" in ask("sheets", EXAMPLES["Dice"])["instruction"]


def test_monte_carlo_names_its_move_and_has_no_question_to_print():
    options = {"position": "..OXOXX..", "playouts": "40"}
    rows = dict(ask("details", options)["results"])
    assert rows["Most visited"] == "Square 1 had 24 of 40 playouts, and won 85% of them."
    assert "playouts" in ask("picture", options)["inView"]
    assert "no question to print" in ask("sheets", options)["problem"]["words"]


def test_deepening_has_a_step_for_each_depth_and_prints_its_last_search():
    options = {"position": "[4[3,5],6[2,9]]", "plies": "2", "deepen": "true"}
    assert ask("picture", options)["steps"] == 2
    assert ask("details", options)["command"].endswith("--deepen -o slides.pdf")
    assert ask("sheets", options)["instruction"].startswith("Search with alpha-beta")


@pytest.mark.parametrize("name", [name for name in EXAMPLES if "playouts" not in EXAMPLES[name]])
def test_an_example_needs_no_note_and_prints_without_its_answer(name):
    assert ask("picture", EXAMPLES[name])["notes"] == []
    sheets = ask("sheets", EXAMPLES[name])
    assert sheets["results"] and not re.search('class="edge[^"]*best', sheets["question"])
    is_tree_alone = name == "An information set"
    assert (sheets["question"] == sheets["answer"]) == is_tree_alone
    shown = 'class="snip' if "alpha_beta" in EXAMPLES[name] else 'class="edge[^"]*best'
    assert bool(re.search(shown, sheets["answer"])) != is_tree_alone
    assert not re.search(shown, sheets["question"])
    assert ('class="badge-blank' in sheets["question"]) != is_tree_alone


def test_the_sheets_speak_the_figures_language():
    sheets = ask("sheets", {"position": TREE, "language": "es"})
    assert (sheets["name"], sheets["results"]) == ("Nombre", [])
    assert sheets["instruction"].startswith("Escribe")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"position": "A[B[3,5],C[2,9]]"}, {"Value": "3", "Best play": "B → the leaf 3"}),
        (EXAMPLES["Dice"], {"Value": "7/2 (3.5)", "Best move": "roll"}),
        (
            {"position": "[4[1,2],3[8,9]]", "plies": "1"},
            {"Estimate, 1 ply ahead": "4 (a guess, not a rating; higher is better for MAX)"},
        ),
        ({"position": "XX.OO...."}, {"Value": "+1 (X wins), in 1 ply", "Best move": "3"}),
        (
            {"position": "Zoe[in:Abe[(5,1),(0,0)], out:(3,2)]", "game": "payoffs"},
            {"Payoffs": "Zoe 5, Abe 1", "Best play": "in → branch 1"},
        ),
        (
            EXAMPLES["An entry game"],
            {
                "Payoffs": "Entrant 2, Incumbent 1",
                "Pure equilibria": "Entrant: In; Incumbent: Share. Pays 2, 1, subgame perfect.\n"
                "Entrant: Out; Incumbent: Fight. Pays 1, 2.",
            },
        ),
    ],
)
def test_the_results_in_words(options, expected):
    assert expected.items() <= dict(ask("details", options)["results"]).items()


def test_a_long_search_for_the_value_gives_up(monkeypatch):
    monkeypatch.setattr(results, "_SECONDS", 0)
    rows = ask("details", {"game": "connect4", "plies": "1"})["results"]
    assert rows == [["Value", "It takes too long to find here. gametree search goes further."]]


@pytest.mark.parametrize(
    ("options", "words", "place"),
    [
        ({"position": "[[3,5],[2,,9]]"}, "A number is missing", ("position", 1, 11)),
        ({"position": "  [[3,5],[2,,9]]"}, "A number is missing", ("position", 1, 13)),
        ({"position": "\n[1,\n [2,,3]]"}, "A number is missing", ("position", 3, 5)),
        ({"position": "[1,\nxy]", "ratings": "all"}, "xy", ("position", 2, 1)),
        ({"position": "XO.\n.Q.\n..."}, "Unknown mark 'Q'", ("position", 2, 2)),
        ({"position": "3,4,five", "game": "nim"}, "'five'", ("position", 1, 5)),
        ({"position": "[1,\n'at line 7, column 3',,2]"}, "is missing", ("position", 2, 23)),
        ({"plies": "two"}, "“Plies” cannot be 'two'", ("plies", 0, 0)),
        ({"steps": "maybe"}, "“Steps” cannot be 'maybe'", ("steps", 0, 0)),
        ({"position": "[(1,2),(3,4)]"}, "add “Game: payoffs”", ("game", 0, 0)),
        ({"alpha_beta": "1", "merge": "1"}, "“Merge” cannot show it", ("merge", 0, 0)),
    ],
)
def test_a_problem_is_in_the_forms_words_and_has_its_place(options, words, place):
    problem = ask("picture", options)["problem"]
    assert words in problem["words"] and "--" not in problem["words"]
    assert (problem["field"], problem["line"], problem["column"]) == place


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("game", "my_game.py"),
        ("game", " other.PY "),
        ("evaluate", "my_game.py"),
        ("language", "own.po"),
        ("position", "@tree.txt"),
    ],
)
def test_no_option_reads_a_file(tmp_path, name, text):
    for file in ("my_game.py", "other.PY"):
        (tmp_path / file).write_text("open('ran', 'w').close()")
    problem = ask("picture", {name: text})["problem"]
    assert (problem["field"], "names a file" in problem["words"]) == (name, True)
    assert not (tmp_path / "ran").exists()


def test_code_is_run_afresh_and_blamed_by_line():
    code = own_game()["code"]
    drawn = ask("picture", {}, code=f"print('hello')\n{code}")
    assert drawn["printed"] == "hello\n" and "(2, 3, 1)" in drawn["svg"]
    problem = ask("picture", {}, code=code.replace("position[2]", "position[3]"))["problem"]
    assert (problem["field"], problem["line"]) == ("code", 9) and "IndexError" in problem["words"]
    code += "def evaluate(position): return 77"
    assert "77</text>" in ask("picture", {"plies": "1", "evaluate": "my_game.py"}, code=code)["svg"]


def test_code_needs_no_library_that_the_browser_lacks(monkeypatch):
    monkeypatch.setitem(sys.modules, "ftfy", None)
    assert ask("picture", {}, code=f"print('é')\n{own_game()['code']}")["printed"] == "é\n"


@pytest.mark.slow
def test_edit_this_figure_draws_that_figure():
    def outline(diagram):
        nodes = diagram.nodes.values()
        badges = [node.badge and node.badge.text for node in nodes]
        return [node.position for node in nodes], badges, len(diagram.edges)

    editable = [each for each in catalogue.exhibits() if each.edit]
    assert len(editable) == 35
    for exhibit in editable:
        options = options_in(exhibit.edit)
        assert ask("picture", options)["notes"] == [], exhibit.name
        given = {name: text == "true" or text for name, text in options.items()}
        given |= {n: int(given[n]) for n in ("plies", "playouts") if given.get(n, "").isdigit()}
        usual = "numbers" if "[" in given.get("position", "") else "tictactoe"
        drawn = gametree.draw(given.pop("game", usual), **given)
        assert outline(drawn.diagram) == outline(exhibit.figure.diagram), exhibit.name


def test_the_archive_has_the_packages_data_files():
    names = ZipFile(io.BytesIO(studio_parts.package_archive())).namelist()
    data = ["languages/es.po", "drawing/fonts/widths.json", "drawing/formats/stepper.js"]
    assert {"polib.py", *(f"gametree/{name}" for name in data)} <= set(names)


def test_the_site_has_the_engine_with_its_licences_within_8_mb(site):
    folder = site / "assets/studio"
    parts = json.loads((folder / "parts.json").read_bytes())
    assert (
        gzip.decompress((folder / parts["pyodide.asm.wasm"]["file"]).read_bytes())[:4] == b"\0asm"
    )
    assert sum(path.stat().st_size for path in folder.iterdir()) < 7_700_000  # and the page
    licences = (folder / "licences.txt").read_text("utf-8")
    for name in ("Mozilla Public License Version 2.0", "Eclipse Public License - v 2.0", "polib\n"):
        assert name in licences


@pytest.mark.parametrize(
    ("module", "notice", "terms"),
    [
        ("zstd", "Zstandard (zstd)", "Neither the name of the copyright holder"),
        ("bz2", "bzip2, within Pyodide", "Julian R Seward"),
        ("lzma", "liblzma", "free of conditions"),
        ("sqlite3", "SQLite", "free of conditions"),
    ],
)
def test_a_library_within_pyodide_has_its_licence(site, module, notice, terms):
    """These are the ones that Python's own page of licences leaves out."""
    folder = site / "assets/studio"
    (engine,) = folder.glob("pyodide-asm-wasm-*")
    assert f"PyInit__{module}".encode() in gzip.decompress(engine.read_bytes())
    licences = (folder / "licences.txt").read_text("utf-8")
    assert notice in licences and terms in licences


def test_no_other_page_loads_the_studio(site):
    pages = [page.name for page in site.glob("*.html") if b"-studio.js" in page.read_bytes()]
    scripts = [js.name for js in site.glob("assets/*.js") if b"assets/studio" in js.read_bytes()]
    assert (pages, scripts) == (["studio.html"], ["gametree-studio.js"])


@pytest.mark.parametrize("lack", ["deno", "registry"])
def test_a_build_that_cannot_fetch_says_so_in_one_line(monkeypatch, tmp_path, lack, request):
    if lack == "deno":
        monkeypatch.setitem(sys.modules, "deno", None)
    else:
        monkeypatch.setenv("DENO_DIR", str(tmp_path / "cache"))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", request.getfixturevalue("empty_registry"))
    with pytest.warns(GameTreeWarning, match="^The site is built without the studio") as notes:
        files = studio_parts.studio_files()
    assert [str(each.message).count("\n") for each in notes] == [0]
    assert files["docs/assets/studio/parts.json"] == b"{}"


@pytest.fixture
def empty_registry(tmp_path):
    with host(tmp_path) as (address, _):
        (tmp_path / "404.html").touch()
        yield address


def test_the_lock_file_names_no_registry():
    assert "://" not in (CHECKOUT / "gametree/site/runtime/deno.lock").read_text("utf-8")
