"""Every layout makes room for marks: read back from the SVG, none crosses a word or a stranger."""

import cmath
import math
import re
from itertools import combinations, pairwise
from random import Random

import pytest

import gametree
from gametree.drawing.formats.svg import inline_svg
from gametree.drawing.layouts.gathered import Gathered
from gametree.drawing.layouts.marks import with_pen_lines
from gametree.drawing.layouts.typeface import text_width
from tests.helpers import overlaps, random_textbook_tree, size_of
from tests.payoff_games import random_game
from tests.reading import Box, read_shapes

NOTES = ["μ", "12/21", "a longer note, which has to go on to more than one line of text"]


def word_boxes(drawing):
    for text in drawing.texts():
        size, ((x, baseline),) = float(text.attributes["font-size"]), text.strokes[0]
        width = text_width(text.text, size, "strong" in text.classes)
        left = x if text.attributes["text-anchor"] == "start" else x - width / 2
        yield Box(left, baseline - 0.73 * size, left + width, baseline + 0.1 * size)


def loop_points(loop):
    """The outline, whose points are the start, the control and the end of each curve in turn."""
    points = [complex(*point) for point in loop.strokes[0]]
    curves = zip(points[::3], points[1::3], points[2::3], strict=True)
    steps = [n / 6 for n in range(7)]
    return [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for a, b, c in curves for t in steps]


def arc_points(arc):
    radius, is_large = re.search(r"A(\S+) \S+ 0 (\d)", arc.attributes["d"]).groups()
    start, end = (complex(*point) for point in arc.strokes[0][-2:])
    half = math.asin(min(abs(end - start) / 2 / float(radius), 1))
    half = math.pi - half if is_large == "1" else half
    centre = (start + end) / 2 + 1j * (end - start) / 2 / math.tan(half)
    return [centre + (start - centre) * cmath.rect(1, half * n / 10) for n in range(21)]


def finely(points):
    steps = ((a, b, int(abs(b - a)) + 1) for a, b in pairwise(points))
    return [a + (b - a) * n / count for a, b, count in steps for n in range(count)]


def is_inside(point, outline):
    sides = pairwise([*outline, outline[0]])
    return abs(sum(cmath.phase((b - point) / (a - point)) for a, b in sides)) > math.pi


def check(svg, diagram):
    drawing, (width, height) = read_shapes(svg), size_of(svg)
    words = [*word_boxes(drawing)]
    assert not overlaps(words)
    loops = [loop_points(each) for each in drawing.find("circled")]
    lines = [[*loop, loop[0]] for loop in loops] + [*map(arc_points, drawing.find("arc"))]
    marks = [node.marks for node in diagram.nodes.values()]
    assert len(lines) == sum(each.loop + each.arc for each in marks)
    cards = [each.box for each in drawing.find("card", "solid-x", "hollow-o", "dot", "badge-tie")]
    for line in map(finely, lines):
        xs, ys = [p.real for p in line], [p.imag for p in line]
        assert min(xs) >= 0 and min(ys) >= 0 and max(xs) <= width and max(ys) <= height
        for box in words + cards:
            if (
                box.right > min(xs)
                and box.left < max(xs)
                and box.bottom > min(ys)
                and box.top < max(ys)
            ):
                assert not any(map(box.holds, zip(xs, ys, strict=True))), box
    middles = [
        (
            node.attributes["data-position"],
            complex(*next(s for s in node.walk() if s.strokes).box.middle),
        )
        for node in drawing.find("node")
    ]
    held = [sorted(name for name, at in middles if is_inside(at, loop)) for loop in loops]
    wanted = [
        sorted(diagram.nodes[each].position for each in key.walk() if each in diagram.nodes)
        for key, node in diagram.nodes.items()
        if node.marks.loop
    ]
    assert sorted(held) == sorted(wanted)
    for one, other in combinations(loops, 2):
        assert len({is_inside(point, other) for point in one[::3]}) == 1, "loops cross"


