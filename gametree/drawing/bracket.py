"""A knockout bracket: a tree that is read from its leaves to its root."""

from dataclasses import dataclass, field

from gametree.drawing.cards import NOTE_SIZE, Card, draw_card, place_card, shared_frame
from gametree.drawing.fonts import text_width
from gametree.drawing.layout import spread
from gametree.drawing.svg import Drawing, element, label, n
from gametree.game import Picture

_HEADING = 24


@dataclass
class Slot:
    """An entrant, or the winner of the match between the `feeders`."""

    name: str
    note: str = ""
    feeders: list["Slot"] = field(default_factory=list)


def _card(slot: Slot) -> Card:
    card = Card(slot.name, Picture([[slot.name]], "text"), note=slot.note)
    card.children = [_card(feeder) for feeder in slot.feeders]
    for child in card.children:
        child.best = child.position == slot.name
    return card


def draw_bracket(final: Slot, headings: list[str], round_gap: float = 40) -> Drawing:
    root = _card(final)
    root.flagged = True
    rounds = root.plies()[::-1]
    frame = shared_frame(root.walk(), 44)
    boxes = {card: draw_card(card, frame) for card in root.walk()}
    # A note hangs below its name: reserve as much above, so that names line up with the lines.
    spots = spread(root, {card: 2 * box.height - frame.height for card, box in boxes.items()}, 12)
    slot = max(
        *(box.width for box in boxes.values()),
        *(text_width(heading, NOTE_SIZE, bold=True) for heading in headings),
    )
    parts = []
    for index, (cards, heading) in enumerate(zip(rounds, headings, strict=True)):
        x = 2 + slot / 2 + index * (slot + round_gap)
        parts.append(label(heading, x, 7, NOTE_SIZE, "strong muted"))
        for card in cards:
            y = _HEADING + spots[card]
            for child in card.best_last():
                path = (
                    f"M{n(x - slot - round_gap + frame.width / 2)} {n(_HEADING + spots[child])}"
                    f"H{n(x - (slot + round_gap) / 2)}V{n(y)}H{n(x - frame.width / 2 - 1)}"
                )
                parts.append(element("path", "edge best" if child.best else "edge", d=path))
            box = boxes[card]
            parts.append(place_card(card, box, x - box.width / 2, y - frame.height / 2))
    height = max(spots[card] + box.height - frame.height / 2 for card, box in boxes.items())
    width = len(rounds) * (slot + round_gap) - round_gap + 4
    return Drawing(width, _HEADING + height + 3, "\n".join(parts))
