import functools
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.site.browser.tabs import Tabs
from tests.site.scripting import script_exposing
from tests.tools import lightest_chromium_path, need

FIREFOX = os.environ.get("FIREFOX")
# Playwright does not notice a page that comes back from it.
NO_BACK_FORWARD_CACHE = {"browser.sessionhistory.max_total_viewers": 0}
BLANK = b'<!doctype html><link rel="icon" href="data:,">'


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        """Adds an empty page to the site, for tests that only need to be somewhere else."""
        if self.path == "/course/trees/blank.html":
            self.send_page(200, BLANK)
        else:
            super().do_GET()

    def send_error(self, code, *_):
        """Answers as a static host does, with the site's own page."""
        self.send_page(code, Path(self.directory, "course/trees/404.html").read_bytes())

    def send_page(self, code, page):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(page)


@pytest.fixture(scope="session")
def launch():
    """Starts a Chromium, or the Firefox that `FIREFOX` names."""
    if FIREFOX:
        path = shutil.which(FIREFOX) or pytest.fail(f"FIREFOX names {FIREFOX}: no such program.")
        with sync_playwright() as playwright:
            yield lambda settings=(): playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=path,
                firefox_user_prefs={**NO_BACK_FORWARD_CACHE, **dict(settings)},
            )
        return
    need("chromium")
    path = lightest_chromium_path()
    with sync_playwright() as playwright:
        # Painting directly is cheaper than on an emulated graphics card.
        flags = ["--disable-gpu"]
        yield functools.partial(playwright.chromium.launch, executable_path=path, args=flags)


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture(scope="session")
def browser_for(launch, browser):
    """Playwright cannot emulate these settings in a stock Firefox, so each gets a real one."""

    @functools.cache
    def firefox(dark, still):
        settings = {"ui.systemUsesDarkTheme": int(dark), "ui.prefersReducedMotion": int(still)}
        settings["layout.css.prefers-color-scheme.content-override"] = int(not dark)
        return launch(settings) if dark or still else browser

    def browser_for(options):
        if not FIREFOX:
            return browser
        if options.get("java_script_enabled") is False:
            pytest.skip("Playwright cannot switch off scripts in a stock Firefox")
        return firefox(
            options.get("color_scheme") == "dark", options.get("reduced_motion") == "reduce"
        )

    return browser_for


@pytest.fixture(scope="session")
def chromium_only():
    if FIREFOX:
        pytest.skip("Playwright can do this only in Chromium")


@pytest.fixture(scope="session")
def base(site):
    """The site's address, under a sub-path."""
    handler = functools.partial(QuietHandler, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/trees/"
        server.shutdown()


@pytest.fixture(scope="session")
def tabs(base, site, tmp_path_factory):
    if FIREFOX:  # Playwright cannot wipe its history, so each visit gets a new tab
        return Tabs({})
    blank = tmp_path_factory.mktemp("tabs") / "blank.html"
    blank.write_bytes(BLANK)
    return Tabs({base: f"{base}blank.html", f"{site.as_uri()}/": blank.as_uri()})


@pytest.fixture
def visit(request, browser_for, tabs, base, site):
    """Opens a page. Any console error, failed request or outside request fails the test.

    The options are those of a Playwright context, and a `script` to run before each page's own.
    """
    lent, failures = [], request.session.testsfailed

    def visit(address, width=1280, from_disk=False, browser=None, **options):
        browser = browser or browser_for(options)
        root = f"{site.as_uri()}/" if from_disk else base
        viewport = {"width": width, "height": 844}
        lent.append(tabs.lend(browser, root, viewport, has_touch=width < 500, **options))
        lent[-1].page.goto(root + address)
        return lent[-1].page

    yield visit
    passed = request.session.testsfailed == failures
    assert [fault for tab in lent for fault in tabs.take_back(tab, is_trusted=passed)] == []


@pytest.fixture
def page_with(visit):
    """Opens a page whose global scope has these exports, given by module."""

    def page_with(exports):
        page = visit("glossary.html")
        page.add_script_tag(content=script_exposing(exports))
        return page

    return page_with


@pytest.fixture(params=["mouse", "touch", "keyboard from disk"])
def use(request, visit):
    """Opens a widget, and gives it with a way to press its controls."""
    way = request.param

    def press(control):
        if way == "mouse":
            control.click()
        elif way == "touch":
            control.click() if FIREFOX else control.tap()  # Playwright's tap does nothing there
        else:
            assert control.evaluate("element => element.tabIndex") >= 0
            control.press("Space" if control.get_attribute("type") else "Enter")
            assert control.page.evaluate("document.activeElement !== document.body"), (
                "focus is lost"
            )

    def use(address, name):
        keyboard = way.startswith("keyboard")
        motion = "reduce" if keyboard else "no-preference"
        page = visit(address, 390 if way == "touch" else 1280, keyboard, reduced_motion=motion)
        return page.locator(f'[data-widget="{name}"]'), press

    return use
