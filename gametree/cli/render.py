"""The command that makes every file of a list."""

import sys
from collections.abc import Iterator
from pathlib import Path

from gametree.cli.output import json_text, progress_bar
from gametree.files import write_files
from gametree.game import counted


def render(source: Path, check: bool, json: bool) -> Iterator[str]:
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
    if json:
        found = {
            fault: [str(path) for path in faults if faults[path] == fault]
            for fault in ("missing", "stale")
        }
        yield json_text({"files": [*map(str, files)], **found})
    else:
        for path, fault in faults.items():
            yield f"{path} is {fault}" if check else f"Wrote {path}"
        if check and faults:
            yield f"To mend that, run: gametree render {source}"
        elif current := len(files) - len(faults):
            yield f"{counted(current, 'file is', 'files are')} up to date."
    if check and faults:
        sys.exit(1)
