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
from gametree.studio import other_games, results
from gametree.studio.fields import form, label
from gametree.tasks.options import options_of
from scripts.benchmark_weight import host
from tests.helpers import CHECKOUT
from tests.site.studio_links import ask, options_in

TREE = "[[3,5],[2,9]]"
ENTRY = "Ann[out:(0,3), in:Bob[yield:(2,1), fight:(-1,-1)]]"
TEXTS = {  # each with its game
    "numbers": ("numbers", TREE),
    "an outline": ("numbers", "A\n  B\n    3\n    5\n  C=2"),
    "a dictionary": ("numbers", "{'A': ['B', 'C'], 'B': [3, 5], 'C': 2}"),
    "chance": ("numbers", "[keep: 2, roll: chance[1, 4]]"),
    "a bare shape": ("numbers", "A[B[D,E], C]"),
    "payoffs": ("payoffs", ENTRY),
    "an outline of payoffs": (
        "payoffs",
        "Ann\n  out: (0, 3)\n  in: Bob\n    a: (2, 1)\n    b: (0, 0)",
    ),
    "matching pennies": ("payoffs", "A[h:B#s[h:(1,-1), t:(-1,1)], t:B#s[h:(-1,1), t:(1,-1)]]"),
    "a board": ("tictactoe", "XOXOX.O.."),
    "a board in rows": ("tictactoe", "X O X\nO X .\nO . ."),
    "Connect Four": ("connect4", "OX.XOX.\nXOXOXOO\nXOXOXOX\nOXOXOXO\nOXOXOXX\nXOXOXOO"),
    "a larger board": ("mnk:4,4,4", "XOXO\nXOXO\nOXOX\nOX.."),
}
ELSEWHERE = r"--[a-z]|command|`gametree|gametree (search|equil)|[Uu]se (search|draw)|pip |“Remember"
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


@pytest.mark.parametrize(
    ("code", "name", "line"),
    [
        ("def minimax(game, position): pass", "minimax", 1),
        ("def leaf(n): pass\n\ndef alphabeta(node, a, b):\n  alphabeta(0, a, b)", "alphabeta", 3),
        ("class Agent:\n  def value(self, state): pass", "value", 2),
    ],
)
def test_a_misnamed_search_is_not_taken_for_a_game(code, name, line):
    problem = ask("picture", {}, code=code)["problem"]
    assert f"If {name} is your search, make it search(game, position)" in problem["words"]
    assert (problem["field"], problem["line"]) == ("code", line)


def test_a_game_that_is_never_made_is_not_taken_for_a_search():
    code = re.sub("(?m)^game =.*", "def helper(): pass", own_game()["code"])
    assert "does not define `game`" in ask("picture", {}, code=code)["problem"]["words"]


@pytest.mark.parametrize(
    "code",
    [
        "def search(game, position):\n    return 1",
        "def f(x):\n  3\n  5",  # which is an outline too
        "import math\nprint(math.inf)",
        own_game()["code"],
    ],
)
def test_code_in_the_tree_tab_is_offered_to_the_python_tab(code):
    problem = ask("picture", {"position": code})["problem"]
    assert "belongs in the Python tab" in problem["words"]
    assert [(each["field"], each["text"]) for each in problem["offers"]] == [("code", code)]


def test_an_outline_may_sound_like_code():
    assert "import cars" in ask("picture", {"position": "import cars\n  3\n  5"})["svg"]


@pytest.mark.parametrize(
    "code",
    [
        "\nsize = int(input('How many? '))",
        "def search(game, position):\n    return input()",
        "import sys\nsys.stdin.read()",
    ],
)
def test_input_gets_a_plain_message(code):
    problem = ask("picture", {}, code=code)["problem"]
    assert problem["words"].startswith("my_game.py, line 2: input() cannot ask anything")
    assert (problem["field"], problem["line"]) == ("code", 2)


def test_with_no_pure_equilibrium_a_mixed_one_is_promised():
    rows = dict(ask("details", {"position": TEXTS["matching pennies"][1]})["results"])
    assert rows["Pure equilibria"].startswith("There are none. But a mixed equilibrium exists")


