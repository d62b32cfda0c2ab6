"""Painting a node: its face, its badge and its note."""

from collections.abc import Iterator

from gametree.drawing.diagram import ABOUT, Badge, Blank, Board, Chooser, Face, Token
from gametree.drawing.formats.elements import Element, at, moved, segment, shape, text
from gametree.drawing.formats.pictures import emptied, paint_picture
from gametree.drawing.layouts.boxes import BADGE_TEXT_SIZE, badge_size
from gametree.drawing.layouts.frames import Frame
from gametree.drawing.layouts.placed import PlacedNode
from gametree.drawing.layouts.text import Label
from gametree.game import CHANCE
from gametree.values import as_number


def paint_node(placed: PlacedNode) -> Element:
    node, box, x, y, _ = placed
    parts = list(_face(node.face, box.frame))
    if node.look == "flagged" and isinstance(node.face, Chooser | Token):
        parts.insert(0, _halo(box.frame))
    if box.left:
        parts = [moved(parts, box.left, 0)]
    if node.badge:
        parts.append(moved(paint_badge(node.badge), *box.badge_at))
    parts += map(text, box.labels)
    if box.fan:
        parts.append(shape("path", "goes-on", d="".join(segment(*line) for line in box.fan)))
    blank = isinstance(node.face, Blank)
    value = node.badge.value if node.badge else None
    return moved(
        parts,
        x,
        y,
        " ".join(filter(None, ["node", node.look, "blank" * blank])),
        data_position=None if blank else node.position,
        data_moves=node.route,
        data_rating=None if value is None else str(as_number(value)),
        data_value=None if node.value is None else str(as_number(node.value)),
    )


def _halo(frame: Frame) -> Element:
    """What a thick border is to a card."""
    return shape("rect", "halo", x=-2, y=-2, width=frame.width + 4, height=frame.height + 4, rx=6)


def paint_badge(badge: Badge) -> Iterator[Element]:
    """A rating is a numeral, a shape and a colour together."""
    width, height = badge_size(badge)
    if badge.kind == "write":
        yield shape("rect", "badge-blank", width=width, height=height, rx=3)
        return
    if badge.kind == "estimate":  # slanted, as no rating is
        outline = f"M4 0H{at(width)}L{at(width - 4, height)}H0z"
        yield shape("path", "badge-estimate", d=outline)
        if badge.text.startswith(ABOUT):  # drawn, as the typeface lacks it
            waves = "".join(f"M6 {at(height / 2 + y)}q1.5 -2 3 0q1.5 2 3 0" for y in (-1.4, 1.4))
            yield shape("path", "about", d=waves)
            yield text(
                Label(
                    badge.text.removeprefix(ABOUT),
                    15,
                    height / 2,
                    BADGE_TEXT_SIZE,
                    "strong",
                    "start",
                )
            )
            return
    elif badge.kind == "tie":
        right, half = width - 6, height / 2
        outline = f"M{at(0, half)}L6 0H{at(right)}L{at(width, half)}L{at(right, height)}H6z"
        yield shape("path", "badge-tie", d=outline)
    else:
        kind = "badge-tie" if badge.kind == "value" else f"badge-{badge.kind}"
        corner = {"x": 1, "o": height / 2}.get(badge.kind, 4)
        yield shape("rect", kind, width=width, height=height, rx=corner)
    ink = {"x": " on-badge-x", "o": " on-badge-o", "bound": " accent"}.get(badge.kind, "")
    yield text(Label(badge.text, width / 2, height / 2, BADGE_TEXT_SIZE, f"strong{ink}"))


def _face(face: Face, frame: Frame) -> Iterator[Element]:
    match face:
        case Blank(picture):
            yield from paint_picture(emptied(picture), frame)
        case Token(numeral, player):
            middle = frame.size / 2
            yield shape(
                "circle",
                "solid-x" if player == 1 else "hollow-o",
                cx=middle,
                cy=middle,
                r=middle - 0.5,
            )
            ink = "strong on-badge-x" if player == 1 else "strong"
            yield text(Label(numeral, middle, middle, max(frame.size * 0.62, 10), ink))
        case Chooser(player) if player == CHANCE:
            radius = min(frame.width, frame.height) / 2 - 1
            yield shape("circle", "chance", cx=frame.width / 2, cy=frame.height / 2, r=radius)
        case Chooser(player):
            tip, base = (0, frame.height) if player == 1 else (frame.height, 0)
            middle, half = frame.width / 2, min(frame.width / 2, frame.height * 0.58)
            outline = f"M{at(middle, tip)}L{at(middle + half, base)}H{at(middle - half)}z"
            yield shape("path", "solid-x" if player == 1 else "hollow-o", d=outline)
        case Board(picture, before):
            yield from paint_picture(picture, frame, before)
            yield from _guides(face, frame)


def _guides(board: Board, frame: Frame) -> Iterator[Element]:
    for cell in board.ringed:
        x, y = frame.centre(board.picture, cell)
        yield shape("circle", "guide", cx=x, cy=y, r=frame.cell * 0.33)
    for x1, y1, x2, y2 in board.mirrors:
        line = segment(x1 * frame.width, y1 * frame.height, x2 * frame.width, y2 * frame.height)
        yield shape("path", "guide", d=line)
    for cell, name in board.cell_labels:
        x, y = frame.centre(board.picture, cell)
        yield text(Label(name, x, y, frame.cell * 0.55, "accent strong"))
