"""Lending tabs to tests: a new one costs the browser twice as much as loading a page in it."""

from collections import defaultdict

# What these set would outlast the test, so a tab or context that had one called is not lent again.
LASTING = """add_cookies add_init_script add_locator_handler close expose_binding expose_function
    grant_permissions new_cdp_session new_page on once route route_from_har route_web_socket
    set_default_navigation_timeout set_default_timeout set_extra_http_headers set_geolocation
    set_offline""".split()  # noqa: SIM905
MEDIA = {
    "color_scheme": "light",
    "contrast": "no-preference",
    "forced_colors": "none",
    "reduced_motion": "no-preference",
}


class Tab:
    """The only page of its context, with the errors and outside requests that it has seen."""

    def __init__(self, browser, root, script=None, **options):
        self.context = browser.new_context(**options)
        self.page = page = self.context.new_page()
        self.faults = faults = []
        self.is_altered = False
        page.set_default_timeout(15_000)
        inside = (root, "data:", "blob:")
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith(inside) or faults.append(sent.url))
        if script:
            page.add_init_script(script)

    def watch(self):
        """Notes from now on whether a test does anything that `wipe` cannot undo."""
        self.inspector = self.context.new_cdp_session(self.page)

        def noting(method):
            def noted(*arguments, **options):
                self.is_altered = True
                return method(*arguments, **options)

            return noted

        for owner in (self.page, self.context):
            for name in LASTING:
                if hasattr(owner, name):
                    setattr(owner, name, noting(getattr(owner, name)))

    def wipe(self, blank):
        """`blank` is an empty page of the site's origin, and so shares the site's storage."""
        self.page.goto(blank)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear(), window.name = ''")
        self.page.mouse.move(0, 0)
        self.inspector.send("Page.resetNavigationHistory")


class Tabs:
    """Lends each tab to one test at a time, as good as new but for the browser's file cache.

    Only the roots in `blanks` have their tabs lent again.
    """

    def __init__(self, blanks):
        self.blanks, self.idle, self.lent = blanks, defaultdict(list), {}

    def lend(self, browser, root, viewport, **options):
        if root not in self.blanks:
            return Tab(browser, root, viewport=viewport, **options)
        media = {name: options.pop(name, usual) for name, usual in MEDIA.items()}
        kind = (browser, root, repr(sorted(options.items())))
        if self.idle[kind]:
            tab = self.idle[kind].pop()
            tab.page.set_viewport_size(viewport)
        else:
            tab = Tab(browser, root, viewport=viewport, **options)
            tab.watch()
        tab.page.emulate_media(media="null", **media)
        tab.faults.clear()
        self.lent[tab] = kind, self.blanks[root]
        return tab

    def take_back(self, tab, is_trusted):
        """Gives the faults that the tab saw while it was lent."""
        kind, blank = self.lent.pop(tab, (None, None))
        if not (kind and is_trusted) or tab.is_altered or len(tab.context.pages) != 1:
            tab.context.close()
            return tab.faults
        tab.page.evaluate("0")  # hears the last of its events
        faults = list(tab.faults)
        tab.wipe(blank)
        self.idle[kind].append(tab)
        return faults
