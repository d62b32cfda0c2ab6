"""Bar charts, drawn across so that labels and figures have room on a phone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gametree.drawing.layouts.placed import Group, Item, Patch, Placed
from gametree.drawing.layouts.text import Label, text_width

_TEXT, _BAR = 12, 18


class Bar(NamedTuple):
    """`part` of the `total` is drawn in the accent colour."""

    name: str
    total: int
    part: int


def legend_of(fills: Mapping[str, str], size: float = _TEXT) -> Placed:
    """A swatch of each fill class, beside its name."""
    items: list[Item] = []
    x = 0.0
    for name, fill in fills.items():
        items.append(Patch(fill, x, size * 0.2, size, size, corner=2))
        items.append(Label(name, x + size * 1.4, size * 0.7, size, "muted", "start"))
        x += text_width(name, size) + size * 3
    return Placed(x - size * 1.4, size * 1.4, items)


def bar_chart(
    bars: Sequence[Bar], width: float, legend: Sequence[str] = (), names_above: bool = False
) -> Placed:
    """`legend` names the accented part, then the rest."""
    left = 0 if names_above else max(text_width(bar.name, _TEXT) for bar in bars) + 10
    most = max(bar.total for bar in bars)
    scale = (width - left - text_width(f"{most:,}", _TEXT, bold=True) - 10) / most
    items: list[Item] = []
    y = 0.0
    if legend:
        fills = dict(zip(legend, ("accent", "fill-tie"), strict=True))
        items, y = [Group(legend_of(fills).items, left, 0)], 30
    for bar in bars:
        items.append(Label(bar.name, 0, y + _BAR / 2, _TEXT, "", "start"))
        y += _BAR + 2 if names_above else 0
        for kind, value in [("fill-tie", bar.total), ("accent", bar.part)]:
            if value:
                length = max(value * scale, 0.6)
                items.append(Patch(kind, left, y, length, _BAR))
        end = left + bar.total * scale + 6
        items.append(Label(f"{bar.total:,}", end, y + _BAR / 2, _TEXT, "strong", "start"))
        y += _BAR + 7
    return Placed(width, y - 5, items)
