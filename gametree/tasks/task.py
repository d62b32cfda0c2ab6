"""A piece of work, set up and ready to do."""

from collections.abc import Callable
from typing import NamedTuple

from gametree.game import AnyGame, Estimate, Position
from gametree.tasks.options import Options

# Called now and then with how much is done, and the total if it is known.
Progress = Callable[[int, int | None], None]


def no_progress(done: int, total: int | None) -> None:
    """The default: tell nobody."""


class Task(NamedTuple):
    """What a command works on. The `estimate` is the one that the options name, if any."""

    game: AnyGame
    root: Position
    options: Options
    estimate: Estimate | None = None
    progress: Progress = no_progress
