import functools
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from gametree.site.scripts import join_modules
from gametree.site.sources import script_modules
from gametree.site.widget_data import engine_module

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def launch():
    """Starts a Chromium."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        advice = "No Chromium: run `apt-get install chromium`, or set CHROMIUM to a browser's path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with sync_playwright() as playwright:
        yield functools.partial(playwright.chromium.launch, executable_path=path)


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture(scope="session")
def base(site):
    """The site's address, under a sub-path."""
    handler = functools.partial(QuietHandler, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/trees/"
        server.shutdown()


@pytest.fixture
def visit(browser, base, site):
    """Opens a page. Any console error, failed request or outside request fails the test."""
    contexts, faults = [], []

    def visit(address, width=1280, from_disk=False, browser=browser, **options):
        root = f"{site.as_uri()}/" if from_disk else base
        viewport = {"width": width, "height": 844}
        contexts.append(browser.new_context(viewport=viewport, has_touch=width < 500, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        inside = (root, "data:", "blob:")
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith(inside) or faults.append(sent.url))
        page.goto(root + address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page_with(visit):
    """Opens a page whose global scope has these exports, given by module."""

    def page_with(exports):
        lines = [f'import {{ {names} }} from "./{path}";' for path, names in exports.items()]
        lines.append(f"Object.assign(globalThis, {{ {', '.join(exports.values())} }});")
        modules = {**script_modules(), "engine": engine_module(), "test.js": "\n".join(lines)}
        page = visit("glossary.html")
        page.add_script_tag(content=join_modules(modules, "test.js"))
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
            control.tap()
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
