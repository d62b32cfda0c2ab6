"""An entry of a list with `questions`, which makes one numbered paper or quiz."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gametree.common.words import speaking
from gametree.course.keys import WORKSHEET, Keys, checked_keys
from gametree.course.making import task_of, told_as
from gametree.errors import InputError, quoted
from gametree.languages import voice_of
from gametree.worksheets import Worksheet, require_within_limits, worksheet_of
from gametree.worksheets.choosing import choose_for_a_paper

MAX_QUESTIONS = 30
_FOR_ALL = ["title", "variants", "seed", "paper", "language", "no_code"]


def paper_keys(table: Mapping[str, Any]) -> Keys:
    """Check a paper's entry. Each of its `questions` gets the keys that hold for all."""
    shared = {**table}
    questions = shared.pop("questions")
    is_a_list = isinstance(questions, list) and all(isinstance(q, dict) for q in questions)
    if not (is_a_list and 1 <= len(questions) <= MAX_QUESTIONS):
        raise InputError(
            f'questions takes a list of 1 to {MAX_QUESTIONS}, like [{{worksheet = "rate"}}].'
        )
    for key in shared:
        if key.replace("-", "_") in {*WORKSHEET} - {*_FOR_ALL}:
            raise InputError(f"The key {quoted(key)} is for one question. Put it there.")
    shared, checked = checked_keys(shared, _FOR_ALL), []
    for number, question in enumerate(questions, 1):
        with told_as(f"question {number}: "):
            own = checked_keys(question, WORKSHEET)
            if misplaced := [key for key in own if key in _FOR_ALL]:
                raise InputError(
                    f"{misplaced[0]} holds for the whole paper. Put it above questions."
                )
            if "kind" not in own:
                raise InputError('Say what sort it is, like worksheet = "minimax".')
            checked.append(own | shared)
    return {"questions": checked}


def make_paper(keys: Keys, folder: Path) -> Worksheet:
    tasks, questions = [], []
    for number, own in enumerate(keys["questions"], 1):
        with told_as(f"question {number}: "):
            tasks.append(task_of(own, folder))
            require_within_limits(tasks[-1].options)
    for number, task in enumerate(tasks, 1):
        with told_as(f"question {number}: "), speaking(voice_of(task.options)):
            questions.append(choose_for_a_paper(task, tasks))
    with speaking(voice_of(tasks[0].options)):
        return worksheet_of(questions, tasks[0].options, is_paper=True)
