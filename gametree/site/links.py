"""Checking every link and anchor of the built HTML. MkDocs does not look into raw HTML."""

import posixpath
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

# The parser is slow, so we first drop the figures' shapes that have neither an id nor a link.
_PLAIN_SHAPE = re.compile(r"</?(?:path|rect|circle|g|text)\b(?![^>]* (?:id|href)=)[^>]*>")


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: list[str] = []
        self.links: list[str] = []
        self.feed(_PLAIN_SHAPE.sub("", path.read_text(encoding="utf-8")))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id" and value:
                self.ids.append(value)
            elif name in ("href", "data-href", "src", "srcset") and value:
                self.links.append(value)


def broken_links(site: Path, address: str = "") -> list[str]:
    """`address` is the site's, if it has one: the 404 page's links start with its path."""
    base_path = unquote(urlsplit(address).path) or "/"
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    pages = {name: Page(site / name) for name in sorted(files) if name.endswith(".html")}
    faults = []
    for name, page in pages.items():
        repeated = sorted({each for each in page.ids if page.ids.count(each) > 1})
        faults += [f"{name} has the id {each} twice" for each in repeated]
        for link in dict.fromkeys(page.links):
            parts = urlsplit(link)
            if parts.scheme or parts.netloc:
                continue
            path = unquote(parts.path)
            if name == "404.html" and path.startswith(base_path):
                path = path.removeprefix(base_path) or "."
            from_the_top = posixpath.join(posixpath.dirname(name), path) if path else name
            target = posixpath.normpath(from_the_top)
            target = "index.html" if target == "." else target
            if target not in files:
                faults.append(f"{name} links to {link}, which does not exist")
            elif target == "studio.html" and "=" in parts.fragment:
                continue  # not an anchor, but what to draw
            elif parts.fragment and target in pages and parts.fragment not in pages[target].ids:
                faults.append(f"{name} links to {link}, but {target} has no such anchor")
    return faults
