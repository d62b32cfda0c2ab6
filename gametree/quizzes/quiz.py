"""A question made ready for a screen: a figure with letters, and a field for each blank.

Nothing that a student sees before marking depends on the answers, but for the lists to choose from.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import isfinite
from random import Random
from typing import Any, NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import TreeNode
from gametree.common.values import Value, is_unknown, negated, number_text, plainest
from gametree.common.words import said, say, sentences
from gametree.drawing.diagram import Badge, Edge, Node
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import face_text, text_alternative
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.mathematics import marked, on_one_level
from gametree.drawing.views.questions import Question
from gametree.drawing.views.trees import TreeDiagram, letters
from gametree.drawing.views.values import style_of
from gametree.game import player_words
from gametree.quizzes.blanks import Blank, UnmarkableError, as_answer, blanks_of, value_shown
from gametree.quizzes.reasons import reason

MOST_BLANKS = 200  # Canvas drops a question whose text is over 16 kB
_DECOYS = 4


class Field(NamedTuple):
    """One blank on a screen. `choices` has the text that is shown for each answer."""

    letter: str
    prompt: str
    right: Sequence[str]
    choices: dict[str, str]
    is_number: bool  # so that it can be typed, where a format allows that
    why: str


class Item(NamedTuple):
    """One variant of one question. The `answer` and the `key` are shown only after marking."""

    text: str
    figure: Figure
    fields: Sequence[Field]
    answer: str
    key: Figure


class Quiz(NamedTuple):
    """The variants of each question. A student gets one variant of each."""

    title: str
    questions: Sequence[Sequence[Item]]

    def name_of(self, question: int, variant: int | None = None) -> str:
        """What a teacher's list calls a question, or one variant of it. Both count from 1."""
        name = f"{self.title} ({question})" if len(self.questions) > 1 else self.title
        if not variant or (variants := len(self.questions[0])) == 1:
            return name
        return f"{name}: {say('Variant {number} of {pages}', number=variant, pages=variants)}"


def item_of(question: Question | None, about: str = "") -> Item:
    """Letter a question's blanks, and word them. `about` tells of the game."""
    blanks = blanks_of(question)
    assert question and question.record
    if len(blanks) > MOST_BLANKS:
        raise UnmarkableError(f"it has {len(blanks):,} blanks, and {MOST_BLANKS} is the most")
    record, diagram = question.record, question.diagram
    best = {key: blank.right for key, blank in blanks if blank.asks == "move"}
    if any(edge.highlighted and edge.move in best.get(edge.parent, ()) for edge in diagram.edges):
        raise UnmarkableError("a highlighted branch gives a best move away", "Take the mark off.")
    lettered, players = _letters(diagram, [key for key, _ in blanks]), count()
    fields = []
    for key, blank in blanks:
        player = next(players) if blank.asks == "payoff" else 0
        fields.append(_field(question, record, key, blank, lettered[key], player))
    # A sheet's key has its own words, but those may name only the first of the best moves.
    untold = (field for field in fields if not question.answer or len(field.right) > 1)
    told = (f"{f.prompt} {' / '.join(f.choices[each] for each in f.right)}." for f in untold)
    convention = "" if said(question.convention) in diagram.footer else question.convention
    title = said(record.tree.game.title)
    ways = {letter: ".".join(diagram.nodes[key].way) for key, letter in lettered.items()}
    places = "; ".join(f"{letter} = {way or say('the root')}" for letter, way in ways.items())
    where = say("The letters stand after these moves: {places}.", places=places)
    return Item(
        sentences(about, question.on_screen, convention),
        _figure(_with_letters(diagram, lettered, best), title, where),
        fields,
        sentences(question.answer, *told),
        _figure(replace(question.key, footer="") if question.answer else question.key, title),
    )


def _letters(diagram: TreeDiagram, asked: Iterable[TreeNode]) -> dict[TreeNode, str]:
    """What to call each node: a short name of its own, or a letter that the figure does not use."""
    words = [edge.label for edge in diagram.edges]
    words += [each for node in diagram.nodes.values() for each in {node.name, face_text(node.face)}]
    uses = Counter(word.upper() for word in words)
    unused, names = letters(uses), {key: diagram.nodes[key].name for key in asked}
    short = {name for name in names.values() if len(name) <= 2 and name[:1].isalpha()}
    own = {name for name in short if uses[name.upper()] == 1}
    return {key: name if name in own else next(unused).lower() for key, name in names.items()}


