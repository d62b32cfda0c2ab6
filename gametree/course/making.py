"""From checked keys to their figure or worksheet, with errors and notes that say whose they are."""

import contextlib
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gametree import api
from gametree.course.keys import Keys, as_key
from gametree.drawing.figure import Figure
from gametree.drawing.frames import Frames
from gametree.errors import GameTreeError, GameTreeWarning, note
from gametree.files import expanded, read_text
from gametree.game import AnyGame, Position
from gametree.games import load_game
from gametree.games.estimates import find_estimate
from gametree.setting_up import Typed, set_up

if TYPE_CHECKING:
    from gametree.worksheets import Worksheet

_SET_UP = ("game", "position", "moves", "first", "from_zero", "root", "shape")


@contextlib.contextmanager
def told_as(tell: Callable[[str], str]) -> Iterator[None]:
    """Rewords the errors and notes of the work inside, with options written as keys."""
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", GameTreeWarning)
            yield
    except GameTreeError as error:
        raise type(error)(tell(error.worded(as_key))) from None
    notes = [each.message for each in caught if isinstance(each.message, GameTreeWarning)]
    for words in dict.fromkeys(each.worded(as_key) for each in notes):
        note(tell(words))
    for other in (each for each in caught if each.message not in notes):
        warnings.warn_explicit(other.message, other.category, other.filename, other.lineno)


@contextlib.contextmanager
def _about(name: str, keys: Keys) -> Iterator[None]:
    try:
        yield
    except GameTreeError as error:
        raise type(error)(f"{name}: {error.template}" if name in keys else error.template) from None


def make_figure(keys: Keys, folder: Path) -> Figure | Frames:
    """Files that the keys name are looked for in `folder`."""
    game, top = _set_up(keys, folder, "tictactoe")
    options = {name: value for name, value in keys.items() if name not in _SET_UP}
    if "evaluate" in keys:
        options["evaluate"] = _found(keys["evaluate"], folder)
        with _about("evaluate", keys):
            find_estimate(game, options["evaluate"])
    drawn: Figure | Frames = api.draw(game, top, **options)
    return drawn


def make_worksheet(keys: Keys, folder: Path) -> "Worksheet":
    from gametree.worksheets import usual_game  # slow to load, and figures do without

    options = {name: value for name, value in keys.items() if name not in _SET_UP}
    kind = options.pop("worksheet")
    if "position" in keys or "moves" in keys:
        return api.worksheet(kind, *_set_up(keys, folder, usual_game(kind)), **options)
    options |= {name: keys[name] for name in _SET_UP[1:] if name in keys}  # for the seed's picks
    return api.worksheet(kind, _game(keys, folder, usual_game(kind)), **options)


def _game(keys: Keys, folder: Path, usual: str) -> AnyGame:
    with _about("game", keys):
        return load_game(_found(keys.get("game", usual), folder))


def _set_up(keys: Keys, folder: Path, usual_game: str) -> tuple[AnyGame, Position]:
    game = _game(keys, folder, usual_game)
    with _about("position", keys):
        typed = Typed(_fetched(str(keys["position"]), folder)) if "position" in keys else None
        game, position = set_up(
            game, typed, first=keys.get("first"), root=keys.get("root"), shape=keys.get("shape")
        )
    moves = str(keys["moves"]) if isinstance(keys.get("moves"), int) else keys.get("moves")
    with _about("moves", keys):
        return set_up(game, position, moves, from_zero=keys.get("from_zero", False))


def _found(name: str, folder: Path) -> str:
    return str(folder / expanded(Path(name))) if name.lower().endswith(".py") else name


def _fetched(text: str, folder: Path) -> str:
    return read_text(folder / expanded(Path(text[1:]))) if text.startswith("@") else text
