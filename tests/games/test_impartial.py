"""Subtraction games and Chomp, N and P positions, Grundy numbers and the nim-sum."""

import re
from dataclasses import dataclass
from itertools import product

import pytest
from pypdf import PdfReader

from gametree import GameTreeError, draw, load_game, solve
from gametree.analysis.impartial import GrundyNumbers
from gametree.analysis.solve import ByRule
from gametree.analysis.table import positions_below
from tests.helpers import overlaps, rectangles, texts_of, with_class
from tests.reading import read_shapes


def values_of(figure):
    nodes = with_class(figure.svg(), "node")
    assert len(nodes) == len({node.get("data-position") for node in nodes})
    assert {node.get("data-rating") for node in nodes} == {None}
    return {node.get("data-position"): node.get("data-value") for node in nodes}


def test_the_grundy_numbers_of_one_heap():
    values = values_of(draw("subtract:1,3,4", "14", merge=True, ratings="grundy"))
    assert "".join(values[str(heap)] for heap in range(15)) == "010123201012320"


def test_the_p_positions_of_a_misere_game():
    values = values_of(draw("subtract-misere:1,4,5", "16", merge=True, ratings="pn"))
    assert sorted(int(heap) for heap in values if values[heap] == "P") == [1, 3, 9, 11]


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("nim", {"grundy": 2, "best_moves": ["1-2"]}),
        ("chomp:3,2", {"grundy": 4, "best_moves": ["2-3"], "position": "3,3"}),
        ("chomp:7,4", {"grundy": 19, "best_moves": ["3-4"]}),
        ("subtract:{4, 1, 3}", {"grundy": 0, "position": "21", "rating": -1}),
        ("sticks:3", {"grundy": 1}),
        ("nim-misere", {"grundy": None}),
        ("tictactoe", {"grundy": None}),
    ],
)
def test_rate(run, game, expected):
    found = run("rate", "--game", game, "--json").json
    assert {key: found.get(key) for key in expected} == expected


def test_one_heap_is_one_row_in_order_with_its_winning_moves_bold():
    svg = draw("sticks:3", "21", merge=True, ratings="pn").svg()
    figure = read_shapes(svg)
    cards = {n.attributes["data-position"]: n.find("card")[0].box for n in figure.find("node")}
    assert sorted(cards, key=cards.get) == [str(heap) for heap in range(22)]
    assert len({box.top for box in cards.values()}) == 1 and not overlaps(rectangles(svg))
    filled = [n.texts()[0].text for n in figure.find("node") if n.find("badge-p")]
    assert sorted(map(int, filled)) == [0, 4, 8, 12, 16, 20]

    def heap(point):
        return next(int(text) for text, box in cards.items() if box.left < point[0] < box.right)

    moves = {
        (heap(edge.strokes[0][0]), heap(edge.strokes[0][-1]), "best" in edge.classes)
        for edge in figure.find("edge")
    }
    assert moves == {(a, b, b % 4 == 0) for a in range(22) for b in range(max(a - 3, 0), a)}
    assert "Player" not in "".join(texts_of(svg))


def test_chomp_and_nim_merge_without_the_turn():
    assert len(values_of(draw("chomp:3,2", merge=True, ratings="grundy"))) == 9
    assert len(values_of(draw("nim", "2,2", merge=True, ratings="pn"))) == 9
    assert len(values_of(draw("nim", "2,2", merge=True, symmetry=True, ratings="pn"))) == 6


def test_frames_explain_each_label_and_add_its_winning_moves():
    frames = draw("sticks:2", "3", merge=True, ratings="pn", steps=True)
    assert [frame.alt for frame in frames][1:] == [
        "There is no move at 0, so the game is over: the previous player wins, P.",
        "There is a move at 1 that leads to P, so this is N.",
        "There is a move at 2 that leads to P, so this is N.",
        "Every move at 3 leads to N, so this is P.",
    ]
    assert [len(with_class(frame.svg(), "best")) for frame in frames] == [0, 0, 1, 2, 2]
    last = draw("subtract:1,3,4", "4", merge=True, ratings="grundy", steps=True)[-1]
    assert last.alt == "The moves at 4 lead to 0, 1. The least number missing is 2."


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("nim", "3,5,6,2"),
        ("nim-misere", "3,1,4,1"),
        ("subtract:1,3,4", "9,7,4"),
        ("subtract:2,5", "12,9"),
    ],
)
def test_the_nim_sum_agrees_with_the_solver(name, start):
    game, plain = load_game(name), load_game(name)
    plain.verdict = lambda position: None
    root = game.parse(start)
    solved, ruled = solve(plain, root), ByRule(game, root, {})
    assert type(solved) is not ByRule
    for position in positions_below(game, root):
        assert ruled.rating(position) == solved.rating(position)
        assert ruled.safe_moves(position) == solved.safe_moves(position)
        if name == "nim":
            assert ruled.plies_to_end(position) == solved.plies_to_end(position)
        wanted = solved.best_moves if name == "nim" else solved.safe_moves
        assert ruled.best_moves(position) == wanted(position)
    if not game.misere:
        by_mex = GrundyNumbers(plain)
        for position in positions_below(game, root):
            assert GrundyNumbers(game).of(position) == by_mex.of(position)


