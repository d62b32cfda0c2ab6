"""Results go to standard output, and progress to standard error."""

import contextlib
import json
import math
import sys
import time
from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import Any

from gametree.game import AnyGame, Position
from gametree.tasks.task import Progress, no_progress

_QUIET_SECONDS = 0.4
_TEXT_FIELDS = ("move", "best_move", "best_moves", "winning_move", "line", "exact")


def json_text(data: object) -> str:
    return json.dumps(data, indent=2, allow_nan=False)


def json_number(value: float) -> float | str:
    return str(value) if math.isinf(value) else value


def json_fields(fields: Mapping[str, Any], always: Container[str]) -> dict[str, object]:
    """A result's fields for JSON, without those that are None unless they are `always` there."""
    return {
        name: _json_value(name, value)
        for name, value in fields.items()
        if value is not None or name in always
    }


def _json_value(name: str, value: Any) -> object:
    """One field as JSON has it: moves and fractions as text, and infinity as "inf"."""
    if isinstance(value, list):
        return [_json_value(name, each) for each in value]
    if name in _TEXT_FIELDS and (name, value) != ("best_move", None):
        return str(value)
    if hasattr(value, "_asdict"):
        return {key: _json_value(key, each) for key, each in value._asdict().items()}
    return json_number(value) if isinstance(value, float) else value


def position_text(game: AnyGame, position: Position) -> str:
    """A position for a terminal. A board is printed beside the names of its squares."""
    picture = game.picture(position)
    rows = [" ".join(mark or "." for mark in row) for row in picture.rows]
    if game.kind.move == "square" or picture.kind == "pawns":
        for index, row in enumerate(picture.rows):
            if picture.kind == "pawns":
                names = [f"{chr(ord('a') + file)}{len(rows) - index}" for file in range(len(row))]
            else:
                squares = range(index * len(row) + 1, (index + 1) * len(row) + 1)
                names = [str(square).rjust(len(str(len(position)))) for square in squares]
            rows[index] += "     " + " ".join(names)
    elif picture.kind == "discs" and picture.rows:
        digits = len(str(columns := len(picture.rows[0])))
        rows = [" ".join(f"{mark or '.':>{digits}}" for mark in row) for row in picture.rows]
        rows.append(" ".join(f"{column:>{digits}}" for column in range(1, columns + 1)))
    elif picture.kind == "sticks":
        rows = [row or "(none)" for row in rows or [""]]
    return "".join(f"  {row}\n" for row in rows)


@contextlib.contextmanager
def progress_bar(work: str, unit: str) -> Iterator[Progress]:
    """Show progress on a terminal, once the work has taken long enough to need it."""
    started = time.monotonic()
    with contextlib.ExitStack() as shown:
        bar = cache(lambda: shown.enter_context(_new_bar(work, unit)))

        def report(done: int, total: int | None) -> None:
            if total or time.monotonic() - started > _QUIET_SECONDS:
                bar()(done, total)

        yield report if sys.stderr and sys.stderr.isatty() else no_progress


@contextlib.contextmanager
def _new_bar(work: str, unit: str) -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        work,
        progress.BarColumn(),
        f"{{task.completed:,.0f}} {unit}",
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        line = bar.add_task(work, total=None)
        yield lambda done, total: bar.update(line, completed=done, total=total)
