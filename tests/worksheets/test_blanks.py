"""A question's blanks hold every right answer and no other, by searches written for these tests."""

import json
import math
from fractions import Fraction
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import gametree
from gametree.errors import InputError
from tests import reference
from tests.helpers import texts_of
from tests.payoff_games import ENTRY

TIED = "Ann[l:Bob[a:(1,2),b:(3,2)],r:(2,0)]"


def blanks(*subject, **options):
    return [tuple(each) for each in gametree.worksheet(*subject, **options).answers[0].blanks]


def small_tree(random, depth=3):
    if not depth or (depth < 3 and random.random() < 0.2):
        return random.randint(-2, 2)
    return [small_tree(random, depth - 1) for _ in range(random.randint(1, 3 if depth == 3 else 2))]


def worth(tree, sign=1):
    return (max if sign > 0 else min)(worth(t, -sign) for t in tree) if type(tree) is list else tree


def nodes(tree, way=()):
    yield way, tree
    for move, child in enumerate(tree if type(tree) is list else [], 1):
        yield from nodes(child, (*way, str(move)))


def read_by_fail_hard(tree, equal, way=(), alpha=-math.inf, beta=math.inf):
    """Negamax that never returns beyond its window, unlike ours. Gives the value and the leaves."""
    if type(tree) is not list:
        return tree * (-1) ** len(way), [way]
    read = []
    for move, child in enumerate(tree, 1):
        value, more = read_by_fail_hard(child, equal, (*way, str(move)), -beta, -alpha)
        read, alpha = read + more, max(alpha, -value)
        if alpha >= beta:
            return beta, read
    return alpha, read


@pytest.mark.parametrize("seed", range(20))
def test_number_trees(seed):
    tree = small_tree(Random(seed))
    parents = [(way, t) for way, t in nodes(tree) if type(t) is list]
    assert blanks("minimax", json.dumps(tree)) == [
        (".".join(way), "value", [str(worth(t, (-1) ** len(way)))]) for way, t in parents
    ]
    best = [str(move) for move, child in enumerate(tree, 1) if worth(child, -1) == worth(tree)]
    _, read = read_by_fail_hard(tree, "cut")
    leaves = [way for way, t in nodes(tree) if type(t) is not list]
    assert blanks("alpha-beta", json.dumps(tree)) == [
        ("", "value", [str(worth(tree))]),
        ("", "move", best),
        *((".".join(way), "read", ["yes" if way in read else "no"]) for way in leaves),
    ]


def test_a_move_that_is_cut_at_an_equal_bound_is_right_only_if_it_is_as_good():
    assert blanks("alpha-beta", "[[3,5],[3,9],[3,1]]")[1] == ("", "move", ["1", "2"])
    assert blanks("alpha-beta", "[[3,5],[3,9]]", equal="keep")[-1] == ("2.2", "read", ["yes"])
    assert blanks("alpha-beta", "[[3,5],[2,x]]")[1] == ("", "move", ["1"])


def test_fractions_and_infinity_are_plain_text():
    found = blanks("minimax", "[chance[1/3:-1, 2/3:4], [-inf,1], chance[1,2], [1/2,3.0], [3.0]]")
    rights = [right for *_, (right,) in found]
    assert rights == ["3", "7/3", "-inf", "1.5", "1/2", "3"]
    assert Fraction(rights[1]) == Fraction(7, 3)


@pytest.mark.parametrize("merge", [False, True])
def test_ratings(merge):
    game, start = gametree.load_game("tictactoe"), "..OXXOXO."
    found = blanks("rate", game, start, merge=merge)
    assert len(found) > 5
    for way, asks, right in found:
        position = start
        for move in filter(None, way.split(".")):
            position = game.play(position, int(move))
        assert game.outcome(position) is None
        assert (asks, right) == ("value", [str(reference.minimax(game, position))])


def test_impartial_games():
    options = {"merge": True}
    assert [r for *_, (r,) in blanks("rate", "sticks:2", "4", ratings="pn", **options)] == [*"NPNN"]
    assert [r for *_, (r,) in blanks("rate", "sticks:2", "4", ratings="grundy", **options)] == [
        *"1021"
    ]


def test_backward_induction():
    assert blanks("backward-induction", ENTRY) == [
        ("", "move", ["1"]),
        ("1", "move", ["1"]),
        ("", "payoff", ["2"]),
        ("", "payoff", ["1"]),
    ]
    harmless = blanks("backward-induction", "Ann[l:Bob[a:(3,2),b:(3,2),c:(9,0)],r:(2,0)]")
    assert harmless[1] == ("1", "move", ["1", "2"])


@pytest.mark.parametrize(
    ("subject", "cause"),
    [
        (("complete", "tictactoe", "..OXXOXO."), "drawn by hand"),
        (("symmetry", "tictactoe", "X........"), "drawn by hand"),
        (("backward-induction", TIED), "equally good moves that lead to different results"),
    ],
)
@pytest.mark.parametrize("kind", ["html", "xml", "zip"])
def test_what_no_machine_can_mark_is_refused(tmp_path, subject, cause, kind):
    sheet = gametree.worksheet(*subject)
    assert sheet.answers[0].blanks == []
    with pytest.raises(InputError, match=f"{cause}.*pdf"):
        sheet.save(tmp_path / f"quiz.{kind}")
    assert not [*tmp_path.iterdir()]


def test_a_question_has_boxes_for_alpha_and_beta_even_where_the_search_never_goes():
    asked = gametree.draw("[[[3,5],[6,9]],[[1,2],[0,-1]]]", ratings="blank", show="window")
    words = [each for each in texts_of(asked.svg()) if each[:3] in ("α =", "β =")]
    assert sorted(words) == ["α ="] * 7 + ["β ="] * 7


def test_a_quiz_for_canvas_has_the_same_bytes_on_windows(monkeypatch):
    sheet = gametree.worksheet("minimax", "[[3,5],[2,9]]")
    made = []
    for platform in ("linux", "win32"):
        monkeypatch.setattr("zipfile.sys", SimpleNamespace(platform=platform))
        made.append(sheet.files(Path("quiz.zip")))
    assert made[0] == made[1]
