"""Bar charts, drawn across so that labels and figures have room on a phone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gametree.drawing.fonts import text_width
from gametree.drawing.svg import Drawing, element, label, moved

_TEXT, _BAR = 12, 18


class Bar(NamedTuple):
    """`part` of the `total` is drawn in the accent colour."""

    name: str
    total: int
    part: int


def draw_legend(fills: Mapping[str, str], size: float = _TEXT) -> Drawing:
    """A swatch of each fill class, beside its name."""
    body, x = "", 0.0
    for name, fill in fills.items():
        body += element("rect", fill, x=x, y=size * 0.2, width=size, height=size, rx=2)
        body += label(name, x + size * 1.4, size * 0.7, size, "muted", "start")
        x += text_width(name, size) + size * 3
    return Drawing(x - size * 1.4, size * 1.4, body)


def draw_bars(
    bars: Sequence[Bar], width: float, legend: Sequence[str] = (), names_above: bool = False
) -> Drawing:
    """`legend` names the accented part, then the rest."""
    left = 0 if names_above else max(text_width(bar.name, _TEXT) for bar in bars) + 10
    most = max(bar.total for bar in bars)
    scale = (width - left - text_width(f"{most:,}", _TEXT, bold=True) - 10) / most
    parts, y = [], 0.0
    if legend:
        fills = dict(zip(legend, ("accent", "fill-tie"), strict=True))
        parts, y = [moved(draw_legend(fills).body, left, 0)], 30
    for bar in bars:
        parts.append(label(bar.name, 0, y + _BAR / 2, _TEXT, "", "start"))
        y += _BAR + 2 if names_above else 0
        for kind, value in [("fill-tie", bar.total), ("accent", bar.part)]:
            if value:
                length = max(value * scale, 0.6)
                parts.append(element("rect", kind, x=left, y=y, width=length, height=_BAR))
        end = left + bar.total * scale + 6
        parts.append(label(f"{bar.total:,}", end, y + _BAR / 2, _TEXT, "strong", "start"))
        y += _BAR + 7
    return Drawing(width, y - 5, "\n".join(parts))
