"""The built-in games, and finding one by name."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from gametree.errors import InputError, quoted, wrong_type
from gametree.game import AnyGame
from gametree.games.connect import Connect
from gametree.games.game_file import load_game_file
from gametree.games.hexapawn import Hexapawn
from gametree.games.mnk import MNK, Misere
from gametree.games.nim import Nim
from gametree.games.numbers.game import NumberTrees
from gametree.games.sticks import Sticks

NAMES = (
    "tictactoe, misere, mnk:COLUMNS,ROWS,K, nim, nim-misere, sticks:MAX, sticks-misere:MAX, "
    "hexapawn, connect4, connect:COLUMNS,ROWS,K, numbers"
)

_EXAMPLES = {
    "mnk": "mnk:4,3,3",
    "connect": "connect:5,4,4",
    "sticks": "sticks:3",
    "sticks-misere": "sticks-misere:3",
}
_PLAIN: dict[str, Callable[[], AnyGame]] = {
    "tictactoe": MNK,
    "tic-tac-toe": MNK,
    "misere": Misere,
    "nim": Nim,
    "nim-misere": lambda: Nim(misere=True),
    "hexapawn": Hexapawn,
    **dict.fromkeys(["connect4", "connect-4", "connectfour", "connect-four"], Connect),
    "numbers": NumberTrees,
}


def load_game(name: str | Path = "tictactoe") -> AnyGame:
    """A built-in game, or the one that a Python file defines as `game`."""
    if not isinstance(name, str | os.PathLike):
        raise wrong_type("A game's name", name, f"one of {NAMES}, or a .py file")
    if not isinstance(name, str) or name.lower().endswith(".py"):
        return load_game_file(Path(name))
    plain = "".join(name.lower().replace("è", "e").split())
    if plain in _PLAIN:
        return _PLAIN[plain]()
    if match := re.fullmatch(r"(mnk|connect):(\d{1,9}),(\d{1,9}),(\d{1,9})", plain):
        return (MNK if match[1] == "mnk" else Connect)(*map(int, match.groups()[1:]))
    if match := re.fullmatch(r"sticks(-misere)?:(\d{1,9})", plain):
        return Sticks(int(match[2]), misere=bool(match[1]))
    if (family := plain.partition(":")[0]) in _EXAMPLES:
        raise InputError(f"{quoted(name)} needs its numbers. Write it like {_EXAMPLES[family]}.")
    raise InputError(f"There is no game {quoted(name)}. Choose from {NAMES}, or give a .py file.")
