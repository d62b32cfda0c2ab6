"""What the formats of learning platforms share: XML, and pictures."""

from collections.abc import Callable
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gametree.drawing.figure import Figure
from gametree.drawing.formats.svg import MARGIN
from gametree.drawing.formats.words import printable

# Gives a figure as PNG. Typst does that, or in the studio the browser.
Painter = Callable[[Figure], bytes]


def child(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """Add an element, inside new ones if the `path` has slashes. The innermost gets the rest."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text, parent.attrib = text, attributes
    return parent


def xml_file(root: Element) -> bytes:
    indent(root)
    text = printable(tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def picture(figure: Figure, address: str) -> str:
    """The HTML that shows the figure's PNG at its own size, or as wide as a phone."""
    width = round(figure.placed.size(MARGIN)[0])
    alt, style = escape(figure.alt), "max-width:100%;height:auto"
    return f'<img src="{address}" alt="{alt}" width="{width}" style="{style}">'
