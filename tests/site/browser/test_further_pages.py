"""The further pages, as they read on a phone."""

import re

import pytest

PAGES = ["alpha-beta", "estimates", "chance", "payoffs", "monte-carlo", "other-games"]
# How many lines more each listing takes than it has.
WRAPPED = """(listings) => listings.map((code) => {
  const height = code.offsetHeight;
  code.style.whiteSpace = "pre";
  return Math.round((height - code.offsetHeight) / parseFloat(getComputedStyle(code).lineHeight));
})"""


@pytest.mark.parametrize("name", PAGES)
def test_no_listing_wraps_and_no_words_count_on_a_trees_direction(visit, name):
    page = visit(f"{name}.html", 390)
    assert set(page.locator("pre > code:has(.k)").evaluate_all(WRAPPED)) == {0}
    words = page.locator("article").inner_text()
    assert re.findall(r"\b(?:one|first|last|top|bottom) row\b", words) == []


def test_monte_carlo_explains_the_score_before_a_caption_uses_it(visit):
    words = visit("monte-carlo.html", 390).locator("article").inner_text()
    explained = words[: words.index("Round 5, select")]
    assert all(each in explained for each in ("highest score", "bonus", "N is", "1.414"))


def test_payoffs_shows_both_tables_that_it_speaks_of(visit):
    tables = visit("payoffs.html", 390).locator("table.data:visible").all_inner_texts()
    assert [each.count("★") for each in tables] == [2, 0]


def test_each_column_that_is_a_guess_is_marked_as_one(visit):
    figure = visit("estimates.html").locator("#figure-connect-columns svg:visible")
    assert figure.locator("text", has_text="∞").count() == 2
    assert figure.locator(".about").count() == 5
