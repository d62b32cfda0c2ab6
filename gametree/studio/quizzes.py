"""“Make a quiz”: the tree in view, or seeded variants, as a practice page or for a platform."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

from gametree.common.words import said, speaking
from gametree.drawing.figure import Figure
from gametree.languages import voice_of
from gametree.quizzes.formats import QUIZ_FORMATS
from gametree.quizzes.quiz import Quiz, item_of
from gametree.setting_up import set_up
from gametree.studio.sheets import question_in_view
from gametree.tasks.options import OPTIONS
from gametree.tasks.task import Task
from gametree.worksheets import make_worksheet
from gametree.worksheets.exercises import about_the_game


def quiz_file(task: Task, given: Mapping[str, Any], request: Mapping[str, Any]) -> dict[str, Any]:
    """The file of the request's `kind`, or else the `svgs` that it needs as PNG.

    Only the browser can paint those. It then asks again, with their `pngs`.
    """
    pngs, svgs = iter(request.get("pngs", [])), []

    def paint(figure: Figure) -> bytes:
        if not (png := next(pngs, "")):
            svgs.append(figure.svg())
        return b64decode(png)

    title = request.get("title") or None
    with speaking(voice_of(task.options)):
        if seeded := request.get("seeded"):
            quiz = _seeded(task, given, seeded, title)
        else:
            item = item_of(question_in_view(task)[0], about_the_game(task))
            quiz = Quiz(title or said(task.game.title), [[item]])
        data = QUIZ_FORMATS[request["kind"]](quiz, paint)
    return {"svgs": svgs} if svgs else {"base64": b64encode(data).decode()}


def _seeded(
    task: Task, given: Mapping[str, Any], texts: Mapping[str, str], title: str | None
) -> Quiz:
    """What `gametree worksheet` makes of a kind, a number of variants and a seed."""
    options = {name: OPTIONS[name].from_text(text) for name, text in texts.items() if text.strip()}
    options |= {"title": title, "language": task.options.language}
    if texts["kind"] == "alpha-beta":
        options |= {"distinct": True}
    if texts["kind"] == "rate" and not task.game.kind.typed:
        options |= {"game": given.get("game")}
        options |= {} if task.options.has_turns else {"ratings": task.options.ratings}
    return make_worksheet(set_up("worksheet", options)).assignment.quiz()
