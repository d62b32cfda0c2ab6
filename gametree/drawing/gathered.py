"""A wide tree, folded: plies run left to right, and the last is gathered into a row per parent.

Each branch of the root gets a band of its own, so nothing can overlap. The bands may be dealt
into several columns.
"""

import math
from itertools import accumulate

from gametree.drawing import arrows
from gametree.drawing.cards import Card, draw_card, place_card, shared_frame
from gametree.drawing.diagram import Diagram
from gametree.drawing.layered import HEADING_HEIGHT, ply_label, ply_label_width
from gametree.drawing.svg import Drawing, n

_RAIL = 14  # above a gathered row, for the line that its arrows hang from
_ROW_GAP = 5
_COLUMN_GAP = 24


class Gathered:
    """Measures the tree once; `extent` is then cheap, so arrangements can be compared."""

    def __init__(self, diagram: Diagram, size: float, gap: float = 6) -> None:
        self._diagram, self._gap = diagram, gap
        self._plies = diagram.root.plies()
        self._frame = shared_frame(diagram.cards.values(), size)
        self._boxes = {card: draw_card(card, self._frame) for card in diagram.root.walk()}
        self._widths = [max(self._boxes[card].width for card in ply) for ply in self._plies]
        most = max(len(card.children) for card in self._plies[-2])
        self._gatherers = {card for card in self._plies[-2] if card.children and most > 1}
        self._per_row = min(most, max(12, math.ceil(1.4 * math.sqrt(most))))
        self._row_height = _RAIL + max(self._boxes[card].height for card in self._plies[-1])
        self._bands: dict[Card, float] = {}
        for card in reversed(list(diagram.root.walk())):
            own = _RAIL + self._boxes[card].height + _ROW_GAP
            if card in self._gatherers:
                rows = math.ceil(len(card.children) / self._per_row)
                self._bands[card] = max(own, rows * (self._row_height + _ROW_GAP))
            else:
                self._bands[card] = max(own, sum(self._bands[each] for each in card.children))
        # With one ply there is nothing between the root and its row.
        self._first_ply = 1 if len(self._plies) > 2 else 0
        self.branches = self._plies[self._first_ply]
        root_height = self._boxes[diagram.root].height + 16
        self._top = self._first_ply * root_height + HEADING_HEIGHT

    def extent(self, columns: int, ply_gap: float) -> tuple[float, float]:
        dealt = self._deal(columns)
        width = len(dealt) * (self._lefts(ply_gap)[-1] + _COLUMN_GAP) - _COLUMN_GAP
        return width, self._top + max(sum(self._bands[card] for card in each) for each in dealt)

    def draw(self, columns: int, ply_gap: float) -> Drawing:
        root, lefts = self._diagram.root, self._lefts(ply_gap)
        parts = []
        if self._first_ply:
            parts.append(place_card(root, self._boxes[root], 2, 2))
            beside = self._boxes[root].width + 10
            parts.append(
                ply_label(self._diagram.ply_labels[0], beside, self._frame.height / 2 - 12)
            )
        for index, branches in enumerate(self._deal(columns)):
            shift = index * (lefts[-1] + _COLUMN_GAP)
            parts += self._column(branches, [shift + left for left in lefts[:-1]], shift + 8)
        return Drawing(*self.extent(columns, ply_gap), "\n".join(parts))

    def _lefts(self, ply_gap: float) -> list[float]:
        """Where each ply of a column starts, and then where the column ends."""
        steps = [width + ply_gap for width in self._widths[self._first_ply : -1]]
        steps[-1] += min(ply_gap, 22) - ply_gap
        row = self._per_row * (self._widths[-1] + self._gap) - self._gap + 2
        steps.append(max(row, ply_label_width(self._diagram.ply_labels[-1]) + 20))
        return list(accumulate(steps, initial=2 + 22 * self._first_ply))

    def _deal(self, columns: int) -> list[list[Card]]:
        """Consecutive branches, in columns of about equal height."""
        share = sum(self._bands[card] for card in self.branches) / columns
        dealt: dict[int, list[Card]] = {}
        used = 0.0
        for card in self.branches:
            dealt.setdefault(int((used + self._bands[card] / 2) // share), []).append(card)
            used += self._bands[card]
        return list(dealt.values())

    def _column(self, branches: list[Card], lefts: list[float], trunk: float) -> list[str]:
        parts, clear = [], 0.0
        labels = self._diagram.ply_labels[self._first_ply :]
        for lines, left in zip(labels, lefts, strict=True):
            parts.append(ply_label(lines, max(left, clear), self._top - HEADING_HEIGHT + 3))
            clear = max(left, clear) + ply_label_width(lines) + 10
        plies = [branches]
        for _ in lefts[1 : -1 if self._gatherers else None]:
            plies.append([child for card in plies[-1] for child in card.children])
        tops = self._tops(plies)
        middle = self._frame.height / 2
        for ply, left, beyond in zip(plies, lefts, [*lefts[1:], 0], strict=False):
            for card in ply:
                box = self._boxes[card]
                parts.append(place_card(card, box, left, tops[card]))
                start = (left + box.left + self._frame.width + 1, tops[card] + middle)
                if card in self._gatherers:
                    parts += self._row(card, start, beyond, tops[card])
                    continue
                for child in card.best_last():
                    end = (beyond + self._boxes[child].left, tops[child] + middle)
                    parts.append(
                        arrows.edge(card, child, arrows.curve_right(start, end), end, False)
                    )
        for card in sorted(branches, key=lambda card: card.best) if self._first_ply else []:
            parts.append(
                self._from_root(
                    card, trunk, (lefts[0] + self._boxes[card].left, tops[card] + middle)
                )
            )
        return parts

    def _tops(self, plies: list[list[Card]]) -> dict[Card, float]:
        """Every card at the top of its band; then each parent level with its children's middle."""
        tops: dict[Card, float] = {}
        families = [(self._top + _RAIL, plies[0])]
        for top, family in families:  # the loop sees the families that we add
            for card in family:
                tops[card] = top
                if card not in self._gatherers:
                    families.append((top, card.children))
                top += self._bands[card]
        for card in (card for ply in reversed(plies[:-1]) for card in ply if card.children):
            lowest = tops[card] + self._bands[card] - _RAIL - _ROW_GAP - self._boxes[card].height
            tops[card] = min(lowest, (tops[card.children[0]] + tops[card.children[-1]]) / 2)
        return tops

    def _from_root(self, card: Card, trunk: float, end: arrows.Point) -> str:
        root = self._diagram.root
        x, y = 2 + self._boxes[root].width / 2, self._boxes[root].height + 3
        turn = 5 if trunk > x else -5
        path = (
            f"M{n(x)} {n(y)}v2q0 5 {turn} 5H{n(trunk - turn)}q{turn} 0 {turn} 5"
            f"V{n(end[1] - 6)}q0 6 6 6H{n(end[0] - 1.5)}"
        )
        return arrows.edge(root, card, path, end, down=False)

    def _row(self, parent: Card, start: arrows.Point, left: float, top: float) -> list[str]:
        parts, edges = [], {}
        for index, child in enumerate(parent.children):
            row, place = divmod(index, self._per_row)
            x = left + place * (self._widths[-1] + self._gap) + self._widths[-1] / 2
            y = top + row * (self._row_height + _ROW_GAP)
            rail = y - _RAIL + 1
            turn = 4 if rail > start[1] else -4
            path = (
                f"M{n(start[0])} {n(start[1])}H{n(left - 10)}q4 0 4 {turn}V{n(rail - turn)}"
                f"q0 {turn} 4 {turn}H{n(x - 5)}q5 0 5 5V{n(y - 1.5)}"
            )
            edges[child] = arrows.edge(parent, child, path, (x, y), down=True)
            parts.append(place_card(child, self._boxes[child], x - self._boxes[child].width / 2, y))
        return parts + [edges[child] for child in parent.best_last()]
