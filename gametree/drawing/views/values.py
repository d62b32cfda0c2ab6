"""How a figure shows and words the values of a record: as points, ratings, estimates and so on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gametree.analysis.induction import move_name, passed_over, results_of, ties_matter
from gametree.analysis.rating_rules import Rule, apply_rating_rules
from gametree.analysis.record import AnyRecord, Finding
from gametree.analysis.tree import TreeNode
from gametree.common.values import Value, as_number, number_text, payoffs_text
from gametree.common.words import first_few, phrase, said, say, sentences
from gametree.drawing.diagram import ABOUT, Badge, Node, rating_badge
from gametree.drawing.mathematics import has_formula, marked
from gametree.game import CHANCE, AnyGame, chooser_name, player_words, rating_words

_LONGEST_NAME = 18
_MOST_TERMS = 3
_MOST_RESULTS = 24
_RATE = phrase("Write a rating in every box: plus one if {first} wins, minus one if {second} wins.")
_RATE_WITH_TIES = phrase(
    "Write a rating in every box: plus one if {first} wins, minus one if {second} wins, "
    "zero for a tie."
)


def short(name: str) -> str:
    """A name as a caption has room for it."""
    name = marked(name)
    fits = len(name) <= _LONGEST_NAME or has_formula(name)
    return name if fits else f"{name[: _LONGEST_NAME - 1]}…"


_LABEL_N_OR_P = phrase(
    "Write N where the next player to move wins, and P where the previous player does. Start where "
    "there is no move. Any other position is N if some arrow leads to a P, and P if none does."
)


class PointsStyle:
    """How plain numbers are shown and spoken of. The other styles change what differs."""

    begin = phrase("A parent gets its value from its children, so work from the leaves up.")
    over = phrase("The game is over {where}: {value}.")
    names_positions = False  # whether a caption calls a node by its position
    # For the footer: what the numbers are, what is bold, and what holds where the drawing stops.
    on_numbers = on_bold = on_stops = ""
    # For captions, about a node where the drawing stops.
    reached = phrase("The drawing stops {where}, and the whole tree below gives: {value}.")

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def instruction(self) -> str:
        """What a question tells the student to do."""
        return self.begin

    def text(self, value: Value) -> str:
        return number_text(value)

    def verdict(self, value: Value) -> str:
        """A value with what it means, for the end of a caption."""
        return self.text(value)

    def searched(self, name: str, finding: Finding[Any]) -> str:
        """Alpha-beta's caption for a node where the drawing stops."""
        sentence = {
            "=": phrase("{name} is worth {value}, from the search below."),
            "≤": phrase("{name} is worth at most {value}, from the search below."),
            "≥": phrase("{name} is worth at least {value}, from the search below."),
        }[finding.relation]
        return said(sentence, name=name, value=self.text(finding.value))

    def showing(self, node: Node, finding: Finding[Any]) -> Node:
        """The node with a finding's value, or its bound, under it."""
        if node.value is not None:  # a leaf that is its own number
            return node
        if finding.relation != "=":
            bound = f"{finding.relation} {self.text(finding.value)}"
            return replace(node, badge=Badge("bound", bound))
        return self._exact(node, finding.value)

    def caveat(self, record: AnyRecord) -> str:
        """What must be said wherever the root's value is given."""
        return ""

    def choice(self, chooser: int, children: Sequence[Value]) -> str:
        """The sentence that says why a chooser takes what they do."""
        if chooser == 1:
            return phrase("{who} chooses {where}, and takes the highest child: {value}.")
        return phrase("{who} chooses {where}, and takes the lowest child: {value}.")

    def why(self, record: AnyRecord, key: TreeNode, where: str) -> str:
        """The caption that gives a parent its value. `where` is such as "at B"."""
        game, value = self.game, self.text(record.findings[key].value)
        if (chooser := game.to_move(key.position)) == CHANCE:
            gaps = {"where": where, "average": self.average(record, key), "value": value}
            return say("Chance decides {where}, so it is worth {average} = {value}.", **gaps)
        choice = self.choice(chooser, [record.findings[child].value for child in key.children])
        if record.negated is not None:
            choice = phrase(
                "{who} chooses {where}, and takes the best child from their own side: {value}."
            )
        return said(choice, who=short(chooser_name(game, key.position)), where=where, value=value)

    def average(self, record: AnyRecord, key: TreeNode) -> str:
        """The sum that gives a chance node's value, or words for a long one."""
        if len(key.children) > _MOST_TERMS:
            return say("the average, weighted by the chances")
        values = (self.term(record.findings[each].value) for each in key.children)
        terms = zip(self.game.chance_labels(key.position), values, strict=True)
        return say("the average {sum}", sum=" + ".join(map(" × ".join, terms)))

    def term(self, value: Value) -> str:
        """A value as part of that sum."""
        return self.text(value)

    def _exact(self, node: Node, value: Value) -> Node:
        return replace(node, badge=Badge("value", self.text(value), value), value=value)


