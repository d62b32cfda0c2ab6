"""The tree in view as two pages to print: a question, and its answer."""

import contextlib
from dataclasses import replace
from typing import Any

from gametree.analysis.induction import HiddenMoveError
from gametree.common.values import UnknownLeafError
from gametree.common.words import say, speaking
from gametree.drawing.figure import Figure
from gametree.drawing.formats.svg import inline_svg
from gametree.drawing.views.questions import Question
from gametree.errors import InputError
from gametree.figures.question_figure import question_figure
from gametree.figures.tree_figure import draw
from gametree.languages import voice_of
from gametree.studio.results import results
from gametree.tasks.task import Task

_EQUILIBRIA = "Find every equilibrium in pure strategies."


def sheets(task: Task) -> dict[str, Any]:
    """The words and pictures of both pages, which the browser puts on paper."""
    options, voice, task = task.options, voice_of(task.options), _in_one_step(task)
    with speaking(voice):
        try:
            question, asked = question_in_view(task)
            instruction, solved = question.instruction, asked
            with contextlib.suppress(UnknownLeafError):  # the results say so
                solved = _drawn(_changed(task, ratings="all") if options.has_turns else task)
        except HiddenMoveError:
            instruction = _EQUILIBRIA
            asked = solved = _drawn(_changed(task, ratings="none"))
        words = {"name": say("Name"), "key": say("Answer key"), "instruction": instruction}
    # The results are in English, so a key in another language has them only if it must.
    has_results = voice.language == "en" or instruction == _EQUILIBRIA
    return {
        **words,
        "title": solved.title,
        "question": inline_svg(asked.placed, asked.alt),
        "answer": inline_svg(solved.placed, solved.alt),
        "width": solved.placed.width,
        "height": solved.placed.height,
        "results": results(task) if has_results else [],
    }


def question_in_view(task: Task) -> tuple[Question, Figure]:
    """The drawing's own tree and search, with empty boxes."""
    if task.options.playouts:
        raise InputError(
            "Random games make no question to print or mark. Download the picture instead."
        )
    return question_figure(_changed(_in_one_step(task), show=task.options.show - {"line"}))


def _in_one_step(task: Task) -> Task:
    """Of deepening, the last search is the question."""
    alpha_beta = task.options.alpha_beta or task.options.deepen
    return _changed(task, steps=False, deepen=False, alpha_beta=alpha_beta)


def _changed(task: Task, **changes: Any) -> Task:
    return task._replace(options=replace(task.options, **changes))


def _drawn(task: Task) -> Figure:
    figure = draw(task)
    assert isinstance(figure, Figure)
    return figure
