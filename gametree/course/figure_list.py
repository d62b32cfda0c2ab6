"""A TOML list of files to make, and how the files on disk differ from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gametree.common.files import expanded, file_kind, read_text, real_place
from gametree.course.keys import FIGURE, WORKSHEET, Keys, checked_keys, read_toml
from gametree.course.making import task_of, told_as
from gametree.course.papers import make_paper, paper_keys
from gametree.drawing.formats import ENDINGS
from gametree.drawing.frames import Frames
from gametree.errors import InputError, quoted
from gametree.figures.tree_figure import draw
from gametree.tasks.task import Progress, no_progress
from gametree.worksheets import SHEET_ENDINGS, make_worksheet

_EXAMPLE = '["slides/tree.svg"]'


class Listed(NamedTuple):
    """The files that a list makes, with their contents.

    `leftovers` are frames that the list no longer makes, each with whether we wrote it.
    """

    files: dict[Path, bytes]
    leftovers: dict[Path, bool]


def listed_files(source: Path, progress: Progress = no_progress) -> Listed:
    """Make every file that the list describes, in memory. Nothing is written."""
    entries, folder = _entries(source), expanded(source).parent
    files, leftovers = Listed({}, {})
    makers: dict[str, str] = {}
    for done, (name, keys) in enumerate(entries.items()):
        progress(done, len(entries))
        with told_as(_place_of(source, name)):
            made = _files_of(folder / expanded(Path(name)), keys, folder)
            leftovers |= made.leftovers
            for path, data in made.files.items():
                # Without regard to case, as a course is checked out on every system.
                if (maker := makers.setdefault(str(real_place(path)).casefold(), name)) != name:
                    raise InputError(f'["{maker}"] makes {path} too. Rename one of them.')
                files[path] = data
    others = [path for path in leftovers if str(real_place(path)).casefold() not in makers]
    return Listed(files, {path: leftovers[path] for path in others})


def outdated(files: Mapping[Path, bytes]) -> dict[Path, Literal["missing", "stale"]]:
    """The files that are not on disk as they should be."""
    return {
        path: "stale" if path.exists() else "missing"
        for path, data in files.items()
        if not (path.is_file() and _holds(path, data))
    }


def _holds(path: Path, data: bytes) -> bool:
    """Whether the file on disk has these contents."""
    found = path.read_bytes()
    # Git on Windows changes the line endings of text when it checks a file out.
    is_text = path.suffix.lower() in (".svg", ".dot", ".efg", ".tex", ".html", ".xml")
    return found == data or (is_text and found.replace(b"\r\n", b"\n") == data)


def _place_of(source: Path, name: str) -> str:
    """What begins each error and note about an entry."""
    return f'{source}, ["{repr(name)[1:-1]}"]: '


def _entries(source: Path) -> dict[str, Keys]:
    """Read the list, and check all its entries. Gives the keys of each, by its file's name."""
    text, entries = read_text(source), {}
    with told_as(f"{source}: "):
        tables = read_toml(text)
        if not tables:
            raise InputError(f"It lists no file. Begin an entry with a line like {_EXAMPLE}.")
        for name, table in tables.items():
            _require_entry(name, table)
    for name, table in tables.items():
        with told_as(_place_of(source, name)):
            is_sheet = "worksheet" in table
            # A misspelt key first, as it may be the reason for the others' faults.
            known = {*FIGURE, *WORKSHEET}
            in_order = sorted(table.items(), key=lambda item: item[0].replace("-", "_") in known)
            if "questions" in table:
                entries[name], is_sheet = paper_keys(table), True
            else:
                entries[name] = checked_keys(dict(in_order), WORKSHEET if is_sheet else FIGURE)
            if "\\" in name or not name.isprintable():
                raise InputError("Write / between folders, on Windows too.")
            file_kind(Path(name), *(SHEET_ENDINGS if is_sheet else ENDINGS))
    return entries


def _require_entry(name: str, table: Any) -> None:
    """Refuse what TOML has read as something other than a file's name with its keys."""
    if not isinstance(table, dict):
        raise InputError(f"{quoted(name)} is in no entry. Put it under a line like {_EXAMPLE}.")
    if "." not in name and (rest := [key for key in table if isinstance(table[key], dict)]):
        raise InputError(f'Put the name of a file in quotes: ["{name}.{rest[0]}"].')


def _files_of(path: Path, keys: Keys, folder: Path) -> Listed:
    """Make the files of one entry: a figure, its frames, a sheet or a paper."""
    if "questions" in keys:
        return Listed(make_paper(keys, folder).files(path), {})
    task = task_of(keys, folder)
    if "kind" in keys:
        return Listed(make_worksheet(task).files(path), {})
    drawn = draw(task)
    if isinstance(drawn, Frames):
        return Listed(drawn.files(path), drawn.leftovers(path))
    return Listed({path: drawn.render(path.suffix)}, {})
