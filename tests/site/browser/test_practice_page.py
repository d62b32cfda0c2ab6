"""The practice page that `worksheet -o X.html` writes, opened from a disk."""

import re

import pytest
from playwright.sync_api import expect

import gametree
from tests.site.browser.tabs import Tab
from tests.site.browser.test_pages import assert_accessible

CUTS = "alpha-beta", "[[3,5],[3,9],[2,1]]"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No.'); } })"


@pytest.fixture
def open_page(browser_for, tmp_path):
    """Opens a worksheet's page. Any console error or outside request fails the test."""
    tabs = []

    def open_page(*subject, width=1280, theme="light", script=None, **options):
        path = tmp_path / "practice.html"
        if subject:
            gametree.worksheet(*subject, **options).save(path)
        context = {"viewport": {"width": width, "height": 844}, "color_scheme": theme}
        tabs.append(Tab(browser_for(context), tmp_path.as_uri(), script, **context))
        tabs[-1].page.goto(path.as_uri())
        return tabs[-1].page

    yield open_page
    faults = [fault for tab in tabs for fault in tab.faults]
    for tab in tabs:
        tab.context.close()
    assert faults == []


def letters(page):
    return page.locator(".gt-letter:visible").all_text_contents()


@pytest.mark.parametrize("width", [390, 1280])
def test_by_keyboard_alone_a_wrong_blank_gets_its_rule_and_then_the_key(open_page, width):
    page = open_page(*CUTS, width=width)
    expect(page.get_by_text("Answer key")).to_be_hidden()
    assert not re.search("The value is|It is cut", page.locator("body").inner_text())
    page.keyboard.press("Tab")  # the figure
    for answer in ["3", "2", "y", "y", "y", "y", "n", ""]:
        page.keyboard.press("Tab")
        page.keyboard.type(answer)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Right: 5 of 8.")
    for letter, note in {
        "d": "Right.",
        "e": "It is cut: 1 ply above it, MIN stops with α = 3 and β = 3.",
        "f": "the search comes here with α = 3 and β = ∞.",
        "g": "Not answered yet.",
    }.items():
        expect(page.locator("li", has_text=f"reads {letter}:").get_by_text(note)).to_be_visible()
    expect(page.get_by_label("reads d:")).to_have_accessible_description("Right.")
    assert page.locator(".mistaken:visible").all_text_contents() == ["e", "f"]
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_text("The value is 3")).to_contain_text("Best move at a: 1 / 2.")
    expect(page.locator(".key svg:visible")).to_have_count(1)


def test_a_number_may_be_exact_or_rightly_rounded(open_page):
    page = open_page("minimax", "[chance[1/3:1, 2/3:-4], [-inf,1], chance[0,1/2], [4]]")
    for letter, right, wrong, unreadable in [
        ("a", "4|+4|4.0|8/2| 4 ", "4.04|3.9|-4|∞", "four|4/|1.2.3|0/0"),
        ("b", "-7/3|−7/3|-14 / 6|-2 1/3|−2,3|-2.33|–2.3333", "7/3|-2|-2.4|-2.30|-2.34", "--2"),
        ("c", "-inf|−∞|-Infinity", "inf|-999", "-"),
        ("d", "1/4|0.25|,25|0.3|0.2", "0|0.24|0.26", "1/4/1"),
    ]:
        field = page.get_by_label(f"Value at {letter}:")
        for verdict, texts in {"right": right, "wrong": wrong, "unreadable": unreadable}.items():
            for text in texts.split("|"):
                field.fill(text)
                field.press("Enter")
                assert field.evaluate("field => field.closest('li').className") == verdict, text
    page.get_by_label("Value at b:").fill("0")
    expect(page.get_by_role("status")).to_be_empty()
    page.keyboard.press("Enter")
    expect(page.get_by_text("the average 1/3 × 1 + 2/3 × −4 = −7/3")).to_be_visible()


def test_a_paper_keeps_its_answers_and_each_question_is_checked_alone(open_page, run, tmp_path):
    questions = '[{worksheet = "minimax", shape = "2,2"}, {worksheet = "backward-induction"}]'
    (tmp_path / "list.toml").write_text(f'["practice.html"]\nvariants = 2\nquestions = {questions}')
    assert run("render", "list.toml").status == 0
    page = open_page()
    first, second = page.locator("form").all()[2:]
    expect(first).to_be_hidden()
    page.get_by_text("Variant 2 of 2").click()
    first.get_by_label("Value at b:").fill("-7")
    second.get_by_label("Best move at a:").select_option(label="R")
    page.reload()
    assert letters(first) == ["a", "b=-7", "c"] and letters(second)[0] == "a=R"
    first.get_by_role("button", name="Check").click()
    assert page.locator("output").all_text_contents() == ["", "", "Right: 0 of 3.", ""]
    assert_accessible(page)
    first.get_by_role("button", name="Clear").click()
    expect(first.get_by_text("Answer key")).to_be_hidden()
    page.reload()
    assert letters(first) == ["a", "b", "c"]
    expect(second.get_by_label("Best move at a:")).to_have_value("2")
    gametree.worksheet("minimax", variants=4).save(tmp_path / "practice.html")
    page.reload()
    assert {field.input_value() for field in page.locator("input").all()} == {""}


def test_it_works_without_storage(open_page):
    page = open_page(*CUTS, script=NO_STORAGE)
    page.get_by_label("Value at a:").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Right: 1 of 8.")


@pytest.mark.parametrize(
    ("language", "width", "theme", "check"),
    [
        ("en", 390, "light", "Check"),
        ("de", 390, "dark", "Prüfen"),
        ("es", 1280, "dark", "Comprobar"),
        ("fr", 1280, "light", "Vérifier"),
    ],
)
def test_each_field_and_its_letter_stay_in_view(open_page, language, width, theme, check):
    page = open_page("alpha-beta", shape="3,3,2", language=language, width=width, theme=theme)
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.locator("input").fill("x")
    page.locator("select").nth(1).select_option("no")
    page.locator("select").nth(2).select_option("yes")
    page.get_by_role("button", name=check).click()
    for _ in range(20):
        page.keyboard.press("Shift+Tab")
        for each in (page.locator(":focus"), page.locator(".current:visible")):
            assert each.evaluate("""(element) => {
              const { x, y, width, height } = element.getBoundingClientRect();
              return document.elementFromPoint(x + width / 2, y + height / 2) === element;
            }""")
    page.locator(".key summary").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert_accessible(page)


def test_somebodys_words_stay_text(open_page):
    words = "</script><b>&amp;'"
    tree = f'"{words}"["{words}":(1,0), no:(0,1)]'
    page = open_page("backward-induction", tree, title=words, task=f'{words}"', width=390)
    expect(page).to_have_title(words)
    expect(page.locator("form > p")).to_contain_text(f'{words}"')
    page.get_by_label("Best move at").select_option(label=words)
    page.get_by_label(f"Payoff of {words} at").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Right: 2 of")
