"""Figures, read back from their shapes and compared with plain recursion."""

import io
import re
from functools import cache
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader

from gametree import draw, load_game
from tests import reference
from tests.helpers import random_number_tree, size_of
from tests.reading import Arrow, Badge, path_strokes, read_dot, read_tree

game_named = cache(load_game)  # the reference remembers values for each game object
ENDING = "..OXXOXO."
TOP, GATHERED = "root on top", "gathered"
TREES = [
    ("tictactoe", ENDING, 3, TOP),
    ("tictactoe", "XXOOX.O..", 1, TOP),
    ("tictactoe", "X...O....", 3, GATHERED),
    ("misere", "XO.XO....", 2, TOP),
    ("mnk:4,2,3", "X..O....", 3, GATHERED),
    ("hexapawn", "OOO...XXX", 2, TOP),
    ("hexapawn", "OOO...XXX", 5, GATHERED),
    ("nim", "1,2", 3, TOP),
    ("nim-misere", "2,3,2:2", 3, GATHERED),
    ("sticks:3", "7", 2, TOP),
    ("sticks:2", "9:2", 9, GATHERED),
    ("numbers", "[[3,12,8],[2,4,6],[14,5,2]]", 2, TOP),
    ("numbers", "[[1,[7,-9]],[[8,2],5],0.5]:2", 2, TOP),
    ("numbers", str([[n * 7 % 11, n % 5, n * 3 % 13] for n in range(14)]), 2, GATHERED),
]
VIEWS = [
    {},
    {"ratings": "all"},
    {"ratings": "leaves"},
    {"ratings": "all", "symmetry": True},
    {"equal": "cut"},
    {"equal": "keep", "symmetry": True},
]


def read(name, position=None, **options):
    return read_tree(draw(game_named(name), position, **options).svg())


def figure_and_rows(name, text, plies, view):
    game = game_named(name)
    figure = draw(game, text, plies=plies, alpha_beta="equal" in view, **view)
    return figure, reference.rows_expected(game, game.parse(text), plies, **view)


def test_the_reader_follows_every_spelling_of_a_path():
    absolute = "M1 2L3 4H5V6C6 7 8 9 10 11Q12 13 14 15A2 2 0 1 1 16 15ZM0 0 -1 -1"
    relative = "m1,2 2,2h2v2c1 1 3 3 5 5q2 2 4 4a2 2 0 1 1 2 0zm-1-2l-1-1"
    first = [(1, 2), (3, 4), (5, 4), (5, 6), (6, 7), (8, 9), (10, 11), (12, 13), (14, 15), (16, 15)]
    assert path_strokes(absolute) == path_strokes(relative) == [first, [(0, 0), (-1, -1)]]


def test_a_small_ending_is_drawn_as_one_would_on_paper():
    tree = read("tictactoe", "XOXOOX.X.", ratings="all")
    assert [(node.shows, node.badge, node.arrow) for node in tree.nodes] == [
        ("XOX/OOX/.X.", Badge("0", "hexagon"), None),
        ("XOX/OOX/OX.", Badge("+1", "rectangle"), Arrow()),
        ("XOX/OOX/OXX", Badge("+1", "rectangle"), Arrow(bold=True)),
        ("XOX/OOX/.XO", Badge("0", "hexagon"), Arrow(bold=True)),
        ("XOX/OOX/XXO", Badge("0", "hexagon"), Arrow(bold=True)),
    ]


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: "-".join(map(str, view.values())))
@pytest.mark.parametrize(("name", "text", "plies", "layout"), TREES, ids=lambda v: str(v)[:12])
@pytest.mark.slow
def test_a_figure_shows_the_true_tree(name, text, plies, layout, view):
    figure, expected = figure_and_rows(name, text, plies, view)
    tree = read_tree(figure.svg())
    assert reference.rows_read(tree) == expected
    assert view or tree.layout == layout


@pytest.mark.parametrize("view", [{"ratings": "all"}, {"equal": "cut"}, {"equal": "keep"}], ids=str)
def test_uneven_number_trees_show_true_values_and_cuts(view):
    for seed in range(20):
        text = random_number_tree(Random(seed), depth=3 + seed % 4) + [":1", ":2"][seed % 2]
        figure, expected = figure_and_rows("numbers", text, 9, view)
        assert reference.rows_read(read_tree(figure.svg())) == expected, text


@pytest.mark.parametrize(
    ("name", "text", "first", "turns"),
    [
        ("tictactoe", ENDING, 6, ["X to move", "O to move", "X to move", "game over"]),
        ("tictactoe", "X........", 1, ["O to move", "X to move", "O to move"]),
        ("nim", "1,1:2", 0, ["Player 2 to move", "Player 1 to move", "game over"]),
        ("numbers", "[[1,2],[3,4]]", 0, ["MAX", "MIN", ""]),
        ("numbers", "[[1,2],[3,4]]:2", 0, ["MIN", "MAX", ""]),
    ],
)
def test_each_ply_is_numbered_and_says_whose_turn_it_is(name, text, first, turns):
    assert read(name, text).plies == [(f"ply {n}", turn) for n, turn in enumerate(turns, first)]


