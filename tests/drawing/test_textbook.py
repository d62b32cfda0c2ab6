"""Names, labels, chance, α and β, frames and merged trees, read back from their figures."""

import io
import math
import xml.etree.ElementTree as ET
from itertools import pairwise
from random import Random

import pygraphviz
import pytest
from PIL import ImageFont
from pypdf import PdfReader

from gametree import GameTreeError, GameTreeWarning, count, draw, load_game
from gametree.drawing.formats.svg import standalone_svg
from gametree.drawing.layouts.gathered import Gathered
from gametree.drawing.layouts.layered import downwards, rightwards
from tests import reference
from tests.generated_games import GeneratedGame
from tests.helpers import CHECKOUT, TICTACTOE, nodes_of, overlaps, random_textbook_tree, size_of
from tests.reading import read_merged, read_nodes, read_shapes, read_tree

NUMBERS, STICKS = load_game("numbers"), load_game("sticks:3")
BOOK = "A[a1:B[3,12,8], a2:C[2,4,6], a3:D[14,5,2]]"
FONTS = {
    bold: ImageFont.truetype(CHECKOUT / f"gametree/drawing/fonts/Inter-{weight}.otf", 100)
    for bold, weight in [(False, "Regular"), (True, "Bold")]
}


def text_box(text):
    """Measured with another library than the product's."""
    (x, y), size = text.box.middle, float(text.attributes["font-size"])
    width = FONTS["strong" in text.classes].getlength(text.text) * size / 100
    left = x - width / 2 * (text.attributes["text-anchor"] == "middle")
    return left, y - 0.75 * size, left + width, y + 0.2 * size


def assert_nothing_overlaps(svg):
    """Every shape of a node and every text, but for a text that is inside its own shape."""
    figure, (width, height) = read_shapes(svg), size_of(svg)
    boxes, inside = [], set()
    for node in read_nodes(svg):
        badges = [e.box for e in node.shape.walk() if any("badge-" in c[:6] for c in e.classes)]
        boxes += [node.box, *badges]
        for text in node.shape.texts():
            left, top, right, bottom = text_box(text)
            if any(b.holds((left, top)) and b.holds((right, bottom)) for b in [node.box, *badges]):
                inside.add(text.box)
    boxes += [text_box(text) for text in figure.texts() if text.box not in inside]
    assert overlaps(boxes) == []
    assert all(a >= 0 and b >= 0 and c <= width and d <= height for a, b, c, d in boxes)


def test_the_two_ply_figure_of_the_book():
    tree = read_tree(draw(NUMBERS, BOOK, ratings="all", show="line").svg())
    parents = [(n.label, n.name, n.shows, n.badge.text) for n in tree.nodes if n.children]
    assert parents == [
        ("", "A", "▲", "3"),
        ("a1", "B", "▼", "3"),
        ("a2", "C", "▼", "2"),
        ("a3", "D", "▼", "2"),
    ]
    assert [n.name or n.shows for n in tree.nodes if n.arrow and n.arrow.bold] == ["B", "3"]
    assert [n.data("value") for n in tree.nodes][:4] == ["3", "3", "3", "12"]


def test_windows_are_shown_as_entered_and_left():
    tree = read_tree(draw(NUMBERS, "[[3,5],[2,9]]", show=["window"]).svg())
    assert [node.notes for node in tree.nodes if node.children] == [
        ["α = −∞ → 3", "β = ∞"],
        ["α = −∞", "β = ∞ → 3"],
        ["α = 3", "β = ∞ → 2"],
    ]
    assert tree.root.children[1].data("value") is None


def test_missing_names_are_filled_in_ply_by_ply():
    tree = read_tree(draw(NUMBERS, "[[[1],2], B[3], [Z=4]]", show="names").svg())
    assert [node.name for node in tree.nodes if node.name] == ["A", "C", "E", "B", "D", "Z"]


def test_chance_is_a_circle_and_a_mixed_row_names_each_chooser():
    tree = read_tree(
        draw(NUMBERS, "[chance[1,2,4], max[0], chance[25%:1,75%:2]]", ratings="all").svg()
    )
    row = tree.root.children
    assert [(n.shows, n.notes, n.badge.text) for n in row] == [
        ("●", ["chance"], "7/3"),
        ("▲", ["MAX"], "0"),
        ("●", ["chance"], "1.75"),
    ]
    assert [leaf.label for n in row for leaf in n.children] == ["1/3"] * 3 + ["", "25%", "75%"]
    assert not any(leaf.arrow.bold for leaf in row[0].children + row[2].children)
    assert float(row[0].data("value")) == 7 / 3


def test_a_game_with_extra_turns_names_the_chooser_at_each_node_of_a_mixed_row():
    game, named = GeneratedGame(0), 0
    tree = read_tree(draw(game, plies=2, show="moves").svg())
    for (depth, node), (_, position) in zip(
        tree.root.walk(), reference.walk(game, "0a", 2), strict=True
    ):
        if game.outcome(position) is None:
            assert (node.notes or [tree.plies[depth][1]]) == [
                f"Player {game.to_move(position)} to move"
            ]
            named += bool(node.notes)
    assert named


