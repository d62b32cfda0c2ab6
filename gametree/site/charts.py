"""Layouts that only the site needs: legends, bar charts, and groups of nodes on trays."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.placed import Inset, Item, Placed, beside, stacked
from gametree.drawing.layouts.strips import strip
from gametree.drawing.layouts.typeface import text_width
from gametree.drawing.shapes import Rectangle, Text

_TEXT, _BAR = 12, 18


class Bar(NamedTuple):
    """`part` of the `total` is drawn in the accent colour."""

    name: str
    total: int
    part: int
    label: str = ""  # in place of the total


def legend_of(fills: Mapping[str, str], size: float = _TEXT) -> Placed:
    """A swatch of each fill class, beside its name."""
    items: list[Item] = []
    x = 0.0
    for name, fill in fills.items():
        items.append(Rectangle(fill, x, size * 0.2, size, size, corner=2))
        items.append(Text(name, x + size * 1.4, size * 0.7, size, "muted", "start"))
        x += text_width(name, size) + size * 3
    return Placed(x - size * 1.4, size * 1.4, items)


def bar_chart(
    bars: Sequence[Bar], width: float, legend: Sequence[str] = (), names_above: bool = False
) -> Placed:
    """Bars run across, which suits a phone. `legend` names the accented part, then the rest."""
    left = 0 if names_above else max(text_width(bar.name, _TEXT) for bar in bars) + 10
    most = max(bar.total for bar in bars)
    labels = [bar.label or f"{bar.total:,}" for bar in bars]
    scale = (width - left - max(text_width(each, _TEXT, bold=True) for each in labels) - 10) / most
    items: list[Item] = []
    y = 0.0
    if legend:
        fills = dict(zip(legend, ("accent", "fill-tie"), strict=True))
        items, y = [Inset(legend_of(fills), left, 0)], 30
    for bar, label in zip(bars, labels, strict=True):
        items.append(Text(bar.name, 0, y + _BAR / 2, _TEXT, "", "start"))
        y += _BAR + 2 if names_above else 0
        for kind, value in [("fill-tie", bar.total), ("accent", bar.part)]:
            if value:
                length = max(value * scale, 0.6)
                items.append(Rectangle(kind, left, y, length, _BAR))
        end = left + bar.total * scale + 6
        items.append(Text(label, end, y + _BAR / 2, _TEXT, "strong", "start"))
        y += _BAR + 7
    return Placed(width, y - 5, items)


def trays(groups: Sequence[tuple[str, AnyDiagram]], size: float, width: float) -> Placed:
    """Each group on a tray with a heading: in one row if they fit, and otherwise stacked."""
    strips = [strip(diagram, size, width - 12, gap=8) for _, diagram in groups]
    widths = [max(each.width + 12, 84) for each in strips]
    in_a_row = sum(widths) + 10 * (len(groups) - 1) <= width
    if not in_a_row:
        widths = [max(widths)] * len(groups)
    parts = []
    for (heading, _), inside, tray_width in zip(groups, strips, widths, strict=True):
        tray: list[Item] = [
            Rectangle("tray", 0, 0, tray_width, inside.height + 38, corner=8),
            Text(heading, tray_width / 2, 16, 12, "strong"),
            Inset(inside, (tray_width - inside.width) / 2, 29),
        ]
        parts.append(Placed(tray_width, inside.height + 38, tray))
    return beside(parts, 10) if in_a_row else stacked(parts, 8)
