"""A tree as a question and its answer, to print."""

from dataclasses import replace
from typing import Any

from gametree.analysis.induction import HiddenMoveError
from gametree.common.values import UnknownLeafError
from gametree.common.words import say, sentences, speaking
from gametree.drawing.diagram import NOT_RATED
from gametree.drawing.figure import Figure
from gametree.drawing.formats.svg import inline_svg
from gametree.drawing.layouts.slides import in_places_of
from gametree.drawing.tree_figure import draw
from gametree.errors import InputError
from gametree.studio.results import results
from gametree.tasks.task import Task

# The worksheets' own sentences, so that each language has them. A test checks that.
WORDS = {
    "name": "Name",
    "key": "Answer key",
    "pn": "Write N where the next player to move wins, and P where the previous player does. "
    "Start where there is no move. Any other position is N if some arrow leads to a P, and P if "
    "none does.",
    "grundy": "Write each position's Grundy number in its box: the least of 0, 1, 2, … that none "
    "of its arrows leads to. Start where there is no move.",
    "alpha-beta": "Search with alpha-beta, first branch first. Cross out all that the search never "
    "visits. In each other box write what the search has proved: a value, or a bound with ≤ or ≥.",
    "payoffs": "Start at the last decisions. At each dot, mark the move that is best for its "
    "player, and write the payoffs that it leads to in the box.",
    "numbers": "Write the value of every node in its box, from the leaves up. MAX chooses at a "
    "triangle that points up, and MIN at one that points down.",
    "ratings": "Write a rating in every box: plus one if {first} wins, minus one if {second} wins, "
    "zero for a tie.",
    "chance": "A circle is chance: it is worth the average of its children, weighted by their "
    "chances.",
    "other": "A parent gets its value from its children, so work from the leaves up.",
}
_EQUILIBRIA = "Find every equilibrium in pure strategies."


def sheets(task: Task) -> dict[str, Any]:
    if task.options.playouts:
        raise InputError("Random games make no question to print. Download the picture instead.")
    if task.options.deepen:  # its last search is the question
        task = task._replace(options=replace(task.options, deepen=False, alpha_beta=True))
    try:
        asked, solved = _question_and_answer(task)
        instruction = WORDS[_exercise(task)]
    except HiddenMoveError:
        asked = solved = _drawn(task, ratings="none")
        instruction = _EQUILIBRIA
    first, second, *_ = *task.game.players, ""
    # The results are in English, so a key in another language has them only if it must.
    has_results = solved.voice.language == "en" or instruction == _EQUILIBRIA
    has_circles = task.game.kind.values == "points" and task.game.outline(task.root).has_chance
    with speaking(solved.voice):
        return {
            "title": solved.title,
            "name": say(WORDS["name"]),
            "key": say(WORDS["key"]),
            "instruction": sentences(
                say(instruction, first=first, second=second), has_circles and say(WORDS["chance"])
            ),
            "question": inline_svg(asked.placed, asked.alt),
            "answer": inline_svg(solved.placed, solved.alt),
            "width": solved.placed.width,
            "height": solved.placed.height,
            "results": results(task) if has_results else [],
        }


def _exercise(task: Task) -> str:
    kind, options = task.game.kind, task.options
    if not options.has_turns:
        return options.ratings
    if options.searching:
        return "alpha-beta"
    if kind.values == "payoffs":
        return "payoffs"
    if kind.typed and "turns" not in options.hide:
        return "numbers"
    return "ratings" if kind.values == "ratings" and not task.estimate else "other"


def _question_and_answer(task: Task) -> tuple[Figure, Figure]:
    if not task.options.has_turns:  # "blank" would ask who wins, with the turns drawn
        answer = _drawn(task)
        return _emptied(answer), answer
    question = _drawn(task, ratings="blank", show=task.options.show - {"line"})
    try:
        return question, _drawn(task, ratings="all")
    except UnknownLeafError:  # the results say so
        return question, question


def _drawn(task: Task, **changes: Any) -> Figure:
    figure = draw(task._replace(options=replace(task.options, steps=False, **changes)))
    assert isinstance(figure, Figure)
    return figure


def _emptied(answer: Figure) -> Figure:
    assert answer.diagram
    asked = (
        replace(answer.diagram, footer="")
        .with_nodes(lambda _, node: replace(node, badge=NOT_RATED, look=""))
        .with_edges(lambda edge: replace(edge, look=""))
    )
    return Figure(in_places_of(answer.diagram, asked), answer.title, "The positions to mark.")