def marked(random, *subject, arcs=True, **options):
    plain = gametree.draw(*subject, **options)
    keys = [*plain.diagram.nodes]

    def some(keys, most):
        return [
            *map(plain.ways.naming, random.sample(keys, min(random.randint(1, most), len(keys))))
        ]

    return gametree.draw(
        *subject,
        highlight=some(keys, 3),
        circle=some(keys, 4),
        arc=some([key for key in keys if key.children], 2) if arcs else [],
        note={way: random.choice(NOTES) for way in some(keys, 3)},
        **options,
    )


@pytest.mark.parametrize("direction", [None, "right"])
@pytest.mark.parametrize("seed", range(30))
def test_number_trees(seed, direction):
    random = Random(seed)
    show = random.choice(["", "order,intervals,cuts", "leaves"])
    figure = marked(random, random_textbook_tree(random, 3), direction=direction, show=show)
    check(figure.svg(), figure.diagram)


@pytest.mark.parametrize("direction", [None, "right"])
@pytest.mark.parametrize("seed", range(30))
def test_trees_with_payoffs(seed, direction):
    random = Random(seed)
    tree, players = random_game(random, hidden=0.5 * (seed % 2), chance=0.2, most_moves=5)
    ratings = "none" if seed % 2 else "all"
    figure = marked(random, tree, players=players, direction=direction, ratings=ratings)
    check(figure.svg(), figure.diagram)


@pytest.mark.parametrize("seed", range(12))
def test_gathered_boards_in_a_file_and_on_a_phone(seed):
    random = Random(seed)
    position, plies = random.choice([("X...O....", 2), ("XO..X..O.", 3), ("X........", 1)])
    figure = marked(random, "tictactoe", position, plies=plies, arcs=False)
    check(figure.svg(), figure.diagram)
    tight = with_pen_lines(Gathered(figure.diagram, 32, 3).place(1, 14), figure.diagram)
    check(inline_svg(tight, ""), figure.diagram)


@pytest.mark.parametrize(
    "options", [{"steps": True}, {"steps": True, "show": "intervals,order"}, {"deepen": True}]
)
def test_marks_stay_in_place_from_step_to_step(options):
    tree = "A=1[B=2[3,12,8], C=3[2,4,6], D=4[14,5,2]]"
    marks = {"circle": "C", "arc": ".", "highlight": "D", "note": {"B": "first"}}
    frames = gametree.draw(tree, plies=2, **marks, **options)
    drawings = [read_shapes(each.svg()) for each in frames]
    assert len({str([s.strokes for s in each.find("circled", "arc")]) for each in drawings}) == 1
    assert all(len(each.find("highlighted")) == 1 for each in drawings)
    check(frames[-1].svg(), frames[-1].diagram)


@pytest.mark.parametrize("direction", [None, "right"])
@pytest.mark.parametrize("ratings", ["none", "grundy"])
@pytest.mark.parametrize("arc", [".", "2-1", "1-1"])
def test_an_arc_in_a_merged_figure_keeps_clear_of_its_nodes(arc, ratings, direction):
    figure = gametree.draw("nim", "2,3", merge=True, ratings=ratings, arc=arc, direction=direction)
    check(figure.svg(), figure.diagram)


def test_a_note_leaves_the_arrows_of_a_merged_figure_at_their_nodes():
    note = {"2-1": "the nim-sum is 0 here"}
    placed = gametree.draw("nim", "2,3", merge=True, ratings="grundy", note=note).placed.items[0]
    boxes = {item.key: item.bounds() for item, _ in placed.placed.faces()}
    arrows = [item for item in placed.placed.items if hasattr(item, "edge")]
    assert len(arrows) > 20
    for arrow in arrows:
        for key, at in [(arrow.edge.parent, 0), (arrow.edge.child, -1)]:
            (x, y), (left, top, right, bottom) = arrow.trail()[at], boxes[key]
            assert max(left - x, x - right, top - y, y - bottom) < 6
