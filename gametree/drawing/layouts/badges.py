"""The badge under a node. A rating is a numeral, a shape and a colour together."""

from collections.abc import Iterator

from gametree.drawing.diagram import ABOUT, Badge
from gametree.drawing.layouts.typeface import text_width
from gametree.drawing.shapes import AnyShape, Contour, Rectangle, Text, segment

_TEXT_SIZE = 11.5
_FRAMED_LIKE = {"value": "tie", "write": "blank", "letter": "blank", "n": "tie"}
_INK = {
    "x": " on-badge-x",
    "o": " on-badge-o",
    "bound": " accent",
    "p": " on-badge-x",
    "number": " note",
    "letter": " letter",
}


def badge_size(badge: Badge) -> tuple[float, float]:
    """Its width and height."""
    if badge.kind == "write":
        return 16 + 20 * badge.slots, 24
    if badge.kind == "blank":
        return 14 + 14 * badge.slots, 17
    if badge.kind in ("n", "p", "number"):
        return max(17, text_width(badge.text, _TEXT_SIZE, bold=True) + 7), 17
    if badge.kind == "estimate":
        return max(28, text_width(badge.text.removeprefix(ABOUT), _TEXT_SIZE, bold=True) + 21), 17
    return max(28, text_width(badge.text, _TEXT_SIZE, bold=True) + 10), 17


def badge_shapes(badge: Badge) -> Iterator[AnyShape]:
    """Draw a badge, with its top left corner at the origin."""
    width, height = badge_size(badge)
    middle, right = height / 2, width - 6
    if badge.kind == "estimate":  # slanted, so that nobody takes it for a rating
        slanted = ("M", 4, 0), ("H", width), ("L", width - 4, height), ("H", 0), ("z",)
        yield Contour("badge-estimate", slanted)
    elif badge.kind == "tie":
        top = *segment(0, middle, 6, 0), ("H", right), ("L", width, middle)
        yield Contour("badge-tie", (*top, ("L", right, height), ("H", 6), ("z",)))
    else:
        kind = _FRAMED_LIKE.get(badge.kind, badge.kind)
        is_round = badge.kind in ("o", "n", "p", "wins-o", "number")
        corner = middle if is_round else {"x": 1, "wins-x": 1, "write": 3}.get(badge.kind, 4)
        yield Rectangle(f"badge-{kind}", 0, 0, width, height, corner)
    if badge.kind == "estimate" and badge.text.startswith(ABOUT):  # the typeface has no ≈
        wave = ("q", 1.5, -2, 3, 0), ("q", 1.5, 2, 3, 0)
        yield Contour("about", (("M", 6, middle - 1.4), *wave, ("M", 6, middle + 1.4), *wave))
        yield Text(badge.text.removeprefix(ABOUT), 15, middle, _TEXT_SIZE, "strong", "start")
    elif badge.is_empty:
        yield Text(badge.text, 4, middle, _TEXT_SIZE, "window", "start")
    else:
        yield Text(badge.text, width / 2, middle, _TEXT_SIZE, f"strong{_INK.get(badge.kind, '')}")
