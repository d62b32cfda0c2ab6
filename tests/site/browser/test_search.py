"""Search: its first result for words that readers look for, and when it loads."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.helpers import CHECKOUT


@pytest.mark.parametrize(
    ("words", "page_name", "section"),
    [
        ("minimax", "rating", "three-rules"),
        ("ply", "glossary", "ply"),
        ("leaf", "glossary", "leaf"),
        ("node", "glossary", "node"),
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
    field.fill(words)  # with no key pressed, as in a paste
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


OTHER_SPELLINGS = {
    "glossary.html#ply": ["ply?", "(ply)", "“ply”", "What is a ply?"],
    "glossary.html#estimate": ["heuristic"],
    "rating.html#three-rules": ["minmax", "Min-Max", "minimax:"],
    "alpha-beta.html": ["alphabeta", "--alpha-beta", "\u03b1\u2013β"],
    "two-ply.html": ["2-ply"],
    "symmetry.html": ["symetry"],
    "index.html#tournament": ["naughts"],
    "other-games.html#misere": ["misere"],
    "counting.html#games-stop": ["255168", "255,168", "255 168", "255.168?"],
}


def test_spelling_and_punctuation_do_not_hide_a_page(visit):
    page = visit("speed.html")
    field, results = page.get_by_role("textbox", name="Search"), page.locator(".md-search li")
    best = page.locator(".md-search-result__item:nth-child(-n+2)")
    for place, spellings in OTHER_SPELLINGS.items():
        for words in spellings:
            field.fill(words)
            expect(best.locator(f'a[href$="/{place}"]'), words).to_be_visible(timeout=20_000)
            field.clear()
            expect(results).to_have_count(0)


FIRST_PAGE = {
    "glossary": ["game tree", "Game trees", "What is a game tree?", "root"],
    "counting": ["255168", "how many games", "9!", "9 factorial", "362880"],
    "symmetry": ["26830", "5478", "center", "centre"],
    # A page that is asked for by name comes first, though the story has the word too.
    "python": ["python"],
    "explore": ["explorer"],
    "monte-carlo": ["Monte Carlo"],
    "bots": ["bot"],
    "teaching": ["sheet"],  # the story has this word only where scripts are off
}
IN_THE_STORY = ["corner", "pruning", "tic tac toe", "perfect player", "color"]


def test_the_story_and_the_glossary_come_first(visit):
    page = visit("speed.html")
    field, results = page.get_by_role("textbox", name="Search"), page.locator(".md-search li a")
    wanted = {words: name for name, queries in FIRST_PAGE.items() for words in queries}
    wanted |= dict.fromkeys(IN_THE_STORY, "|".join(story_and_glossary()))
    for words, names in wanted.items():
        field.fill(words)
        address = re.compile(rf"/({names})\.html")
        expect(results.first, words).to_have_attribute("href", address, timeout=20_000)
        field.clear()
        expect(results).to_have_count(0)


def story_and_glossary():
    story = yaml.safe_load((CHECKOUT / "mkdocs.yml").read_bytes())["nav"][0]["The story"]
    return [name.removesuffix(".md") for entry in story for name in entry.values()] + ["glossary"]


def test_search_knows_which_pages_are_the_story():
    script = (CHECKOUT / "docs/assets/js/lib/search-order.js").read_text(encoding="utf-8")
    assert re.findall(r'"([\w-]+)\.html"', script) == story_and_glossary()


def test_the_index_has_no_figure_links_and_keeps_cells_apart(site):
    sections = json.loads((site / "search/search_index.json").read_bytes())["docs"]
    text = " ".join(each["text"] for each in sections)
    assert not re.findall(r"Link Download|\w255,168|255,168\w|0tie|1Player", text)


def test_enter_waits_for_the_index_and_for_the_latest_words(visit):
    page, held = visit("speed.html"), []
    page.route("**/search_index.json", lambda route: held.append(route))
    field = page.get_by_role("textbox", name="Search")
    with page.expect_request("**/search_index.json"):
        field.press_sequentially("hexapawn")
    field.press("Enter")
    held[0].continue_()
    page.wait_for_url("**/other-games.html#hexapawn")
    page.unroute("**/search_index.json")
    field.fill("symmetry")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    field.evaluate("""(field) => {
      field.value = "fork";
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }""")
    page.wait_for_url("**/glossary.html#fork")


@pytest.mark.parametrize(
    ("part", "answer"),
    [
        ("search_index.json", {"status": 404}),
        ("search_index.json", {"body": "<p>Log in to the Wi-Fi"}),
        ("*search*", None),  # offline, so the worker fails too
    ],
)
def test_a_search_that_fails_to_load_says_so_and_tries_again(browser, base, part, answer):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{base}speed.html")
        context.route(f"**/{part}", lambda to: to.fulfill(**answer) if answer else to.abort())
        field = page.get_by_role("textbox", name="Search")
        field.focus()
        expect(page.locator(".md-search-result__meta")).to_contain_text("could not be loaded")
        context.unroute(f"**/{part}")
        field.fill("hexapawn")
        expect(page.locator(".md-search-result__item").first).to_contain_text(
            "Hexapawn", timeout=20_000
        )


@pytest.mark.parametrize(("scrolled", "section"), [(0, "#root"), (300, "#root"), (900, "")])
def test_a_phone_scrolls_to_a_result_on_the_same_page(visit, scrolled, section):
    page = visit("glossary.html", 390)
    page.evaluate(f"scrollTo(0, {scrolled})")
    page.locator('.md-header__button[for="__search"]').click()
    page.keyboard.type("root")
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.locator(f'.md-search a[href$="glossary.html{section}"]').click()
    expect(page.locator(".md-search__inner")).to_have_css("opacity", "0")
    expect(page.locator("body")).not_to_have_attribute("data-md-scrolllock", "")
    expect(page.locator(section or "h1")).to_be_in_viewport()


def test_a_phone_that_widens_its_viewport_to_the_page_lands_on_the_result(chromium_only, visit):
    page = visit("other-games.html", 390, is_mobile=True)
    page.locator('.md-header__button[for="__search"]').tap()
    page.keyboard.type("hexapawn")
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.locator('.md-search a[href$="other-games.html#hexapawn"]').tap()
    expect(page.locator(".md-search__inner")).to_have_css("opacity", "0")
    page.wait_for_function("innerWidth === 390")
    expect(page.locator("#hexapawn")).to_be_in_viewport()
