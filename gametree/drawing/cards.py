"""A card is one node as it is drawn: a picture, with a badge and a note if it has them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gametree.analysis.tree import Walkable
from gametree.drawing.badges import Badge, draw_badge
from gametree.drawing.fonts import text_width
from gametree.drawing.pictures import Frame, draw_picture, emptied, natural_frame
from gametree.drawing.svg import Drawing, element, label, moved, n, segment
from gametree.game import Cell, Picture

NOTE_SIZE, _NOTE_HEIGHT = 11, 14
_GAP, _GOES_ON = 3, 8


@dataclass(eq=False)
class Card(Walkable):
    position: str
    picture: Picture
    before: Picture | None = None  # the parent's picture, to mark the newest move
    chooser: int | None = None  # a node with nothing to picture is a triangle for its chooser
    badge: Badge | None = None
    note: str = ""
    goes_on: bool = False  # the drawing stops here, but the game does not
    best: bool = False  # reached by a best move
    flagged: bool = False  # the one that the figure is about
    faded: bool = False  # a copy
    unseen: bool = False  # cut by a search
    blank: bool = False  # for a student to fill in
    route: str | None = None  # the moves from the root, where a click should follow them
    spots: Sequence[Cell] = ()
    cell_labels: Mapping[Cell, str] = field(default_factory=dict)
    mirrors: Sequence[tuple[float, float, float, float]] = ()  # lines, in fractions of the frame
    children: list["Card"] = field(default_factory=list, repr=False)

    def best_last(self) -> list["Card"]:
        """The children in the order to draw their arrows: no thin one may stripe a bold one."""
        return sorted(self.children, key=lambda child: child.best)

    def plies(self) -> list[list["Card"]]:
        rows = [[self]]
        while below := [child for card in rows[-1] for child in card.children]:
            rows.append(below)
        return rows


class Box(NamedTuple):
    """A drawn card. Its picture's top left corner is at (`left`, 0)."""

    width: float
    height: float
    left: float
    body: str


def shared_frame(cards: Iterable[Card], size: float) -> Frame:
    """One frame for all, so that rows line up and a blank's size gives nothing away."""
    frames = []
    for card in cards:
        frames.append(natural_frame(card.picture, size))
        if card.blank:  # room to write, however small the picture
            frames.append(Frame(size, size, size))
    return Frame(max(each.width for each in frames), max(each.height for each in frames), size)


def draw_card(card: Card, frame: Frame, beside: bool = False) -> Box:
    """The badge and the note go under the picture, or `beside` it."""
    extras = [draw_badge(card.badge)] if card.badge else []
    style = "accent strong" if card.flagged else "muted"
    for line in card.note.splitlines():
        width = text_width(line, NOTE_SIZE, bold=card.flagged)
        extras.append(
            Drawing(width, _NOTE_HEIGHT - _GAP, label(line, width / 2, 6, NOTE_SIZE, style))
        )
    extras_width = max((extra.width for extra in extras), default=0)
    extras_height = sum(extra.height + _GAP for extra in extras)
    if beside:
        left, width = 0.0, frame.width + (extras_width + 2 * _GAP if extras else 0)
        height = max(frame.height, extras_height - _GAP)
        y = (height - extras_height + _GAP) / 2
    else:
        width, height = max(frame.width, extras_width), frame.height + extras_height
        left, y = (width - frame.width) / 2, frame.height + _GAP
    body = moved(_face(card, frame), left, 0) if left else _face(card, frame)
    for extra in extras:
        x = frame.width + 2 * _GAP if beside else (width - extra.width) / 2
        body += moved(extra.body, x, y)
        y += extra.height + _GAP
    if card.goes_on and beside:
        fan = (segment(width + 2, height / 2, width + 10, height / 2 + d) for d in (-7, 0, 7))
        return Box(width + 10, height, left, body + element("path", "goes-on", d="".join(fan)))
    if card.goes_on:
        fan = (segment(width / 2, height + 1, width / 2 + d, height + _GOES_ON) for d in (-8, 0, 8))
        body, height = body + element("path", "goes-on", d="".join(fan)), height + _GOES_ON
    return Box(width, height, left, body)


def place_card(card: Card, box: Box, x: float, y: float) -> str:
    states = [name for name in ("flagged", "faded", "unseen", "blank") if getattr(card, name)]
    rating = card.badge.value if card.badge else None
    return moved(
        box.body,
        x,
        y,
        " ".join(["node", *states]),
        data_position=None if card.blank else card.position,
        data_moves=card.route,
        data_rating=None if rating is None else str(rating),
    )


def _face(card: Card, frame: Frame) -> str:
    if card.blank:
        return draw_picture(emptied(card.picture), frame)
    if card.chooser:
        tip, base = (0, frame.height) if card.chooser == 1 else (frame.height, 0)
        middle, half = frame.width / 2, min(frame.width / 2, frame.height * 0.58)
        outline = f"M{n(middle)} {n(tip)}L{n(middle + half)} {n(base)}H{n(middle - half)}z"
        return element("path", "solid-x" if card.chooser == 1 else "hollow-o", d=outline)
    body = draw_picture(card.picture, frame, card.before)
    for cell in card.spots:
        x, y = frame.centre(card.picture, cell)
        body += element("circle", "guide", cx=x, cy=y, r=frame.cell * 0.33)
    for x1, y1, x2, y2 in card.mirrors:
        line = segment(x1 * frame.width, y1 * frame.height, x2 * frame.width, y2 * frame.height)
        body += element("path", "guide", d=line)
    for cell, text in card.cell_labels.items():
        body += label(text, *frame.centre(card.picture, cell), frame.cell * 0.55, "accent strong")
    return body
