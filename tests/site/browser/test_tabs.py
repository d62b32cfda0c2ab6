"""A test learns nothing from the one that had its tab before."""

import pytest

from tests.site.browser.tabs import Tabs

pytestmark = pytest.mark.usefixtures("chromium_only")

VIEWPORT = {"width": 1280, "height": 844}
STATE = """() => ({
  stored: [localStorage.left, sessionStorage.left, window.name, window.left],
  entries: history.length,
  view: [innerWidth, innerHeight, scrollY],
  media: ["print", "(prefers-color-scheme: dark)", "(prefers-reduced-motion)", "(forced-colors)"]
    .map((query) => matchMedia(query).matches),
})"""


@pytest.fixture
def own_tabs(tabs):
    own = Tabs(tabs.blanks)
    yield own
    for tab in [*own.lent, *(tab for idle in own.idle.values() for tab in idle)]:
        tab.context.close()


@pytest.mark.parametrize("from_disk", [False, True])
def test_a_tab_comes_back_as_new(own_tabs, browser, base, site, from_disk):
    root = f"{site.as_uri()}/" if from_disk else base
    tab = own_tabs.lend(browser, root, VIEWPORT)
    page = tab.page
    page.goto(f"{root}glossary.html")
    new = page.evaluate(STATE)
    page.evaluate(
        """localStorage.left = sessionStorage.left = window.name = window.left = "over";
           history.pushState(null, "", "#over"), scrollTo(0, 500), console.error("a fault");"""
    )
    page.set_viewport_size({"width": 400, "height": 400})
    page.emulate_media(
        media="print", color_scheme="dark", reduced_motion="reduce", forced_colors="active"
    )
    assert own_tabs.take_back(tab, is_trusted=True) == ["a fault"]
    assert own_tabs.lend(browser, root, VIEWPORT) is tab
    page.goto(f"{root}glossary.html")
    assert (page.evaluate(STATE), tab.faults) == (new, [])


def test_a_tab_that_was_altered_or_failed_a_test_is_closed(own_tabs, browser, base):
    altered, failed = (own_tabs.lend(browser, base, VIEWPORT) for _ in range(2))
    altered.page.add_init_script("window.left = 'over'")
    own_tabs.take_back(altered, is_trusted=True)
    own_tabs.take_back(failed, is_trusted=False)
    assert altered.page.is_closed() and failed.page.is_closed()
