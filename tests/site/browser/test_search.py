"""The first result for words that readers look for."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("words", "page_name", "section"),
    [
        ("minimax", "rating", "three-rules"),
        ("ply", "glossary", "ply"),
        ("leaf", "glossary", "leaf"),
        ("fork", "glossary", "fork"),
        ("worksheet", "teaching", None),
        ("answer key", "teaching", None),
        ("two-ply", "two-ply", None),
        ("alpha-beta", "alpha-beta", None),
        ("symmetry", "symmetry", None),
        ("rotation", "symmetry", None),
        ("noughts", "index", "tournament"),
        ("hexapawn", "other-games", "hexapawn"),
    ],
)
def test_the_first_result(visit, words, page_name, section):
    page = visit("speed.html")
    field = page.get_by_role("textbox", name="Search")
    field.fill(words)
    field.press("End")  # the theme listens for keys
    links = page.locator(".md-search-result__item").first.locator("a")
    wanted = re.compile(rf"/{page_name}\.html[^#]*" + (f"#{section}$" if section else "$"))
    expect(links.nth(1 if section else 0)).to_have_attribute("href", wanted, timeout=20_000)
