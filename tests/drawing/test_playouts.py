"""Monte Carlo's figures, read back and held to the search."""

from math import log, sqrt

import pytest

import gametree
from gametree.drawing.formats import FORMATS
from tests.helpers import overlaps, rectangles, size_of, texts_of, with_class
from tests.reading import read_nodes, read_tree

ENDING = "..OXOXX.."


def tally(node):
    wins, visits = node.badge.text.split("/")
    return float(wins.replace("½", ".5")), int(visits)


def assert_shows_the_search(svg, board, playouts):
    """For a figure that has every first move, and every child of a node or none."""
    tree, found = read_tree(svg), gametree.search("tictactoe", board, playouts=playouts)
    first_moves = [(*node.tinted, *tally(node)[::-1]) for node in tree.root.children]
    assert first_moves == [each for each in found.moves if each.visits]
    assert [node.tinted for node in tree.nodes[1:] if node.arrow.bold] == [[found.best_move]]
    assert tally(tree.root)[1] == playouts
    for node in tree.nodes[1:]:
        if node.children:  # its first playout began at the node itself
            assert tally(node)[1] == 1 + sum(tally(child)[1] for child in node.children)
        x_moved = node.shows.count("X") > node.shows.count("O")
        assert node.badge.shape == ("rectangle" if x_moved else "pill")
    by_visits = [node.thickness for node in sorted(tree.nodes[1:], key=lambda n: tally(n)[1])]
    assert by_visits == sorted(by_visits) and by_visits[-1] > by_visits[0] + 2


@pytest.mark.parametrize("direction", [None, "right"])
def test_a_figure_shows_wins_over_visits_and_is_thicker_where_it_looked_more(direction):
    svg = gametree.draw("tictactoe", ENDING, playouts=24, direction=direction).svg()
    assert_shows_the_search(svg, ENDING, 24)
    assert "Only" not in " ".join(texts_of(svg))


def test_a_large_run_draws_its_most_visited_part_and_says_so():
    figure = gametree.draw("connect4", playouts=2000)
    svg, grandchildren = figure.svg(), [node.children for node in figure.tree.root.children]
    whole = gametree.draw("connect4", playouts=2000, plies=3).diagram.nodes.values()
    visits = sorted((int(node.badge.text.split("/")[1]) for node in whole), reverse=True)
    drawn = [int(node.get("data-value").split("/")[1]) for node in with_class(svg, "node")]
    assert sorted(drawn, reverse=True) == visits[:25]
    assert "most visited part is drawn: 25 of 2,001 nodes" in " ".join(texts_of(svg))
    notes = [int(each.split()[0]) for each in texts_of(svg) if "more child" in each]
    assert sum(notes) + 24 - 7 == 7 * sum(len(each) > 0 for each in grandchildren)
    boxes = rectangles(svg)
    assert len({top for _, top, _, _ in boxes}) == 2 * 3  # a row of boards and of labels a ply
    assert overlaps(boxes) == []


def test_a_round_is_four_frames_and_its_scores_decide_the_selection():
    frames = gametree.draw("tictactoe", ENDING, playouts=12, steps=True)
    assert [each.alt.split(":")[0] for each in frames] == [
        f"Round {number}, {step}"
        for number in range(1, 13)
        for step in ("select", "add", "play out", "back up")
    ]
    assert len({size_of(each.svg()) for each in frames}) == 1
    for frame in frames.figures[16::4]:
        node = read_tree(frame.svg()).root
        while not node.is_("flagged"):
            tallies = [*map(tally, node.children)]
            scores = [w / n + sqrt(2 * log(tally(node)[1]) / n) for w, n in tallies]
            assert [c.notes for c in node.children] == [[f"score {s:.3f}"] for s in scores]
            (node,) = (child for child in node.children if child.arrow.bold)
            assert node.notes == [f"score {max(scores):.3f}"]
        assert frame.alt.endswith(f"= {max(scores):.3f}.")


def test_the_last_frame_has_the_tallies_of_the_whole_figure():
    def tallies(figure):
        nodes = read_nodes(figure.svg())
        return sorted((n.shows, n.badge.text) for n in nodes if "/" in n.badge.text)

    options = {"playouts": 20, "seed": 5, "explore": 0.7, "moves": "5 1 9"}
    last = gametree.draw("tictactoe", steps=True, **options)[-1]
    assert tallies(last) == tallies(gametree.draw("tictactoe", **options))


@pytest.mark.parametrize("kind", sorted({*FORMATS} - {"efg"}))
@pytest.mark.slow
def test_every_format_takes_the_frames(tmp_path, kind):
    frames = gametree.draw("nim", "1,2", playouts=2, steps=True, language="de")
    written = frames.save(tmp_path / f"rounds.{kind}")
    assert len(written) == (1 if FORMATS[kind].has_pages else 8)
    assert frames[0].alt.startswith("Runde 1, Auswahl")