def assert_can_be_followed(*answers):
    """No message names a command, a flag, or an option that the form lacks."""
    for each in answers:
        words = [each.get("problem", {}).get("words", ""), *each.get("notes", [])]
        words += [row[1] for row in each.get("results", [])]
        assert not re.search(ELSEWHERE, " ".join(words))


def after(offer, options):
    return {**options, offer["field"]: offer["text"]}


@pytest.mark.parametrize("example", EXAMPLES)
def test_whatever_is_typed_over_an_example_is_drawn(example):
    for name, (game, text) in TEXTS.items():
        options = {**EXAMPLES[example], "position": text}
        picture = ask("picture", options)
        assert "problem" not in picture, name
        assert_can_be_followed(picture)
        for field in picture["aside"]:
            said = "does not fit “Game" if field == "game" else f"“{label(field)}” is set aside"
            assert said in " ".join(picture["notes"]), name
        # It is the figure of the right game with the remaining options, which needs no button.
        kept = {key: options[key] for key in options if key not in picture["aside"]}
        plain = ask("picture", {**kept, "game": game})
        assert (plain["svg"], plain["aside"], plain["offers"]) == (picture["svg"], [], []), name
        for offer in picture["offers"]:
            changed = ask("picture", after(offer, options))
            assert (changed["svg"], changed["offers"]) == (picture["svg"], []), name


@pytest.mark.parametrize(
    ("options", "aside"),
    [
        ({"position": ENTRY, "alpha_beta": "1", "steps": "1", "ratings": "all"}, ["alpha_beta"]),
        ({"position": TREE, "root": "min", "first": "o", "players": "A,B"}, ["players", "first"]),
        ({"position": TREE, "ratings": "grundy", "direction": "right"}, ["ratings"]),
        ({"position": TREE, "moves": "7", "steps": "1"}, ["moves"]),
        ({"position": "[1,xy]", "ratings": "all", "language": "de"}, ["ratings"]),
        ({"position": "3 5 2 9", "shape": "2,2", "playouts": "9"}, ["playouts"]),
        ({"position": "O........", "first": "o", "root": "min"}, ["root"]),
        ({"alpha_beta": "1", "merge": "1"}, ["merge"]),
        ({"plies": "9", "moves": "5"}, ["plies"]),
    ],
)
def test_only_what_does_not_suit_is_set_aside(options, aside):
    picture, details = ask("picture", options), ask("details", options)
    assert sorted(picture["aside"]) == sorted(aside)
    rest = {name: text for name, text in options.items() if name not in aside}
    assert picture["svg"] == ask("picture", rest)["svg"]
    assert details["command"] == ask("details", rest)["command"]
    assert_can_be_followed(picture, details)


@pytest.mark.parametrize("search", [{"alpha_beta": "true"}, {"ratings": "all"}, {"steps": "true"}])
def test_a_search_that_was_meant_for_a_small_game_does_not_hold_up_a_big_one(monkeypatch, search):
    monkeypatch.setattr(other_games, "_SECONDS", 0)
    picture = ask("picture", {"position": "..OO...\n..XX...", **search})
    assert picture["aside"] == [*search]
    assert_can_be_followed(picture)


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_slip_in_a_tree_is_what_the_message_is_about(example):
    for text in ("[[3,5],[2,,9]]", "Ann[out:(1,2), in:Bob[a:(2,1), b:(0,0)]"):
        problem = ask("picture", {**EXAMPLES[example], "position": text})["problem"]
        assert problem == ask("picture", {"position": text})["problem"]
        assert problem["field"] == "position"


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ({"position": "[(2,1),(0,0)]", "alpha_beta": "1"}, ["numbers", "payoffs"]),
        ({"position": "[[(3,3),(0,5)],[(5,0),(1,1)]]", "game": "nim"}, ["numbers", "payoffs"]),
        ({"position": "[[1,-1,0],[-1,1,0],[0,0,0]]"}, ["numbers", "tictactoe"]),
        ({"position": "[[1,1,1],[1,1,0],[0,0,0]]"}, ["numbers"]),
        ({"position": "3, 4, 5", "alpha_beta": "1"}, ["nim"]),
        ({"position": "3, 4", "game": "sticks:3"}, ["nim"]),
        ({"position": "OOO...XXX"}, ["hexapawn"]),
        ({"position": "...O.../..OXX.."}, ["connect4"]),
    ],
)
def test_a_game_that_a_message_advises_has_a_button(options, games):
    problem = ask("picture", options)["problem"]
    assert [each["text"] for each in problem["offers"]] == games
    assert set(re.findall("“Game: (.*?)”", problem["words"])) <= set(games)
    for offer in problem["offers"]:
        assert "svg" in ask("picture", after(offer, options))


