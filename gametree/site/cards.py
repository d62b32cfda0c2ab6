"""What a shared link shows: Open Graph tags for each page, and a picture with its title."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path, PurePosixPath

from mkdocs.utils.meta import get_data

from gametree.common.addresses import site_url
from gametree.drawing.diagram import PlyLabel
from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import DARK
from gametree.drawing.formats.svg import standalone_svg, text_in
from gametree.drawing.formats.typeset import typeset
from gametree.drawing.layouts.layered import downwards
from gametree.drawing.layouts.placed import Placed
from gametree.errors import BuildError
from gametree.site.exhibit import Exhibit

WIDTH, HEIGHT = 1200, 630
_PALETTE = {**DARK, "page": "#10233b", "card": "#1b3352", "tray": "#162c48", "border": "#4f6a8c"}
_TEMPLATE = Path(__file__).with_name("card.typ")
# For every page whose front matter names no `picture`.
_SHARED, _SHARED_TITLE, _SHARED_FIGURE = "reference", "Reference", "number-tree"


def card_files(
    sources: Mapping[str, bytes], exhibits: Sequence[Exhibit]
) -> Iterator[tuple[str, bytes | str]]:
    """overrides/main.html includes the tags. They need the site's address."""
    by_name, icon = {each.name: each for each in exhibits}, sources["docs/assets/icon.svg"].decode()
    cards: dict[str, tuple[str, Exhibit]] = {}
    for path in (path for path in sources if path.endswith(".md")):
        text, front_matter = get_data(sources[path].decode())
        page, heading = PurePosixPath(path).stem, re.search(r"^# ([^{<\n]+)", text, re.MULTILINE)
        if not heading or "description" not in front_matter:
            raise BuildError(f"{path} needs a title, and a description in its front matter.")
        title, figure = heading[1].strip(), front_matter.get("picture", _SHARED_FIGURE)
        if figure not in by_name:
            raise BuildError(f"{path} names the picture {figure}, which is not in the catalogue.")
        card, words = (page, title) if "picture" in front_matter else (_SHARED, _SHARED_TITLE)
        cards[card] = words, by_name[figure]
        alt = f"The title “{words}”, with the figure “{by_name[figure].figure.title}”."
        tags = _tags(page, title, front_matter["description"], card, alt)
        yield f"overrides/cards/{page}.html", tags
    for card, (words, exhibit) in cards.items():
        yield f"docs/assets/cards/{card}.png", _picture(words, exhibit, icon)


def _tags(page: str, title: str, description: str, card: str, alt: str) -> str:
    properties = {
        "type": "website",
        "site_name": "gametree",
        "title": title,
        "description": description,
        "url": f"{site_url()}{page}.html",
        "image": f"{site_url()}assets/cards/{card}.png",
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": alt,
    }
    tag = '<meta property="og:{}" content="{}">'
    tags = [tag.format(key, escape(each)) for key, each in properties.items()]
    return "\n".join([*tags, '<meta name="twitter:card" content="summary_large_image">\n'])


def _picture(title: str, exhibit: Exhibit, icon: str) -> bytes:
    placed = _without_small_print(exhibit.figure)
    svg = standalone_svg(placed, title, "", _PALETTE, margin=4)
    data = {
        "size": [WIDTH, HEIGHT],
        "title": title,
        "icon": icon,
        "figure": svg,
        "shape": placed.width / placed.height,
        "colours": _PALETTE,
    }
    return typeset(_TEMPLATE.read_bytes(), data, title + text_in(svg), "png", ppi=72)


def _without_small_print(figure: Figure) -> Placed:
    """Nobody can read it in a thumbnail, and a tree is bigger without it."""
    if figure.diagram is None:
        return figure.placed
    bare = figure.diagram.with_nodes_set(figure.diagram.nodes, note="", goes_on=False)
    return downwards(replace(bare, ply_labels=[PlyLabel("", "") for _ in bare.plies]), 56, gap=14)
