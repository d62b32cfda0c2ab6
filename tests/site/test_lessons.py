"""Each lesson, followed as it is written: its links, its sheet and its materials agree."""

import html
import re
import shlex

import pytest
from pypdf import PdfReader

from gametree import draw, load_game
from gametree.site.catalogue.payoffs import SHOP, centipede
from tests.helpers import nodes_of
from tests.site.test_explorer_links import view_of

LESSONS = ["game-theory", "recursion", "symmetry", "nim", "backward-induction"]


@pytest.fixture(scope="module")
def lessons(site):
    """The HTML of each section of the page, by its id."""
    page = (site / "teaching.html").read_text("utf-8")
    return dict(re.findall(r'<h2 id="([\w-]+)"(.*?)(?=<h[23] |</article)', page, re.DOTALL))


def links_in(lesson, start=""):
    return [html.unescape(link) for link in re.findall(f'href="({start}[^"]*)"', lesson)]


def pages_of(site, lesson, ending="a4.pdf"):
    (link,) = (link for link in links_in(lesson) if link.endswith(ending))
    return [" ".join(page.extract_text().split()) for page in PdfReader(site / link).pages]


def option_in(page, name, usual):
    """What the code at the foot of a page gives for an option."""
    words = shlex.split(page.partition("Code:")[2])
    return words[words.index(name) + 1] if name in words else usual


def positions_in(text):
    return {html.unescape(each) for each in re.findall(r'data-position=\\?"(.*?)\\?"', text)}


@pytest.mark.parametrize("name", LESSONS)
def test_the_steps_fill_the_time(lessons, name):
    total, *parts = map(int, re.findall(r"(\d+)\s+minutes", lessons[name]))
    assert total == sum(parts)


@pytest.mark.parametrize("name", LESSONS)
def test_the_explorer_opens_only_a_game_of_the_sheet_and_only_its_key_is_rated(site, lessons, name):
    games = {option_in(page, "--game", "tictactoe") for page in pages_of(site, lessons[name])}
    for link in links_in(lessons[name], r"explore\.html"):
        view = view_of(link)
        assert view.game.name in games, link
        assert view.ratings == "0" or "print=" in link, link


def test_every_variant_of_the_game_theory_sheet_needs_all_three_rules(site, lessons):
    for key in pages_of(site, lessons["game-theory"], "a4-key.pdf"):
        assert all(rule in key for rule in ("all agree", "takes the win", "settles for a tie"))


def test_each_page_of_the_nim_sheet_has_a_link_to_its_own_problem(site, lessons):
    lesson = lessons["nim"]
    links = links_in(lesson, "downloads/steps/")
    for page, link in zip(pages_of(site, lesson), links, strict=True):
        game, ratings = option_in(page, "--game", None), option_in(page, "--ratings", "all")
        steps = draw(game, option_in(page, "rate", None), merge=True, ratings=ratings, steps=True)
        shown = (site / link).read_text("utf-8")
        assert positions_in(shown) == {position for position, _ in nodes_of(steps[0].svg())}
        assert captions_in(shown) == [frame.caption for frame in steps]
        assert load_game(game).title in page
    rule, first_step, *_ = captions_in((site / links[1]).read_text("utf-8"))
    assert rule in pages_of(site, lesson)[1] and first_step.endswith(", N.") and "0 is N" in lesson
    assert links_in(lesson, "other-games") == []  # there, the last stick wins


def captions_in(page):
    return [html.unescape(each) for each in re.findall(r'"gt-frame"><p>(.*?)</p>', page)]


def test_backward_induction_opens_its_trees_unsolved_and_has_coins_for_every_leaf(site, lessons):
    lesson = lessons["backward-induction"]
    for link, tree in zip(links_in(lesson, "downloads/steps/"), [SHOP, centipede()], strict=True):
        steps = draw("payoffs", tree, steps=True)
        assert captions_in((site / link).read_text("utf-8")) == [each.caption for each in steps]
        assert not re.search(r"\d", steps[0].caption) and "edge best" not in steps[0].svg()
    assert links_in(lesson, "payoffs") == []  # there, the answer stands beside each figure
    pots = [int(ann) + int(bob) for ann, bob in re.findall(r"\((\d+), (\d+)\)", centipede())]
    assert f"{max(pots)} coins for each pair" in lesson
    for ending in ("a4.pdf", "a4-key.pdf"):
        assert all("top number belongs to Ann" in page for page in pages_of(site, lesson, ending))


@pytest.mark.parametrize(
    ("name", "forms", "are_variants"),
    [
        ("rate", 4, True),
        ("minimax", 4, True),
        ("alpha-beta", 4, True),
        ("backward-induction", 4, True),
        ("nim", 3, False),
    ],
)
def test_a_markable_sheet_links_to_its_practice_page(site, name, forms, are_variants):
    address = f"downloads/practice/{name}.html"
    assert f'href="{address}"' in (site / "teaching.html").read_text("utf-8")
    page = (site / address).read_text("utf-8")
    assert (page.count("<form"), "Variant 1 of" in page) == (forms, are_variants)
