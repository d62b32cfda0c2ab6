"""Runs the engine, and gives its files of the MkDocs project.

`mkdocs serve` keeps these between edits. What follows a page, style or script is in project.py.
"""

import inspect
import json
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from gametree.addresses import site_url
from gametree.analysis import plain
from gametree.analysis.limits import Progress
from gametree.analysis.table import table_csv
from gametree.drawing.formats.styles import themed_css
from gametree.site import catalogue
from gametree.site.cards import card_files
from gametree.site.exhibit import Exhibit
from gametree.site.facts import facts
from gametree.site.gallery import gallery, iframe_code
from gametree.site.handouts import handouts
from gametree.site.markup import figure_html
from gametree.site.pictures import picture_files, picture_html
from gametree.site.scripts import ENGINE_MODULE
from gametree.site.sources import included_by
from gametree.site.subject import GAME, START
from gametree.site.tables import tables
from gametree.site.widget_data import engine_module


def engine_files(
    outline: Mapping[str, bytes], progress: Progress
) -> Iterator[tuple[str, bytes | str]]:
    # Threads will do to use a second core: Typst and Pillow let Python go on while they work.
    # They only paint. Graphviz and the games, which are not made for threads, stay in this one.
    painters = ThreadPoolExecutor(2)
    try:
        exhibits, painted = [], []
        for exhibit in catalogue.exhibits():
            exhibits.append(exhibit)
            painted.append(painters.submit(list, _figure_files(exhibit)))
        painted += [painters.submit(list, files) for files in handouts()]
        for file in _other_files(outline, exhibits):
            progress(sum(each.done() for each in painted), len(painted))
            yield file
        for each in painted:
            yield from each.result()
            progress(sum(each.done() for each in painted), len(painted))
    finally:
        painters.shutdown(cancel_futures=True)


def _other_files(
    outline: Mapping[str, bytes], exhibits: Sequence[Exhibit]
) -> Iterator[tuple[str, bytes | str]]:
    pages = {
        name.removeprefix("figures/").removesuffix(".html"): page[len("docs/") : -len("md")]
        + "html"
        for page, data in outline.items()
        for name in included_by(data)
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
    yield ENGINE_MODULE, engine_module()
    yield "docs/downloads/positions.csv", table_csv(GAME, START)
    if site_url():
        yield from card_files(outline, exhibits)


def _figure_files(exhibit: Exhibit) -> Iterator[tuple[str, bytes | str]]:
    yield f"generated/figures/{exhibit.name}.html", figure_html(exhibit)
    kinds = exhibit.figure.kinds
    if exhibit.narrow is None:
        yield f"generated/pictures/{exhibit.name}.html", picture_html(exhibit)
        yield from picture_files(exhibit)
        kinds.remove("png")  # it is among those
    for kind in kinds:
        yield f"docs/figures/{exhibit.name}.{kind}", exhibit.figure.render(kind)
