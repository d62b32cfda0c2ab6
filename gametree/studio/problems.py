"""Errors and notes as the studio shows them: in the form's words, with the place to point at."""

import contextlib
import time
import warnings
from collections.abc import Iterator
from typing import Any, TypedDict

from gametree.errors import GameTreeError, GameTreeWarning, InputError, LimitError, Message, Spot
from gametree.studio.fields import CODE_FILE, DRAW, as_field
from gametree.tasks.task import Progress


class Offer(TypedDict):
    """A button beside a message. It puts the `text` into a `field`: an option, or "code"."""

    label: str
    field: str
    text: str


class OfferingError(InputError):
    """A refusal, with the buttons that would each put it right."""

    def __init__(self, refusal: GameTreeError, offers: list[Offer]) -> None:
        super().__init__(refusal.template)
        self.about, self.offers = refusal.about, offers


def giving_up_after(seconds: float) -> Progress:
    """A task's `progress`, which ends its search with an error once the time is up."""
    deadline = time.monotonic() + seconds

    def hurry(done: int, total: int | None) -> None:
        if time.monotonic() > deadline:
            raise LimitError("It takes too long to find here. Try a later position.")

    return hurry


def in_words(message: Message) -> str:
    return message.worded(as_field, is_installed=False)


@contextlib.contextmanager
def collecting_notes() -> Iterator[list[str]]:
    """Gives a list, which holds the block's notes once it has ended."""
    notes: list[str] = []
    with warnings.catch_warnings(record=True, action="always") as caught:
        yield notes
    ours = (each.message for each in caught or [] if isinstance(each.message, GameTreeWarning))
    notes += dict.fromkeys(map(in_words, ours))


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
    offers = error.offers if isinstance(error, OfferingError) else []
    place = {"field": field, "line": line, "column": column}
    return {"words": in_words(error), "offers": offers, **place}


def _spot_in(text: str, error: GameTreeError) -> Spot | None:
    """The error's own place, or else that of the word that it blames, if the text has it once."""
    if error.spot and not error.spot.file:
        return error.spot
    if error.culprit and text.count(error.culprit) == 1:
        return Spot.at(text, text.index(error.culprit))
    return None
