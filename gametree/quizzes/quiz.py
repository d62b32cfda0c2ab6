"""A question made ready for a screen: a figure with letters, and a field for each blank.

Nothing that a student sees before marking depends on the answers, but for the lists to choose from.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import isfinite
from random import Random
from typing import Any, NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import TreeNode
from gametree.common.values import Value, exactly, is_unknown, plainest
from gametree.common.words import said, say, sentences
from gametree.drawing.diagram import Badge, Node
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.mathematics import marked, on_one_level
from gametree.drawing.views.questions import Question
from gametree.drawing.views.trees import TreeDiagram, letters
from gametree.drawing.views.values import style_of
from gametree.game import player_words
from gametree.quizzes.blanks import Blank, as_answer, blanks_of
from gametree.quizzes.reasons import reason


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

    def name_of(self, question: int, variant: int) -> str:
        """What a teacher's list calls one item. Both count from 1."""
        number = f" {question}" if len(self.questions) > 1 else ""
        place = say("Variant {number} of {pages}", number=variant, pages=len(self.questions[0]))
        return f"{self.title}{number}: {place}"


def item_of(question: Question | None, about: str = "") -> Item:
    """Letter a question's blanks, and word them. `about` tells of the game."""
    blanks = blanks_of(question)
    assert question and question.record
    record, title = question.record, said(question.record.tree.game.title)
    asked = {key for key, _ in blanks}
    in_order = sorted((key for key in question.diagram.nodes if key in asked), key=_reading_order)
    lettered = dict(zip(in_order, map(str.lower, letters(())), strict=False))
    choosing = {key for key, blank in blanks if blank.asks == "move"}

    def with_letter(key: TreeNode, node: Node) -> Node:
        badge = None if node.badge and node.badge.kind in ("blank", "write") else node.badge
        if key in lettered and badge:  # a value that is given
            return replace(node, boxes=(Badge("letter", lettered[key]),))
        return replace(
            node, badge=Badge("letter", lettered[key]) if key in asked else badge, boxes=()
        )

    diagram = question.diagram.with_nodes(with_letter).with_edges(
        lambda edge: (
            replace(edge, label=edge.label or edge.move) if edge.parent in choosing else edge
        )
    )
    players = count()
    fields = [
        _field(
            question,
            record,
            key,
            blank,
            lettered[key],
            next(players) if blank.asks == "payoff" else 0,
        )
        for key, blank in blanks
    ]
    told = (f"{f.prompt} {' / '.join(f.choices[each] for each in f.right)}." for f in fields)
    convention = "" if said(question.convention) in diagram.footer else question.convention
    return Item(
        sentences(about, question.on_screen, convention),
        _figure(diagram, title),
        fields,
        question.answer or sentences(*told),
        _figure(replace(question.key, footer="") if question.answer else question.key, title),
    )


def _reading_order(key: TreeNode) -> tuple[bool, int]:
    """Parents come ply by ply, and then the leaves from left to right."""
    return not key.children, key.ply if key.children else 0


def _figure(diagram: TreeDiagram, title: str) -> Figure:
    return Figure(fit_file(diagram), title, text_alternative(title, diagram), diagram)


def _field(
    question: Question, record: AnyRecord, key: TreeNode, blank: Blank, letter: str, player: int
) -> Field:
    """Word one blank, and list what can be chosen for it. `player` counts from 0, for a payoff."""
    game, style = record.tree.game, style_of(record)
    if blank.asks == "read":
        prompt = say("The search reads {letter}:", letter=letter)
        choices = {"yes": say("yes"), "no": say("no")}
    elif blank.asks == "move":
        prompt = say("Best move at {letter}:", letter=letter)
        labels = {e.move: on_one_level(e.label or e.move) for e in question.diagram.edges_from[key]}
        are_distinct = len({*labels.values()}) == len(labels)
        choices = labels if are_distinct else {m: f"{m}: {label}" for m, label in labels.items()}
    elif blank.asks == "payoff":
        name = marked(player_words(game.players[player]))
        prompt = say("Payoff of {player} at {letter}:", player=name, letter=letter)
        values = {key: finding.value[player] for key, finding in record.findings.items()}
        choices = {as_answer(v): as_answer(v).replace("-", "−") for v in _numbers(values)}
    else:
        prompt = say("Value at {letter}:", letter=letter)
        choices = {as_answer(each): style.text(each) for each in _values(record)}
    is_number = blank.asks in ("value", "payoff") and record.values != "pn"
    why = reason(record, key, blank, letter, choices, bool(question.convention))
    return Field(letter, prompt, blank.right, choices, is_number, why)


def _values(record: AnyRecord) -> Sequence[Any]:
    """All that a value might be: one list for the whole question, so that it tells little."""
    nodes, game = record.tree.nodes, record.tree.game
    match record.values:
        case "pn":
            return ["N", "P"]
        case "grundy":
            return range(1 + max(len(game.moves(n.position)) for n in nodes if n.children))
        case "ratings":
            return [-1, 0, 1]
    found = {key: finding.value for key, finding in record.findings.items()}
    ends = {key: game.outcome(key.position) for key in nodes if not key.children}
    return _numbers({key: v for key, v in ends.items() if v is not None} | found)


def _numbers(values: dict[TreeNode, Value]) -> list[Value]:
    """The values in order. One that no leaf has, such as an average, hides among made-up ones."""
    known = {as_answer(each): each for each in values.values() if not is_unknown(each)}
    at_leaves = {each for key, each in values.items() if not key.children}
    random = Random(" ".join(known))
    for each in [exactly(v) for v in known.values() if v not in at_leaves and isfinite(v)]:
        for steps in random.sample(range(-8, 9), 4):
            other = plainest(each + Fraction(steps, each.denominator))
            known.setdefault(as_answer(other), other)
    return sorted(known.values())