def _with_letters(
    diagram: TreeDiagram, lettered: dict[TreeNode, str], choosing: Collection[TreeNode]
) -> TreeDiagram:
    """Put letters in place of the empty boxes, and name the moves that are to be chosen from."""

    def with_letter(key: TreeNode, node: Node) -> Node:
        given = [node.badge] if node.badge and not node.badge.is_empty else []
        badges = [*given, Badge("letter", lettered[key])] if key in lettered else given
        return replace(node, badge=next(iter(badges), None), boxes=tuple(badges[1:]))

    def with_move(edge: Edge[TreeNode]) -> Edge[TreeNode]:
        return replace(edge, label=edge.label or edge.move) if edge.parent in choosing else edge

    return diagram.with_nodes(with_letter).with_edges(with_move)


def _figure(diagram: TreeDiagram, title: str, more_alt: str = "") -> Figure:
    alt = sentences(text_alternative(title, diagram), more_alt)
    return Figure(fit_file(diagram), title, alt, diagram)


def _field(
    question: Question, record: AnyRecord, key: TreeNode, blank: Blank, letter: str, player: int
) -> Field:
    """Word one blank, and list what can be chosen for it. `player` counts from 0, for a payoff."""
    game, diagram = record.tree.game, question.diagram
    if blank.asks == "read":
        prompt = say("The search reads {letter}:", letter=letter)
        choices = {"yes": say("yes"), "no": say("no")}
    elif blank.asks == "move":
        prompt = say("Best move at {letter}:", letter=letter)
        choices = _moves(diagram, key)
    elif blank.asks == "payoff":
        name = marked(player_words(game.players[player]))
        prompt = say("Payoff of {player} at {letter}:", player=name, letter=letter)
        leaves = [record.findings[leaf].value[player] for leaf in diagram.leaves]
        payoffs = _numbers(leaves, [record.at_root.value[player]])
        choices = {as_answer(each): number_text(each) for each in payoffs}
    else:
        prompt = say("Value at {letter}:", letter=letter)
        choices = {as_answer(v): style_of(record).text(v) for v in _values(question, record)}
    if is_number := blank.asks in ("value", "payoff") and record.values != "pn":
        # The list may spell it in another way, such as 1/2 for 0.5.
        right = [each for each in choices if _exact(each) == _exact(blank.right[0])]
        blank = blank._replace(right=right)
    why = reason(record, key, blank, letter, choices, bool(question.convention))
    return Field(letter, prompt, blank.right, choices, is_number, why)


def _moves(diagram: TreeDiagram, key: TreeNode) -> dict[str, str]:
    """What the figure calls each move from a node, and where it leads if that has a name."""
    edges = diagram.edges_from[key]
    names = {edge.move: diagram.nodes[edge.child].name for edge in edges}
    words = {e.move: e.label or " → ".join(filter(None, [e.move, names[e.move]])) for e in edges}
    if len({*words.values()}) < len(words):
        words = {move: f"{move}: {label}" for move, label in words.items()}
    return {move: on_one_level(label) for move, label in words.items()}


def _values(question: Question, record: AnyRecord) -> Sequence[Any]:
    """All that a value might be: one list for the whole question, so that it tells little."""
    diagram, tree = question.diagram, record.tree
    match record.values:
        case "pn":
            return ["N", "P"]
        case "grundy":
            return range(
                1 + max(len(tree.game.moves(n.position)) for n in tree.nodes if n.children)
            )
        case "ratings":
            return [-1, 0, 1]
    shown = [value_shown(diagram.nodes[leaf]) for leaf in diagram.leaves]
    shown += [] if record.negated is None else [*map(negated, shown)]
    asked = [tree.root] if question.convention else diagram.parents
    return _numbers(shown, [record.findings[key].value for key in asked])


def _numbers(shown: Iterable[Value], answers: Iterable[Value]) -> list[Value]:
    """The leaves' numbers and the answers, each once and in order.

    An answer that no leaf has, such as an average, hides among made-up numbers that look like it.
    """
    listed = {_exact(each): each for each in shown if not is_unknown(each)}
    hidden = {_exact(each): each for each in answers if _exact(each) not in listed}
    finite, random = [*filter(isfinite, listed | hidden)], Random(str([*listed]))
    for parts in (Fraction(each).denominator for each in hidden if isfinite(each)):
        least, most = int(min(finite) * parts) - _DECOYS, int(max(finite) * parts) + _DECOYS
        tries = (Fraction(random.randint(least, most), parts) for _ in range(20 * _DECOYS))
        alike = [each for each in dict.fromkeys(tries) if each.denominator == parts]
        listed = {each: plainest(each) for each in alike[:_DECOYS]} | listed
    return [value for _, value in sorted((listed | hidden).items())]


def _exact(number: object) -> Value:
    """The one value of all spellings of a number."""
    text = as_answer(number)
    return float(text) if "inf" in text else Fraction(text)
