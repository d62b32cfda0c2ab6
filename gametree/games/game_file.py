"""Loading the game that somebody's Python file defines."""

from pathlib import Path
from types import ModuleType

from gametree.common.files import expanded, read_text
from gametree.errors import RulesError
from gametree.game import AnyGame
from gametree.games.adapters import checked_game
from gametree.games.custom import ONLY_AS_A_PROGRAM, blame
from gametree.games.siblings import module_with_siblings

# Code that is in no file, by the full path that it goes by. The studio's Python tab is such code.
UNSAVED: dict[Path, str] = {}


def load_game_file(path: Path) -> AnyGame:
    """Run the file, and give its `game`, with checks round it."""
    module = load_module(path)
    if not hasattr(module, "game"):
        raise RulesError(f"{path} does not define `game`. End it with a line like game = MyGame().")
    return checked_game(module.game, expanded(path))


def load_module(path: Path) -> ModuleType:
    """Run somebody's Python file as a module that can import the files beside it."""
    path = expanded(path)
    source = UNSAVED[path.absolute()] if path.absolute() in UNSAVED else read_text(path)
    module = module_with_siblings(path.resolve())
    module.__file__ = str(path)
    try:
        exec(compile(source, str(path), "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        advice = (
            ONLY_AS_A_PROGRAM if isinstance(error, EOFError) else "Mend the file and try again."
        )
        raise RulesError(f"{blame(error, str(path), str(path))}. {advice}") from error
    return module