class RatingStyle(PointsStyle):
    """Wins and ties: +1, 0 and −1, explained by the three rating rules."""

    begin = phrase("A parent gets its rating from its children, so work from the leaves up.")
    on_bold = phrase("Bold arrows are best moves.")
    on_stops = phrase("Where the drawing stops, a rating comes from the whole tree below.")

    def instruction(self) -> str:
        first, second = self.game.players
        return said(_RATE_WITH_TIES if self.game.kind.ties else _RATE, first=first, second=second)

    def text(self, value: Value) -> str:
        return "+1" if value == 1 else number_text(value)

    def verdict(self, value: Value) -> str:
        return f"{said(rating_words(self.game, int(value)))}, {self.text(value)}"

    def choice(self, chooser: int, children: Sequence[Value]) -> str:
        return {
            Rule.ALL_AGREE: phrase("{who} chooses {where}, but all agree: every child is {value}."),
            Rule.TAKES_THE_WIN: phrase(
                "{who} chooses {where} and can win, so takes the win: {value}."
            ),
            Rule.SETTLES_FOR_A_TIE: phrase(
                "{who} chooses {where} and cannot win, so settles for a tie: {value}."
            ),
        }[apply_rating_rules(chooser, [*map(int, children)])[1]]

    def _exact(self, node: Node, value: Value) -> Node:
        return replace(node, badge=rating_badge(int(value)))


class EstimateStyle(PointsStyle):
    """The values of a search with a horizon. Those that are guesses are marked as such."""

    reached = phrase("The horizon is {where}, so estimate: {value}.")

    def __init__(self, game: AnyGame, has_guesses: bool = True, is_negamax: bool = False) -> None:
        super().__init__(game)
        self._has_guesses = has_guesses
        if has_guesses:
            self.on_numbers = say("The numbers come from estimates, and are not ratings.")
        if game.kind.values == "ratings":
            first, second = map(marked, game.players)
            wins = say("∞ is a win for {first}, and −∞ for {second}.", first=first, second=second)
            self.on_numbers = sentences(self.on_numbers, "" if is_negamax else wins)
            looks_best = say("Bold arrows are the moves that look best.")
            self.on_bold = looks_best if has_guesses else RatingStyle.on_bold

    def caveat(self, record: AnyRecord) -> str:
        is_sure = self._has_guesses and not record.at_root.is_guess
        return say("The root's value is exact, whatever the estimates.") if is_sure else ""

    def searched(self, name: str, finding: Finding[Any]) -> str:
        return say("Estimate {name}: {value}.", name=name, value=self.text(finding.value))

    def text(self, value: Value) -> str:
        if isinstance(value, float):
            return number_text(float(f"{value:.6g}") if value % 1 else value).removesuffix(".0")
        return number_text(value)

    def showing(self, node: Node, finding: Finding[Any]) -> Node:
        if node.value is not None or not self._has_guesses:
            return super().showing(node, finding)
        text = self.text(finding.value)
        if finding.relation != "=":
            return replace(node, badge=Badge("estimate", f"{finding.relation} {text}"))
        badge = Badge("estimate", ABOUT + text if finding.is_guess else text)
        return replace(node, badge=badge, value=finding.value)

    def _exact(self, node: Node, value: Value) -> Node:
        return replace(node, badge=Badge("value", self.text(value)), value=value)


class OutcomeStyle(PointsStyle):
    """N and P, in an impartial game."""

    on_numbers = phrase("N: the next player to move wins. P: the previous player does.")
    on_bold = phrase("Bold arrows are winning moves.")
    on_stops = phrase("Where the drawing stops, a label comes from the whole tree below.")
    begin = phrase("A position is N if some move leads to P, and P if none does. Begin at the end.")
    over = phrase("There is no move {where}, so the game is over: {value}.")
    names_positions = True

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        if game.kind.impartial == "misere":  # by the short rule, a finished game would be P
            self.begin = _LABEL_N_OR_P

    def instruction(self) -> str:
        return said(_LABEL_N_OR_P)

    def verdict(self, value: Any) -> str:
        if value == "N":
            return say("the next player wins, N")
        return say("the previous player wins, P")

    def choice(self, chooser: int, children: Sequence[Any]) -> str:
        if "P" in children:
            return phrase("There is a move {where} that leads to P, so this is N.")
        return phrase("Every move {where} leads to N, so this is P.")

    def _exact(self, node: Node, value: Any) -> Node:
        badge = Badge("p" if value in ("P", 0) else "n", str(value))
        return replace(node, badge=badge, value=value)


