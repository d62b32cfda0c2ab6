"""The command that makes every file of a list."""

import sys
from collections.abc import Iterator
from pathlib import Path

from gametree.cli.output import json_text, progress_bar
from gametree.common.files import write_files
from gametree.errors import shell_word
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
    from gametree.drawing.layouts.graphviz import note_if_the_systems

    with progress_bar("Rendering", "entries") as progress:
        files, leftovers = listed_files(source, progress)
    faults = outdated(files)
    if "stale" in faults.values():
        note_if_the_systems()
    deleted = [] if check else [path for path, is_ours in leftovers.items() if is_ours]
    if not check:
        write_files({path: files[path] for path in faults})
    for path in deleted:
        path.unlink()
    if json:
        missing, stale = ([p for p in faults if faults[p] == f] for f in ("missing", "stale"))
        lists = {"files": files, "missing": missing, "stale": [*stale, *leftovers]}
        yield json_text({key: [*map(str, paths)] for key, paths in lists.items()})
    else:
        for path, fault in faults.items():
            yield f"{path} is {fault}" if check else f"Wrote {path}"
        for path, is_ours in leftovers.items():
            advice = "" if is_ours else " Delete it yourself, as it may not be ours."
            yield (
                f"Deleted {path}"
                if path in deleted
                else f"{path} is stale: it follows the last frame.{advice}"
            )
        if check and (faults or any(leftovers.values())):
            yield f"To mend that, run: gametree render {shell_word(source.as_posix())}"
        elif current := len(files) - len(faults):
            yield f"{counted(current, 'file is', 'files are')} up to date."
    if check and (faults or leftovers):
        sys.exit(1)