def test_a_board_game_shows_names_moves_windows_and_the_line():
    svg = draw(TICTACTOE, ".OXX.O...", plies=2, show="names,moves,window,line").svg()
    tree = read_tree(svg)
    assert all([int(node.label)] == node.tinted for node in tree.nodes[1:])
    assert len({node.name for node in tree.nodes}) == len(tree.nodes)
    assert tree.root.notes[0].startswith("α = −∞ → ")
    assert [depth for depth, n in tree.root.walk() if n.arrow and n.arrow.bold] == [1, 2]
    assert_nothing_overlaps(svg)


def test_the_line_of_a_rated_game_is_a_quickest_win():
    tree = read_tree(draw(TICTACTOE, "XXOOX.O..", show="line,moves").svg())
    assert [node.label for node in tree.nodes[1:] if node.arrow.bold] == ["8"]
    assert {node.badge for node in tree.nodes} == {None}


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.slow
def test_labels_never_overlap_in_any_layout(seed):
    root = NUMBERS.parse(random_textbook_tree(Random(seed), depth=2 + seed % 4))
    figure = draw(NUMBERS, root, plies=9, show="names,moves,window")
    diagram = figure.diagram
    layouts = [downwards(diagram, 46), rightwards(diagram, 32), Gathered(diagram, 52).place(2, 56)]
    nodes = dict(reference.walk(NUMBERS, root))

    def label(parent, move):
        if NUMBERS.chances(parent):
            return NUMBERS.chance_labels(parent)[move - 1]
        return NUMBERS.label_of(parent, move) or str(move)

    labels = {
        NUMBERS.format(position): label(nodes[route[:-1]], route[-1])
        for route, position in nodes.items()
        if route
    }
    for svg in [figure.svg(), *(standalone_svg(placed, "", "") for placed in layouts)]:
        assert_nothing_overlaps(svg)
        read = read_tree(svg, labels_in_line=False).nodes[1:]
        assert {node.data("position"): node.label for node in read} == labels
    assert_nothing_overlaps(draw(NUMBERS, root, plies=9, merge=True, ratings="all").svg())


def test_names_are_text_in_every_format():
    name, label = r"<b>&amp;\N", '#x"$y$'
    figure = draw(NUMBERS, f"[{label!r}:{name!r}=[1], 2]")
    node = read_tree(figure.svg()).nodes[1]
    assert (node.name, node.label) == (name, label)
    printed = PdfReader(io.BytesIO(figure.render("pdf"))).pages[0].extract_text()
    assert name in printed and label in printed
    by_graphviz = pygraphviz.AGraph(string=figure.dot).draw(format="svg", prog="dot").decode()
    assert {name, label} <= {text.text for text in _texts(by_graphviz)}


def _texts(svg):
    return ET.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")


def test_the_frames_of_the_books_search():
    frames = draw(NUMBERS, BOOK, alpha_beta=True, steps=True)
    assert len(frames) == 16
    assert [frame.alt for frame in frames][5:10] == [
        "B is worth 3, its lowest child. That is better for MAX, so α rises to 3 at A.",
        "Go down to C, where MIN chooses. It inherits α = 3 and β = ∞.",
        "Read the leaf 2. That is better for MIN, so β drops to 2 at C.",
        "Cut at C: α = 3 ≥ β = 2. MAX does at least as well elsewhere, so skip 2 moves.",
        "C is worth at most 2. That is no better for MAX, so α stays 3 at A.",
    ]
    at_d = [read_tree(frame.svg()).root.children[2].badge for frame in frames]
    assert [badge and badge.text for badge in at_d[9:15]] == [None, "", "≤ 14", "≤ 5", "≤ 2", "2"]
    cut = [sum(node.is_("unseen") for node in read_nodes(frame.svg())) for frame in frames]
    assert cut == [0] * 8 + [2] * 8


@pytest.mark.parametrize(
    ("game", "position", "options"),
    [
        (NUMBERS, random_textbook_tree(Random(3)), {"alpha_beta": True}),
        (NUMBERS, random_textbook_tree(Random(5), 3), {}),
        (
            NUMBERS,
            "[chance[[1,-inf],[250,7]], [[1,2],[8,9]]]",
            {"alpha_beta": True, "equal": "keep"},
        ),
        (TICTACTOE, "..OXXOXO.", {}),
        (TICTACTOE, "X...O....", {"alpha_beta": True, "symmetry": True}),
        (STICKS, "4", {"merge": True, "ratings": "leaves"}),
    ],
)
def test_frames_have_one_size_and_no_node_moves(game, position, options):
    frames = draw(game, position, steps=True, **options)
    svgs = [frame.svg() for frame in frames]
    assert len(set(map(size_of, svgs))) == 1 and len(set(svgs)) == len(svgs) > 2
    for before, after in pairwise(map(read_nodes, svgs)):
        assert all(math.dist(a.box, b.box) < 0.3 for a, b in zip(before, after, strict=True))
        assert sum(node.is_("flagged") for node in after) == 1
    for frame, svg in zip(frames, svgs, strict=True):
        assert [text.text for text in read_shapes(svg).find("caption")] == [frame.alt]
    assert_nothing_overlaps(svgs[-1])
    whole = options if options.get("alpha_beta") else {**options, "ratings": "all"}
    assert nodes_of(svgs[-1]) == nodes_of(draw(game, position, **whole).svg())


