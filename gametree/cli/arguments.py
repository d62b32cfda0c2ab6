"""The options as words on a command line, with the slips that a shell invites."""

import contextlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from gametree.cli.output import progress_bar
from gametree.common.files import expanded, read_stream
from gametree.errors import IllegalError, InputError, quoted, shell_word
from gametree.setting_up import Typed, set_up, typed_or_fetched
from gametree.tasks.options import OPTIONS, Option
from gametree.tasks.task import Task

_SHIELD = "\0"  # no real argument can hold it
_BOARD_WITH_A_HYPHEN = re.compile(r"-[^ac-np-wyz]{3,}")  # options have other small letters
_MOVE = re.compile(r",|\d{1,3}(-\d+)?,?|[(\[]+\d+,(\d+[)\]]+,?)?|([a-c][1-3]){2},?")
_FILE_NAME = re.compile(r"[^\[\]{}\n]+\.(txt|csv|tsv|json|py)", re.IGNORECASE)


def flag_of(option: Option) -> str:
    """How an option is typed. One that is on by default is turned off: --no-pruning."""
    words = option.name.replace("_", "-")
    return f"--no-{words}" if option.default is True else f"--{words}"


_TAKES_A_VALUE = {"-o", "--output", *(flag_of(o) for o in OPTIONS.values() if o.form != "switch")}


def as_parameter(option: Option) -> click.Parameter:
    """An option as Click declares it. Click only cuts up the words: values are checked as Python's
    are.
    """
    name, form = option.name, option.form
    if name in ("kind", "position"):
        return click.Argument([name], required=name == "kind", metavar=option.metavar)
    shows_default = option.default and form != "switch"
    return click.Option(
        [flag_of(option), name],
        is_flag=form == "switch" or None,
        multiple=form in ("choices", "nodes", "notes") or name == "moves",
        metavar=option.metavar or "|".join(option.choices) or None,
        help=option.help + (f"  [default: {option.default}]" if shows_default else ""),
    )


def as_given(parsed: dict[str, Any]) -> dict[str, Any]:
    """The options that were typed, as Python takes them."""
    given = {name: value for name, value in parsed.items() if name not in OPTIONS}
    for name in parsed.keys() & OPTIONS.keys():
        option, value = OPTIONS[name], parsed[name]
        if isinstance(value, str):
            given[name] = option.from_text(value.removeprefix(_SHIELD))
        elif value:
            given[name] = not option.default if option.form == "switch" else value
    return given


def tidied(arguments: list[str]) -> list[str]:
    """Joins moves that the shell cut apart, and keeps ---/-X-/--- from passing for an option."""
    joined: list[str] = []
    for argument in arguments:
        last = joined[-1] if joined else ""
        if (joined[-2:-1] == ["--moves"] or last.startswith("--moves=")) and _MOVE.match(argument):
            if last.endswith(",") or argument.startswith(","):
                joined[-1] += f" {argument}"
                continue
            # In sticks, the second of two bare moves would pass for the position.
            if last.isdigit() and argument.isdigit():
                raise _unquoted(last, argument)
        is_board = _BOARD_WITH_A_HYPHEN.fullmatch(argument) and last not in _TAKES_A_VALUE
        joined.append(_SHIELD + argument if is_board else argument)
    return joined


@contextlib.contextmanager
def working(command: str, given: dict[str, Any], work: str, unit: str) -> Iterator[Task]:
    """The task, with a progress bar for as long as the block lasts."""
    text, moves = given.get("position"), given.get("moves", ())
    if text is not None:
        given = {**given, "position": _standard_input() if text == "-" else typed_or_fetched(text)}
    if len(moves) > 1:  # joined, two flat lists would pass for two pairs
        moves = [re.sub(r"^\s*\[([^\[\]()]*)\]\s*$", r"\1,", each) for each in moves]
    with progress_bar(work, "playouts" if "playouts" in given else unit) as progress:
        try:
            task = set_up(command, {**given, "moves": " ".join(moves) if moves else None}, progress)
        except InputError as error:
            is_unreadable = error.about == "position" and not isinstance(error, IllegalError)
            if is_unreadable and text and text == given["position"]:
                _refuse_a_slip(text, moves)
            raise
        yield task


def _refuse_a_slip(position: str, moves: list[str]) -> None:
    """Explain a position that is really the name of a file, or a move that lost its quotes."""
    if os.path.isfile(expanded(Path(position))) or _FILE_NAME.fullmatch(position):  # noqa: PTH113
        hint = (
            f"--game {shell_word(position)}"
            if position.endswith(".py")
            else shell_word(f"@{position}")
        )
        raise InputError(f"{quoted(position)} is no position. For that file, write {hint}.")
    if moves and _MOVE.fullmatch(position):
        raise _unquoted(*moves, position)


def _unquoted(*moves: str) -> InputError:
    return InputError(
        f'Put the moves in quotes, like --moves "{" ".join(moves)}", '
        "and any position before --moves."
    )


def _standard_input() -> Typed:
    if sys.stdin is None:
        raise InputError("There is no standard input to read. Give the position itself.")
    return Typed(read_stream(sys.stdin.buffer, "Standard input"))
