"""The commands, put together as one program."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from gametree.cli.arguments import join_unquoted_moves, shield_boards
from gametree.cli.reporting import reporting_errors

# Each with its module. Only the command that is asked for is loaded, so that it starts quickly.
_COMMANDS = {
    "rate": "analyse",
    "count": "analyse",
    "search": "search",
    "draw": "produce",
    "table": "produce",
    "worksheet": "produce",
    "render": "render",
    "audit": "compete",
    "tournament": "compete",
    "site": "produce",
}


def program(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        help="Learn and teach game trees: rate them, count them, draw them, and put them on paper.",
        epilog="Start with `gametree rate`. Each command's --help has examples.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name in [each for each in arguments[:1] if each in _COMMANDS] or _COMMANDS:
        app.command()(getattr(import_module(f"gametree.cli.{_COMMANDS[name]}"), name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gametree {version('gametree')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def run(arguments: list[str] | None) -> None:
    with reporting_errors():
        arguments = sys.argv[1:] if arguments is None else arguments
        program(arguments)(shield_boards(join_unquoted_moves(arguments)), prog_name="gametree")
