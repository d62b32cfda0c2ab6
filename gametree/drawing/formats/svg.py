"""Shapes as SVG: inside a page that has our stylesheet, or as a file that needs none.

Roles become classes. Nothing has an id, so figures can share a page.
"""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import LIGHT, Palette, class_names, coloured, style_of
from gametree.drawing.formats.words import printable
from gametree.drawing.layouts.placed import Inset, Placed
from gametree.drawing.mathematics import SCRIPT_SIZE, has_formula, runs
from gametree.drawing.shapes import AnyShape, Circle, Contour, Group, Rectangle, Text

MARGIN = 14


def svg_file(figure: Figure) -> bytes:
    return standalone_svg(figure.placed, figure.title, figure.alt).encode() + b"\n"


def inline_svg(placed: Placed, alt: str, role: str = "") -> str:
    """An SVG for one of our own pages, whose stylesheet colours it."""
    classes, canvas = f"gt {role}".strip(), _canvas(placed.width, placed.height, alt)
    return f'<svg class="{classes}"{canvas}>{elements(placed.shapes())}</svg>'


def standalone_svg(
    placed: Placed, title: str, alt: str, palette: Palette = LIGHT, margin: float = MARGIN
) -> str:
    """An SVG with its own colours and backdrop, legible on any page and in any program."""
    whole = on_a_backdrop(placed, margin)
    return titled_svg(elements(whole.shapes(), palette), whole.size(), title, alt)


def on_a_backdrop(placed: Placed, margin: float = MARGIN) -> Placed:
    size = placed.size(margin)
    return Placed(*size, [Rectangle("backdrop", 0, 0, *size, 8), Inset(placed, margin, margin)])


def titled_svg(drawing: str, size: tuple[float, float], title: str, alt: str) -> str:
    """Make a whole SVG of elements that have their own colours."""
    return (
        f'<svg class="gt" xmlns="http://www.w3.org/2000/svg"{_canvas(*size, alt)}>'
        f"{_element('title', '', _escape(title))}\n{_element('desc', '', _escape(alt))}\n"
        f"{drawing}</svg>"
    )


def text_in(svg: str) -> str:
    """All that the SVG prints."""
    return html.unescape("".join(re.findall(r">([^<]*)</t(?:ext|span)>", svg)))


def _canvas(width: float, height: float, alt: str) -> str:
    """The attributes of the <svg> element: its size and its text alternative."""
    size = _attributes(viewBox=f"0 0 {_numbers(width, height)}", width=width, height=height)
    return size + _attributes(role="img", aria_label=alt)


def elements(shapes: Iterable[AnyShape], palette: Palette | None = None, prefix: str = "") -> str:
    """Write shapes as SVG. With a `palette`, each element carries its own style as attributes.

    A stylesheet in the file would not do: LibreOffice ignores descendant selectors.
    """

    @cache
    def look(tag: str, role: str, within: str) -> tuple[str, str]:
        """An element's class attribute, and its style attributes."""
        classes = _attributes(**{"class": " ".join(class_names(role, prefix)) or None})
        style = coloured(style_of(role, within, tag == "text"), palette) if palette else {}
        return classes, "".join(f' {name}="{value}"' for name, value in style.items())

    def written(shape: AnyShape, within: str) -> str:
        """One shape as an element. `within` has the roles of the groups round it."""
        if isinstance(shape, Group):
            inside = f"{within} {shape.role}" if shape.role else within
            tag, own = "g", _group_attributes(shape)
            content = "".join([written(each, inside) for each in shape.shapes])
        else:
            tag, own, content = _geometry(shape)
        if tag == "text" and not content:
            return ""
        classes, style = look(tag, shape.role, within)
        # A line for each node and edge keeps the differences between two files readable.
        end = "\n" if shape.role.startswith(("node", "edge")) else ""
        return _element(tag, classes + own + style, content) + end

    return "".join([written(shape, "") for shape in shapes])


def _group_attributes(group: Group) -> str:
    turn, move = group.degrees, _numbers(group.x, group.y)
    data = [f' data-{k}="{_escape(value)}"' for k, value in group.data.items() if value is not None]
    transform = f"rotate({_numbers(turn)})" if turn else f"translate({move})"
    return f' transform="{transform}"{"".join(data)}'


@lru_cache(maxsize=4096)  # most nodes of a figure repeat the same shapes
def _geometry(shape: Contour | Rectangle | Circle | Text) -> tuple[str, str, str]:
    """A shape's tag, the attributes that place it, and its content."""
    match shape:
        case Contour(_, moves, thickness, decimals):
            path = "".join([move[0] + _numbers(*move[1:], decimals=decimals) for move in moves])
            return "path", f' d="{path}"{_attributes(stroke_width=thickness)}', ""
        case Rectangle(_, x, y, width, height, corner):
            own = _attributes(x=x or None, y=y or None, width=width, height=height)
            return "rect", own + _attributes(rx=corner or None), ""
        case Circle(_, x, y, radius, thickness):
            return "circle", _attributes(cx=x, cy=y, r=radius, stroke_width=thickness), ""
        case Text(text, x, y, size, _, anchor):
            # Renderers disagree about `dominant-baseline`, so we work out the baseline ourselves.
            own = _attributes(x=x, y=y + size * 0.36, font_size=size, text_anchor=anchor)
            return "text", own, _with_scripts(text, size) if has_formula(text) else _escape(text)


def _with_scripts(text: str, size: float) -> str:
    """Text with a <tspan> for each subscript or superscript, and for what lies between."""
    pieces, before = [], 0.0
    for piece, level in runs(text):
        drop = size * {-1: 0.22, 0: 0, 1: -0.36}[level]
        own = _attributes(dy=drop - before or None, font_size=size * SCRIPT_SIZE if level else None)
        pieces.append(_element("tspan", own, _escape(piece)))
        before = drop
    return "".join(pieces)


def _element(tag: str, attributes: str, content: str) -> str:
    return f"<{tag}{attributes}>{content}</{tag}>" if content else f"<{tag}{attributes}/>"


def _attributes(**values: str | float | None) -> str:
    """Write attributes, leaving out any that is None. An underscore in a name becomes a hyphen."""
    return "".join(
        f' {name.replace("_", "-")}="{_escape(each) if isinstance(each, str) else _numbers(each)}"'
        for name, each in values.items()
        if each is not None
    )


def _numbers(*numbers: float, decimals: int = 1) -> str:
    """Write numbers with spaces between: rounded, and whole ones without a decimal point."""
    return (f"%.{decimals}f " * len(numbers) % numbers).replace(f".{'0' * decimals} ", " ")[:-1]


def _escape(text: str) -> str:
    return html.escape(printable(text)).replace("\n", "&#10;")
