"""Pages on paper."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.helpers import CHECKOUT

pytestmark = pytest.mark.usefixtures("chromium_only")

PAGES = sorted(
    f"{page.stem}.html"
    for page in CHECKOUT.glob("docs/*.md")
    if re.search(r'8<-- "(figures|tables|gallery)', page.read_text(encoding="utf-8"))
)
# Words in the first and last corner of all that should stay in one piece, taking no room.
MARK_ENDS = """() => [...document.querySelectorAll(
  "figure:not(:has(.gt-frame)), .gt-frame, table.data, .gallery-entry")]
  .map((piece, index) => {
    piece.style.position = "relative";
    for (const side of ["top", "bottom"]) {
      const style = `display:block;position:absolute;left:0;${side}:0;font:4px/1 serif`;
      piece.insertAdjacentHTML("beforeend", `<i style="${style}">@${side}${index}@</i>`);
    }
    return (piece.closest("figure") ?? piece).id || piece.querySelector("img").getAttribute("src");
  })"""
PAPERS = [("Letter", False), ("A4", True)]


def split_pieces(page, names, paper, landscape):
    margins = dict.fromkeys(["top", "right", "bottom", "left"], "13mm")
    printed = page.pdf(format=paper, landscape=landscape, margin=margins)
    sheets = {
        mark: number
        for number, sheet in enumerate(PdfReader(io.BytesIO(printed)).pages)
        for mark in re.findall(r"@(\w+)@", sheet.extract_text())
    }
    return [n for i, n in enumerate(names) if sheets[f"top{i}"] != sheets[f"bottom{i}"]]


@pytest.mark.parametrize("address", PAGES)
def test_no_figure_or_table_is_split(visit, address):
    # With scripts, the explorer prints its own tree in place of the page's one figure.
    page = visit(address, java_script_enabled=address != "explore.html")
    names = page.evaluate(MARK_ENDS)
    split = {paper: split_pieces(page, names, paper, landscape) for paper, landscape in PAPERS}
    assert split == {"Letter": [], "A4": []}
