"""Fingers and the keyboard's focus reach what they aim at."""

import pytest
from playwright.sync_api import expect

from tests.site.browser.finding import button, unfolded

COVERED = """() => {
  const focused = document.activeElement, { x, top, bottom, width } = focused.getClientRects()[0];
  if (!focused.closest(".md-content") || bottom - top > innerHeight / 2) return null;
  const cover = [top + 2, bottom - 2]
    .map((y) => document.elementFromPoint(x + width / 2, y)?.closest(".md-header, .panel"))
    .find((each) => each && !each.contains(focused));
  return cover ? focused.ariaLabel ?? focused.textContent : null;
}"""
# Whether the header, a panel or an edge of the screen hides part of each marked node.
HIDDEN = """(widget) => [...widget.querySelectorAll(".picked")].map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return [top + 2, bottom - 2]
    .some((y) => !node.contains(document.elementFromPoint((left + right) / 2, y)));
})"""
# Both taps are made first, so that they are close in time however slow the machine is.
DOUBLE_TAP = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  const clicks = [0, 1].map(() => new MouseEvent("click", { ...place, detail: 1 }));
  for (const click of clicks) {
    const target = document.elementFromPoint(place.clientX, place.clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", { ...place, pointerType: "touch" }));
    target.dispatchEvent(click);
  }
}"""


@pytest.mark.parametrize("width", [320, 390])
def test_every_node_of_the_practice_fits_a_finger_and_the_screen(visit, width):
    page = visit("alpha-beta.html", width)
    for each in page.locator("button.node").all():
        box = each.bounding_box()
        assert min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= width


@pytest.mark.parametrize("size", [(390, 600), (844, 390)])
@pytest.mark.parametrize(
    ("address", "controls"),
    [
        ("two-ply.html", ["Open all", "Prune by symmetry"]),
        ("alpha-beta.html", ["Another tree"]),
        ("explore.html?moves=15", ["Prune by symmetry"]),
    ],
)
def test_the_focus_is_never_under_the_header_or_a_panel(visit, address, controls, size):
    page = visit(address, reduced_motion="reduce")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for text in controls:
        page.get_by_text(text, exact=True).click()
    stops = page.locator("button.node").count() + 3
    for key in ["Tab"] * stops + ["Shift+Tab"] * (stops + 2):
        page.keyboard.press(key)
        assert page.evaluate(COVERED) is None


@pytest.mark.parametrize(
    ("address", "first", "controls"),
    [
        ("two-ply.html", [], ".panel button"),
        ("two-ply.html", ["Open all"], ".node[aria-expanded][data-position]"),
        ("explore.html", [], ".widget .node:not([data-current])"),
        ("other-games.html", [], ".heap-board button"),
        ("other-games.html", [], ".piles button"),
        ("other-games.html", ["b1, your pawn"], '[aria-label$="move here"]'),
        ("playing.html", [], ".squares button"),
    ],
)
def test_a_double_tap_does_what_one_does(visit, address, first, controls):
    script = "sessionStorage.clear(); Math.random = () => 0"
    page = visit(address, 390, reduced_motion="reduce", script=script)
    widget, start = page.locator("article"), page.url

    def after(press, index):
        page.goto(start)
        for name in first:
            button(widget, name).dispatch_event("click")  # a real one could start a double tap
        control = widget.locator(controls).nth(min(index, widget.locator(controls).count() - 1))
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        press(control)
        return widget.inner_text(), widget.locator("[aria-pressed=true]").count()

    for index in (0, 1, -1):
        single = after(lambda control: control.click(), index)
        assert after(lambda control: control.dblclick(), index) == single
        assert after(lambda control: control.evaluate(DOUBLE_TAP), index) == single


@pytest.mark.parametrize("way", ["mouse", "touch"])
@pytest.mark.parametrize("address", ["estimates.html", "playing.html"])
def test_a_double_tap_on_undo_takes_back_one_move(visit, address, way):
    widget = visit(address, 390, script="Math.random = () => 0").locator(".widget")
    shown = []
    for _ in range(2):
        widget.locator(":is(.squares, .columns) [aria-disabled=false]").last.press("Enter")
        expect(widget).not_to_contain_text("thinking")
        shown.append(widget.inner_text())
    undo = button(widget, "Undo")
    undo.scroll_into_view_if_needed()
    undo.dblclick() if way == "mouse" else undo.evaluate(DOUBLE_TAP)
    assert widget.inner_text() == shown[0]


@pytest.mark.parametrize("size", [(1280, 720), (390, 664), (320, 568)])
@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("alpha-beta.html", "alpha-beta-steps"),
        (f"alpha-beta.html?tree={list(range(32))}&shape=2,2,2,4#steps", "alpha-beta-steps"),
        ("rating.html", "rating-steps"),
    ],
    ids=["usual", "large", "rating"],
)
def test_a_step_is_brought_into_view(visit, address, name, size):
    page = visit(address)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    widget = unfolded(page.locator(f'[data-widget="{name}"]'))
    widget.evaluate("(widget) => scrollBy(0, widget.getBoundingClientRect().top - innerHeight / 3)")
    for control in button(widget, "Next"), button(widget, "Back"):
        for _ in range(14):
            control.dispatch_event("click")  # a real click would scroll by itself
            assert not any(widget.evaluate(HIDDEN)), widget.get_by_role("status").inner_text()
            box = control.bounding_box()
            assert 0 < box["y"] < size[1] - box["height"]


@pytest.mark.parametrize("width", [320, 390, 1280])
@pytest.mark.parametrize("address", ["index.html", "playing.html", "estimates.html"])
def test_undo_stays_put_through_a_game(visit, address, width):
    page = visit(address, width, script="Math.random = () => 0")
    widget, places = page.locator(".widget"), set()
    free = widget.locator(":is(.squares, .columns) [aria-disabled=false]")
    while True:
        expect(widget).not_to_contain_text("thinking")
        places.add(round(button(widget, "Undo").bounding_box()["y"] - widget.bounding_box()["y"]))
        if not free.count():
            break
        free.last.press("Enter")
    assert len(places) == 1
