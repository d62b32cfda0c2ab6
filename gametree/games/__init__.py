"""The built-in games, and finding one by name."""

import os
import re
from importlib import import_module
from pathlib import Path
from typing import cast

from gametree.errors import InputError, quoted, wrong_type
from gametree.game import AnyGame
from gametree.tasks.options import GAMES

_ALSO_SPELT = {
    "tic-tac-toe": "tictactoe",
    **dict.fromkeys(["connect-4", "connectfour", "connect-four"], "connect4"),
}
# Each game by its name, with examples for any numbers that it takes: its module and its class.
# A module is loaded only if its game is played, so that commands start quickly.
BUILT_IN = {
    "tictactoe": ("mnk", "MNK"),
    "misere": ("mnk", "Misere"),
    "mnk:4,3,3": ("mnk", "MNK"),
    "nim": ("nim", "Nim"),
    "nim-misere": ("nim", "Nim"),
    "sticks:3": ("sticks", "Sticks"),
    "sticks-misere:3": ("sticks", "Sticks"),
    "subtract:1,3,4": ("subtract", "Subtraction"),
    "subtract-misere:1,3,4": ("subtract", "Subtraction"),
    "chomp:3,2": ("chomp", "Chomp"),
    "hexapawn": ("hexapawn", "Hexapawn"),
    "connect4": ("connect", "Connect"),
    "connect:5,4,4": ("connect", "Connect"),
    "numbers": ("numbers", "NumberTrees"),
    "payoffs": ("payoffs", "PayoffTrees"),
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
    plain = _ALSO_SPELT.get(plain, plain)
    family = plain.partition(":")[0]
    example = next((each for each in BUILT_IN if each.partition(":")[0] == family), "")
    if example and "#" not in plain and _form(plain) == _form(example):
        module, kind = BUILT_IN[example]
        make = getattr(import_module(f"gametree.games.{module}"), kind)
        options = {"misere": True} if family.endswith("-misere") else {}
        return cast(AnyGame, make(*map(int, _NUMBER.findall(plain)), **options))
    if ":" in example:
        raise InputError(f"{quoted(name)} needs its numbers. Write it like {example}.")
    raise InputError(f"There is no game {quoted(name)}. Choose from {GAMES}, or give a .py file.")


def _form(name: str) -> str:
    """A name with # for each number, such as mnk:#,#,#. Subtraction takes any count of them."""
    form = _NUMBER.sub("#", name)
    return form.replace(",#", "") if form.startswith("subtract") else form
