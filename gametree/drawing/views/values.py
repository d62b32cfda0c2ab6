"""How a figure shows and words the values of a record: as points, ratings, estimates and so on."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gametree.analysis.induction import move_name
from gametree.analysis.rating_rules import Rule, apply_rating_rules
from gametree.analysis.record import Finding, Record
from gametree.analysis.tree import TreeNode
from gametree.drawing.diagram import ABOUT, Badge, Node, rating_badge
from gametree.game import CHANCE, AnyGame, chooser_name, player_words, rating_words
from gametree.values import Value, as_number, number_text, payoffs_text

_LONGEST_NAME = 18
_MOST_TERMS = 3


def short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


class PointsStyle:
    """Plain numbers. The other styles change what differs."""

    begin = "A parent gets its value from its children, so work from the leaves up."
    over = "The game is over{at}: {value}."
    names_positions = False  # whether a caption calls a node by its position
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
        """Why a parent has its value."""
        if chooser == 1:
            return "{who} chooses{at}, and takes the highest child: {value}."
        return "{who} chooses{at}, and takes the lowest child: {value}."

    def why(self, record: Record, key: TreeNode, at: str) -> str:
        """The caption for a parent, which is `at` some place."""
        game, value = self.game, self.text(record.findings[key].value)
        if (chooser := game.to_move(key.position)) == CHANCE:
            return f"Chance decides{at}, so it is worth {self.average(record, key)} = {value}."
        choice = self.choice(chooser, [record.findings[child].value for child in key.children])
        return choice.format(who=short(chooser_name(game, key.position)), at=at, value=value)

    def average(self, record: Record, key: TreeNode) -> str:
        if len(key.children) > _MOST_TERMS:
            return "the average, weighted by the chances"
        values = (self.term(record.findings[each].value) for each in key.children)
        terms = zip(self.game.chance_labels(key.position), values, strict=True)
        return "the average " + " + ".join(map(" × ".join, terms))

    def term(self, value: Value) -> str:
        return self.text(value)

    def _bound(self, text: str) -> Badge:
        return Badge("bound", text)

    def _exact(self, node: Node, value: Value) -> Node:
        return replace(node, badge=Badge("value", self.text(value), value), value=value)


class RatingStyle(PointsStyle):
    begin = "A parent gets its rating from its children, so work from the leaves up."
    on_bold = "Bold arrows are best moves."
    on_stops = "Where the drawing stops, a rating comes from the whole tree below."

    def text(self, value: Value) -> str:
        return "+1" if value == 1 else number_text(value)

    def verdict(self, value: Value) -> str:
        return f"{rating_words(self.game, int(value))}, {self.text(value)}"

    def choice(self, chooser: int, children: Sequence[Value]) -> str:
        return {
            Rule.ALL_AGREE: "{who} chooses{at}, but all agree: every child is {value}.",
            Rule.TAKES_THE_WIN: "{who} chooses{at} and can win, so takes the win: {value}.",
            Rule.SETTLES_FOR_A_TIE: (
                "{who} chooses{at} and cannot win, so settles for a tie: {value}."
            ),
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


class OutcomeStyle(PointsStyle):
    on_numbers = "N: the next player to move wins. P: the previous player does."
    on_bold = "Bold arrows are winning moves."
    on_stops = "Where the drawing stops, a label comes from the whole tree below."
    begin = "A position is N if some move leads to P, and P if none does. Begin at the end."
    over = "There is no move{at}, so the game is over: {value}."
    names_positions = True

    def verdict(self, value: Any) -> str:
        return "the next player wins, N" if value == "N" else "the previous player wins, P"

    def choice(self, chooser: int, children: Sequence[Any]) -> str:
        if "P" in children:
            return "There is a move{at} that leads to P, so this is N."
        return "Every move{at} leads to N, so this is P."

    def _exact(self, node: Node, value: Any) -> Node:
        return replace(
            node, badge=Badge("p" if value in ("P", 0) else "n", str(value)), value=value
        )


class GrundyStyle(OutcomeStyle):
    on_numbers = (
        "A Grundy number is the least of 0, 1, 2, … that no move leads to. "
        "At 0, the player to move loses."
    )
    begin = "A position gets the least number that no move leads to. Begin at the end."

    def verdict(self, value: Any) -> str:
        return str(value)

    def choice(self, chooser: int, children: Sequence[Any]) -> str:
        numbers = [*map(str, sorted(set(children)))]
        listed = ", ".join(numbers if len(numbers) <= 12 else [*numbers[:10], "…", numbers[-1]])
        return f"The moves{{at}} lead to {listed}. The least number missing is {{value}}."


class PayoffStyle(PointsStyle):
    begin = "Start at the last decisions, where a player can see what each move brings."
    on_bold = "Bold branches are the moves chosen, and boxes hold what they lead to."
    on_stops = "Where the drawing stops, payoffs come from the whole tree below."

    def text(self, value: Any) -> str:
        return payoffs_text(value)

    def term(self, value: Any) -> str:
        return f"({self.text(value)})"

    def why(self, record: Record, key: TreeNode, at: str) -> str:
        game, found = self.game, record.findings[key]
        if (chooser := game.to_move(key.position)) == CHANCE:
            return f"Chance decides, so {self.average(record, key)} gives {self.term(found.value)}."
        who = short(player_words(chooser_name(game, key.position)))
        names = {child: short(move_name(game, child)) for child in key.children}
        gets = {c: number_text(record.findings[c].value[chooser - 1]) for c in key.children}
        first, *tied = found.working
        *others, last = (f"{gets[child]} by {names[child]}" for child in key.children)
        if not others:
            return f"{who} has only one move, {names[first]}."
        options = f"{', '.join(others)} and {last}" if len(others) < 4 else f"at most {gets[first]}"
        if tied:
            tie = f"{names[first]} ties with {names[tied[0]]}{' and more' * (len(tied) > 1)}"
            return f"{who} gets {options}. {tie}, and we take the first."
        return f"{who} gets {options}, so chooses {names[first]}."

    def _exact(self, node: Node, value: Any) -> Node:
        for_programs = ",".join(str(as_number(each)) for each in value)
        return replace(node, badge=Badge("value", self.text(value)), value=for_programs)


STYLES = {
    "payoffs": PayoffStyle,
    "points": PointsStyle,
    "ratings": RatingStyle,
    "estimates": EstimateStyle,
    "pn": OutcomeStyle,
    "grundy": GrundyStyle,
}


def style_of(record: Record) -> PointsStyle:
    return STYLES[record.values](record.tree.game)
