"""Coming back to a page. Browsers then restore its controls, and fire no event for it.

A widget must be wholly as it was left. The explorer is as its address opens it.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.helpers import CHECKOUT
from tests.site.browser.finding import button, named, says, unfolded
from tests.tools import chromium_path

# Each widget's page, and steps that change all its controls: a label or button, and any value.
USES = {
    "rule-player": ("index.html", [("You play", "O"), ("Square 5, free",)]),
    "guess": ("counting.html", [("Your guess", "1000"), ("Keep my guess",)]),
    "bench": ("symmetry.html", [("Turn",)]),
    "two-ply": ("two-ply.html", [("Guess 4",), ("Open all",), ("Prune by symmetry",)]),
    "rating-steps": ("rating.html", [("Labels", "shapes"), ("Next",)]),
    "rating-practice": (
        "rating.html",
        [("Labels", "colours"), (re.compile("^A:"),), ("Check",), (re.compile("^B:"),)],
    ),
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
            ("Check",),
            ("Never visited",),
            ("Number tree", "[[1,"),
            ("Use this tree",),
        ],
    ),
    "connect-four": (
        "estimates.html",
        [("Look ahead", "2"), ("You play", "O"), ("Column 1, empty",)],
    ),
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
KEPT = [name for name in USES if name != "explorer"]
# Chance falls otherwise when a page loads again, and `cached` tells how the page came back.
SETUP = """const first = performance.getEntriesByType("navigation")[0].type === "navigate";
Math.random = () => first ? 0.5 : 0.1;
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
  while (widget.innerText.includes("thinking")) await new Promise(requestAnimationFrame);
  const all = (selector) => [...widget.querySelectorAll(selector)];
  return {
    controls: all("input, select").map((e) => e.type === "checkbox" ? e.checked : e.value),
    names: all("[aria-label]").map((each) => each.ariaLabel),
    text: widget.innerText,
    marks: all(".node").map((each) => each.className),
  };
}"""


@pytest.fixture(scope="module")
def caching_browser(chromium_only, launch):
    """The whole Chromium, as its headless shell has no back-forward cache."""
    flags = ["--disable-back-forward-cache"]
    browser = launch(executable_path=chromium_path(), ignore_default_args=flags)
    yield browser
    browser.close()


@pytest.fixture
def open_page(visit, base):
    def open_page(address, **options):
        script = f"{SETUP} ({RESTORE_ON_RELOAD})();"
        return visit(address.removeprefix(base), reduced_motion="reduce", script=script, **options)

    return open_page


def use_every_control(page, name):
    widget = unfolded(page.locator(f'[data-widget="{name}"]'))
    untouched = page.evaluate(SHOWN, name)
    for label, *value in USES[name][1]:
        control = widget.get_by_label(label, exact=True).or_(button(widget, label))
        if not value:
            control.click()
        elif control.get_attribute("type") == "text":
            control.fill(*value)
        else:
            control.select_option(*value)
    assert page.evaluate(SHOWN, name) != untouched


def test_every_widget_is_tried():
    pages = "".join(page.read_text(encoding="utf-8") for page in CHECKOUT.glob("docs/*.md"))
    elsewhere = {"studio"}  # its state is in its address, which test_studio.py tries
    assert set(re.findall(r'data-widget="(.+?)"', pages)) == {*USES, "guess-result", *elsewhere}


@pytest.mark.parametrize("name", USES)
def test_a_page_that_loads_again_is_as_it_was_left(open_page, base, name):
    page = open_page(USES[name][0])
    use_every_control(page, name)
    wanted = (page if name in KEPT else open_page(page.url)).evaluate(SHOWN, name)
    page.reload()
    assert page.evaluate(SHOWN, name) == wanted
    page.goto(f"{base}blank.html")
    page.go_back()
    assert page.evaluate("cached") is False
    assert page.evaluate(SHOWN, name) == wanted


def spoilt(value):
    """Copies with one part of the wrong kind, or out of range. Of a list, only the last item."""
    yield {"older": "shape"}
    if isinstance(value, dict):
        yield from ({**value, key: each} for key in value for each in spoilt(value[key]))
    elif isinstance(value, list) and value:
        yield from ([*value[:-1], each] for each in spoilt(value[-1]))
    elif isinstance(value, int):
        yield -99


@pytest.mark.parametrize("name", KEPT)
def test_junk_in_the_storage_is_passed_over(open_page, name):
    page = open_page(USES[name][0])
    use_every_control(page, name)
    kept = page.evaluate("({ ...sessionStorage })")

    def shown_with(entries):
        page.evaluate(
            "(all) => { sessionStorage.clear(); Object.assign(sessionStorage, all) }", entries
        )
        page.reload()
        return page.locator(f'[data-widget="{name}"]').inner_html()

    key = max((key for key in kept if name in key), key=lambda key: len(kept[key]))
    fresh = shown_with({})
    for junk in ["{", "null"]:
        assert shown_with(dict.fromkeys(kept, junk)) == fresh
    for junk in spoilt(json.loads(kept[key])):
        assert shown_with({key: json.dumps(junk)}) == fresh, junk


def test_work_that_other_scripts_kept_is_passed_over(open_page):
    page = open_page(USES["bench"][0])
    fresh = page.evaluate(SHOWN, "bench")
    use_every_control(page, "bench")

    def as_a_later_build(route):
        script, changes = re.subn('SCRIPTS_VERSION = "', r"\g<0>later", route.fetch().text())
        assert changes == 1
        route.fulfill(body=script, content_type="text/javascript")

    page.route("**/gametree-story.js", as_a_later_build)
    page.reload()
    page.unroute("**/gametree-story.js")
    assert page.evaluate(SHOWN, "bench") == fresh


def test_a_forced_win_is_still_one_after_a_reload(visit):
    page = visit("estimates.html")
    widget = page.locator(".widget")
    while "∞" not in widget.locator(".discs svg").last.text_content():
        widget.locator('.columns [aria-disabled="false"]').first.click()
        page.evaluate(SHOWN, "connect-four")
        page.wait_for_timeout(200)  # or it would pass for a double click
    left = page.evaluate(SHOWN, "connect-four")
    page.reload()
    assert page.evaluate(SHOWN, "connect-four") == left


@pytest.mark.parametrize(
    "script",
    [
        'Object.defineProperty(window, "sessionStorage", { get() { throw Error("denied") } })',
        'Storage.prototype.setItem = () => { throw Error("full") }',
    ],
    ids=["denied", "full"],
)
@pytest.mark.parametrize("name", ["connect-four", "alpha-beta-practice"])
def test_a_widget_works_without_storage(visit, name, script):
    page = visit(USES[name][0])
    page.add_init_script(script)
    page.reload()
    use_every_control(page, name)


def test_a_reply_that_was_due_comes_after_a_reload(visit):
    page = visit("estimates.html")
    widget = page.locator(".widget")
    page.evaluate("() => { window.setTimeout = () => {} }")
    button(widget, "Column 1, empty").click()
    says(widget, "thinking")
    page.reload()
    says(widget, "O visited")


def test_a_link_gets_its_own_tree_and_back_brings_back_the_work(visit, base):
    page = visit("alpha-beta.html?tree=[[3,5],[2,9]]")
    steps, practice = page.locator(".widget").all()
    button(steps, "Next").click()
    named(practice, "leaf d").click()
    steps.get_by_label("Number tree", exact=True).fill("[[1,")
    page.goto(f"{base}alpha-beta.html?tree=[[4,5],[2,9]]")
    expect(steps.get_by_label("Number tree", exact=True)).to_have_value("[[4,5],[2,9]]")
    expect(steps).to_contain_text("Step 0 of")
    expect(practice.locator(".unseen")).to_have_count(0)
    page.go_back()
    expect(steps).to_contain_text("Step 1 of")
    expect(practice.locator(".unseen")).to_have_count(1)


@pytest.mark.parametrize("query", ["", "?tree=[[3,5],[2,9]]"])
def test_enter_on_an_unchanged_tree_loses_nothing(visit, query):
    page = visit(f"alpha-beta.html{query}")
    both = steps, practice = page.locator(".widget").all()
    button(steps, "Next").click()
    named(practice, "leaf d").click()
    left = page.evaluate(SHOWN, "alpha-beta-steps"), page.evaluate(SHOWN, "alpha-beta-practice")
    for widget in both:
        field = widget.get_by_label("Number tree", exact=True)
        field.press("Enter")
        field.fill(field.input_value().replace(",", ", "))
        field.press("Enter")
    assert left == tuple(page.evaluate(SHOWN, f"alpha-beta-{n}") for n in ("steps", "practice"))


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