def test_the_newest_mark_is_tinted_and_a_line_is_struck_through():
    tree = read("tictactoe", ENDING)
    assert tree.root.tinted == []
    assert [child.tinted for child in tree.root.children] == [[1], [2], [9]]
    assert {node.shows: node.struck for node in tree.nodes if node.struck} == {
        "X.O/XXO/XO.": [1, 4, 7],
        ".XO/XXO/XOO": [3, 6, 9],
        "XOO/XXO/XOX": [1, 4, 7],
    }


def test_the_sticks_just_taken_are_dotted():
    assert [node.taken for node in read("nim", "2,3", plies=1).nodes] == [0, 1, 2, 1, 2, 3]


def test_a_pruned_branch_says_how_many_moves_it_stands_for():
    tree = read("tictactoe", symmetry=True)
    assert [child.notes for child in tree.root.children] == [["×4"], ["×4"], ["×1"]]
    corner = tree.root.children[0]
    assert [child.notes for child in corner.children] == [["×2"], ["×2"], ["×1"], ["×2"], ["×1"]]


def test_only_the_nodes_that_a_search_never_visits_are_dimmed():
    nodes = read("numbers", "[[3,5],[2,[9,8],7]]", alpha_beta=True).nodes
    assert [node.shows for node in nodes if node.is_("unseen")] == ["▲", "9", "8", "7"]


@pytest.mark.parametrize("view", [{"ratings": "all"}, {"equal": "cut"}], ids=str)
@pytest.mark.parametrize(("name", "text", "plies"), [("tictactoe", ENDING, 3), TREES[-3][:3]])
def test_dot_shows_the_true_tree(name, text, plies, view):
    figure, expected = figure_and_rows(name, text, plies, view)
    assert read_dot(figure.render("dot").decode()) == reference.as_in_dot(expected)


def test_the_command_line_draws_what_its_options_ask_for(run, tmp_path):
    options = ["--plies", 2, "--symmetry", "--alpha-beta", "--equal", "keep"]
    assert run("draw", "X...O....", *options, "-o", "tree.svg").status == 0
    tree = read_tree((tmp_path / "tree.svg").read_text(encoding="utf-8"))
    expected = reference.rows_expected(game_named("tictactoe"), "X...O....", 2, True, equal="keep")
    assert reference.rows_read(tree) == expected


def painted(figure):
    """The figure's tree, and a function from a point of it to the colour in its PNG."""
    image = Image.open(io.BytesIO(figure.render("png"))).convert("RGB")
    scale = image.width / size_of(figure.svg())[0]
    return read_tree(figure.svg()), lambda x, y: image.getpixel((int(x * scale), int(y * scale)))


def test_bold_arrows_are_painted_heavy_and_dashed_ones_with_gaps():
    def ink(**view):
        """At each step along the last arrow, which is straight."""
        tree, colour = painted(draw(game_named("numbers"), "[[5],[1,[9]]]", **view))
        x, y = tree.nodes[-1].box.middle[0], tree.nodes[-1].box.top
        return [
            sum(255 - colour(x + across / 2, y - up)[0] for across in range(-6, 7))
            for up in range(8, 22)
        ]

    plain, bold, dashed = ink(), ink(ratings="all"), ink(alpha_beta=True)
    assert min(bold) > 2 * max(plain) and min(plain) > 0
    assert min(dashed) == 0 < max(dashed)


def test_each_rating_is_painted_in_its_colour_and_boards_are_white():
    tree, colour = painted(draw(game_named("tictactoe"), ENDING, ratings="all"))
    fills = {"+1": (0x00, 0x5A, 0x9C), "0": (255, 255, 255), "−1": (0xFF, 0xD2, 0x7F)}
    for node in tree.nodes:
        (badge,) = node.shape.find("badge-x", "badge-tie", "badge-o")
        assert colour(badge.box.left + 4, badge.box.middle[1]) == fills[node.badge.text]
        assert colour(node.box.left + 2, node.box.middle[1]) == (255, 255, 255)


def key_text(run, folder, *arguments):
    assert run("worksheet", *arguments, "-o", "sheet.pdf").status == 0
    return " ".join(PdfReader(folder / "sheet-key.pdf").pages[0].extract_text().split())


def test_the_symmetry_key_gives_the_same_moves_the_same_letter(run, tmp_path):
    key = key_text(run, tmp_path, "symmetry", "X........")
    letters = {int(move): letter for letter, move in re.findall(r"([A-Z]) ?move (\d)", key)}
    assert letters == {2: "A", 3: "B", 4: "A", 5: "C", 6: "D", 7: "B", 8: "D", 9: "E"}


@pytest.mark.parametrize(("equal", "cut", "bounds"), [("cut", "4", ["≤ 4"]), ("keep", "none", [])])
def test_the_alpha_beta_key_follows_its_convention(run, tmp_path, equal, cut, bounds):
    key = key_text(run, tmp_path, "alpha-beta", "[[4,7],[4,1]]", "--equal", equal)
    assert f"counting from the first: {cut}." in key
    assert re.findall(r"[≤≥] \d", key) == bounds
