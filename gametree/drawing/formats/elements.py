"""SVG elements, and writing them. They have classes and no ids, so figures can share a page."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from gametree.drawing.formats.styles import Styles
from gametree.drawing.layouts.text import Label

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Element(NamedTuple):
    """`kind` is its class. It holds either `children` or `text`."""

    tag: str
    kind: str
    attributes: Mapping[str, str | float | None]
    children: Sequence["Element"] = ()
    text: str = ""


def shape(tag: str, kind: str, **attributes: str | float | None) -> Element:
    return Element(tag, kind, attributes)


def moved(
    children: Iterable[Element], x: float, y: float, kind: str = "", **attributes: str | None
) -> Element:
    return Element("g", kind, {"transform": f"translate({at(x, y)})", **attributes}, [*children])


def text(label: Label) -> Element:
    """Renderers disagree about `dominant-baseline`, so we work out the baseline ourselves."""
    place = {"x": label.x, "y": label.y + label.size * 0.36}
    style: dict[str, str | float] = {"font_size": label.size, "text_anchor": label.anchor}
    return Element("text", label.style, {**place, **style}, text=label.text)


def at(*coordinates: float) -> str:
    """Coordinates, as short as the eye allows."""
    return ("%.1f " * len(coordinates) % coordinates).replace(".0 ", " ")[:-1]


def segment(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"M{at(x1, y1)}L{at(x2, y2)}"


def printable(text: str) -> str:
    """Text without the characters that no XML file may hold."""
    return _NOT_XML.sub("\ufffd", text)


def write(element: Element, styles: Styles | None = None, inside: str = "") -> str:
    """With `styles`, what the stylesheet would do is written as presentation attributes."""
    tag, kind, attributes, children, content = element
    if tag == "text" and not content:
        return ""
    written = f'<{tag} class="{kind}"' if kind else f"<{tag}"
    for name, value in attributes.items():
        if value is not None:
            written += _attribute(name, value)
    if styles:
        written += styles(tag, kind, inside)
    inside = f"{inside} {kind}" if kind and children else inside
    body = _escape(content) if content else "".join([write(c, styles, inside) for c in children])
    end = "\n" if kind.startswith(("node", "edge")) or tag in ("title", "desc") else ""
    return f"{written}>{body}</{tag}>{end}" if body else f"{written}/>{end}"


@lru_cache(maxsize=1024)  # most nodes of a figure repeat the same shapes
def _attribute(name: str, value: str | float) -> str:
    return f' {name.replace("_", "-")}="{_escape(value) if isinstance(value, str) else at(value)}"'


def _escape(text: str) -> str:
    return html.escape(printable(text)).replace("\n", "&#10;")
