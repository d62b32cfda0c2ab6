"""An error as the studio shows it: in the form's words, with the place to point at."""

from typing import Any

from gametree.errors import GameTreeError, Spot
from gametree.studio.fields import CODE_FILE, DRAW, as_field


def problem(error: GameTreeError, text: str) -> dict[str, Any]:
    """Describe an error for the page, whose editor holds `text`.

    `field` is the option at fault, or "code". `line` and `column` count from 1, or are 0.
    """
    field = error.about or next((name for name in error.options if name in DRAW), "")
    line = column = 0
    if error.spot and error.spot.file == CODE_FILE:
        field, line = "code", error.spot.line
    elif error.about in ("", "position") and (spot := _spot_in(text, error)):
        field, line, column = "position", spot.line, spot.column
    return {"words": error.worded(as_field), "field": field, "line": line, "column": column}


def _spot_in(text: str, error: GameTreeError) -> Spot | None:
    """The error's own place, or else that of the word that it blames, if the text has it once."""
    if error.spot and not error.spot.file:
        return error.spot
    if error.culprit and text.count(error.culprit) == 1:
        return Spot.at(text, text.index(error.culprit))
    return None
