"""A figure as a lecturer wants it: the question alone, parts hidden, turned, whole, or ordered."""

import re

import pytest

from gametree import GameTreeError, draw, search
from tests.games.test_typed_trees import ESTIMATED, FOURTEEN
from tests.helpers import overlaps, rectangles, size_of, texts_of, with_class
from tests.reading import read_nodes, read_tree

TREE = "[[3,12,8],[2,4,6],[14,5,2]]"
WIDE = {"game": [*range(36)], "shape": "3,3,2,2"}


@pytest.mark.parametrize(
    "given",
    [
        {"game": FOURTEEN},
        {"game": FOURTEEN, "direction": "right"},
        {"game": "[a:chance[1/3:1000,2/3:77], b:4[1,2]]"},
        WIDE,
        {"game": "tictactoe", "position": "..OXXOXO."},
        {"game": "tictactoe", "symmetry": True},
        {"game": "sticks:3", "position": "5", "merge": True},
    ],
)
def test_a_question_has_the_places_of_its_answer_and_gives_nothing_away(given):
    question, answer = (draw(**given, ratings=each) for each in ("blank", "all"))
    assert size_of(question.svg()) == size_of(answer.svg())
    asked, answered = read_nodes(question.svg()), read_nodes(answer.svg())
    parents = sum(bool(edges) for edges in question.diagram.edges_from.values())
    assert sum(node.badge == ("", "dashed") for node in asked) == parents
    for one, other in zip(asked, answered, strict=True):
        assert one.box == pytest.approx(other.box, abs=0.11)
        if one.badge == ("", "dashed"):
            assert (one.data("value"), one.data("rating")) == (None, None)
        else:
            assert (one.shows, one.badge) == (other.shows, other.badge)
    assert not with_class(question.svg(), "best") and "root shows" not in question.alt
    assert "bold" not in question.dot.lower() and question.dot.count("[  ]") == parents
    assert question.render("pdf")[:4] == b"%PDF"


def test_a_question_needs_no_answer_and_may_be_about_alpha_beta():
    assert len(with_class(draw("A[B[D,E],C[F,G]]", ratings="blank").svg(), "badge-blank")) == 3
    svg = draw(FOURTEEN, ratings="blank", alpha_beta=True).svg()
    assert len(with_class(svg, "badge-blank")) == 12 and not overlaps(rectangles(svg))
    assert not with_class(svg, "cut") + with_class(svg, "unseen") + with_class(svg, "snip")
    assert read_tree(svg).footer == "Equal values are cut (cut when α ≥ β)."
    with pytest.raises(GameTreeError, match="one question"):
        draw(TREE, ratings="blank", steps=True)


def test_unknown_leaves_are_drawn_as_typed_and_the_footer_says_why_they_do_not_matter():
    tree = read_tree(draw("[[3,12,8],[2,x,'<inf-y>'],[14,5,1/2]]", alpha_beta=True).svg())
    cut = [node for node in tree.nodes if node.is_("unseen")]
    assert [(node.shows, node.data("value")) for node in cut] == [("x", None), ("<inf-y>", None)]
    assert (tree.nodes[-1].shows, tree.nodes[-1].data("value")) == ("1/2", "0.5")
    assert tree.root.children[2].badge.text == "1/2"
    assert "The value is 3, whatever is at x, <inf-y>." in tree.footer


def test_a_typed_estimate_is_never_in_a_box():
    tree = read_tree(draw(ESTIMATED, ratings="all").svg())
    assert [(n.notes, n.badge.text) for n in tree.root.children] == [
        (["est. 4"], "3"),
        (["est. 7"], "2"),
    ]
    assert "not a backed-up value" in tree.footer
    cut_short = read_tree(draw(ESTIMATED, plies=1).svg())
    assert (cut_short.root.badge, cut_short.root.notes) == (("≈ 7", "slanted"), [])


def test_named_chances():
    tree = read_tree(draw("[chance[heads:25%:1, tails:3/4:2], chance[a:1, b:2]]").svg())
    labels = [leaf.label for node in tree.root.children for leaf in node.children]
    assert labels == ["heads 25%", "tails 3/4", "a 1/2", "b 1/2"]


@pytest.mark.parametrize(
    "given",
    [
        {"game": "A[B=1[D=2[1,2],E=9[9,3]],C=7[F=8[8,5],G=6[4,6]]]"},
        {"game": "tictactoe", "moves": "5 1", "plies": 2, "evaluate": "open-lines"},
    ],
)
def test_the_best_order_is_drawn_as_it_is_searched(given):
    tree, found = (
        read_tree(draw(**given, order="best").svg()),
        search(**given, order="best", trace=True),
    )
    visited = [node.data("position") for node in tree.nodes if not node.is_("unseen")]
    assert len(visited) == found.nodes_visited < search(**given).nodes_visited
    game = found.record.tree.game
    assert visited == [game.format(node.position) for node in found.record.findings]
    assert f"visits {len(visited)} of {len(tree.nodes)} nodes" in tree.footer


def test_each_part_can_be_hidden():
    def drawn(hide, game=TREE, **given):
        return draw(game, ratings="all", hide=hide, **given).svg()

    assert read_tree(drawn("")).plies == [("ply 0", "MAX"), ("ply 1", "MIN"), ("ply 2", "")]
    assert read_tree(drawn("plies")).plies == []
    assert size_of(drawn("plies"))[0] < size_of(drawn(""))[0] - 20
    assert len(with_class(drawn("turns"), "plain")) == 4 and "MAX" not in texts_of(drawn("turns"))
    assert with_class(drawn(""), "best") and not with_class(drawn("best"), "best")
    ending = {"game": "tictactoe", "position": "..OXXOXO."}
    assert "Bold" in drawn("", **ending)
    assert "Bold" not in drawn("footer", **ending) + drawn("best", **ending)
    assert "to move" not in drawn("turns", **ending)
    frames = draw(TREE, steps=True, hide=["best", "plies"])
    assert not re.search("ply 0|edge best", frames[-1].svg())


@pytest.mark.parametrize(
    ("given", "direction", "layout"),
    [
        (WIDE, None, "gathered"),
        (WIDE, "down", "root on top"),
        (WIDE, "right", "left to right"),
        ({"game": FOURTEEN}, "right", "left to right"),
    ],
)
def test_the_direction(given, direction, layout):
    figure = draw(**given, direction=direction, alpha_beta=True)
    assert read_tree(figure.svg()).layout == layout and not overlaps(rectangles(figure.svg()))
    assert ("rankdir=LR" in figure.dot) == (direction == "right")
    frames = draw(TREE, direction=direction, alpha_beta=True, steps=True, hide="plies")
    places = [[node.box for node in read_tree(frame.svg()).nodes] for frame in frames]
    assert all(
        a == pytest.approx(b, abs=0.11)
        for row in places
        for a, b in zip(row, places[0], strict=True)
    )


@pytest.mark.filterwarnings("error")
def test_a_typed_tree_is_drawn_whole():
    tree = {"game": [*range(81)], "shape": "3,3,3,3"}
    assert len(read_nodes(draw(**tree).svg())) == 121
    assert len(read_nodes(draw(**tree, plies="ALL").svg())) == 121
    assert len(read_nodes(draw(**tree, plies=2).svg())) == 13
    with pytest.raises(GameTreeError, match="2,000 nodes"):
        draw("tictactoe", plies="all")
