"""Playing Connect Four in the browser."""

import re
from math import inf

import pytest
from playwright.sync_api import expect

from tests.site.browser.finding import button, says
from tests.site.browser.test_pages import assert_accessible, assert_legible
from tests.site.javascript.test_connect_four import column_values

LOSING = [1, 7, 1, 7]  # the reader's columns, against 4 plies
# Timers wait for `resume()`, so that a test can act while the computer thinks.
HOLD_TIMERS = """() => {
  const held = new Map(), real = { setTimeout, clearTimeout };
  let id = 1e6;
  window.setTimeout = (run) => held.set(++id, run) && id;
  window.clearTimeout = (id) => held.delete(id);
  window.resume = () => {
    for (const [id, run] of held) held.delete(id) && run();
    Object.assign(window, real);
  };
}"""


def badge(value):
    return {inf: "∞", -inf: "−∞"}.get(value, f"≈ {value:.0f}".replace("-", "−"))


def column(widget, number):
    return widget.locator(".columns button").nth(number - 1)


def discs(widget):
    return widget.locator(".solid-x, .hollow-o")


@pytest.fixture
def widget(visit):
    return visit("estimates.html", 390).locator('[data-widget="connect-four"]')


def test_a_game_is_played_and_undone(use):
    widget, press = use("estimates.html", "connect-four")
    moves = []
    for move in LOSING:
        press(column(widget, move))
        moves.append(move)
        expect(discs(widget)).to_have_count(len(moves) + 1)
        values = column_values(moves, 4)
        badges = widget.get_by_role("img").locator("text")
        expect(badges).to_have_text([badge(each) for each in values.values()])
        said = widget.get_by_role("status").inner_text()
        moves.append(int(re.search(r"O visited [\d,]+ nodes and played column (\d)", said)[1]))
        assert values[moves[-1]] == min(values.values())
    says(widget, "You lose.")
    expect(widget.locator(".strike")).to_have_count(1)
    expect(widget.locator('.columns [aria-disabled="true"]')).to_have_count(7)
    press(button(widget, "Undo"))
    says(widget, f"played column {moves[-3]} (O can force a win). Your move")
    expect(discs(widget)).to_have_count(len(moves) - 2)
    press(button(widget, "New game"))
    expect(discs(widget)).to_have_count(0)
    expect(button(widget, "Undo")).to_be_disabled()


def test_the_reader_can_go_second_and_keeps_the_focus(widget):
    widget.get_by_label("Look ahead", exact=True).select_option("1")
    widget.get_by_label("You play", exact=True).select_option("O")
    says(widget, "X visited 8 nodes and played column 4 (estimate 7). Your move")
    expect(button(widget, "Undo")).to_be_disabled()
    column(widget, 4).press("Enter")
    expect(discs(widget)).to_have_count(3)
    expect(column(widget, 4)).to_be_focused()
    expect(column(widget, 4)).to_have_accessible_name(re.compile("Column 4, from the bottom: X, O"))
    assert_legible(widget.page, 390)
    assert_accessible(widget.page, ".widget")


@pytest.mark.parametrize(
    ("interrupt", "count", "words"),
    [
        (lambda widget: button(widget, "Undo").click(), 0, "Your move"),
        (lambda widget: button(widget, "New game").click(), 0, "Your move"),
        (lambda widget: widget.get_by_label("Look ahead").select_option("1"), 2, "visited 8 nodes"),
        (lambda widget: column(widget, 1).press("Enter"), 2, "O visited"),
    ],
    ids=["undo", "new game", "new depth", "out of turn"],
)
def test_acting_while_it_thinks_leaves_no_stale_move(widget, interrupt, count, words):
    widget.page.evaluate(HOLD_TIMERS)
    column(widget, 4).click()
    says(widget, "O is thinking")
    interrupt(widget)
    widget.page.evaluate("resume()")
    says(widget, words)
    assert discs(widget).count() == count
