"""The engine's side of pointing at a node, and of making a quiz."""

import re
import shlex
from base64 import b64decode

import markdown
import pytest

from tests.site.studio_links import ask
from tests.site.test_studio_engine import TEXTS

EFG = """EFG 2 R "" { "Ann" "Bob" }
p "" 1 1 "" { "a" "b" } 0
t "" 1 "" { 1, 2 }
t "" 2 "" { 3, 4 }"""
FIGURES = [
    *({"position": text} for _, text in TEXTS.values()),
    {"plies": "2", "symmetry": "true"},
    {"plies": "2"},
    {"game": "nim", "position": "1,2", "merge": "true"},
    {"position": "[[3,5],[2,9]]", "alpha_beta": "true", "order": "best", "steps": "true"},
    {"position": "['a.b': 1, 'c,d': ['2': 3, '1': 4], '-x': 5]"},
    {"position": "XOXOX.O..", "playouts": "6", "steps": "true"},
]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("width", [360, 2000])
@pytest.mark.parametrize("options", FIGURES)
def test_every_node_can_be_marked_and_unmarked(options, width):
    picture = ask("picture", options, width=width, step=3)
    nodes = picture["nodes"]
    assert len({node["way"] for node in nodes}) == picture["svg"].count('class="node') == len(nodes)
    for node in nodes[1:4] + nodes[-2:]:
        highlight = ask("node", options, way=node["way"], step=3)["marks"][0]
        marked = {**options, "highlight": highlight["text"]}
        after = ask("picture", marked, step=3)
        assert after["aside"] == [] and re.search(r'class="ring|highlighted', after["svg"])
        again = ask("node", marked, way=node["way"], step=3)["marks"][0]
        assert again == {"name": "highlight", "isOn": True, "text": ""}


@pytest.mark.parametrize(
    ("options", "way", "typed"),
    [
        ({"position": "```\ntree = [[3,5],\n [2,9]]\n```"}, "2.2", "9]]"),
        ({"position": "A\n  B\n    3\n    5\n  C=2"}, "2", "C=2"),
        ({"position": "{'A': ['B', 'C'], 'B': [3, 5], 'C': 2}"}, "1.2", "5]"),
        ({"position": "[[3,5],[2,9]]", "moves": "2"}, "1", "2,9"),
        ({"position": "[3,5,2,9]", "shape": "2,2"}, "2.1", "2,9"),
        ({"position": "A[h:B#s[l:(1,0),r:(2,0)], t:B#s[r:(3,0),l:(4,0)]]"}, "2.1", "l:(4,0)"),
        ({"position": EFG}, "2", 't "" 2'),
    ],
)
def test_a_node_knows_its_place_in_the_text(options, way, typed):
    spot = ask("node", options, way=way)["spot"]
    line = options["position"].splitlines()[spot["line"] - 1]
    assert line[spot["column"] - 1 :].startswith(typed)


def test_a_mark_on_a_node_that_has_gone_is_set_aside_alone_and_is_not_lost():
    options = {"position": "[[3,5],[2,9]]", "highlight": "7.7,2,D", "note": "D=gone\n1=kept"}
    picture, menu = ask("picture", options), ask("node", options, way="1")
    assert ">kept<" in picture["svg"] and "highlighted" in picture["svg"]
    assert sorted(note.partition(" is set aside")[0] for note in picture["notes"]) == [
        "“Highlight: 7.7”",
        "“Highlight: D”",
        "“Note: D”",
    ]
    assert (menu["marks"][0]["text"], menu["otherNotes"]) == ("7.7,2,D,1", ["D=gone"])


@pytest.mark.parametrize(("way", "name"), [("2", "C"), ("2.1", "C.1"), ("3", "3"), ("", ".")])
def test_a_click_writes_a_name_that_stays_with_its_node(way, name):
    assert ask("node", {"position": "A[B[3,5], C[2,9], B[1,1]]"}, way=way)["name"] == name


def test_the_command_and_the_block_hold_the_marks(run, tmp_path):
    options = {
        "position": "[In:[Fight:1, '-x':2], Out:3]",
        "highlight": "-x,In.Fight",
        "note": 'In=it\'s "a", b=c\n\nIn=more\n.=$x',
    }
    details, svg = ask("details", options), b64decode(ask("file", options, kind="svg")["base64"])
    assert run(*shlex.split(details["command"])[1:]).status == 0
    assert (tmp_path / "tree.svg").read_bytes() == svg
    html = markdown.markdown(details["block"], extensions=["gametree.markdown"])
    assert ">more<" in html and ">$x<" in html and html.count("highlighted") >= 2


@pytest.mark.parametrize("width", [360, 2000])
@pytest.mark.parametrize(
    "options",
    [
        {"position": "[[3,5,1000000],[2,9,4],[1,1,1],[0,7,8]]", "show": "window"},
        {"position": "XOXOX.O.."},
        {"position": TEXTS["payoffs"][1]},
        {"game": "nim", "position": "1,2", "merge": "true"},
    ],
)
def test_revealing_every_box_leaves_none_in_a_picture_of_the_same_size(options, width):
    options = {**options, "ratings": "blank"}
    asked = ask("picture", options, width=width)
    ways = [node["way"] for node in asked["nodes"] if node["hasBox"]]
    shown = ask("picture", options, width=width, revealed=ways)
    assert "badge-blank" in asked["svg"] and "badge-blank" not in shown["svg"]
    assert (asked["width"], asked["height"]) == (shown["width"], shown["height"])


@pytest.mark.parametrize(
    ("options", "kind", "flags"),
    [
        ({"position": "[1,2]", "language": "fr"}, "minimax", ["--language", "fr"]),
        ({"position": "[1,2]"}, "backward-induction", []),
        ({"position": "[1,2]"}, "rate", []),
        ({"game": "nim", "ratings": "grundy"}, "rate", ["--game", "nim", "--ratings", "grundy"]),
    ],
)
def test_a_seeded_quiz_is_the_command_lines(run, tmp_path, options, kind, flags):
    seeded = {"kind": kind, "variants": "2", "seed": " 5"}
    page = b64decode(ask("quiz", options, kind="html", seeded=seeded)["base64"])
    run("worksheet", kind, *flags, "--variants", "2", "--seed", "5", "-o", "quiz.html")
    assert page == (tmp_path / "quiz.html").read_bytes()


@pytest.mark.parametrize(("variants", "words"), [("61", "1 to 60"), ("many", "whole number")])
def test_a_bad_number_of_variants_is_refused_in_the_forms_words(variants, words):
    seeded = {"kind": "minimax", "variants": variants, "seed": ""}
    refusal = ask("quiz", {}, kind="xml", seeded=seeded)["problem"]["words"]
    assert words in refusal and "“Variants”" in refusal
