"""The label under a node. A rating is a numeral, a shape and a colour together."""

from typing import Literal, NamedTuple

from gametree.drawing.fonts import text_width
from gametree.drawing.svg import Drawing, element, label, n
from gametree.game import rating_numeral

_WIDTH, _HEIGHT, _TEXT_SIZE = 28, 17, 11.5


class Badge(NamedTuple):
    """`value` is set only where the badge shows an exact rating or value."""

    kind: Literal["x", "tie", "o", "value", "bound", "blank", "write"]
    text: str = ""
    value: float | None = None


NOT_RATED = Badge("blank")
ROOM_TO_WRITE = Badge("write")


def rating_badge(rating: int) -> Badge:
    return Badge("x" if rating > 0 else "o" if rating else "tie", rating_numeral(rating), rating)


def draw_badge(badge: Badge) -> Drawing:
    if badge.kind == "write":
        return Drawing(36, 24, element("rect", "badge-blank", width=36, height=24, rx=3))
    width = max(_WIDTH, text_width(badge.text, _TEXT_SIZE, bold=True) + 10)
    if badge.kind == "tie":
        half = n(_HEIGHT / 2)
        hexagon = f"M0 {half}L6 0H{n(width - 6)}L{n(width)} {half}L{n(width - 6)} {_HEIGHT}H6z"
        shape = element("path", "badge-tie", d=hexagon)
    else:
        kind = "badge-tie" if badge.kind == "value" else f"badge-{badge.kind}"
        corner = {"x": 1, "o": _HEIGHT / 2}.get(badge.kind, 4)
        shape = element("rect", kind, width=width, height=_HEIGHT, rx=corner)
    ink = {"x": " on-badge-x", "o": " on-badge-o", "bound": " accent"}.get(badge.kind, "")
    text = label(badge.text, width / 2, _HEIGHT / 2, _TEXT_SIZE, f"strong{ink}")
    return Drawing(width, _HEIGHT, shape + text)
