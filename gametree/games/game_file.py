"""Loading the game that somebody's Python file defines."""

import contextlib
import sys
from pathlib import Path
from types import ModuleType

from gametree.errors import RulesError
from gametree.files import read_text
from gametree.game import AnyGame
from gametree.games.custom import CheckedGame, blame


def load_game_file(path: Path) -> AnyGame:
    source = read_text(path)
    module = ModuleType("gametree_custom_game")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    sys.path.append(str(path.resolve().parent))  # for helpers beside the file, as `python` allows
    try:
        with contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, str(path), "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise RulesError(
            f"{blame(error, str(path), str(path))}. Mend the file and try again."
        ) from error
    if not hasattr(module, "game"):
        raise RulesError(f"{path} does not define `game`. End it with a line like game = MyGame().")
    return CheckedGame(module.game, path)
