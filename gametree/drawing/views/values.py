"""How a figure shows and words the values of a record: as points, ratings or estimates."""

import math
from collections.abc import Sequence
from dataclasses import replace

from gametree.analysis.rating_rules import Rule, apply_rating_rules
from gametree.analysis.record import Finding, Record
from gametree.drawing.diagram import ABOUT, Badge, Node, rating_badge
from gametree.game import AnyGame, rating_words
from gametree.values import Value, number_text


class PointsStyle:
    """Plain numbers. The other styles change what differs."""

    noun = "value"
    # For the footer: what the numbers are, what is bold, and what holds where the drawing stops.
    on_numbers = on_bold = on_stops = ""
    # For captions, about a node where the drawing stops.
    reached = "The drawing stops{at}, and the whole tree below gives: {value}."
    searched = "{name} is worth {bound}{value}, from the search below"

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def text(self, value: Value) -> str:
        return number_text(value)

    def verdict(self, value: Value) -> str:
        return self.text(value)

    def showing(self, node: Node, finding: Finding) -> Node:
        if node.value is not None:  # a leaf that is its own number
            return node
        if finding.relation != "=":
            return replace(
                node, badge=self._bound(f"{finding.relation} {self.text(finding.value)}")
            )
        return self._exact(node, finding.value)

    def choice(self, chooser: int, children: Sequence[Value]) -> str:
        """How a sentence goes on after "MAX chooses here"."""
        return f", and takes the {'highest' if chooser == 1 else 'lowest'} child: {{value}}."

    def _bound(self, text: str) -> Badge:
        return Badge("bound", text)

    def _exact(self, node: Node, value: Value) -> Node:
        return replace(node, badge=Badge("value", self.text(value), value), value=value)


class RatingStyle(PointsStyle):
    noun = "rating"
    on_bold = "Bold arrows are best moves."
    on_stops = "Where the drawing stops, a rating comes from the whole tree below."

    def text(self, value: Value) -> str:
        return "+1" if value == 1 else number_text(value)

    def verdict(self, value: Value) -> str:
        return f"{rating_words(self.game, int(value))}, {self.text(value)}"

    def choice(self, chooser: int, children: Sequence[Value]) -> str:
        return {
            Rule.ALL_AGREE: ", but all agree: every child is {value}.",
            Rule.TAKES_THE_WIN: " and can win, so takes the win: {value}.",
            Rule.SETTLES_FOR_A_TIE: " and cannot win, so settles for a tie: {value}.",
        }[apply_rating_rules(chooser, [*map(int, children)])[1]]

    def _exact(self, node: Node, value: Value) -> Node:
        return replace(node, badge=rating_badge(int(value)))


class EstimateStyle(PointsStyle):
    on_numbers = "The numbers come from estimates, and are not ratings."
    reached = "The horizon is{at}, so estimate: {value}."
    searched = "Estimate {name}: {value}"

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        if game.kind.values == "ratings":
            self.on_numbers += " ∞ is a win for {}, and −∞ for {}.".format(*game.players)
            self.on_bold = "Bold arrows are the moves that look best."

    def text(self, value: Value) -> str:
        if isinstance(value, float):
            return number_text(float(f"{value:.6g}") if value % 1 else value).removesuffix(".0")
        return number_text(value)

    def _bound(self, text: str) -> Badge:
        return Badge("estimate", text)

    def _exact(self, node: Node, value: Value) -> Node:
        about = ABOUT * (abs(value) != math.inf)  # a win is no guess
        return replace(node, badge=Badge("estimate", about + self.text(value)), value=value)


STYLES = {"points": PointsStyle, "ratings": RatingStyle, "estimates": EstimateStyle}


def style_of(record: Record) -> PointsStyle:
    return STYLES[record.values](record.tree.game)
