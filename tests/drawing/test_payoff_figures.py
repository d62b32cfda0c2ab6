"""Figures of trees with payoffs, read back from their shapes."""

import math
from itertools import combinations, pairwise
from random import Random

import pytest

from gametree import GameTreeError, draw, load_game
from gametree.drawing.formats.svg import standalone_svg
from gametree.drawing.layouts.fitting import PHONE, fit_width
from gametree.drawing.layouts.typeface import text_width
from tests.helpers import texts_of
from tests.payoff_games import BOOM, CARDS, DILEMMA, ENTRY, TEXTBOOK, THREE, random_game
from tests.reading import Box, read_shapes

PAYOFFS = load_game("payoffs")
TEN_MOVES = (
    "".join(f"{'AB'[n % 2]}[take:({n},{n + 1}), pass:" for n in range(10)) + "(9,9)" + "]" * 10
)


def room_of(text):
    size, (x, y) = float(text.attributes["font-size"]), text.box.middle
    half = text_width(text.text, size, "strong" in text.classes) / 2
    x += half * (text.attributes["text-anchor"] == "start")
    return Box(x - half, y - 0.73 * size, x + half, y + 0.1 * size)


def crosses(line, box):
    steps = int(math.dist(*line)) + 1
    (x1, y1), (x2, y2) = line
    if max(x1, x2) < box.left or min(x1, x2) > box.right:
        return False
    return any(
        box.holds((x1 + (x2 - x1) * n / steps, y1 + (y2 - y1) * n / steps)) for n in range(steps)
    )


def lines_of(shape):
    return [line for stroke in shape.strokes for line in pairwise(stroke)]


def place_of(node):
    dots = node.find("dot")
    return dots[0].box.middle if dots else None


def assert_true_and_legible(svg, tree):
    """Rebuilds the tree from where the lines lead, and checks that nothing hides anything."""
    figure = read_shapes(svg)
    nodes, edges, tags = figure.find("node"), figure.find("edge"), figure.find("tag")
    rooms = [room_of(text) for each in nodes + tags for text in each.texts()]
    page = Box(0, 0, *(float(figure.attributes[side]) for side in ("width", "height")))
    assert all(page.holds(room[:2]) and page.holds(room[2:]) for room in rooms)
    for a, b in combinations(rooms, 2):
        assert not (a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom)
    parts = next(each.parts for each in figure.walk() if edges[0] in each.parts)
    tag_after = {a: b for a, b in pairwise(parts) if b in tags}
    for shape in edges + figure.find("information"):
        tag = tag_after.get(shape)
        under = [room_of(text) for text in tag.texts()] if tag and tag.find("backdrop") else []
        crossed = [
            r for r in rooms for line in lines_of(shape) if r not in under and crosses(line, r)
        ]
        assert crossed == []

    def nearest(point):
        def distance(node):
            return math.dist(point, place_of(node) or room_of(node.texts()[0]).middle)

        leaves = [n for n in nodes if not place_of(n)]
        at_dot = [n for n in nodes if place_of(n) and distance(n) < 1]
        return at_dot[0] if at_dot else min(leaves, key=lambda n: _gap(point, n))

    sets = {}

    def check(shape, node):
        words = " ".join(t.text for t in shape.texts() if "strong" in t.classes)
        if not node.children:
            assert words == " ".join(map(str, node.payoffs)).replace("-", "−")
            return
        assert words.startswith(tree.players[node.kind - 1] if node.kind else "chance")
        sets.setdefault((node.kind, node.information_set or shape), []).append(place_of(shape))
        out = [e for e in edges if math.dist(e.strokes[0][0], place_of(shape)) < 1]
        by_label = {" ".join(t.text for t in tag_after[e].texts()): e for e in out}
        assert len(out) == len(node.children)
        for index, child in enumerate(node.children):
            label = " ".join([node.labels[index], *node.odds[index : index + 1]])
            check(nearest(by_label[label].strokes[0][-1]), child)

    check(nodes[0], tree.node)
    dots = [*filter(None, map(place_of, nodes))]
    joined = [
        sorted(
            (x, y)
            for x, y in dots
            if any(crosses(line, Box(x - 2, y - 2, x + 2, y + 2)) for line in lines_of(dashes))
        )
        for dashes in figure.find("information")
    ]
    assert sorted(joined) == sorted(sorted(each) for each in sets.values() if len(each) > 1)


