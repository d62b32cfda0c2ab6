"""The story comes first: what is in a first reader's way is later, or folded away."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.helpers import SOLUTION
from tests.site.browser.finding import button, node, says

SCRIPTS = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
# The buttons of which the top or the bottom is off the screen, covered, or scrolled out of a panel.
OUT_OF_VIEW = """(buttons) => buttons.filter((button) => {
  const { x, width, top, bottom } = button.getBoundingClientRect();
  return [top + 2, bottom - 2].some((y) => document.elementFromPoint(x + width / 2, y) !== button);
}).map((button) => button.textContent)"""


@pytest.mark.parametrize("size", [(390, 664), (1280, 720)])
def test_the_front_page_begins_with_the_story(visit, size):
    page = visit("index.html", size[0])
    page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(page.get_by_text("Imagine a knockout tournament")).to_be_in_viewport()
    expect(page.locator(".hero-picture img:visible")).to_have_count(1)
    last_figure = page.locator("figure").last.bounding_box()["y"]
    for name in ("teaching", "explore", "studio"):
        assert page.locator(f'article a[href="{name}.html"]').bounding_box()["y"] > last_figure


@SCRIPTS
def test_one_control_opens_a_figures_links(visit, scripts):
    page = visit("trees.html", 390, java_script_enabled=scripts)
    expect(page.locator("figure a:visible")).to_have_count(0)
    expect(page.locator("figure summary:visible")).to_have_count(page.locator("figure").count())
    page.locator("#figure-small-tree summary").press("Enter")
    wanted = ["Link", "Download", "Explore", "Edit"] if scripts else ["Link", "Download"]
    expect(page.locator("figure a[href]:visible")).to_have_text(wanted)


def test_a_link_to_the_explorer_is_plain_text_until_scripts_run(visit):
    for scripts, links in [(False, 0), (True, 3)]:
        page = visit("rating.html#table-openings", java_script_enabled=scripts)
        expect(page.locator("#table-openings .small-board svg:visible")).to_have_count(3)
        expect(page.locator("#table-openings").get_by_role("link")).to_have_count(links)


def test_rating_is_short_on_a_phone(visit):
    page = visit("rating.html", 390)
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") < 9.5


@SCRIPTS
def test_a_link_into_a_fold_arrives(visit, base, scripts):
    page = visit("rating.html", 390, java_script_enabled=scripts)
    anchors = page.locator("article details [id]:not([id^=_])").evaluate_all(
        "all => all.map((each) => each.id)"
    )
    assert "table-replies" in anchors
    for anchor in anchors:
        page.goto(f"{base}blank.html")
        page.goto(f"{base}rating.html#{anchor}")
        expect(page.locator(f"#{anchor} caption")).to_be_in_viewport()
        assert page.locator(f"#{anchor}").bounding_box()["y"] >= 48  # below the header


@SCRIPTS
def test_paper_has_all_that_is_folded_but_no_figures_links(chromium_only, visit, scripts):
    printed = visit("rating.html", java_script_enabled=scripts).pdf()
    text = "".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(printed)).pages)
    text = "".join(text.split())
    for words in ["come out wrong", "The twelve replies", "Positions on each ply", "def rate"]:
        assert words.replace(" ", "") in text
    assert "Download" not in text and "Usethis" not in text and "Warmup" not in text


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (844, 390), (1280, 600)])
def test_the_guess_buttons_are_in_view_on_a_short_screen(visit, size):
    page = visit("two-ply.html", size[0], reduced_motion="reduce")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    widget = page.locator(".widget")
    button(widget, "Guess 3").press("Enter")
    for pruning in (True, False):
        widget.get_by_label("Prune by symmetry").set_checked(pruning)
        for board in ("X........", ".X.......", "....X...."):
            widget.locator(".panel").evaluate("panel => panel.scrollTop = 999")
            node(widget, board).dispatch_event("click")  # a real click would scroll by itself
            guesses = widget.locator(".panel button")
            expect(guesses).to_have_count(10)
            assert guesses.evaluate_all(OUT_OF_VIEW) == [], board


def test_a_wrong_leaf_is_told_what_is_on_its_board(visit):
    page = visit("rating.html", script="Math.random = () => 0")
    widget, words = page.locator('[data-widget="rating-practice"]'), {}
    for each in widget.locator(".node").all():
        board, name = each.get_attribute("data-position"), each.get_attribute("aria-label")[0]
        if SOLUTION.game.outcome(board) is None:
            continue
        rating = SOLUTION.rating(board)
        for _ in range(2 if rating == 1 else 1):  # the first press says "X wins", the second "tie"
            each.press("Enter")
        words[name] = rating, board
    button(widget, "Check").click()
    assert {rating for rating, _ in words.values()} == {1, 0, -1}
    for name, (rating, board) in words.items():
        right, given = {1: ("X wins", "tie"), 0: ("tie", "X wins"), -1: ("O wins", "X wins")}[
            rating
        ]
        seen = "The board is full, and nobody has three in a row"
        if rating:
            seen = f"{right[0]} has three in a row, on squares {first_line(board)}"
        verdict = f"so this leaf's rating is “{right}”. You chose “{given}”."
        says(widget, f"{name} is wrong. {seen}, {verdict}")


def first_line(board):
    lines = ["123", "456", "789", "147", "258", "369", "159", "357"]
    line = next(each for each in lines if {board[int(at) - 1] for at in each} in ({"X"}, {"O"}))
    return f"{line[0]}, {line[1]} and {line[2]}"