class GrundyStyle(OutcomeStyle):
    """Grundy numbers, in an impartial game."""

    on_numbers = phrase(
        "A Grundy number is the least of 0, 1, 2, … that no move leads to. "
        "At 0, the player to move loses."
    )
    begin = phrase("A position gets the least number that no move leads to. Begin at the end.")

    def instruction(self) -> str:
        return say(
            "Write each position's Grundy number in its box: the least of 0, 1, 2, … that "
            "none of its arrows leads to. Start where there is no move."
        )

    def verdict(self, value: Any) -> str:
        return str(value)

    def choice(self, chooser: int, children: Sequence[Any]) -> str:
        numbers = [*map(str, sorted(set(children)))]
        listed = ", ".join(numbers if len(numbers) <= 12 else [*numbers[:10], "…", numbers[-1]])
        return phrase(
            "The moves {where} lead to {numbers}. The least number missing is {value}.",
            numbers=listed,
        )


class PayoffStyle(PointsStyle):
    """A payoff for each player, explained by backward induction."""

    begin = phrase("Start at the last decisions, where a player can see what each move brings.")
    on_bold = phrase("Bold branches are the moves chosen, and boxes hold what they lead to.")
    on_stops = phrase("Where the drawing stops, payoffs come from the whole tree below.")

    def instruction(self) -> str:
        return say(
            "Start at the last decisions. At each dot, mark the move that is best for its player, "
            "and write the payoffs that it leads to in the box."
        )

    def text(self, value: Any) -> str:
        return payoffs_text(value)

    def term(self, value: Any) -> str:
        return f"({self.text(value)})"

    def caveat(self, record: AnyRecord) -> str:
        if not ties_matter(record):
            return ""
        first, results = say("Of equally good moves, the first is drawn."), []
        for payoffs, line in results_of(record).items():
            play = " → ".join(short(move_name(self.game, node)) for node in line)
            gaps = {"payoff": self.term(payoffs), "move": play}
            results.append(say("{payoff} by {move}", **gaps) if play else gaps["payoff"])
        if len(results) == 1:
            return first
        listed = "; ".join(first_few(results, _MOST_RESULTS))
        each = say("Ties give {count} results: {results}.", count=len(results), results=listed)
        return sentences(each, first)

    def why(self, record: AnyRecord, key: TreeNode, where: str) -> str:
        game, found = self.game, record.findings[key]
        if (chooser := game.to_move(key.position)) == CHANCE:
            gaps = {"average": self.average(record, key), "value": self.term(found.value)}
            return say("Chance decides, so {average} gives {value}.", **gaps)
        who = short(player_words(chooser_name(game, key.position)))
        names = {child: short(move_name(game, child)) for child in key.children}
        gets = {c: number_text(record.findings[c].value[chooser - 1]) for c in key.children}
        first, tied = found.best[0], passed_over(record, key)
        gaps = {"who": who, "move": names[first], "payoff": gets[first]}
        *others, last = (say("{payoff} by {move}", payoff=gets[c], move=names[c]) for c in names)
        if not others:
            return say("{who} has only one move, {move}.", **gaps)
        gaps["gains"] = say("{others} and {last}", others=", ".join(others), last=last)
        if len(others) >= 4:
            gaps["gains"] = say("at most {payoff}", **gaps)
        if not tied:
            return say("{who} gets {gains}, so chooses {move}.", **gaps)
        gaps["others"] = ", ".join(first_few([names[each] for each in tied], 2))
        return say("{who} gets {gains}. {move} ties with {others}, and we take the first.", **gaps)

    def _exact(self, node: Node, value: Any) -> Node:
        for_programs = ",".join(str(as_number(each)) for each in value)
        return replace(node, badge=Badge("value", self.text(value)), value=for_programs)


class TallyStyle(PointsStyle):
    """Monte Carlo's wins over visits."""

    on_numbers = phrase(
        "A label is wins/visits for the player who moved into the node, and a tie is ½. "
        "Thicker branches had more visits."
    )

    def text(self, value: Any) -> str:
        wins = str(value.wins).removesuffix(".0").replace(".5", "½")
        return f"{'½' if wins == '0½' else wins}/{value.visits}"

    def showing(self, node: Node, finding: Finding[Any]) -> Node:
        value = finding.value
        badge = Badge("wins-x" if value.mover == 1 else "wins-o", self.text(value))
        return replace(node, badge=badge, value=f"{value.wins}/{value.visits}".replace(".0/", "/"))


STYLES = {
    "playouts": TallyStyle,
    "payoffs": PayoffStyle,
    "points": PointsStyle,
    "ratings": RatingStyle,
    "estimates": EstimateStyle,
    "pn": OutcomeStyle,
    "grundy": GrundyStyle,
}


def style_of(record: AnyRecord) -> PointsStyle:
    """The style for a record's sort of values."""
    if record.values == "estimates":
        return EstimateStyle(record.tree.game, record.has_guesses, record.negated is not None)
    return STYLES[record.values](record.tree.game)
