"""The strategic form as a figure, and the H of a signalling game."""

import json
from itertools import pairwise
from random import Random

import pytest

import gametree
from gametree.drawing.formats.svg import inline_svg
from gametree.drawing.layouts.fitting import PHONE, fit_width
from gametree.errors import InputError, LimitError
from tests.drawing.test_marks_fit import NOTES, finely, word_boxes
from tests.helpers import overlaps, texts_of
from tests.payoff_games import ENTRY, THREE, WORDS, random_game
from tests.reading import read_shapes

BEER = (
    "Nature[strong:0.9:Sender[beer:Receiver#b[duel:(1,0), wait:(3,1)], "
    "quiche:Receiver#q[duel:(0,0), wait:(2,1)]], "
    "weak:0.1:Sender[quiche:Receiver#q[duel:(1,1), wait:(3,0)], "
    "beer:Receiver#b[duel:(0,1), wait:(2,0)]]]"
)


def crossings(svg):
    """How often a dashed line passes over a branch, away from the dots where both end."""
    drawing = read_shapes(svg)
    dots = [complex(*each.box.middle) for each in drawing.find("dot")]

    def points(role):
        strokes = (stroke for each in drawing.find(role) for stroke in each.strokes)
        every = (p for stroke in strokes for p in finely([complex(*p) for p in stroke]))
        return {(round(p.real), round(p.imag)) for p in every if all(abs(p - d) > 6 for d in dots)}

    return len(points("information") & points("edge"))


def test_a_signalling_game_is_an_h_unless_a_direction_is_given():
    assert crossings(gametree.draw(BEER).svg()) == 0
    assert crossings(gametree.draw(BEER, direction="down").svg()) > 0
    narrow = inline_svg(fit_width(gametree.draw(BEER).diagram, PHONE, 32), "")
    assert crossings(narrow) == 0


@pytest.mark.parametrize("seed", range(20))
def test_no_line_of_an_h_crosses_a_word(seed):
    random = Random(seed)
    signals, kinds = random.sample(WORDS, 2), random.sample(WORDS, 2)
    replies = [random.sample(WORDS, random.randint(1, 4)) for _ in signals]

    def sender():
        sets = (
            ",".join(f"{reply}:({random.randint(-20, 20)},1)" for reply in each) for each in replies
        )
        parts = [f"{signals[n]}:Competitor#s{n}[{each}]" for n, each in enumerate(sets)]
        return f"Firm[{','.join(random.sample(parts, 2))}]"

    tree = f"chance[{kinds[0]}:1/3:{sender()}, {kinds[1]}:2/3:{sender()}]"
    note = {
        way: random.choice(NOTES)
        for way in random.sample([".", "1", "2", "1.1", "2.2", "1.1.1"], 3)
    }
    svg = gametree.draw(tree, note=note).svg()
    drawing = read_shapes(svg)
    words = [*word_boxes(drawing)]
    assert not overlaps(words) and crossings(svg) == 0
    for line in drawing.find("edge", "information"):
        for point in finely([complex(*point) for point in line.strokes[0]]):
            assert not any(box.holds((point.real, point.imag)) for box in words)


def test_chance_keeps_the_word_that_was_typed_for_it():
    figure = gametree.draw(BEER, language="de")
    assert "Nature" in texts_of(figure.svg()) and "Zufall" not in texts_of(figure.svg())
    again = gametree.draw(figure.diagram.nodes[figure.diagram.root].position, language="de")
    assert again.svg() == figure.svg()
    assert "Zufall" in texts_of(
        gametree.draw(BEER.replace("Nature", "chance"), language="de").svg()
    )


@pytest.mark.parametrize("seed", range(15))
def test_the_drawn_table_reads_back(seed):
    tree, players = random_game(Random(seed), depth=2, hidden=0.6, chance=0.2)
    form = gametree.equilibria(tree, players=players)
    drawing = read_shapes(form.figure().svg())
    cells, rows, columns = drawing.find("cell"), *form.strategies
    assert not overlaps([*word_boxes(drawing)])
    assert len(cells) == len(rows) * len(columns)
    assert all(a.parts[0].box[1::-1] < b.parts[0].box[1::-1] for a, b in pairwise(cells))
    boxed = []
    for index, cell in enumerate(cells):
        row, column = divmod(index, len(columns))
        assert [t.text.replace("−", "-") for t in cell.find("payoff")] == [
            *map(str, form.table[index])
        ]
        others = form.table[column :: len(columns)], form.table[index - column :][: len(columns)]
        best = [form.table[index][n] == max(each[n] for each in others[n]) for n in (0, 1)]
        middle = cell.parts[0].box.middle[0]
        assert [u.box.left > middle for u in cell.find("underline")] == [
            n == 1 for n in (0, 1) if best[n]
        ]
        boxed += [(rows[row], columns[column])] if cell.find("equilibrium") else []
    assert boxed == [each.strategies for each in form.equilibria]


@pytest.mark.parametrize("kind", ["svg", "png", "pdf", "tex", "pptx", "html"])
def test_the_table_in_every_format_that_is_a_picture(run, tmp_path, kind):
    result = run("equilibria", ENTRY, "--json", "-o", f"table.{kind}")
    assert json.loads(result.out)["files"] == [f"table.{kind}"]
    assert (tmp_path / f"table.{kind}").read_bytes() == gametree.equilibria(ENTRY).figure().render(
        kind
    )


def test_the_table_takes_mathematics_and_a_language():
    form = gametree.equilibria(r"A[$\alpha$:(1,2), b:(0,0)]", math=True, language="es")
    assert "α" in form.figure().svg() and "subrayadas" in form.figure().alt


def test_tables_that_cannot_be_drawn():
    with pytest.raises(InputError, match="two players"):
        gametree.equilibria(THREE).figure()
    with pytest.raises(LimitError, match="1,024 cells"):
        gametree.equilibria(f"A[{','.join(['B[(1,2),(2,1)]'] * 8)}]").figure()
