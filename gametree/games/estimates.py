"""Finding the estimate that a caller asks for: the game's own, a built-in one, or a student's."""

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from gametree.errors import InputError, RulesError, in_code, option, quoted, wrong_type
from gametree.game import AnyGame, Estimate, Position
from gametree.games.custom import as_value, blame
from gametree.games.game_file import load_module
from gametree.games.in_a_row import InARow
from gametree.tasks.needs import ESTIMATE, require
from gametree.tasks.options import Evaluate

_CHOICES = "own, open-lines, weighted-lines, or a .py file that defines evaluate(position)"


def find_estimate(game: AnyGame, evaluate: Evaluate) -> Estimate:
    """Turn the option `evaluate` into a function from a position to a number."""
    if callable(evaluate):
        code = getattr(evaluate, "__code__", None)
        return _checked(game, evaluate, code.co_filename if code else "")
    if not isinstance(evaluate, str | os.PathLike):
        raise wrong_type(option("evaluate"), evaluate, f"a function, or {_CHOICES}")
    name = os.fspath(evaluate)
    if name.lower().endswith(".py"):
        module = load_module(Path(name))
        if not callable(getattr(module, "evaluate", None)):
            raise RulesError(f"{name} has no function evaluate(position). Define one.")
        return _checked(game, module.evaluate, module.__file__ or name)
    return _built_in(game, name.strip().lower().replace("_", "-"))


def _built_in(game: AnyGame, name: str) -> Estimate:
    """One of our own estimates, by its name."""
    if name == "own":
        require(game, ESTIMATE)
        return game.estimate
    if name not in ("open-lines", "weighted-lines"):
        raise InputError(f"There is no estimate {quoted(name)}. Choose {_CHOICES}.")
    if not isinstance(game, InARow):
        raise InputError(
            f"{name} is for games of k in a row, and {game.name} is not one. "
            f"Use {option('evaluate')} with a .py file that defines evaluate(position)."
        )
    if not game.kind.estimate:
        raise InputError(
            f"{name} counts a player's lines in their favour, but in {game.name} a line loses. To "
            f"count them against the player, or in their favour all the same, use "
            f"{option('evaluate')} with a .py file that defines evaluate(position)."
        )
    return game.open_lines if name == "open-lines" else game.estimate


def _checked(game: AnyGame, evaluate: Callable[[str], Any], source: str) -> Estimate:
    """Wrap somebody's function of a position's text, so that its faults name their line."""
    code = getattr(evaluate, "__code__", None)
    place = in_code(code.co_filename, code.co_firstlineno) if code else source or "evaluate"

    def estimate(position: Position) -> float:
        text = game.format(position)
        try:
            answer = evaluate(text)
        except (Exception, SystemExit) as error:
            cause = blame(error, source, place)
            raise RulesError(f"{cause}, for the position {quoted(text, 240)}. Mend it.") from error
        if (value := as_value(answer)) is None:
            raise RulesError(
                f"{_return_place(evaluate, text) or place}: evaluate() returned "
                f"{repr(answer)[:60]} for the position {quoted(text, 240)}. Return a number, "
                f"higher if better for {game.players[0]}."
            )
        return value

    return estimate


def _return_place(evaluate: Callable[[str], Any], text: str) -> str:
    """Call the function again, to see which line it returns from. Empty if we cannot tell."""
    code, lines = getattr(evaluate, "__code__", None), []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code is code:
            lines.append(in_code(frame.f_code.co_filename, frame.f_lineno))

    usual = sys.getprofile()
    with contextlib.suppress(Exception):
        sys.setprofile(watch)
        try:
            evaluate(text)
        finally:
            sys.setprofile(usual)
    return lines[-1] if lines else ""
