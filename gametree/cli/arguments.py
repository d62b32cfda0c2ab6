"""The arguments that several commands share, and reading a position from them."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from gametree import setting_up as positions
from gametree.analysis.search import Equal
from gametree.errors import IllegalError, InputError, quoted
from gametree.files import expanded, read_stream, read_text
from gametree.game import AnyGame, Position
from gametree.games import NAMES, load_game
from gametree.setting_up import Typed, set_up

PositionText = Annotated[
    str | None,
    typer.Argument(
        metavar="[POSITION]",
        help='Such as X...O....; "@FILE" reads it from a file, and - from standard input. '
        "By default, the game's start.",
        show_default=False,
    ),
]
GAME_HELP = f"{NAMES}, or a .py file."
GameName = Annotated[str, typer.Option("--game", metavar="GAME", help=GAME_HELP)]
Moves = Annotated[
    list[str] | None,
    typer.Option(
        "--moves", metavar="MOVES", help='Play on from POSITION: "5 1 9" or "(2,2) (1,1)".'
    ),
]
First = Annotated[
    positions.First | None,
    typer.Option("--first", case_sensitive=False, help="Who began on a board. By default, x."),
]
FromZero = Annotated[
    bool, typer.Option("--from-zero", help="Squares, rows and columns in --moves count from 0.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Symmetry = Annotated[bool, typer.Option("--symmetry", help="Prune turned and mirrored copies.")]
EqualValues = Annotated[
    Equal,
    typer.Option("--equal", help="Whether alpha-beta cuts a move that can at best equal another."),
]
Root = Annotated[
    positions.Root | None,
    typer.Option("--root", help="Who chooses at the root of a number tree. By default, max."),
]
Shape = Annotated[
    str | None,
    typer.Option("--shape", metavar="2,2,2", help="A number tree's children on each level."),
]
Evaluate = Annotated[
    str | None,
    typer.Option(
        "--evaluate",
        metavar="NAME",
        help="The estimate: own, open-lines, weighted-lines or FILE.py.",
    ),
]
Merge = Annotated[bool, typer.Option("--merge", help="Each position once, with all its arrows.")]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="The same seed, the same result.")]

_SHIELD = "\0"  # no real argument can hold it
_BOARD_WITH_A_HYPHEN = re.compile(r"-[^ac-np-wyz]{3,}")  # options have other small letters
_MOVE = re.compile(r",|\d{1,3}(-\d+)?,?|[(\[]+\d+,(\d+[)\]]+,?)?|([a-c][1-3]){2},?")
_FILE_NAME = re.compile(r"[^\[\]{}\n]+\.(txt|csv|tsv|json|py)", re.IGNORECASE)
_TAKES_ANY_TEXT = (
    "--title",
    "--output",
    "-o",
    "--seed",
    "--moves",
    "--plies",
    "--evaluate",
    "--variants",
)


def shield_boards(arguments: list[str]) -> list[str]:
    """Keep a board such as ---/-X-/--- from being read as an option."""
    return [
        _SHIELD + argument
        if _BOARD_WITH_A_HYPHEN.fullmatch(argument) and previous not in _TAKES_ANY_TEXT
        else argument
        for previous, argument in zip(["", *arguments], arguments, strict=False)
    ]


def join_unquoted_moves(arguments: list[str]) -> list[str]:
    """The shell cuts `--moves 1, 2` in two. The comma shows that they belong together."""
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
        joined.append(argument)
    return joined


def _unquoted(*moves: str) -> InputError:
    return InputError(
        f'Put the moves in quotes, like --moves "{" ".join(moves)}", '
        "and any position before --moves."
    )


def read_position(
    name: str,
    text: str | None,
    moves: list[str] | None,
    first: positions.First | None,
    from_zero: bool,
    root: positions.Root | None = None,
    shape: str | None = None,
) -> tuple[AnyGame, Position]:
    game = load_game(name)
    typed = None if text is None else Typed(_fetch(text.removeprefix(_SHIELD)))
    if moves and len(moves) > 1:  # joined, two flat lists would pass for two pairs
        moves = [re.sub(r"^\s*\[([^\[\]()]*)\]\s*$", r"\1,", each) for each in moves]
    try:
        return set_up(
            game, typed, " ".join(moves) if moves else None, first, from_zero, root, shape
        )
    except InputError as error:
        if text and not isinstance(error, IllegalError) and text == typed:
            if os.path.isfile(expanded(Path(text))) or _FILE_NAME.fullmatch(text):  # noqa: PTH113
                hint = f"--game {text}" if text.endswith(".py") else f'"@{text}"'
                raise InputError(
                    f"{quoted(text)} is no position. For that file, write {hint}."
                ) from error
            if moves and _MOVE.fullmatch(text):
                raise _unquoted(*moves, text) from error
        raise


def _fetch(text: str) -> str:
    if text == "-":
        if sys.stdin is None:
            raise InputError("There is no standard input to read. Give the position itself.")
        return read_stream(sys.stdin.buffer, "Standard input")
    return read_text(Path(text[1:])) if text.startswith("@") else text
