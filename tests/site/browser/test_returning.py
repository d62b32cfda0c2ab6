"""Coming back to a page. Browsers then restore its controls, and fire no event for it.

A widget must be wholly as it was left, or wholly as its address opens it: never a mixture.
"""

import re

import pytest

from tests.helpers import CHECKOUT

# Each widget's page, and steps that change all its controls: a label or button, and any value.
USES = {
    "rule-player": ("index.html", [("You play", "O"), ("Square 5, free",)]),
    "guess": ("counting.html", [("Your guess", "1000"), ("Keep my guess",)]),
    "bench": ("symmetry.html", [("Turn",)]),
    "two-ply": ("two-ply.html", [("Open all",), ("Prune by symmetry",)]),
    "rating-steps": ("rating.html", [("Labels", "shapes"), ("Next",)]),
    "rating-practice": ("rating.html", [("Labels", "colours"), ("Check",)]),
    "perfect-player": ("playing.html", [("You play", "O"), ("Show ratings",)]),
    "alpha-beta-steps": (
        "alpha-beta.html?tree=[chance[3,5],[2,9]]#steps",
        [("Equal values", "keep"), ("Next",), ("Number tree", "1,"), ("Shape of a flat list", "2")],
    ),
    "alpha-beta-practice": (
        "alpha-beta.html?tree=[[3,5],[2,9]]",
        [
            ("Equal values", "keep"),
            ("Value or bound", "≥"),
            ("Value", "5"),
            ("Never visited",),
            ("Number tree", "[[1,"),
        ],
    ),
    "connect-four": ("estimates.html", [("Look ahead", "2"), ("You play", "O")]),
    "play-sticks": (
        "other-games.html",
        [("Last stick", "loses"), ("You play", "Player 2"), ("Take 2",), ("Show ratings",)],
    ),
    "play-nim": (
        "other-games.html",
        [("Last stick", "loses"), ("You play", "Player 2"), ("Show ratings",)],
    ),
    "play-hexapawn": (
        "other-games.html",
        [("You play", "Player 2"), ("c3, your pawn",), ("Show ratings",)],
    ),
    "play-misere": ("other-games.html", [("You play", "O"), ("Show ratings",)]),
    "explorer": (
        "explore.html",
        [
            ("Game", "misere"),
            ("O began",),
            ("Prune by symmetry",),
            ("Square 5, free",),
            ("Plies", "2"),
            ("Ratings", "leaves"),
            ("Moves", "5 1"),
        ],
    ),
}
# The same trees are dealt at each visit, and `cached` tells how the page came back.
SETUP = """Math.random = () => 0.5;
addEventListener("pageshow", (event) => window.cached = event.persisted);"""
# Chromium restores controls only on Back. This does it on reload too, as Firefox does.
RESTORE_ON_RELOAD = """() => {
  const controls = () => [...document.querySelectorAll(".widget :is(input, select)")];
  addEventListener("pagehide", () => {
    sessionStorage.left = JSON.stringify(controls().map(({ value, checked }) => [value, checked]));
  });
  addEventListener("load", () => {
    if (performance.getEntriesByType("navigation")[0].type !== "reload") return;
    for (const [index, control] of controls().entries()) {
      if (control.autocomplete === "off") continue;
      [control.value, control.checked] = JSON.parse(sessionStorage.left)[index];
    }
  });
}"""
SHOWN = """async (name) => {
  await new Promise((done) => setTimeout(done, 200)); // controls are restored after the load
  const widget = document.querySelector(`[data-widget="${name}"]`);
  const all = (selector) => [...widget.querySelectorAll(selector)];
  return {
    controls: all("input, select").map((e) => e.type === "checkbox" ? e.checked : e.value),
    names: all("[aria-label]").map((each) => each.ariaLabel),
    text: widget.innerText,
  };
}"""


@pytest.fixture(scope="module")
def caching_browser(chromium_only, launch):
    browser = launch(ignore_default_args=["--disable-back-forward-cache"])
    yield browser
    browser.close()


@pytest.fixture
def open_page(visit, base):
    def open_page(address, **options):
        script = f"{SETUP} ({RESTORE_ON_RELOAD})();"
        return visit(address.removeprefix(base), reduced_motion="reduce", script=script, **options)

    return open_page


def use_every_control(page, name):
    """Gives what the widget showed before."""
    widget, untouched = page.locator(f'[data-widget="{name}"]'), page.evaluate(SHOWN, name)
    for label, *value in USES[name][1]:
        button = widget.get_by_role("button", name=label, exact=True)
        control = widget.get_by_label(label, exact=True).or_(button)
        if not value:
            control.click()
        elif control.get_attribute("type") == "text":
            control.fill(*value)
        else:
            control.select_option(*value)
    assert page.evaluate(SHOWN, name) != untouched
    return untouched


def test_every_widget_is_tried():
    pages = "".join(page.read_text(encoding="utf-8") for page in CHECKOUT.glob("docs/*.md"))
    assert set(re.findall(r'data-widget="(.+?)"', pages)) == {*USES, "guess-result"}


@pytest.mark.parametrize("way", ["back", "reload"])
@pytest.mark.parametrize("name", USES)
def test_a_page_that_loads_again_is_as_its_address_opens_it(open_page, base, name, way):
    page = open_page(USES[name][0])
    untouched = use_every_control(page, name)
    if way == "back":
        page.goto(f"{base}blank.html")
        page.go_back()
    else:
        page.reload()
    assert page.evaluate("cached") is False
    shown = page.evaluate(SHOWN, name)
    if page.url == base + USES[name][0]:
        assert shown == untouched
    else:
        assert shown == open_page(page.url).evaluate(SHOWN, name)


@pytest.mark.parametrize("name", USES)
def test_a_page_from_the_back_forward_cache_is_as_it_was_left(
    open_page, caching_browser, base, name
):
    page = open_page(USES[name][0], browser=caching_browser)
    use_every_control(page, name)
    left = page.evaluate(SHOWN, name)
    # Chromium leaves the controls of a cached page alone. Stand in for a browser that does not.
    page.evaluate(
        """addEventListener("pagehide", () => {
             for (const control of document.querySelectorAll(".widget :is(input, select)")) {
               if (control.type === "checkbox") control.checked = !control.checked;
               else control.value = "";
             }
           })"""
    )
    page.goto(f"{base}blank.html")
    page.go_back(wait_until="commit")
    page.wait_for_function("window.cached")
    assert page.evaluate(SHOWN, name) == left
