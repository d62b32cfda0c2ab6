import io
import re
import sys
import xml.etree.ElementTree as ET
from random import Random
from types import SimpleNamespace

import pygraphviz
import pytest
from PIL import Image
from pypdf import PdfReader

from gametree import GameTreeError, draw, load_game
from gametree.drawing.formats import FORMATS, Format
from gametree.drawing.shapes import AnyShape, Group, Text
from tests.helpers import (
    SOLUTION,
    TICTACTOE,
    nodes_of,
    overlaps,
    random_number_tree,
    rectangles,
    size_of,
    texts_of,
    with_class,
)
from tests.reading import read_tree
from tests.reference import rows_expected, rows_read
from tests.tools import need

NUMBERS = load_game("numbers")


def assert_legible(svg, nodes):
    width, height = size_of(svg)
    boxes = rectangles(svg)
    assert len(nodes_of(svg)) == nodes
    assert len(with_class(svg, "edge")) == nodes - 1
    assert overlaps(boxes) == []
    assert all(a >= 0 and b >= 0 and c <= width and d <= height for a, b, c, d in boxes)


@pytest.mark.parametrize(
    ("name", "position", "options", "nodes"),
    [
        ("tictactoe", None, {}, 82),
        ("tictactoe", None, {"plies": 1}, 10),
        ("tictactoe", None, {"symmetry": True, "ratings": "all"}, 16),
        ("tictactoe", None, {"plies": 4, "symmetry": True}, 442),
        ("tictactoe", None, {"plies": 4, "symmetry": True, "ratings": "all"}, 442),
        ("tictactoe", None, {"plies": 3, "alpha_beta": True}, 586),
        ("tictactoe", "..OXXOXO.", {"ratings": "leaves"}, 11),
        ("tictactoe", "XXXOO....", {}, 1),
        ("hexapawn", None, {"plies": 9, "ratings": "all"}, 252),
        ("mnk:15,15,5", None, {"plies": 1}, 226),
        ("sticks:2", "10", {"plies": 10}, 232),
        ("numbers", str(list(range(1_999))), {}, 2_000),
    ],
)
@pytest.mark.slow
def test_wide_trees_are_legible(name, position, options, nodes):
    svg = draw(load_game(name), position, **options).svg()
    assert_legible(svg, nodes)
    assert max(size_of(svg)) <= 3 * min(size_of(svg))


@pytest.mark.parametrize("seed", range(40))
def test_uneven_trees_never_overlap(seed):
    tree = random_number_tree(Random(seed), depth=3 + seed % 5)
    nodes = tree.count("[") + len(re.findall(r"[^\[\],]+", tree))
    assert_legible(draw(NUMBERS, tree, plies=9, alpha_beta=True).svg(), nodes)


def test_a_deep_tree_needs_no_recursion():
    assert len(nodes_of(draw(load_game("sticks:1"), "1999", plies=5_000).svg())) == 2_000


@pytest.mark.parametrize(("ratings", "rated"), [("all", 11), ("leaves", 5), ("none", 0)])
def test_only_shown_ratings_are_in_the_file(ratings, rated):
    nodes = nodes_of(draw(TICTACTOE, "..OXXOXO.", ratings=ratings).svg())
    shown = [(board, int(rating)) for board, rating in nodes if rating is not None]
    assert len(shown) == rated
    assert all(SOLUTION.rating(board) == rating for board, rating in shown)


def test_a_search_shows_bounds_cuts_and_its_convention():
    cutting = draw(NUMBERS, "[[4],[4,1]]", alpha_beta=True)
    keeping = draw(NUMBERS, "[[4],[4,1]]", alpha_beta=True, equal="keep")
    assert "≤ 4" in texts_of(cutting.svg())
    assert dict(nodes_of(cutting.svg()))["[4,1]@2:2"] is None
    assert [len(with_class(each.svg(), "unseen")) for each in (cutting, keeping)] == [1, 0]
    assert "Equal values are cut" in " ".join(texts_of(cutting.svg()))
    assert "Equal values are cut" in cutting.dot
    assert "Equal values are kept" in " ".join(texts_of(keeping.svg()))


