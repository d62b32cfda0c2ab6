"""The studio's form, made from `draw`'s options, and the way back from its texts to a task."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gametree import languages
from gametree.errors import InputError, blamed, option
from gametree.game import Kind
from gametree.games import BUILT_IN
from gametree.games.game_file import UNSAVED
from gametree.setting_up import Typed, set_up
from gametree.tasks.needs import has_payoffs
from gametree.tasks.options import Option, Options, options_of
from gametree.tasks.task import Task

Texts = Mapping[str, str]  # options by name, as a link writes them

DRAW = options_of("draw")
CODE_FILE = "my_game.py"  # what the Python tab is called in messages and commands
_SWITCH = {"true": True, "1": True, "false": False, "0": False}
_FILE = re.compile(r"[/\\]|\.[a-z]\w*\W*$", re.IGNORECASE)
_MAY_BE_FILES = ("game", "evaluate", "language")
_SUGGESTED = {
    "game": [*BUILT_IN],
    "plies": ["1", "2", "3", "4", "all"],
    "evaluate": ["own", "open-lines", "weighted-lines"],
    "language": ["en", *sorted(path.stem for path in languages.FOLDER.glob("*.po"))],
}
# The command line's help for these speaks of files, or of its own arguments.
_HELP = {
    "game": "Left empty, the text decides: a tree of numbers or payoffs, or a board.",
    "language": "Of the words on the figure, and on its printed pages.",
    "moves": "Played on from the position, such as 5 1 9.",
    "note": "One to a line, such as 2.1=a trap. Or click a node in the picture.",
    "position": "By default, the game's start.",
    "evaluate": f"The estimate. {CODE_FILE} is the function evaluate(position) of the Python tab.",
}


def label(name: str) -> str:
    return "Alpha-beta" if name == "alpha_beta" else name.replace("_", " ").capitalize()


def as_field(name: str, value: str) -> str:
    """How a message writes an option."""
    value = "" if name and value == "True" else value.strip("'")
    return f"“{': '.join(filter(None, [label(name), value]))}”" if name else value


def form() -> list[dict[str, Any]]:
    """All that the page knows of the options."""
    return [
        {
            "name": name,
            "label": label(name),
            "form": each.form,
            "choices": _SUGGESTED.get(name, each.choices),
            "usual": _as_text(each.default),
            "help": _HELP.get(name, each.help),
        }
        for name, each in DRAW.items()
    ]


def _as_text(default: object) -> str:
    if isinstance(default, bool):
        return str(default).lower()
    return str(default) if isinstance(default, str | int | float) else ""


def suited(kind: Kind) -> list[str]:
    """The options that such a game can use."""
    return [name for name, each in DRAW.items() if not each.needs or each.needs.is_met(kind)]


def in_view(kind: Kind, options: Options) -> list[str]:
    """The few options that are not folded away."""
    if options.playouts:
        return ["game", "moves", "playouts", "seed", "explore", "steps"]
    if has_payoffs(kind):
        return ["game", "ratings", "direction", "steps"]
    if kind.typed:
        return ["game", "ratings", "alpha_beta", "steps"]
    smaller = "merge" if kind.move == "move" else "symmetry"
    return ["game", "ratings", "moves", "plies", smaller, "steps"]


def given_by(texts: Texts, code: str | None) -> dict[str, Any]:
    """The options as Python takes them. No text may name a file, but for code that is being run."""
    given = {}
    for name, text in texts.items():
        if name in DRAW and text.strip():
            try:
                given[name] = _value(DRAW[name], text, has_code=code is not None)
            except InputError as error:
                error.about = name
                raise
    return given if code is None else {**given, "game": CODE_FILE}


def _value(each: Option, text: str, has_code: bool) -> object:
    word = text.strip()
    if each.name == "position":
        is_file = word.startswith("@")
    else:
        is_own = has_code and word == CODE_FILE
        is_file = each.name in _MAY_BE_FILES and bool(_FILE.search(word)) and not is_own
    if is_file:
        raise InputError(
            f"{option(each.name)} names a file, {blamed(word)}, and the studio reads none by name. "
            "“Open” takes a tree or a Python file."
        )
    if each.name == "position":
        return Typed(text)
    value = _SWITCH.get(word.lower(), word) if each.form == "switch" else each.from_text(word)
    if each.form == "notes":
        value = [line for line in word.splitlines() if line.strip()]
    each.checked(value)  # now, so that an error can say which field it is about
    return value


def task_for(given: Mapping[str, Any], code: str | None) -> Task:
    """Set up the drawing. That runs any code, from a file in the browser's make-believe folder."""
    if code is not None:
        UNSAVED[Path(CODE_FILE).absolute()] = code
    return set_up("draw", given)
