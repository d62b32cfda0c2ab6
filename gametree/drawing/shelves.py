"""Cards side by side rather than as a tree: a game move by move, or groups under headings."""

import math
from collections.abc import Sequence

from gametree.drawing import arrows
from gametree.drawing.cards import Card, draw_card, place_card, shared_frame
from gametree.drawing.svg import Drawing, element, label, moved, n


def draw_strip(
    cards: Sequence[Card], size: float, width: float, *, linked: bool = False, gap: float = 16
) -> Drawing:
    """In rows of equal length that fit `width`. `linked` cards follow each other by a move."""
    frame = shared_frame(cards, size)
    boxes = [draw_card(card, frame) for card in cards]
    slot = max(frame.width + gap, *(box.width + 6 for box in boxes))
    row_height = max(box.height for box in boxes) + 14
    rows = math.ceil(len(cards) / max(1, width // slot))
    per_row = math.ceil(len(cards) / rows)
    parts = []
    for index, (card, box) in enumerate(zip(cards, boxes, strict=True)):
        row, place = divmod(index, per_row)
        middle, top = (place + 0.5) * slot, 2 + row * row_height
        if linked and place:
            end = (middle - frame.width / 2, top + frame.height / 2)
            path = f"M{n(middle - slot + frame.width / 2 + 3)} {n(end[1])}H{n(end[0] - 3)}"
            parts.append(arrows.edge(cards[index - 1], card, path, end, down=False))
        parts.append(place_card(card, box, middle - box.width / 2, top))
    return Drawing(per_row * slot, rows * row_height - 10, "\n".join(parts))


def draw_trays(groups: Sequence[tuple[str, Sequence[Card]]], size: float, width: float) -> Drawing:
    """Each group on a tray with a heading: in one row if they fit, and otherwise stacked."""
    strips = [draw_strip(cards, size, width - 12, gap=8) for _, cards in groups]
    widths = [max(strip.width + 12, 84) for strip in strips]
    in_a_row = sum(widths) + 10 * (len(groups) - 1) <= width
    if not in_a_row:
        widths = [max(widths)] * len(groups)
    parts, x, y, right, bottom = [], 0.0, 0.0, 0.0, 0.0
    for (heading, _), strip, tray_width in zip(groups, strips, widths, strict=True):
        tray = element("rect", "tray", width=tray_width, height=strip.height + 38, rx=8)
        tray += label(heading, tray_width / 2, 16, 12, "strong")
        parts.append(moved(tray + moved(strip.body, (tray_width - strip.width) / 2, 29), x, y))
        right, bottom = x + tray_width, max(bottom, y + strip.height + 38)
        x, y = (right + 10, 0) if in_a_row else (0, bottom + 8)
    return Drawing(right, bottom, "\n".join(parts))
