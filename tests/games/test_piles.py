"""Nim and sticks, as people type them and programs print them."""

import contextlib
import warnings
from random import Random

import pytest

from gametree import GameTreeError, GameTreeWarning, load_game

NIM, STICKS = load_game("nim"), load_game("sticks:3")
PRINTED = [
    ("(0): 1 3 5 7", "1,3,5,7"),
    ("(1): 1 0 2\n", "1,0,2:2"),
    ("Pile 1: O\nPile 2: OOO", "1,3"),
    ("Heap A: 3\r\nHeap B: 2\r\n", "3,2"),
    ("Row 1: | | |\nRow 2:\nRow 3: |", "3,0,1"),
    ("Piles:\n-----\nPile 1: ** (2)\nPile 2: (empty)\n-----\nPlayer 2 to move", "2,0:2"),
    ("Pile 1 has 3 stones.\nPile 2 has 1 stone.", "3,1"),
    ("Heap 1 (3): ●●●\nHeap 2 (1): ●", "3,1"),
    ("Pile 1: 2", "2"),
    ("Pile 1: 3, Pile 2: 1:2", "3,1:2"),
    ("A: 3\tB: 4\tC: 2", "3,4,2"),
    ("{'a': 3, 'b': 1}", "3,1"),
    ("1: |||\n2: ||", "3,2"),
    ("1) 3\n2) 4", "3,4"),
    ("1. 3\n2. 4", "3,4"),
    ("Heaps: [1, 3, 2]", "1,3,2"),
    ("piles = {3, 4}", "3,4"),
    ("```text\nPile 1: O\nPile 2: OOO\n```", "1,3"),
    ("OOO\nOO", "3,2"),
    ("||, |||", "2,3"),
    ("|| / ||| : 2", "2,3:2"),
    ("(none)\n(none)", "0,0"),
    ("| | |", "3"),
    ("1: 2", "1:2"),
    ("(1):2", "1:2"),
    ("1,10,11", "1,10,11"),
    ("1\n1\n0", "1,1,0"),
    ("21", "21"),
    ("100", "100"),
    ("|| ||", "2,2"),
    ("| | |   | |", "3,2"),
    ("I II III", "1,2,3"),
    ("|||||\n||||| ||", "5,7"),
    ("[[1,0,0,0],[1,1,0,0],[1,1,1,0],[1,1,1,1]]", "1,2,3,4"),
    ("1 1 1\n1 0 0", "3,1"),
    ("1,1,0; 1,0,0", "2,1"),
    ("[122]", "[122]"),
    ("(0): 2", "2"),
    ("3,0,5,,", "3,0,5"),
]
DOUBTFUL = [
    ("Pile 0: 1\nPile 1: 3", "1,3", "numbered from 1"),
    ("Pile 2: OOO", "3", "numbered from 1"),
]
REFUSED = [
    *[(text, "empty cell") for text in ["3,,5", "3; ;5", ",3,5", '3,"",5', "3\t\t5", "||,,|"]],
    ("1 3\n2 4", "several rows"),
    ("1\n11\n111", "could be sticks, or numbers"),
    ("0 1 1\n1 0 0\n1 0 1", "binary"),
    ("011 100 101", "binary"),
    ("1,000", "thousands"),
    ("([3,4,5], 2)", "several lists"),
    ("(2): 1 3", "0 or 1"),
    ("Pile 1: 3\nPile 2: 4\nPile 1: 2", "twice"),
    ("Pile 1: ||| (4)", "shows 3"),
    ("Row 1: | | X", "not a number of sticks"),
    ("Pile 1: -3", "not a number of sticks"),
    ("Pile 1: 3\nYour move", "not a number of sticks"),
    ("# Exported: today\n1,3,5", "'#' is not a number of sticks"),
    ("3:4:2", "not a number of sticks"),
    ("135791", "1,3,5,7,9,1 for several"),
]
HEAPS = [
    ("(1): 21", "21:2"),
    ("21 sticks", "21"),
    ("Sticks left: 2", "2"),
    ("There are 7 sticks on the board.", "7"),
    ("Pile 1: OOO", "3"),
    ("||||| || (7):2", "7:2"),
    ("* * *\n* *", "5"),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "text", "position"),
    [(NIM, *each) for each in PRINTED] + [(STICKS, *each) for each in HEAPS],
)
def test_read_without_a_note(game, text, position):
    assert game.format(game.parse(text)) == position


@pytest.mark.parametrize(("text", "position", "doubt"), DOUBTFUL)
def test_read_with_one_note(text, position, doubt):
    with pytest.warns(GameTreeWarning, match=doubt) as notes:
        assert NIM.format(NIM.parse(text)) == position
    assert len(notes) == 1


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_refused_with_the_cause(run, text, cause):
    assert cause in run("rate", text, "--game", "nim").refusal


@pytest.mark.parametrize("text", ["3,4", "(0): 1 3", "Pile 1: 3\nPile 2: 4"])
def test_sticks_has_one_pile(run, text):
    assert "--game nim" in run("rate", text, "--game", "sticks:3").refusal


def test_piles_that_may_have_run_together_are_refused_with_both_readings(run):
    assert "1,2,2 for several, or [122] for one" in run("rate", "122", "--game", "nim").refusal
    assert run("rate", "122", "--game", "sticks:3").status == 0


@pytest.mark.filterwarnings("error")
def test_generated_printouts_read_back():
    random = Random(1)
    for _ in range(1_000):
        sizes = [random.randint(0, 12) for _ in range(random.randint(1, 6))]
        noun, names = random.choice(["Pile ", "heap", "ROW #"]), random.choice(["123456", "ABCDEF"])
        sign, mark = random.choice([": ", ":", " = ", " -> "]), random.choice("|O*●x")
        amount = random.choice(["{0}", "{0} stones", "{1}", "{2}", "{1} ({0})", "[{0}] {2}"])
        lines = [
            f"{noun}{name}{sign}{amount.format(size, mark * size, ' '.join(mark * size))}"
            for name, size in zip(names, sizes, strict=False)
        ]
        piles = NIM.parse(random.choice(["\n", "\r\n", ", ", "\n\n  "]).join(lines))
        assert piles == (tuple(sizes), 1), lines
        assert NIM.parse(NIM.format(piles)) == piles
        assert NIM.parse(f"(1): {' '.join(map(str, [*sizes, 3]))}") == ((*sizes, 3), 2)


@pytest.mark.parametrize("game", [NIM, STICKS])
def test_mutated_text_is_a_position_or_a_clear_error(game):
    random, texts = Random(1), [each[0] for each in PRINTED + DOUBTFUL + REFUSED + HEAPS]
    for text in random.choices(texts, k=3_000):
        at, added = random.randrange(len(text)), random.choice(["", "²", "٣", "9" * 5_000, *text])
        with warnings.catch_warnings(action="ignore"), contextlib.suppress(GameTreeError):
            position = game.parse(text[:at] + added + text[at + random.randrange(2) :])
            assert game.parse(game.format(position)) == position
