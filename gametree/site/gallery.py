"""The entries of the figures page: downloads, and code to copy."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path

from gametree.common.addresses import site_url
from gametree.drawing.formats.svg import MARGIN
from gametree.site.exhibit import Exhibit
from gametree.site.project import Files
from gametree.site.sources import included_by


def _code(before: str, address: str, after: str) -> str:
    """Where the site's address is not set, a script completes the relative one."""
    full = f"<span data-address>{escape(site_url() + address)}</span>"
    return f'<pre class="embed-code"><code>{escape(before)}{full}{escape(after)}</code></pre>'


def _relative_warning() -> str:
    words = "Put the address of this site in front of the file's name."
    return "" if site_url() else f'<p class="caution without-script">{words}</p>\n'


def iframe_code() -> str:
    size = 'width="100%" height="720"'
    rest = f'" title="Tic-tac-toe explorer" {size} allow="clipboard-write; fullscreen">'
    code = _code('<iframe src="', "explore.html?moves=15&embed=1", f"{rest}</iframe>")
    return f"{_relative_warning()}{code}\n"


def gallery(exhibits: Sequence[Exhibit], sources: Files) -> str:
    pages = {  # for each figure's name, the address of the page that shows it
        Path(figure).stem: page.removeprefix("docs/").removesuffix(".md") + ".html"
        for page, data in sources.items()
        if page.endswith(".md")
        for figure in included_by(data)
        if figure.startswith("figures/")
    }
    return "\n".join(_entry(exhibit, pages.get(exhibit.name)) for exhibit in exhibits)


def _entry(exhibit: Exhibit, page: str | None) -> str:
    figure, stem = exhibit.figure, f"figures/{exhibit.name}"
    shown = f"{stem}.svg" if exhibit.narrow else f"{stem}.png"
    width, height = (round(side + 2 * MARGIN) for side in figure.placed[:2])
    links = [f'<a href="{stem}.{kind}" download>{kind.upper()}</a>' for kind in exhibit.downloads]
    links += [f'<a href="{page}#figure-{exhibit.name}">On its page</a>'] if page else []
    if exhibit.edit:
        links.append(f'<a class="needs-script" href="{escape(exhibit.edit)}">Edit this figure</a>')
    markdown_alt = re.sub(r"([\[\]\\])", r"\\\1", figure.alt)
    attributes = f'" alt="{escape(figure.alt)}" width="{width}">'
    return (
        f"### {figure.title} {{ #{exhibit.name} }}\n\n"
        '<div class="gallery-entry" data-search-exclude>\n'
        f'<img src="{shown}" loading="lazy" width="{width}" height="{height}" '
        f'alt="{escape(figure.alt)}">\n'
        f'<p class="downloads">{" ".join(links)}</p>\n'
        "<details><summary>Markdown and HTML to copy</summary>\n"
        f"{_relative_warning()}{_code(f'![{markdown_alt}](', shown, ')')}\n"
        + _code('<img src="', shown, attributes)
        + "\n</details>\n</div>\n"
    )
