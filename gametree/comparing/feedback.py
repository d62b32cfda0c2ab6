"""One student's file in a class: the verdict on it, as data that can come from another process."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from gametree.bots.replies import LoadError
from gametree.common.words import say, speaking
from gametree.comparing.comparison import compare
from gametree.comparing.guarded import search_in
from gametree.errors import Spelling
from gametree.languages import voice_of
from gametree.setting_up import set_up

OF_A_DIFFERENCE = ("tree", "expected", "got", "why", "leaves_expected", "leaves_read")


class Feedback(NamedTuple):
    """What a student is told. `fields` are those of a `Comparison`, by name.

    A file that could not be loaded has no tree, and so no `svg`.
    """

    name: str
    fields: dict[str, Any]
    svg: str = ""


def feedback_on(
    student: tuple[str, Path], given: Mapping[str, Any], spelling: Spelling, is_drawn: bool
) -> Feedback:
    """Check the file of a student, who is a name and a path. `given` are the options of compare."""
    (name, path), task = student, set_up("compare", given)
    try:
        with search_in(path, task.options.seconds, spelling) as run:
            found = compare(run, task)
    except LoadError as error:
        with speaking(voice_of(task.options)):
            why = say("Your file could not be loaded: {cause}.", cause=error.fault.worded(spelling))
        return Feedback(name, {"agrees": False, **dict.fromkeys(OF_A_DIFFERENCE), "why": why})
    fields = {key: value for key, value in vars(found).items() if key != "side_by_side"}
    return Feedback(name, fields, found.draw().svg() if is_drawn else "")