@pytest.mark.parametrize(
    "options",
    [
        {"position": "1[" + ",".join(["2[(1,2),(2,1)]"] * 18) + "]"},  # too many strategies
        {"position": "1[" + ",".join(["2[(1,1),(1,1)]"] * 3) + "]"},  # too many to list
        {"position": TREE, "plies": "1", "evaluate": "own"},
        {"game": "openspiel:hex"},
        {"game": "game.py"},
    ],
)
def test_no_message_leads_to_the_command_line(monkeypatch, options):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    assert_can_be_followed(ask("picture", options), ask("details", options))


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
    assert rows == [["Value", "It takes too long to find here. Try a later position."]]


@pytest.mark.parametrize(
    ("options", "words", "place"),
    [
        ({"position": "[[3,5],[2,,9]]"}, "A number is missing", ("position", 1, 11)),
        ({"position": "  [[3,5],[2,,9]]"}, "A number is missing", ("position", 1, 13)),
        ({"position": "\n[1,\n [2,,3]]"}, "A number is missing", ("position", 3, 5)),
        ({"position": "XO.\n.Q.\n..."}, "Unknown mark 'Q'", ("position", 2, 2)),
        ({"position": "3,4,five", "game": "nim"}, "'five'", ("position", 1, 5)),
        ({"position": "[1,\n'at line 7, column 3',,2]"}, "is missing", ("position", 2, 23)),
        ({"plies": "two"}, "“Plies” cannot be 'two'", ("plies", 0, 0)),
        ({"steps": "maybe"}, "“Steps” cannot be 'maybe'", ("steps", 0, 0)),
        ({"position": "[(1,2),(3,4)]"}, "add “Game: payoffs”", ("game", 0, 0)),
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
    assert len(editable) == 39
    for exhibit in editable:
        options = options_in(exhibit.edit)
        assert ask("picture", options)["notes"] == [], exhibit.name
        given = {name: text == "true" or text for name, text in options.items()}
        numbers = ("plies", "playouts", "equilibrium")
        given |= {n: int(given[n]) for n in numbers if given.get(n, "").isdigit()}
        usual = "numbers" if "[" in given.get("position", "") else "tictactoe"
        drawn = gametree.draw(given.pop("game", usual), **given)
        if exhibit.figure.diagram:
            assert outline(drawn.diagram) == outline(exhibit.figure.diagram), exhibit.name
        else:  # a poster, which may leave the empty board out
            boards = {item.node.position for item, _ in exhibit.figure.placed.faces()}
            assert boards | {"." * 9} == {*outline(drawn.diagram)[0]}, exhibit.name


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


def test_the_precompiled_library_has_every_module_and_is_no_heavier(site):
    original = studio_parts.fetched_parts()[0]["python_stdlib.zip"]
    (served,) = (path.read_bytes() for path in site.glob("assets/studio/python_stdlib-*"))
    names = ZipFile(io.BytesIO(gzip.decompress(served))).namelist()
    assert "typing.pyc" in names and len(served) <= len(gzip.compress(original, 6))
    assert [name.replace(".pyc", ".py") for name in names] == ZipFile(
        io.BytesIO(original)
    ).namelist()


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