def _gap(point, leaf):
    lefts, tops, rights, bottoms = zip(*map(room_of, leaf.texts()), strict=True)
    x, y = point
    return math.hypot(
        max(min(lefts) - x, x - max(rights), 0), max(min(tops) - y, y - max(bottoms), 0)
    )


@pytest.mark.parametrize("text", [*TEXTBOOK, TEN_MOVES])
@pytest.mark.filterwarnings("ignore:.*gets the same")
def test_textbook_games_on_a_slide_and_on_a_phone(text):
    for ratings in ["none", "blank", *["all"] * ("#" not in text)]:
        figure = draw(PAYOFFS, text, ratings=ratings)
        narrow = fit_width(figure.diagram, PHONE, 32)
        assert narrow.width <= PHONE and figure.placed.width < 960 and figure.placed.height < 540
        for svg in (figure.svg(), standalone_svg(narrow, "", "")):
            assert_true_and_legible(svg, PAYOFFS.parse(text))


@pytest.mark.parametrize("direction", ["down", "right"])
@pytest.mark.slow
def test_generated_games_with_any_information_sets(direction):
    for seed in range(120):
        random = Random(seed)
        players, depth = random.choice([2, 2, 3, 6]), random.randint(1, 4)
        text, names = random_game(random, players, depth, 0.7, 0.2, 5, recall=seed % 2)
        ratings = random.choice(["none", "blank"])
        svg = draw(text, players=names, direction=direction, ratings=ratings).svg()
        assert_true_and_legible(svg, PAYOFFS.parse(text, tuple(names)))


def test_values_and_choices():
    figure = read_shapes(draw(PAYOFFS, BOOM, ratings="all").svg())
    parents = [node for node in figure.find("node") if node.find("dot")]
    assert [node.texts()[-1].text for node in parents] == ["5/3, 2/3", "5/3, 2/3", "3, 2", "1, 0"]
    parts = next(each.parts for each in figure.walk() if parents[0] in each.parts)
    chosen = [tag.texts()[0].text for edge, tag in pairwise(parts) if "best" in edge.classes]
    assert sorted(chosen) == ["build", "enter", "leave"]


def test_a_question_has_the_places_of_its_answer_and_none_of_it():
    question, answer = (draw(PAYOFFS, THREE, ratings=each).svg() for each in ("blank", "all"))
    places = [[place_of(n) for n in read_shapes(svg).find("node")] for svg in (question, answer)]
    assert places[0] == places[1] and "5, 2, 5" in answer
    assert "5, 2, 5" not in question and "best" not in question
    assert question.count("data-value") == 8


def test_frames():
    frames = draw(PAYOFFS, ENTRY, steps=True)
    assert [frame.alt for frame in frames][1:] == [
        "Incumbent gets 1 by Acquiesce and 0 by Fight, so chooses Acquiesce.",
        "Entrant gets 2 by In and 1 by Out, so chooses In.",
    ]
    assert [texts_of(frame.svg()).count("2, 1") for frame in frames] == [0, 1, 2]
    assert len({(frame.placed.width, frame.placed.height) for frame in frames}) == 1
    chance = draw(PAYOFFS, BOOM, steps=True)[-2].alt
    assert chance == "Chance decides, so the average 1/3 × (3, 2) + 2/3 × (1, 0) gives (5/3, 2/3)."


def test_a_drawing_that_stops_early_takes_payoffs_from_below():
    assert "5, 2, 5" in texts_of(draw(PAYOFFS, THREE, plies=1, ratings="all").svg())


@pytest.mark.parametrize("options", [{"ratings": "all"}, {"steps": True}, {"show": "line"}])
def test_backward_induction_stops_at_an_information_set(options):
    with pytest.raises(GameTreeError, match=r"Col has an information set.*equilibria"):
        draw(PAYOFFS, DILEMMA, **options)


def test_dot_has_the_set():
    assert draw(PAYOFFS, CARDS).dot.count("dir=none style=dashed") == 1
