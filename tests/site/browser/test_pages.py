"""Every page, as a browser shows it."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers import CHECKOUT, overlaps

PAGES = sorted(f"{page.stem}.html" for page in (CHECKOUT / "docs").glob("*.md"))
# Accessibility is checked in these two looks, which have both widths and both themes.
LOOKS = [(390, "dark"), (1280, "light")]
# Contrast takes most of that time, and the stylesheets decide it. So it is measured on each page
# with a widget, and on one page of each other kind.
OTHER_KINDS = ["figures.html", "numbers.html", "payoffs.html", "python.html", "teaching.html"]
NEEDING_SCRIPTS = 'a[href*="explore.html"], a[href*="studio.html"]'
MEASURE = """() => [...document.querySelectorAll(".art > svg, .scene, .small-board, [role=tree]")]
  .filter((figure) => figure.checkVisibility())
  .map((figure) => {
    const boxes = (elements) => [...elements]
      .filter((each) => !each.closest(".node[aria-hidden]"))
      .map((each) => each.getBoundingClientRect())
      .map(({ left, top, right, bottom }) => [left + 1, top + 1.5, right - 1, bottom - 1.5]);
    const all = (selector) => [...figure.querySelectorAll(selector)];
    const loose = all("text").filter((text) => !text.parentNode.querySelector(
      ":scope > :is(.card, [class^=badge], .solid-x, .hollow-o)"));
    return {
      name: figure.closest("[id], [data-widget]").outerHTML.slice(0, 60),
      frame: boxes([figure])[0],
      boards: all(".grid").flatMap((grid) => grid.parentNode.querySelector(".card") ?? [])
        .filter((card) => !card.closest(".node[aria-hidden]"))
        .map((card) => card.getBoundingClientRect().width),
      parts: boxes([...all(".card, [class^=badge]"), ...loose]),
    };
  })"""


def assert_legible(page, width):
    page.evaluate("document.fonts.ready")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    for figure in page.evaluate(MEASURE):
        left, top, right, bottom = figure["frame"]
        assert min(figure["boards"], default=99) >= (40 if width > 500 else 28), figure["name"]
        assert overlaps(figure["parts"]) == [], figure["name"]
        inside = (
            a >= left - 2 and b >= top - 2 and c <= right + 2 and d <= bottom + 2
            for a, b, c, d in figure["parts"]
        )
        assert all(inside) and left >= 0 and right <= width, figure["name"]


def assert_accessible(page, part="html", contrast=True):
    page.evaluate(Axe().axe_script)
    # The rest of its report is long, and slow to hand over.
    options = {"resultTypes": ["violations"], "rules": {"color-contrast": {"enabled": contrast}}}
    violations = page.evaluate(
        "(given) => axe.run(...given).then((report) => report.violations)", [part, options]
    )
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in serious] == []


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_legible_and_accessible(visit, address, width, theme):
    page = visit(address, width, color_scheme=theme, reduced_motion="reduce")
    expect(page.locator("body")).to_have_attribute(
        "data-md-color-scheme", "slate" if theme == "dark" else "default"
    )
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    for figure in page.locator("figure:not(.without-script *)").all():
        assert figure.locator(".art > :visible").count() == 1
    assert_legible(page, width)
    if (width, theme) in LOOKS:
        has_widget = page.locator("[data-widget]").count() > 0
        assert_accessible(page, contrast=has_widget or address in OTHER_KINDS)


@pytest.mark.parametrize(("width", "theme"), LOOKS)
@pytest.mark.parametrize(
    ("address", "controls"),
    [
        ("two-ply.html", ["Open all"]),
        ("two-ply.html", ["Open all", "Prune by symmetry"]),
        ("alpha-beta.html", ["Show the answer"]),
        ("alpha-beta.html?tree=[[-2.5],[[100],[3]],7]", ["Show the answer"]),
        ("alpha-beta.html?tree=[[1,000, 250], [2,000, 30], [1,2,3,4]]", ["Show the answer"]),
        ("explore.html?moves=5&symmetry=1", []),
        ("explore.html?moves=12354687", []),
        ("explore.html?moves=123546879", []),
        ("explore.html?moves=11", []),
        ("explore.html?game=nim&position=7,7,7,7&moves=1-1", []),
        ("explore.html?game=hexapawn&plies=2", []),
        ("explore.html?moves=435678&plies=all&present=1", []),
        ("explore.html?plies=all", []),
    ],
)
def test_a_widget_in_use_is_legible_and_accessible(visit, address, controls, width, theme):
    page = visit(address, width, color_scheme=theme, reduced_motion="reduce")
    for text in controls:
        page.get_by_text(text, exact=True).click()
    assert_legible(page, width)
    assert_accessible(page, ".widget")  # the rest of its page is checked above


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("address", PAGES)
def test_without_scripts_no_control_is_dead_and_no_section_is_hidden(visit, address, width):
    page = visit(address, width, java_script_enabled=False)
    assert page.locator(":is(button, select, input, .widget, .needs-script):visible").count() == 0
    assert page.locator('.md-header label[for="__search"].md-header__button:visible').count() == 0
    assert page.locator("figure:visible").count() == page.locator("figure").count()
    # The table of contents, the search and other pages link to them.
    assert page.locator("article :is(h1, h2, h3):not(:visible)").count() == 0
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert page.locator(NEEDING_SCRIPTS).filter(visible=True).count() == 0


def test_the_one_script_leaks_no_names(chromium_only, visit, site):
    page = visit("explore.html", from_disk=True)
    sources = page.locator("script[src]").evaluate_all("all => all.map((each) => each.src)")
    assert [src for src in sources if "/javascripts/" not in src] == [
        (site / "assets/gametree-explorer.js").as_uri()
    ]
    page.goto("about:blank")
    inspector = page.context.new_cdp_session(page)

    def names():
        declared = inspector.send("Runtime.globalLexicalScopeNames")["names"]
        return {*declared, *page.evaluate("Object.getOwnPropertyNames(globalThis)")}

    before = names()
    for script in set(site.glob("assets/*.js")) - {site / "assets/gametree-search-worker.js"}:
        page.add_script_tag(path=script)
    assert names() == before


def test_a_widget_that_the_script_lacks_is_an_error(browser, site):
    """And so fails any test that visits its page."""
    with browser.new_page() as page:
        page.set_content('<div data-widget="bench"></div>')
        with page.expect_console_message() as logged:
            page.add_script_tag(path=site / "assets/gametree.js")
        assert logged.value.type == "error" and 'No widget "bench"' in logged.value.text


def test_figures_follow_the_theme_and_print_dark_on_white(chromium_only, visit):
    page = visit("rating.html", color_scheme="dark")
    cross = page.locator("#figure-ending-rated .mark-x").first
    expect(cross).to_have_css("stroke", "rgb(86, 180, 233)")
    expect(page.locator("#figure-whole-tree img:visible")).to_have_attribute(
        "src", "assets/whole-tree-dark.png"
    )
    page.emulate_media(media="print")
    expect(cross).to_have_css("stroke", "rgb(0, 90, 156)")
    expect(page.locator("#figure-ending-rated .grid").first).to_have_css("stroke", "rgb(0, 0, 0)")


@pytest.mark.parametrize(
    ("address", "figure", "board", "query"),
    [
        ("two-ply.html", "two-ply-pruned", "X...O....", "symmetry=1&moves=15"),
        ("trees.html", "small-tree", "X.OXXOXO.", "moves=4356781"),
        ("symmetry.html", "move-orders", "X...OX...", "moves=651"),
        ("index.html", "rule-game", "XOXOX.O..", "moves=123457"),
        ("trees.html", "first-ply", ".........", ""),
    ],
)
def test_a_node_leads_to_the_explorer_by_the_figures_own_path(visit, address, figure, board, query):
    page = visit(address)
    node = page.locator(f'#figure-{figure} svg:visible [data-position="{board}"] .card').last
    with page.expect_request(lambda sent: "explore.html" in sent.url) as opened:
        node.click(force=True)
    assert urlsplit(opened.value.url).query == query
    expect(page.locator("[data-current]")).to_have_attribute("data-position", board)


def test_embed_codes_take_their_address_from_the_browser(visit, base):
    codes = visit("figures.html").locator(".embed-code").all_text_contents()
    assert codes[0].startswith(f'<iframe src="{base}explore.html?')
    assert any(
        code.startswith("![The empty board") and code.endswith(f"]({base}figures/two-ply.svg)")
        for code in codes
    )


@pytest.mark.parametrize("address", PAGES)
def test_no_page_or_listing_scrolls_sideways(visit, address):
    page = visit(address, 320)
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    for width in (320, 390, 1280):
        page.set_viewport_size({"width": width, "height": 844})
        page.wait_for_function("""[...document.querySelectorAll("html, .highlight, pre > code")]
          .every((each) => each.scrollWidth <= each.clientWidth)""")
