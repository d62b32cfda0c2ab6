"""The commands, put together as one program."""

import sys
from typing import Annotated

import typer

from gametree.cli import analyse, compete, produce, search
from gametree.cli.arguments import join_unquoted_moves, shield_boards
from gametree.cli.reporting import reporting_errors

app = typer.Typer(
    help="Learn and teach game trees: rate them, count them, draw them, and put them on paper.",
    epilog="Start with `gametree rate`. Each command's --help has examples.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    analyse.rate,
    analyse.count,
    search.search,
    produce.draw,
    produce.table,
    produce.worksheet,
    compete.audit,
    compete.tournament,
    produce.site,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gametree {version('gametree')}")
        raise typer.Exit


@app.callback()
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
        app(shield_boards(join_unquoted_moves(arguments)), prog_name="gametree")