def test_a_number_tree_cut_short_shows_true_values():
    nodes = nodes_of(draw(NUMBERS, "[[1,[7,9]],[[8,2],5]]", plies=1, ratings="all").svg())
    assert [value for _, value in nodes] == ["5", "1", "5"]


def test_every_format(tmp_path):
    figure = draw(TICTACTOE, symmetry=True, ratings="all")
    for kind in ("svg", "png", "pdf", "dot"):
        figure.save(tmp_path / f"tree.{kind}")
    assert (tmp_path / "tree.svg").read_text("utf-8").strip() == figure._repr_svg_()
    assert "var(" not in figure.svg() and " id=" not in figure.svg()
    graph = pygraphviz.AGraph(str(tmp_path / "tree.dot"))
    assert (len(graph.nodes()), len(graph.edges())) == (16, 15)
    assert "ply 2" in PdfReader(tmp_path / "tree.pdf").pages[0].extract_text()
    picture = Image.open(io.BytesIO(figure.render("png"))).convert("RGB")
    colours = {colour: pixels for pixels, colour in picture.getcolors(2**24)}
    assert max(colours, key=colours.get) == (255, 255, 255)
    assert colours[(0x00, 0x5A, 0x9C)] > 1_000


def test_a_format_is_one_writer_of_shapes_and_one_entry(monkeypatch, tmp_path):
    def texts(shapes):
        for shape in shapes:
            assert isinstance(shape, AnyShape)
            if isinstance(shape, Group):
                yield from texts(shape.shapes)
            elif isinstance(shape, Text):
                yield shape.text

    writer = SimpleNamespace(write=lambda figure: "|".join(texts(figure.placed.shapes())).encode())
    monkeypatch.setitem(sys.modules, "gametree.drawing.formats.txt", writer)
    monkeypatch.setitem(FORMATS, "txt", Format(".txt", "write"))
    frames = draw(NUMBERS, "[a:[3,5],b:[2,9]]", alpha_beta=True, steps=True)
    last = frames.save(tmp_path / "tree.txt")[-1]
    assert last.read_text("utf-8").split("|") == texts_of(frames[-1].svg())


def test_a_missing_graphviz_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(GameTreeError, match=r"Graphviz is missing.*apt-get install graphviz"):
        draw(TICTACTOE, plies=1)


def test_a_system_dot_stands_in_for_pygraphviz(monkeypatch):
    need("dot")
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    svg = draw(TICTACTOE, symmetry=True, ratings="all").svg()
    # Versions of Graphviz place nodes differently, so the bytes cannot be compared.
    tree = read_tree(svg)
    assert tree.layout == "root on top"
    assert rows_read(tree) == rows_expected(TICTACTOE, TICTACTOE.start(), 2, True, "all")
    assert_legible(svg, 16)


def test_a_file_needs_no_stylesheet():
    svg = draw(TICTACTOE, "..OXXOXO.", alpha_beta=True).svg()
    assert "<style" not in svg
    for element in ET.fromstring(svg).iter():
        if element.tag.endswith(("rect", "circle", "text")):
            assert element.get("fill"), element.get("class")
    assert {each.get("stroke") for each in with_class(svg, "mark-x")} == {"#005a9c"}
    dashed = [each for each in with_class(svg, "card") if each.get("stroke-dasharray")]
    assert len(dashed) == len(with_class(svg, "unseen")) > 0


def test_every_format_shows_the_same_cuts():
    figure = draw(NUMBERS, "[5,[[1,2],[8,7]]]", alpha_beta=True)
    graph = pygraphviz.AGraph(string=figure.dot)
    dashed = [node.attr["tooltip"] for node in graph.nodes() if "dashed" in node.attr["style"]]
    assert dashed == ["[8,7]@2.2", "8@2.2.1:2", "7@2.2.2:2"]
    assert dashed == [each.get("data-position") for each in with_class(figure.svg(), "unseen")]
    assert [edge.attr["label"] for edge in graph.edges()].count("cut") == 1
    assert "The root shows 5. The search cuts 3 nodes." in figure.alt
