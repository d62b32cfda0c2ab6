"""What a phone fetches on its first visit to a page, counted by the server that it asks."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser

Scheme = Literal["light", "dark"]


class Weight(NamedTuple):
    size: int  # bytes
    requests: int

    def within(self, limit: "Weight") -> bool:
        return self.size <= limit.size and self.requests <= limit.requests

    def __str__(self) -> str:
        return f"{self.size / 1000:.0f} kB in {self.requests} requests"


FRONT_PAGE_LIMIT, STORY_LIMIT = Weight(237_000, 18), Weight(170_000, 16)
STORY = ["trees", "counting", "symmetry", "two-ply", "rating", "playing"]
# A colour scheme and a pixel ratio.
PHONES: list[tuple[Scheme, int]] = [("light", 1), ("light", 3), ("dark", 1), ("dark", 3)]
_TEXT = (".html", ".css", ".js", ".json", ".svg", ".xml")
_PICTURES_ARE_IN = "[...document.images].every((each) => each.complete || !each.checkVisibility())"
_SCROLL_TO_THE_END = """async () => {
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await new Promise(requestAnimationFrame);
  }
}"""


@contextmanager
def host(site: Path) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """A static host's address, and its log of the path and size of each answer."""
    log: list[tuple[str, int]] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = site / urlsplit(self.path).path.lstrip("/")
            found = path.is_file()
            path = path if found else site / "404.html"
            body = path.read_bytes()
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "")
            self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
            if path.suffix in _TEXT:
                body = gzip.compress(body, 6)  # the usual level of a server
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            log.append((self.path, len(body)))
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", log
        finally:
            server.shutdown()


def fetched(
    browser: Browser, site: Path, name: str, scheme: Scheme, ratio: int
) -> list[tuple[str, int]]:
    """The path and size of all that is fetched with an empty cache, scrolling to the page's end."""
    with (
        host(site) as (address, log),
        browser.new_context(
            viewport={"width": 390, "height": 844},
            device_scale_factor=ratio,
            color_scheme=scheme,
            is_mobile=True,
            has_touch=True,
        ) as phone,
    ):
        page = phone.new_page()
        page.goto(f"{address}/{name}.html")
        page.evaluate(_SCROLL_TO_THE_END)
        page.wait_for_function(_PICTURES_ARE_IN)
        page.wait_for_load_state("networkidle")
    return log


def weight(log: list[tuple[str, int]]) -> Weight:
    return Weight(sum(size for _, size in log), len(log))


def heaviest(browser: Browser, site: Path, names: list[str]) -> Weight:
    """The most bytes, and the most requests, of any of these pages on any of the phones."""
    weights = [weight(fetched(browser, site, name, *phone)) for name in names for phone in PHONES]
    return Weight(*map(max, zip(*weights, strict=True)))
