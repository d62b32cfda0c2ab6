"""The command line: parses, calls and prints. Heavy libraries load only where they are needed."""

import contextlib
import io
import signal
import sys
import warnings
from collections.abc import Iterator
from typing import Annotated, Any, NoReturn

import typer

from gametree.cli import analyse, compete, produce
from gametree.cli.arguments import refuse_unquoted_moves, shield_boards
from gametree.errors import GameTreeError, GameTreeWarning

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
    analyse.search,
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


def _unwind(number: int, _: object) -> NoReturn:
    """Leave through the `finally` blocks, which end bots and remove drafts."""
    sys.exit(128 + number)


def _as_flag(name: str, value: str) -> str:
    shown = "" if value == "True" else value.strip("'")
    return f"--{name.replace('_', '-')} {shown}".strip()


def _show_warning(message: Warning | str, *details: Any, **_: Any) -> None:
    if isinstance(message, GameTreeWarning):
        print(f"gametree: note: {message.worded(_as_flag)}", file=sys.stderr)
    else:  # from somebody's game
        sys.stderr.write(warnings.formatwarning(message, *details[:3]))


@contextlib.contextmanager
def reporting_errors() -> Iterator[None]:
    """Our own errors end the program with one message, and no traceback."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _unwind)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", GameTreeWarning)
            warnings.showwarning = _show_warning
            yield
    except GameTreeError as error:
        print(f"gametree: {error.worded(_as_flag)}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every character
    with reporting_errors():
        arguments = sys.argv[1:] if arguments is None else arguments
        refuse_unquoted_moves(arguments)
        app(shield_boards(arguments), prog_name="gametree")
