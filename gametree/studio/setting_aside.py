"""Draw a text with as many of the options as suit it. The others are set aside, with the reason.

No rule is repeated here: an option is unsuited if the drawing is refused with it, and not without.
"""

from collections.abc import Mapping
from math import inf
from typing import Any, NamedTuple

from gametree.drawing.figure import Figure
from gametree.drawing.frames import Frames
from gametree.errors import GameTreeError, RulesError, quoted
from gametree.figures.tree_figure import draw
from gametree.studio.fields import DRAW, as_field, task_for
from gametree.studio.problems import collecting_notes, giving_up_after, in_words
from gametree.tasks.task import Task

_SUBJECT = ("game", "position")  # what is drawn. All other options say how


class Suited(NamedTuple):
    """A drawing, the options that made it, and the names of those that were set aside."""

    given: dict[str, Any]
    task: Task
    drawn: Figure | Frames
    notes: list[str]
    aside: list[str]


def draw_what_suits(given: Mapping[str, Any], code: str | None, seconds: float = inf) -> Suited:
    """Leave out one option after another until it draws, and then take back any that was harmless.

    A search of more than `seconds` counts as refused.
    If it never draws, the fault is the text's, and that error is raised.
    """
    refusals: dict[str, GameTreeError] = {}
    while True:
        try:
            suited = _drawn_without([*refusals], given, code, seconds)
            break
        except RulesError:
            raise  # the reader's code is at fault, and must be mended
        except GameTreeError as error:
            if fewer := _without_the_node_at_fault(given, error):
                suited = draw_what_suits(fewer, code, seconds)
                mark = as_field(error.about, str(error.culprit))
                reason = f"{mark} is set aside. {in_words(error)}"
                return suited._replace(notes=[reason, *suited.notes])
            left = [name for name in DRAW if name in given and name not in (*_SUBJECT, *refusals)]
            if not left:
                errors = (each for each in refusals.values() if each.about == "position")
                raise next(errors, error) from None
            suspects = (name for name in (error.about, *error.options) if name in left)
            refusals[next(suspects, left[-1])] = error
    for name in reversed([*refusals][:-1]):  # the last is known to matter
        try:
            others = [each for each in suited.aside if each != name]
            suited = _drawn_without(others, given, code, seconds)
        except GameTreeError as error:
            refusals[name] = error
    reasons = [_reason(name, refusals[name]) for name in suited.aside]
    return suited._replace(notes=reasons + suited.notes)


def _without_the_node_at_fault(
    given: Mapping[str, Any], error: GameTreeError
) -> dict[str, Any] | None:
    """The options with one mark less, if that is at fault and others of its kind remain."""
    name = error.about
    if name not in given or DRAW[name].form not in ("nodes", "notes"):
        return None
    marked = DRAW[name].checked(given[name])
    others = [node for node in marked if quoted(node)[1:-1] != error.culprit]
    if len(others) in (0, len(marked)):
        return None
    kept = [f"{node}={marked[node]}" for node in others] if name == "note" else ",".join(others)
    return {**given, name: kept}


def _drawn_without(
    aside: list[str], given: Mapping[str, Any], code: str | None, seconds: float
) -> Suited:
    kept = {name: value for name, value in given.items() if name not in aside}
    with collecting_notes() as notes:
        task = task_for(kept, code)
        drawn = draw(task._replace(progress=giving_up_after(seconds)))
    return Suited(kept, task, drawn, notes, aside)


def _reason(name: str, refusal: GameTreeError) -> str:
    field, why = as_field(name, ""), in_words(refusal).replace(" Leave it out.", "")
    if why.startswith(field):
        return f"{field} is set aside. It{why.removeprefix(field)}"
    return f"{field} is set aside. {why}"