def test_large_heaps_are_rated_without_a_search(run):
    found = run("rate", "1000,2000,3000", "--game", "nim", "--json").json
    assert (found["grundy"], found["best_moves"]) == (1000 ^ 2000 ^ 3000, ["3-1920"])
    found = run("rate", "30001,30004,30005", "--game", "subtract:1,3,4", "--json").json
    assert (found["grundy"], found["rating"], found["plies_to_end"]) == (2 ^ 0 ^ 1, 1, None)
    assert solve("nim-misere", "900,900,900,900").rating("900,900,900,900") == -1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("draw --game nim-misere --ratings grundy -o a.svg", "misère game"),
        ("draw --ratings pn -o a.svg", "not impartial"),
        ("worksheet rate --game hexapawn --ratings grundy -o a.pdf", "not impartial"),
        ("rate --game subtract:0,1", "at least 1"),
        ("rate --game subtract", "needs its numbers"),
        ("rate 2,3 --game chomp:3,2", "no row is longer"),
        ("rate 0,0 --game chomp:3,2", "never empty"),
        ("rate 2,2,2 --game chomp:3,2", "does not fit"),
        ("rate --game chomp:15,15", "too big"),
        ("rate --game chomp:3,2 --moves 1-1", "1-1"),
    ],
)
def test_refusals(run, arguments, cause):
    assert cause in run(*arguments.split()).refusal


@dataclass(frozen=True)
class Heap:
    mover: str
    sticks: int


class Own:
    impartial = True

    def __init__(self, make, read, last_wins=True):
        self.make, self.read, self.sign = make, read, 1 if last_wins else -1

    def start(self):
        return self.make(6, 1)

    def to_move(self, position):
        return self.read(position)[1]

    def moves(self, position):
        return [1, 2][: self.read(position)[0]]

    def play(self, position, move):
        sticks, player = self.read(position)
        return self.make(sticks - move, 3 - player)

    def outcome(self, position):
        sticks, player = self.read(position)
        return None if sticks else self.sign * (1 if player == 2 else -1)


FORMS = [
    (lambda n, p: (n, p), lambda each: each),
    (lambda n, p: (p, (n,)), lambda each: (each[1][0], each[0])),
    (lambda n, p: Heap("AB"[p - 1], n), lambda each: (each.sticks, 1 + (each.mover == "B"))),
    (lambda n, p: f"{n}:{p}", lambda each: tuple(map(int, each.split(":")))),
]


@pytest.mark.parametrize(("form", "last_wins"), [*product(FORMS, [True, False])])
def test_a_game_of_your_own_is_as_good_as_ours(form, last_wins):
    ours = draw("sticks:2" if last_wins else "sticks-misere:2", "6", merge=True, ratings="pn")
    assert values_of(draw(Own(*form, last_wins), merge=True, ratings="pn")) == values_of(ours)


def test_a_game_that_hides_its_turn_is_asked_for_it():
    game = Own(lambda n, p: 2 * n + p - 1, lambda each: (each // 2, each % 2 + 1))
    with pytest.raises(GameTreeError, match="without_turn"):
        draw(game, merge=True, ratings="grundy")
    game.without_turn = lambda position: position // 2
    assert values_of(draw(game, merge=True, ratings="grundy"))["5"] == "2"


def test_a_game_that_only_claims_to_be_impartial_is_refused():
    game = Own(*FORMS[0])
    game.outcome = lambda position: None if position[0] else 1
    with pytest.raises(GameTreeError, match="says that it is impartial"):
        draw(game, merge=True, ratings="pn")


@pytest.mark.parametrize(
    "arguments",
    ["21 --game sticks:3 --merge --ratings pn", "--game chomp:3,2 --ratings grundy --seed 2"],
)
def test_the_rate_sheet_and_its_code(run, arguments):
    (answer,) = run("worksheet", "rate", *arguments.split(), "-o", "a.pdf", "--json").json[
        "answers"
    ]
    sheet, key = (PdfReader(name).pages[0].extract_text() for name in ("a.pdf", "a-key.pdf"))
    assert re.search("Write N|Grundy number", sheet) and "Winning moves" in key
    assert "Player" not in sheet + key and sheet.count("P") < 6
    assert run("worksheet", *answer["code"].split(), "-o", "b.pdf").status == 0
    assert PdfReader("b-key.pdf").pages[0].extract_text() == key
