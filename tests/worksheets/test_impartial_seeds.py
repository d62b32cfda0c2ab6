"""Seeded N/P and Grundy sheets are different problems, with mixed answers."""

import re
import shlex

import pytest

from gametree import GameTreeError
from tests.worksheets.making import exercises_of


def start_and_answer(exercise):
    start, answer = re.match(r"The start, (.*?), is (\w+)\.", exercise.key.text).groups()
    return tuple(sorted(pile for pile in start.split(",") if pile != "0")), answer


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "ratings", "variants"),
    [
        ("nim", "pn", 12),
        ("nim", "grundy", 2),
        ("nim-misere", "pn", 4),
        ("sticks:3", "pn", 6),
        ("sticks-misere:2", "pn", 2),
        ("subtract:1,3,4", "grundy", 6),
        ("chomp:4,3", "pn", 4),
    ],
)
def test_they_differ(game, ratings, variants):
    made = exercises_of("rate", game, ratings=ratings, variants=variants)
    starts, answers = zip(*map(start_and_answer, made), strict=True)
    assert len({*starts}) == variants and len({*answers}) > 1


@pytest.mark.slow
def test_a_merged_page_comes_back_by_its_code(run):
    made = exercises_of("rate", "nim", ratings="pn", variants=2, merge=True)[0]
    again = run("worksheet", *shlex.split(made.code), "--json", "-o", "a.pdf").json
    assert "--merge" in made.code and again["answers"][0]["code"] == made.code


def test_a_game_with_too_few_says_how_many():
    with pytest.raises(GameTreeError, match=r"found \d problems") as refusal:
        exercises_of("rate", "chomp:3,2", ratings="pn", variants=12)
    most = int(re.search(r"variants=(\d+)", str(refusal.value))[1])
    assert len(exercises_of("rate", "chomp:3,2", ratings="pn", variants=most)) == most
