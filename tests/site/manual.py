"""Reads Markdown as GitHub does, to find the pages that the README leads to."""

import re
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

from tests.helpers import CHECKOUT


def on_github(page):
    text = re.sub(r"\A---\n.*?\n---\n", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return MarkdownIt().enable("table").render(text)


def links_of(page):
    """The file and the anchor of each link and picture within the repository."""
    for address in map(urlsplit, re.findall(r' (?:href|src)="([^"]*)"', on_github(page))):
        if not address.scheme:
            yield (page.parent / address.path).resolve() if address.path else page, address.fragment


def anchors_on_github(page):
    shown = on_github(page)
    headings = re.findall(r"<h\d>(.*?)</h\d>", shown)
    slugs = {re.sub(r"<.*?>|[^\w -]", "", each).lower().replace(" ", "-") for each in headings}
    return slugs | set(re.findall(r'<a id="(.*?)">', shown))


def without_code(text):
    return re.sub(r"(`+).*?\1", "", text, flags=re.DOTALL)


def _reached_from(start):
    pages = [start]
    for page in pages:  # the loop sees the pages that we add
        pages += sorted({to for to, _ in links_of(page) if to.suffix == ".md"} - set(pages))
    return pages


MANUAL = _reached_from(CHECKOUT / "README.md")
