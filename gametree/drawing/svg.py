"""Writing SVG. Figures use classes and no ids, so that any number can share a page."""

import html
import re
from typing import NamedTuple

from gametree.drawing.fonts import text_width, wrap
from gametree.drawing.palette import LIGHT, Palette, literal_css

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
MARGIN = 14


class Drawing(NamedTuple):
    """SVG elements that fill a box with its corner at the origin."""

    width: float
    height: float
    body: str


def printable(text: str) -> str:
    """Text without the characters that no XML file may hold."""
    return _NOT_XML.sub("\ufffd", text)


def escape(text: str) -> str:
    return html.escape(printable(text)).replace("\n", "&#10;")


def n(value: float) -> str:
    """A coordinate, as short as the eye allows."""
    return f"{value:.1f}".removesuffix(".0")


def element(tag: str, kind: str = "", body: str = "", **attributes: str | float | None) -> str:
    """`kind` is the class, and `body` is markup already."""
    named = {"class": kind or None, **attributes}
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else n(value)}"'
        for name, value in named.items()
        if value is not None
    )
    return f"<{tag}{written}>{body}</{tag}>" if body else f"<{tag}{written}/>"


def moved(body: str, x: float, y: float, kind: str = "", **attributes: str | None) -> str:
    return element("g", kind, body, transform=f"translate({n(x)} {n(y)})", **attributes)


def label(
    text: str, x: float, y: float, size: float, kind: str = "", anchor: str = "middle"
) -> str:
    """Text centred on the height `y`; renderers disagree about `dominant-baseline`."""
    if not text:
        return ""
    return element(
        "text", kind, escape(text), x=x, y=y + size * 0.36, font_size=size, text_anchor=anchor
    )


def segment(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"M{n(x1)} {n(y1)}L{n(x2)} {n(y2)}"


def inline_svg(drawing: Drawing, alt: str, kind: str = "") -> str:
    """For a page that has the figure stylesheet."""
    return element(
        "svg",
        f"gt {kind}".strip(),
        drawing.body,
        viewBox=f"0 0 {n(drawing.width)} {n(drawing.height)}",
        width=drawing.width,
        height=drawing.height,
        role="img",
        aria_label=alt,
    )


def standalone_svg(
    drawing: Drawing, title: str, alt: str, palette: Palette = LIGHT, margin: float = MARGIN
) -> str:
    """With its own styles and backdrop, so that it is legible on any page."""
    width, height = drawing.width + 2 * margin, drawing.height + 2 * margin
    parts = [
        element("title", body=escape(title)),
        element("desc", body=escape(alt)),
        element("style", body=literal_css(palette)),
        element("rect", "backdrop", width=width, height=height, rx=8),
        moved(drawing.body, margin, margin),
    ]
    return element(
        "svg",
        "gt",
        "\n".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {n(width)} {n(height)}",
        width=width,
        height=height,
        role="img",
        aria_label=alt,
    )


def stacked(drawings: list[Drawing], gap: float) -> Drawing:
    """One under another, centred."""
    width = max(drawing.width for drawing in drawings)
    body, top = "", 0.0
    for drawing in drawings:
        body += moved(drawing.body, (width - drawing.width) / 2, top)
        top += drawing.height + gap
    return Drawing(width, top - gap, body)


def paragraph(text: str, width: float, size: float, kind: str = "muted") -> Drawing:
    """Centred lines that fit `width`; a word that is longer widens the drawing."""
    lines = wrap(text, size, width - 4, "strong" in kind)
    width = max([width, *(text_width(line, size, "strong" in kind) for line in lines)])
    step = size * 1.36
    body = "".join(
        label(line, width / 2, step * (i + 0.5), size, kind) for i, line in enumerate(lines)
    )
    return Drawing(width, step * len(lines), body)
