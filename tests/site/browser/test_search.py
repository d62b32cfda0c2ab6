"""Search: its first result for words that readers look for, and when it loads."""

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


@pytest.mark.parametrize("way", ["button", "key", "address"])
def test_search_loads_however_it_is_opened(visit, way):
    page = visit("trees.html?q=hexapawn" if way == "address" else "trees.html", 390)
    if way == "button":
        page.locator('.md-header__button[for="__search"]').click()
    elif way == "key":
        page.keyboard.press("/")
    if way != "address":
        page.keyboard.type("hexapawn")  # before the index is there
    first = page.locator(".md-search-result__item a").first
    expect(first).to_have_attribute("href", re.compile(r"/other-games\.html"), timeout=20_000)
    assert page.evaluate("[Worker, XMLHttpRequest].every((each) => /native code/.test(each))")
