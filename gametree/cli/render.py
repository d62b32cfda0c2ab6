"""The command that makes every file of a list."""

from pathlib import Path
from typing import Annotated

import typer

from gametree.cli.arguments import AsJson
from gametree.cli.output import print_json, progress_bar
from gametree.files import write_files
from gametree.game import counted


def render(
    source: Annotated[Path, typer.Argument(metavar="FILE.toml", help="The list of files to make.")],
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if a file is missing or stale.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Make every figure, sheet and key that a TOML file lists.

    \b
    An entry is a file's name, then options of draw or worksheet:
      ["slides/two-ply.svg"]
      symmetry = true
      ratings = "all"

    \b
    Examples:
      gametree render figures.toml
      gametree render figures.toml --check
    """
    from gametree.course.figure_list import listed_files, outdated  # not for --help

    with progress_bar("Rendering", "entries") as progress:
        files = listed_files(source, progress)
    faults = outdated(files)
    if not check:
        write_files({path: files[path] for path in faults})
    if as_json:
        found = {
            fault: [str(path) for path in faults if faults[path] == fault]
            for fault in ("missing", "stale")
        }
        print_json({"files": [*map(str, files)], **found})
    else:
        for path, fault in faults.items():
            print(f"{path} is {fault}" if check else f"Wrote {path}")
        if check and faults:
            print(f"To mend that, run: gametree render {source}")
        elif current := len(files) - len(faults):
            print(f"{counted(current, 'file is', 'files are')} up to date.")
    if check and faults:
        raise typer.Exit(1)
