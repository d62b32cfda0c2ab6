"""The built-in games, and finding one by name."""

import os
import re
from importlib import import_module
from pathlib import Path

from gametree.errors import InputError, quoted, wrong_type
from gametree.game import AnyGame
from gametree.tasks.options import GAMES

_EXAMPLES = {
    "mnk": "mnk:4,3,3",
    "connect": "connect:5,4,4",
    "sticks": "sticks:3",
    "sticks-misere": "sticks-misere:3",
    "subtract": "subtract:1,3,4",
    "subtract-misere": "subtract-misere:1,3,4",
    "chomp": "chomp:3,2",
}
_ALSO_SPELT = {
    "tic-tac-toe": "tictactoe",
    **dict.fromkeys(["connect-4", "connectfour", "connect-four"], "connect4"),
}
# By name, with # for a number: its module, its class, and what the class takes after the numbers.
# A module is loaded only if its game is played, so that commands start quickly.
_GAMES: dict[str, tuple[str, str, dict[str, bool]]] = {
    "tictactoe": ("mnk", "MNK", {}),
    "misere": ("mnk", "Misere", {}),
    "mnk:#,#,#": ("mnk", "MNK", {}),
    "nim": ("nim", "Nim", {}),
    "nim-misere": ("nim", "Nim", {"misere": True}),
    "sticks:#": ("sticks", "Sticks", {}),
    "sticks-misere:#": ("sticks", "Sticks", {"misere": True}),
    "subtract:#": ("subtract", "Subtraction", {}),
    "subtract-misere:#": ("subtract", "Subtraction", {"misere": True}),
    "chomp:#,#": ("chomp", "Chomp", {}),
    "hexapawn": ("hexapawn", "Hexapawn", {}),
    "connect4": ("connect", "Connect", {}),
    "connect:#,#,#": ("connect", "Connect", {}),
    "numbers": ("numbers", "NumberTrees", {}),
    "payoffs": ("payoffs", "PayoffTrees", {}),
}
_NUMBER = re.compile(r"(?<=[:,])\d{1,9}")


def is_open_spiel(name: str) -> bool:
    return name.partition(":")[0].strip().lower() in ("openspiel", "open_spiel")


def load_game(name: object = "tictactoe") -> AnyGame:
    """Find a game: by its name, in a Python file, or as an object of another library."""
    if not isinstance(name, str | os.PathLike):
        from gametree.games.adapters import adapter_for, checked_game

        if not adapter_for(name):
            raise wrong_type("A game's name", name, f"one of {GAMES}, or a .py file")
        return checked_game(name)
    if isinstance(name, str) and is_open_spiel(name):
        from gametree.games.adapters.open_spiel import open_spiel_game

        return load_game(open_spiel_game(name.partition(":")[2].strip()))
    if not isinstance(name, str) or name.lower().endswith(".py"):
        from gametree.games.game_file import load_game_file

        return load_game_file(Path(name))
    plain = "".join(name.lower().replace("è", "e").split()).replace(":{", ":").rstrip("}")
    # The name as `_GAMES` has it, such as mnk:#,#,#
    form = _NUMBER.sub("#", _ALSO_SPELT.get(plain, plain))
    form = form.replace(",#", "") if form.startswith("subtract") else form  # it takes any number
    if "#" not in plain and (entry := _GAMES.get(form)):
        module, kind, options = entry
        make = getattr(import_module(f"gametree.games.{module}"), kind)
        game: AnyGame = make(*map(int, _NUMBER.findall(plain)), **options)
        return game
    if (family := plain.partition(":")[0]) in _EXAMPLES:
        raise InputError(f"{quoted(name)} needs its numbers. Write it like {_EXAMPLES[family]}.")
    raise InputError(f"There is no game {quoted(name)}. Choose from {GAMES}, or give a .py file.")
