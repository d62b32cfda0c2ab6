"""The arguments that several commands share, and reading a position from them."""

import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from gametree.errors import InputError
from gametree.files import read_stream, read_text
from gametree.game import AnyGame, Position
from gametree.games import NAMES, load_game
from gametree.games.positions import set_up

PositionText = Annotated[
    str | None,
    typer.Argument(
        metavar="[POSITION]",
        help="Such as X...O....; @FILE reads it from a file, and - from standard input. "
        "By default, the game's start.",
        show_default=False,
    ),
]
GAME_HELP = f"{NAMES}, or a .py file."
GameName = Annotated[str, typer.Option("--game", metavar="GAME", help=GAME_HELP)]
Moves = Annotated[
    str | None, typer.Option("--moves", metavar="MOVES", help='Play on from POSITION: "5 1 9".')
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Symmetry = Annotated[bool, typer.Option("--symmetry", help="Prune turned and mirrored copies.")]
EqualValues = Annotated[
    Literal["cut", "keep"],
    typer.Option("--equal", help="Whether alpha-beta cuts a move that can at best equal another."),
]
Root = Annotated[
    Literal["max", "min"] | None,
    typer.Option("--root", help="Who chooses at the root of a number tree. By default, max."),
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="The same seed, the same result.")]

_SHIELD = "\0"  # no real argument can hold it
_BOARD_WITH_A_HYPHEN = re.compile(r"-[^ac-np-wyz]{3,}")  # options have other small letters
_TAKES_ANY_TEXT = ("--title", "--output", "-o", "--seed", "--moves", "--plies", "--variants")


def shield_boards(arguments: list[str]) -> list[str]:
    """Keep a board such as ---/-X-/--- from being read as an option."""
    return [
        _SHIELD + argument
        if _BOARD_WITH_A_HYPHEN.fullmatch(argument) and previous not in _TAKES_ANY_TEXT
        else argument
        for previous, argument in zip(["", *arguments], arguments, strict=False)
    ]


def refuse_unquoted_moves(arguments: list[str]) -> None:
    """In sticks, the second of two bare moves would pass for the position."""
    for option, first, second in zip(arguments, arguments[1:], arguments[2:], strict=False):
        if option == "--moves" and first.isdigit() and second.isdigit():
            raise InputError(
                f'Put the moves in quotes, like --moves "{first} {second}", '
                "and any position before --moves."
            )


def read_position(
    name: str, text: str | None, moves: str | None, root: Literal["max", "min"] | None = None
) -> tuple[AnyGame, Position]:
    game = load_game(name)
    position = None if text is None else game.parse(_fetch(text.removeprefix(_SHIELD)))
    return set_up(game, position, moves or None, root)


def _fetch(text: str) -> str:
    if text == "-":
        return read_stream(sys.stdin.buffer, "Standard input")
    return read_text(Path(text[1:])) if text.startswith("@") else text
