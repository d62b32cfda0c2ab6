"""From keys to the work that they describe, with errors and notes that say whose they are."""

import contextlib
import warnings
from collections.abc import Iterator
from pathlib import Path

from gametree.common.files import expanded
from gametree.course.keys import Keys, as_key
from gametree.errors import GameTreeError, GameTreeWarning, note
from gametree.setting_up import set_up, typed_or_fetched
from gametree.tasks.task import Task


@contextlib.contextmanager
def told_as(before: str = "", after: str = "") -> Iterator[None]:
    """Put words round each error and note of the work inside, and write its options as keys."""
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", GameTreeWarning)
            yield
    except GameTreeError as error:
        key = f"{error.about}: " if error.about else ""
        raise type(error)(before + key + error.worded(as_key) + after) from None
    notes = [each.message for each in caught if isinstance(each.message, GameTreeWarning)]
    for words in dict.fromkeys(each.worded(as_key) for each in notes):
        note(before + words + after)
    for other in (each for each in caught if each.message not in notes):
        warnings.warn_explicit(other.message, other.category, other.filename, other.lineno)


def task_of(keys: Keys, folder: Path) -> Task:
    """Set up the work that the keys describe. Files that they name are looked for in `folder`."""
    given = dict(keys)
    for name in ("game", "evaluate", "language"):
        if keys.get(name, "").lower().endswith((".py", ".po")):
            given[name] = str(folder / expanded(Path(keys[name])))
    if "position" in keys:
        given["position"] = typed_or_fetched(keys["position"], folder)
    return set_up("worksheet" if "kind" in keys else "draw", given)
