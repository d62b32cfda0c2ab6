"""Runs the engine, and gives every file of a complete MkDocs project."""

import inspect
import json
import re
from collections.abc import Iterator, Mapping

from gametree.addresses import site_url
from gametree.analysis import plain
from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.table import table_csv
from gametree.drawing.formats.png import with_fewer_colours
from gametree.drawing.formats.styles import DARK, LIGHT, themed_css
from gametree.drawing.formats.typeset import figure_png
from gametree.errors import BuildError
from gametree.site import catalogue
from gametree.site.cards import card_files
from gametree.site.exhibit import Exhibit
from gametree.site.facts import facts
from gametree.site.gallery import gallery, iframe_code
from gametree.site.handouts import handout_files
from gametree.site.markup import figure_html, themed_picture
from gametree.site.scripts import ENGINE_MODULE, page_scripts
from gametree.site.sources import source_files
from gametree.site.subject import GAME, START
from gametree.site.tables import tables
from gametree.site.widget_data import engine_module

_INCLUDE = re.compile(r'^\s*--8<-- "([^"]+)"', re.MULTILINE)


def project_files(progress: Progress = no_progress) -> dict[str, bytes]:
    """By path. `docs/` is published; `generated/` holds what the pages include."""
    files = source_files()
    includes = {
        path: _INCLUDE.findall(data.decode())
        for path, data in files.items()
        if path.endswith(".md")
    }
    for path, data in _generated(dict(files), includes, progress):
        if path in files:
            raise BuildError(f"{path} would be written twice. Give one of the two another name.")
        files[path] = data.encode() if isinstance(data, str) else data
    for page, names in includes.items():
        for name in names:
            if f"generated/{name}" not in files and f"docs/{name}" not in files:
                raise BuildError(
                    f"{page} includes {name}, which is not in the catalogue. "
                    "Correct the name, or add the entry in gametree/site/."
                )
    return files


def _generated(
    sources: Mapping[str, bytes], includes: Mapping[str, list[str]], progress: Progress
) -> Iterator[tuple[str, bytes | str]]:
    exhibits = list(catalogue.exhibits())
    for done, exhibit in enumerate(exhibits):
        progress(done, len(exhibits))
        yield from _figure_files(exhibit)
    pages = {
        name.removeprefix("figures/").removesuffix(".html"): page[len("docs/") : -len("md")]
        + "html"
        for page, names in includes.items()
        for name in names
    }
    yield "generated/gallery.md", gallery(exhibits, pages)
    yield "generated/iframe.html", iframe_code()
    yield from ((f"generated/tables/{name}.html", html) for name, html in tables().items())
    yield "generated/facts.yml", json.dumps({"facts": facts()}, indent=1)  # JSON is YAML too
    for listed in (
        plain.rate,
        plain.minimax,
        plain.alpha_beta,
        plain.look_ahead,
        plain.expectiminimax,
    ):
        yield f"generated/listings/{listed.__name__}.py", inspect.getsource(listed)
    yield "docs/assets/figures.css", themed_css()
    engine = engine_module()
    yield from [(ENGINE_MODULE, engine), *page_scripts(engine).items()]
    yield "docs/downloads/positions.csv", table_csv(GAME, START)
    yield from handout_files()
    if site_url():
        yield from card_files(sources, exhibits)


def _figure_files(exhibit: Exhibit) -> Iterator[tuple[str, bytes | str]]:
    yield f"generated/figures/{exhibit.name}.html", figure_html(exhibit)
    figure = exhibit.figure
    for kind in figure.kinds:
        data = figure.render(kind)
        heavy = kind == "png" and exhibit.narrow is None
        yield (
            f"docs/figures/{exhibit.name}.{kind}",
            with_fewer_colours(data, LIGHT) if heavy else data,
        )
    if exhibit.narrow is None:
        yield f"generated/pictures/{exhibit.name}.html", themed_picture(exhibit)
        for theme, palette in [("light", LIGHT), ("dark", DARK)]:
            picture = figure_png(figure.placed, figure.title, figure.alt, palette, margin=0)
            yield f"docs/assets/{exhibit.name}-{theme}.png", with_fewer_colours(picture, palette)
