"""A placed figure as SVG: inside a page that has our stylesheet, or as a file that needs none."""

import html
import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from gametree.drawing.formats.arrows import paint_edge
from gametree.drawing.formats.elements import Element, at, moved, shape, text, write
from gametree.drawing.formats.nodes import paint_node
from gametree.drawing.formats.styles import LIGHT, Palette, presentation_attributes
from gametree.drawing.layouts.placed import Arcs, Group, Item, Patch, Placed, PlacedEdge, PlacedNode
from gametree.drawing.layouts.text import Label

MARGIN = 14


def inline_svg(placed: Placed, alt: str, kind: str = "") -> str:
    return inline_elements(paint(placed.items), placed.width, placed.height, alt, kind)


def inline_elements(
    elements: Iterable[Element], width: float, height: float, alt: str, kind: str = ""
) -> str:
    return write(Element("svg", f"gt {kind}".strip(), _canvas(width, height, alt), [*elements]))


def standalone_svg(
    placed: Placed, title: str, alt: str, palette: Palette = LIGHT, margin: float = MARGIN
) -> str:
    """With its own colours and backdrop, so that it is legible on any page and in any program."""
    width, height = placed.width + 2 * margin, placed.height + 2 * margin
    parts = [
        Element("title", "", {}, text=title),
        Element("desc", "", {}, text=alt),
        shape("rect", "backdrop", width=width, height=height, rx=8),
        moved(paint(placed.items), margin, margin),
    ]
    attributes = {"xmlns": "http://www.w3.org/2000/svg", **_canvas(width, height, alt)}
    return write(Element("svg", "gt", attributes, parts), presentation_attributes(palette))


def text_in(svg: str) -> str:
    """All that the SVG prints."""
    return html.unescape("".join(re.findall(r">([^<]*)</text>", svg)))


def _canvas(width: float, height: float, alt: str) -> dict[str, str | float]:
    size: dict[str, str | float] = {"width": width, "height": height}
    return {"viewBox": f"0 0 {at(width, height)}", **size, "role": "img", "aria_label": alt}


def paint(items: Iterable[Item]) -> Iterator[Element]:
    for item in items:
        match item:
            case PlacedNode():
                yield paint_node(item)
            case PlacedEdge():
                yield from paint_edge(item)
            case Label():
                yield text(item)
            case Patch(fill, x, y, width, height, corner):
                yield shape("rect", fill, x=x, y=y, width=width, height=height, rx=corner or None)
            case Arcs(fill, inner, outer, spans):
                yield shape("path", fill, d=_sectors(tuple(spans), inner, outer))
            case Group(inside, degrees=degrees) if degrees:
                yield Element("g", "", {"transform": f"rotate({at(degrees)})"}, [*paint(inside)])
            case Group(inside, x, y):
                yield moved(paint(inside), x, y)


@lru_cache(maxsize=64)  # the ring chart has thousands, and is painted for each format and theme
def _sectors(spans: tuple[tuple[float, float], ...], inner: float, outer: float) -> str:
    return "".join(_sector(*span, inner, outer) for span in spans)


def _sector(start: float, end: float, inner: float, outer: float) -> str:
    def point(turn: float, radius: float) -> str:
        return f"{radius * math.sin(turn * math.tau):.2f} {-radius * math.cos(turn * math.tau):.2f}"

    a, b, c, d = point(start, outer), point(end, outer), point(end, inner), point(start, inner)
    if end - start < 0.003:  # too narrow for its curve to show
        return f"M{a} {b} {c} {d}z"
    large = int(end - start > 0.5)
    return (
        f"M{a}A{outer:.2f} {outer:.2f} 0 {large} 1 {b}L{c}A{inner:.2f} {inner:.2f} 0 {large} 0 {d}z"
    )