def test_a_rating_goes_from_the_leaves_up_and_names_each_rule():
    frames = draw(TICTACTOE, "..OXXOXO.", steps=True, ratings="leaves")
    rated = [sum(rating is not None for _, rating in nodes_of(frame.svg())) for frame in frames]
    assert rated == [5, 6, 7, 8, 9, 10, 11]
    assert [frame.alt for frame in frames][3:6] == [
        "X chooses here, but all agree: every child is +1.",
        "O chooses here and can win, so takes the win: −1.",
        "O chooses here and cannot win, so settles for a tie: 0.",
    ]


def test_frames_are_pages_or_numbered_files(run, tmp_path):
    command = ["draw", "[[3,5],[2,9]]", "--game", "numbers", "--alpha-beta", "--steps", "--json"]
    assert run(*command, "-o", "a.pdf").json == {"files": ["a.pdf"]}
    pages = PdfReader(tmp_path / "a.pdf").pages
    assert len(pages) == 10 and len({tuple(page.mediabox) for page in pages}) == 1
    assert "Cut at C" in pages[7].extract_text()
    assert run(*command, "-o", "a.svg").json["files"] == [f"a-{n:02}.svg" for n in range(1, 11)]
    with pytest.warns(GameTreeWarning, match="a-03.svg is not one of these 2 frames"):
        draw(NUMBERS, "[1,2]", steps=True).save(tmp_path / "a.svg")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"plies": 3, "steps": True}, "the limit is 500 frames"),
        ({"merge": True, "alpha_beta": True}, "merge=True cannot show it"),
        ({"show": "names,colours"}, "'colours'. Give one of names, moves, window, line"),
        ({"merge": True, "plies": 9}, "2,000 nodes"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(GameTreeError, match=cause):
        draw(TICTACTOE, progress=lambda *_: pytest.fail("the work began"), **options)


def test_many_frames_of_a_huge_tree_are_refused():
    with pytest.raises(GameTreeError, match="250,000 nodes in all frames"):
        draw(NUMBERS, [9] + [[0] * 18] * 100, plies=2, alpha_beta=True, steps=True)


def test_seven_sticks_merged():
    nodes, arrows = read_merged(draw(STICKS, "7", merge=True, ratings="all").svg())
    assert (count(STICKS, "7").nodes, len(nodes), len(arrows)) == (96, 14, 30)
    shown = {node: STICKS.parse(f"{node.shows.count('|')}:{node.notes[0][-1]}") for node in nodes}
    assert len(set(shown.values())) == 14
    assert all(n.badge == reference.BADGES[reference.minimax(STICKS, p)] for n, p in shown.items())
    assert sorted((shown[parent], shown[child], bold) for parent, child, bold in arrows) == sorted(
        (position, child, move in reference.best_moves(STICKS, position))
        for position in shown.values()
        for child, (move,) in reference.branches(STICKS, position)
    )


@pytest.mark.parametrize(("symmetry", "nodes", "edges"), [(False, 334, 585), (True, 54, 81)])
@pytest.mark.slow
def test_three_plies_of_tic_tac_toe_merged(symmetry, nodes, edges):
    figure = draw(TICTACTOE, plies=3, merge=True, symmetry=symmetry, show="moves")
    graph = pygraphviz.AGraph(string=figure.dot)
    assert (len(graph.nodes()), len(graph.edges())) == (nodes, edges)
    assert ("1 ×4" in figure.svg()) == symmetry
    assert_nothing_overlaps(figure.svg())


@pytest.mark.parametrize(
    ("name", "position", "options"),
    [
        ("tictactoe", None, {"plies": 3}),
        ("nim", "2,3,4", {"plies": 9, "ratings": "all", "show": "moves"}),
        ("sticks:3", "80", {"plies": 80, "show": "moves"}),
    ],
)
@pytest.mark.slow
def test_a_large_merged_figure_has_every_arrow_and_needs_no_graphviz(
    monkeypatch, name, position, options
):
    monkeypatch.setattr("gametree.drawing.layouts.merged.run_dot", pytest.fail)
    figure = draw(load_game(name), position, merge=True, **options)
    nodes = figure.diagram.nodes
    _, arrows = read_merged(figure.svg())
    assert sorted(
        (a.data("position"), b.data("position"), bold) for a, b, bold in arrows
    ) == sorted(
        (nodes[edge.parent].position, nodes[edge.child].position, edge.look == "best")
        for edge in figure.diagram.edges
    )
    assert_nothing_overlaps(figure.svg())


def test_merging_a_game_that_loops_names_the_loop():
    class Looping(GeneratedGame):
        def play(self, position, move):
            return "1a" if position == "0a" else "0a"

    with pytest.raises(GameTreeError, match="go round in a loop"):
        draw(Looping(0), merge=True)
