"""Makes the files that nobody writes by hand: figures, tables, facts, listings and worksheets."""

import inspect
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from gametree.analysis import plain
from gametree.analysis.table import table_csv
from gametree.common.addresses import site_url
from gametree.site import catalogue, studio
from gametree.site.cards import card_files
from gametree.site.exhibit import Exhibit
from gametree.site.facts import facts
from gametree.site.gallery import gallery, iframe_code
from gametree.site.handouts import handout_files
from gametree.site.markup import figure_html, themed_css
from gametree.site.pictures import picture_files, picture_html
from gametree.site.project import File, Files
from gametree.site.script_constants import constants_module
from gametree.site.scripts import CONSTANTS_MODULE
from gametree.site.subject import GAME, START
from gametree.site.tables import table_files


def generate(sources: Files) -> Iterator[File]:
    """Make every generated file, given the hand-written ones."""
    # Large pictures take seconds. A thread can paint them on another core, because Typst and
    # Pillow let other threads run while they work.
    with ThreadPoolExecutor(1) as painter:
        exhibits, paintings = [], []
        for exhibit in catalogue.exhibits():
            exhibits.append(exhibit)
            yield from _figure_files(exhibit)
            if exhibit.narrow is None:
                paintings.append(painter.submit(list, picture_files(exhibit)))
        yield from handout_files()
        yield from _other_files(sources, exhibits)
        for painting in paintings:
            yield from painting.result()


def _figure_files(exhibit: Exhibit) -> Iterator[File]:
    yield f"generated/figures/{exhibit.name}.html", figure_html(exhibit)
    kinds = exhibit.downloads
    if exhibit.narrow is None:
        yield f"generated/pictures/{exhibit.name}.html", picture_html(exhibit)
        kinds.remove("png")  # `picture_files` makes a smaller one
    for kind in kinds:
        yield f"docs/figures/{exhibit.name}.{kind}", partial(exhibit.figure.render, kind)


def _other_files(sources: Files, exhibits: Sequence[Exhibit]) -> Iterator[File]:
    yield "generated/gallery.md", gallery(exhibits, sources)
    yield "generated/iframe.html", iframe_code()
    yield from table_files()
    yield "generated/facts.yml", json.dumps({"facts": facts()}, indent=1)  # JSON is YAML too
    for name, function in inspect.getmembers(plain, inspect.isfunction):
        yield f"generated/listings/{name}.py", inspect.getsource(function)
    yield "generated/studio.html", studio.first_answers()["picture"]["svg"]
    yield "docs/assets/figures.css", themed_css()
    yield CONSTANTS_MODULE, constants_module()
    yield "docs/downloads/positions.csv", lambda: table_csv(GAME, START).encode()
    if site_url():
        yield from card_files(sources, exhibits)
