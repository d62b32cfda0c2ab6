"""The commands, put together as one program. A command is a function that yields its lines."""

import contextlib
import inspect
import sys
from collections.abc import Generator
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from gametree.cli.arguments import as_given, as_parameter, tidied
from gametree.cli.reporting import reporting_errors
from gametree.common.files import output_path
from gametree.tasks.options import options_of

_PATH = click.Path(path_type=Path, readable=False)


def _path(name: str, metavar: str, nargs: int = 1) -> click.Argument:
    return click.Argument([name], required=True, type=_PATH, nargs=nargs, metavar=metavar)


def _output(help: str, metavar: str = "FILE", **how: Any) -> click.Option:
    return click.Option(["-o", "--output"], type=_PATH, metavar=metavar, help=help, **how)


def _checked_picture(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    return output_path(path, "svg", "png", "pdf") if path else None


_FILE = _output("The file to write.", required=True)
_PICTURE = _output("Draw it: SVG, PNG or PDF.", callback=_checked_picture)
_PICTURE_OR_MARKS = _output("Draw it: SVG, PNG or PDF. For a folder: CSV, or feedback as PDF.")
_TREE = click.Argument(["tree"], required=False)
_CHECK = click.Option(
    ["--check"], is_flag=True, help="Write nothing; exit 1 if a file is missing or stale."
)
# Each with its module, and with what it takes besides its options.
_COMMANDS: dict[str, tuple[str, list[click.Parameter]]] = {
    "rate": ("analyse", []),
    "count": ("analyse", []),
    "search": ("search", []),
    "equilibria": ("equilibria", [_output("Draw the table, in any format that is a picture.")]),
    "draw": ("produce", [_output("The file, or - to print the SVG.", required=True)]),
    "table": ("produce", [_FILE]),
    "worksheet": ("produce", [_FILE]),
    "render": ("render", [_path("source", "FILE.toml"), _CHECK]),
    "audit": ("audit", [_path("bot", "BOT.py"), _PICTURE]),
    "tournament": ("tournament", [_path("bots", "BOT.py...", nargs=-1), _PICTURE]),
    "compare": ("compare", [_path("file", "FILE.py|FOLDER"), _TREE, _PICTURE_OR_MARKS]),
    "site": ("produce", [_output("New, empty, or an earlier build.", "DIR", default="site")]),
}
_JSON = click.Option(["--json"], is_flag=True, help="Print JSON, for programs.")


def _command(name: str) -> click.Command:
    module, own = _COMMANDS[name]
    function, options = getattr(import_module(f"gametree.cli.{module}"), name), options_of(name)
    parameters = [*map(as_parameter, options.values())]
    arguments = [
        options[each.name or ""] for each in parameters if isinstance(each, click.Argument)
    ]
    return click.Command(
        name,
        callback=lambda **parsed: function(**as_given(parsed)),
        params=[*parameters, *own, _JSON],
        help=inspect.getdoc(function),
        epilog="\n\n".join(f"{each.metavar}: {each.help}" for each in arguments),
    )


def _program(arguments: list[str]) -> click.Group:
    """The program, with only the command that is asked for, so that it starts quickly."""
    asked_for = [each for each in arguments[:1] if each in _COMMANDS]
    program = click.Group(
        commands=[*map(_command, asked_for or _COMMANDS)],
        help="Learn and teach game trees: rate them, count them, draw them, and put them on paper.",
        epilog="Start with `gametree rate`. Each command's --help has examples.",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    program.list_commands = lambda ctx: list(program.commands)  # type: ignore[method-assign]
    return click.version_option(package_name="gametree", message="gametree %(version)s")(program)


def run(arguments: list[str] | None) -> None:
    with reporting_errors():
        arguments = sys.argv[1:] if arguments is None else arguments
        try:
            lines = _program(arguments).main(tidied(arguments), "gametree", standalone_mode=False)
        except click.ClickException as error:
            error.show()
            sys.exit(2)
        except click.Abort:
            raise KeyboardInterrupt from None
        if isinstance(lines, Generator):  # or it was --help or --version
            _print(lines)
    sys.exit(0)


def _print(lines: Generator[str | bytes, None, None]) -> None:
    """Print a command's lines. What somebody's own game prints meanwhile goes to standard error."""
    results = sys.stdout
    with contextlib.redirect_stdout(sys.stderr), contextlib.closing(lines):
        for line in lines:
            if results and isinstance(line, bytes):  # whatever the console's encoding
                results.buffer.write(line)
            elif results:
                print(line, file=results)
