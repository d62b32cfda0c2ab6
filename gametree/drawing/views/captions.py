"""The one line under each frame of a search or a rating."""

import math

from gametree.analysis.rating_rules import Rule, apply_rating_rules
from gametree.analysis.search import Equal
from gametree.analysis.trace import Trace
from gametree.analysis.tree import TreeNode
from gametree.drawing.views.results import Scale, Values
from gametree.drawing.views.trees import TreeDiagram
from gametree.game import CHANCE, chooser_name, counted, rating_words
from gametree.values import Value

_LONGEST_NAME = 18
_MOST_TERMS = 3


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _average(scale: Scale, diagram: TreeDiagram, key: TreeNode, values: Values) -> str:
    terms = [f"{edge.label} × {scale.text(values[edge.child])}" for edge in diagram.edges_from[key]]
    short = len(terms) <= _MOST_TERMS
    return f"the average {' + '.join(terms)}" if short else "the average, weighted by the chances"


def rating_begins(scale: Scale) -> str:
    work = "rating" if scale.has_ratings else "value"
    return f"A parent gets its {work} from its children, so work from the leaves up."


def rated(scale: Scale, diagram: TreeDiagram, key: TreeNode, values: Values) -> str:
    game = scale.game
    name, value = _short(diagram.nodes[key].name), scale.text(values[key])
    chooser = game.to_move(key.position) if key.children else None
    who = _short(chooser_name(game, key.position)) if key.children else ""
    at = f" at {name}" if name else " here"
    if not key.children:
        verdict = f"{rating_words(game, int(values[key]))}, {value}" if scale.has_ratings else value
        if diagram.nodes[key].goes_on and scale.estimated:
            return f"The horizon is{at}, so estimate: {value}."
        if diagram.nodes[key].goes_on:
            return f"The drawing stops{at}, and the whole tree below gives: {verdict}."
        return f"The game is over{at}: {verdict}."
    if chooser == CHANCE:
        return (
            f"Chance decides{at}, so it is worth {_average(scale, diagram, key, values)} = {value}."
        )
    if not scale.has_ratings:
        wanted = "highest" if chooser == 1 else "lowest"
        return f"{who} chooses{at}, and takes the {wanted} child: {value}."
    _, rule = apply_rating_rules(chooser or 1, [int(values[child]) for child in key.children])
    return {
        Rule.ALL_AGREE: f"{who} chooses{at}, but all agree: every child is {value}.",
        Rule.TAKES_THE_WIN: f"{who} chooses{at} and can win, so takes the win: {value}.",
        Rule.SETTLES_FOR_A_TIE: f"{who} chooses{at} and cannot win, so settles for a tie: {value}.",
    }[rule]


class SearchWords:
    """For a diagram in which every node but a number has a name."""

    def __init__(self, scale: Scale, diagram: TreeDiagram, trace: Trace, equal: Equal) -> None:
        self._scale, self._game, self._diagram, self._trace = scale, scale.game, diagram, trace
        self._visits = trace.visits(diagram.root)
        self._relation = "≥" if equal == "cut" else ">"

    def entering(self, key: TreeNode) -> str:
        game, visit = self._game, self._visits[key]
        go = f"{'Go down to' if key.parent else 'Start at'} {self._name(key)}"
        if game.to_move(key.position) == CHANCE:
            return f"{go}, where chance decides. An average needs every child."
        why = "It inherits" if key.parent else "Nothing is sure yet:"
        if key.parent and game.to_move(key.parent.position) == CHANCE:
            why = "Below chance, start afresh:"
        window = f"α = {self._text(visit.alpha)} and β = {self._text(visit.beta)}"
        return f"{go}, where {self._who(key)} chooses. {why} {window}."

    def cutting(self, key: TreeNode) -> str:
        visit = self._visits[key]
        alpha, beta = map(self._text, self._trace.window_after(visit))
        other = _short(self._game.players[2 - self._game.to_move(key.position)])
        why = f"{other} does at least as well elsewhere"
        if abs(visit.value) == math.inf:
            why = f"{self._who(key)} cannot do better than that"
        return (
            f"Cut at {self._name(key)}: α = {alpha} {self._relation} β = {beta}. "
            f"{why}, so skip {counted(len(visit.cut_moves), 'move')}."
        )

    def leaving(self, key: TreeNode) -> str:
        if key.parent:
            return f"{self._result(key)}. {self._effect(key.parent, key)}."
        values = {each: visit.value for each, visit in self._visits.items()}
        best = [e for e in self._diagram.edges_from[key] if values.get(e.child) == values[key]]
        if not best or self._game.to_move(key.position) == CHANCE:
            return f"{self._result(key)}."
        return f"{self._result(key)}. The best move is {_short(best[0].label or best[0].move)}."

    def _result(self, key: TreeNode) -> str:
        name, (value, relation) = self._name(key), self._visits[key].proved
        text, chooser = self._text(value), self._game.to_move(key.position)
        if not name:
            return f"Read the leaf {text}"
        worth = f"{name} is worth {({'=': '', '≤': 'at most ', '≥': 'at least '})[relation]}{text}"
        if not key.children and self._diagram.nodes[key].goes_on and self._scale.estimated:
            return f"Estimate {name}: {text}"
        if not key.children:
            return f"{worth}, from the search below" if self._diagram.nodes[key].goes_on else worth
        if chooser == CHANCE:
            values = {child: self._visits[child].value for child in key.children}
            return f"{name} is {_average(self._scale, self._diagram, key, values)} = {text}"
        if relation != "=":
            return worth
        return f"{worth}, its {'highest' if chooser == 1 else 'lowest'} child"

    def _effect(self, parent: TreeNode, key: TreeNode) -> str:
        chooser, name = self._game.to_move(parent.position), self._name(parent)
        if chooser == CHANCE:
            return f"It counts towards the average at {name}"
        index, visit = parent.children.index(key), self._visits[parent]
        before, after = (
            self._trace.window_after(visit, n)[chooser - 1] for n in (index, index + 1)
        )
        letter, who = "αβ"[chooser - 1], self._who(parent)
        if before == after:
            return f"That is no better for {who}, so {letter} stays {self._text(after)} at {name}"
        change = "rises" if chooser == 1 else "drops"
        return f"That is better for {who}, so {letter} {change} to {self._text(after)} at {name}"

    def _name(self, key: TreeNode) -> str:
        return _short(self._diagram.nodes[key].name)

    def _who(self, key: TreeNode) -> str:
        return _short(chooser_name(self._game, key.position))

    def _text(self, value: Value) -> str:
        return self._scale.text(value)
