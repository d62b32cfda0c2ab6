"""Turning an analysed tree into cards: what to show at each node, before any layout."""

from collections.abc import Mapping
from dataclasses import dataclass

from gametree.analysis.alphabeta import CONVENTIONS, Equal, Estimate
from gametree.analysis.solve import Solution
from gametree.analysis.tree import Node
from gametree.drawing.badges import Badge, rating_badge
from gametree.drawing.cards import Card
from gametree.game import AnyGame, Position


def position_card(game: AnyGame, position: Position, parent: Position | None = None) -> Card:
    nothing_to_show = game.has_numbers and game.outcome(position) is None
    return Card(
        game.format(position),
        game.picture(position),
        before=None if parent is None else game.picture(parent),
        chooser=game.to_move(position) if nothing_to_show else None,
    )


@dataclass
class Diagram:
    """`cards` has a card for every node, the root's first. `footer` is printed under the tree."""

    game: AnyGame
    cards: dict[Node, Card]
    ply_labels: list[tuple[str, str]]
    symmetry: bool = False
    footer: str = ""

    @property
    def root(self) -> Card:
        return next(iter(self.cards.values()))

    def show_ratings(self, solution: Solution, *, rules: bool = False) -> None:
        """Badge every node, draw best moves bold, and with `rules` name the rule at each parent."""
        for node, card in self.cards.items():
            card.badge = rating_badge(solution.rating(node.position))
            if rules and node.children:
                card.note = str(solution.rule(node.position))
            best_moves = solution.best_moves(node.position) if node.children else []
            for child in node.children:
                self.cards[child].best = child.move in best_moves

    def show_search(self, estimates: Mapping[Node, Estimate], equal: Equal) -> None:
        self.footer = f"{CONVENTIONS[equal]} Dashed branches are never visited."
        for node, card in self.cards.items():
            if node not in estimates:
                card.unseen = True
            else:
                self.show_value(node, estimates[node])

    def show_value(self, node: Node, estimate: Estimate) -> None:
        card = self.cards[node]
        exact = estimate.relation == "="
        if not self.game.has_numbers:
            badge = rating_badge(int(estimate.value))
            card.badge = badge if exact else Badge("bound", f"{estimate.relation} {badge.text}")
        elif card.chooser:  # a leaf shows its number already
            text = str(estimate)
            card.badge = Badge("value", text, estimate.value) if exact else Badge("bound", text)


def tree_diagram(game: AnyGame, top: Node, symmetry: bool = False) -> Diagram:
    """With `symmetry`, each branch says how many moves it stands for."""
    cards: dict[Node, Card] = {}
    choosers: dict[int, set[int]] = {}
    for node in top.walk():
        card = cards[node] = position_card(game, node.position)
        unfinished = game.outcome(node.position) is None
        card.goes_on = unfinished and not node.children
        choosers.setdefault(node.ply, set()).update([game.to_move(node.position)] * unfinished)
        if node.parent:
            parent = cards[node.parent]
            parent.children.append(card)
            card.before = parent.picture
            if symmetry:
                card.note = f"×{len(node.stands_for)}"
    first_ply = game.ply(top.position)
    labels = [(f"ply {first_ply + ply}", _turn(game, each)) for ply, each in choosers.items()]
    return Diagram(game, cards, labels, symmetry)


def _turn(game: AnyGame, choosers: set[int]) -> str:
    if len(choosers) != 1:
        return "" if choosers or game.has_numbers else "game over"
    name = game.players[min(choosers) - 1]
    return f"{name} to move" if len(name) == 1 else name
