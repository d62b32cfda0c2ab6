"""A tree with a row or a column for each ply, in the places that Graphviz gives."""

from gametree.drawing import arrows
from gametree.drawing.cards import NOTE_SIZE, draw_card, place_card, shared_frame
from gametree.drawing.diagram import Diagram
from gametree.drawing.fonts import text_width
from gametree.drawing.layout import spread
from gametree.drawing.svg import Drawing, label

HEADING_HEIGHT = 36
_EDGE = 2  # room for strokes at the border of the drawing


def ply_label(lines: tuple[str, str], x: float, y: float) -> str:
    first = label(lines[0], x, y + 7, NOTE_SIZE + 0.5, "strong", "start")
    return first + label(lines[1], x, y + 21, NOTE_SIZE, "muted", "start")


def ply_label_width(lines: tuple[str, str]) -> float:
    return max(text_width(lines[0], NOTE_SIZE + 0.5, bold=True), text_width(lines[1], NOTE_SIZE))


def draw_down(diagram: Diagram, size: float, gap: float = 6, ply_gap: float = 0) -> Drawing:
    """The root on top. Without a `ply_gap`, wider fans get more room."""
    plies = diagram.root.plies()
    frame = shared_frame(diagram.cards.values(), size)
    boxes = {card: draw_card(card, frame) for card in diagram.root.walk()}
    spots = spread(diagram.root, {card: box.width for card, box in boxes.items()}, gap)
    gutter = max(map(ply_label_width, diagram.ply_labels)) + gap + 2
    middles = {card: gutter + spot for card, spot in spots.items()}
    parts, top, bottom = [], float(_EDGE), 0.0
    for ply, lines in zip(plies, diagram.ply_labels, strict=True):
        bottom = top + max(boxes[card].height for card in ply)
        pairs = [(card, child) for card in ply for child in card.best_last()]
        fan = max((abs(middles[card] - middles[child]) for card, child in pairs), default=0)
        below = bottom + (ply_gap or max(28, 24 + fan * 0.1))
        parts.append(ply_label(lines, 0, top + frame.height / 2 - 14))
        for card, child in pairs:
            start, end = (middles[card], top + boxes[card].height + 2), (middles[child], below)
            parts.append(arrows.edge(card, child, arrows.curve_down(start, end), end, down=True))
        for card in ply:
            parts.append(place_card(card, boxes[card], middles[card] - boxes[card].width / 2, top))
        top = below
    width = max(middles[card] + box.width / 2 for card, box in boxes.items())
    return Drawing(width + _EDGE, bottom + _EDGE, "\n".join(parts))


def draw_right(diagram: Diagram, size: float, gap: float = 7, ply_gap: float = 34) -> Drawing:
    """The root on the left, for narrow screens and tall pages."""
    frame = shared_frame(diagram.cards.values(), size)
    boxes = {card: draw_card(card, frame, beside=True) for card in diagram.root.walk()}
    spots = spread(diagram.root, {card: box.height for card, box in boxes.items()}, gap)
    tops = {card: HEADING_HEIGHT + spots[card] - box.height / 2 for card, box in boxes.items()}
    parts, left, right = [], float(_EDGE), 0.0
    for ply, lines in zip(diagram.root.plies(), diagram.ply_labels, strict=True):
        widest = max(boxes[card].width for card in ply)
        right = left + max(widest, ply_label_width(lines))
        beyond = max(left + widest + ply_gap, right + 8)
        parts.append(ply_label(lines, left, 0))
        for card in ply:
            start = (left + boxes[card].width + 2, tops[card] + frame.height / 2)
            for child in card.best_last():
                end = (beyond, tops[child] + frame.height / 2)
                parts.append(arrows.edge(card, child, arrows.curve_right(start, end), end, False))
            parts.append(place_card(card, boxes[card], left, tops[card]))
        left = beyond
    height = max(tops[card] + box.height for card, box in boxes.items())
    return Drawing(right + _EDGE, height + _EDGE, "\n".join(parts))
