"""Typer's signatures for the commands that run students' bots."""

from pathlib import Path
from typing import Annotated

import typer

from gametree.cli.arguments import AsJson, GameName, Seed
from gametree.cli.audit import audit as audit_lines
from gametree.cli.tournament import tournament as tournament_lines

Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help="Time for each move.")]
Picture = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="FILE", help="Draw it: SVG, PNG or PDF.")
]
_DEFAULT_SECONDS = 2.0


def audit(
    bot: Annotated[Path, typer.Argument(metavar="BOT.py", help="Defines move(board).")],
    game_name: GameName = "tictactoe",
    seed: Seed = 1,
    seconds: Seconds = _DEFAULT_SECONDS,
    output: Picture = None,
    as_json: AsJson = False,
) -> None:
    for line in audit_lines(bot, game_name, seed, seconds, output, as_json):
        print(line)


def tournament(
    bots: Annotated[list[Path], typer.Argument(metavar="BOT.py...", help="Files, or folders.")],
    game_name: GameName = "tictactoe",
    seed: Seed = 1,
    seconds: Seconds = _DEFAULT_SECONDS,
    output: Picture = None,
    as_json: AsJson = False,
) -> None:
    for line in tournament_lines(bots, game_name, seed, seconds, output, as_json):
        print(line)


audit.__doc__, tournament.__doc__ = audit_lines.__doc__, tournament_lines.__doc__
