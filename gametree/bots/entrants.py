"""Finding the bots among what a class handed in, and saying why the rest was left out."""

# Where os.path says no, Path's methods raise: below a closed folder, or in a loop of links.
# ruff: noqa: PTH100, PTH112, PTH113, PTH207

import glob
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gametree.bots.bot import check_bot_file, readable
from gametree.bots.sources import Source, read_source
from gametree.errors import InputError
from gametree.files import expanded

_EXAMPLES = ("random_player", "rule_player", "perfect_player", "look_ahead")
_STARTERS = ("starter", "connect4_starter")
_USUAL_NAMES = ("bot", "main", "player")
_NOT_WORK = ("__MACOSX", "node_modules", "site-packages")
_IMPORTED = "it has no move(board), and other files import it"
_TO_CONVERT = {
    ".ipynb": "it is a notebook; export it as a .py file",
    **dict.fromkeys((".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"), "it is an archive; unpack it"),
}


class Entrants(NamedTuple):
    """Each bot under a name of its own, and the reason for each path that was skipped."""

    bots: dict[str, Path]
    skipped: dict[Path, str]


def matching(place: Path) -> list[Path]:
    """With `~` and `*` expanded, as not every shell does that."""
    if os.path.lexists(place):
        return [place]
    name = str(expanded(place))
    if os.path.lexists(name) or not re.search("[*?]", name):
        return [Path(name)]
    if matches := glob.glob(name.replace("[", "[[]")):
        return sorted(map(Path, matches))
    raise InputError(f"No file matches {place}. Check its name.")


def find_bots(places: Iterable[Path], game_file: Path | None = None) -> Entrants:
    """Files, the .py files in folders, and one from each of their subfolders."""
    given = [path for place in places for path in matching(place)]
    search = _Search()
    for path in given:
        if os.path.isdir(path):
            search.add_folder(path, alone=len(given) == 1)
        else:
            search.add_file(path)
    bots = _named(search.choose(game_file))
    entered = set(bots.values())
    skipped = sorted(search.skipped.items())
    return Entrants(bots, {path: why for path, why in skipped if _absolute(path) not in entered})


class _Search:
    def __init__(self) -> None:
        self.skipped: dict[Path, str] = {}
        self._files: list[Source] = []
        self._subfolders: dict[Path, list[Source]] = {}

    def add_file(self, path: Path) -> None:
        check_bot_file(path)
        if path.suffix.lower() in _TO_CONVERT:
            self.skipped[path] = _TO_CONVERT[path.suffix.lower()]
        else:
            self._files.append(read_source(path))

    def add_folder(self, folder: Path, alone: bool) -> None:
        files, subfolders = self._contents(folder, list_all=True)
        if alone and not files and len(subfolders) == 1:  # unpacking often adds a level
            self.add_folder(subfolders[0], alone)
            return
        self._files += map(read_source, files)
        for subfolder in subfolders:
            if sources := list(map(read_source, self._files_below(subfolder))):
                self._subfolders[subfolder] = sources
            else:
                self.skipped.setdefault(subfolder, "it holds no .py file")

    def choose(self, game_file: Path | None) -> dict[Path, Path]:
        """Each bot's file, and the file or folder that it is named after."""
        everything = [*self._files, *(each for own in self._subfolders.values() for each in own)]
        imported = _imported_by(everything)
        chosen: dict[Path, Path] = {}
        for source in self._files:
            if game_file and not source.has_move and source.path.resolve() == game_file.resolve():
                self.skipped[source.path] = "it is the game"
            elif reason := _why_a_helper(source, imported):
                self.skipped[source.path] = reason
            else:
                chosen[_absolute(source.path)] = _absolute(source.path)
        for folder, sources in self._subfolders.items():
            has_move = any(each.has_move for each in sources)
            if folder.name in imported and (not has_move or os.path.isfile(folder / "__init__.py")):
                self.skipped[folder] = "it is a package that other files import"
            else:
                chosen.setdefault(_absolute(self._one_of(folder, sources)), _absolute(folder))
        return chosen

    def _one_of(self, folder: Path, sources: Sequence[Source]) -> Path:
        imported = _imported_by(sources)
        imported_by_a_bot = _imported_by(each for each in sources if each.has_move)

        def doubts(source: Source) -> tuple[int | Path, ...]:
            """The gravest first."""
            path = source.path
            return (
                _is_test(path),
                bool(_why_a_helper(source, imported)),
                not source.has_move,
                path.stem in _EXAMPLES,
                not imported_by_a_bot.isdisjoint(path.relative_to(folder).with_suffix("").parts),
                len(path.parts),
                path.stem in _STARTERS,
                path.stem.lower() not in (folder.name.lower(), *_USUAL_NAMES),
                path,
            )

        bot, *others = sorted(sources, key=doubts)
        instead = f"a subfolder enters one bot, and that is {bot.path.relative_to(folder)}"
        for other in others:
            self.skipped[other.path] = _why_a_helper(other, imported) or instead
        return bot.path

    def _files_below(self, folder: Path) -> Iterator[Path]:
        files, subfolders = self._contents(folder, list_all=False)
        yield from files
        for subfolder in subfolders:
            if subfolder.is_symlink():  # two links can lead to each other's folders
                self.skipped[subfolder] = "it is a link to another folder"
            else:
                yield from self._files_below(subfolder)

    def _contents(self, folder: Path, list_all: bool) -> tuple[list[Path], list[Path]]:
        """Its Python files and its subfolders. With `list_all`, even a picture is reported."""
        files: list[Path] = []
        subfolders: list[Path] = []
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            self.skipped[folder] = f"it cannot be read ({error.strerror})"
            paths = []
        for path in paths:
            if path.name == "__pycache__" or (path.name[0] == "." and not _is_python(path)):
                continue
            if reason := _why_unusable(path):
                self.skipped[path] = reason
            elif os.path.isdir(path):
                subfolders.append(path)
            elif _is_python(path) and os.path.isfile(path):
                files.append(path)
            elif list_all:
                self.skipped[path] = "it is not a .py file"
        return files, subfolders


def _why_unusable(path: Path) -> str | None:
    try:
        path.stat()
    except OSError as error:
        return f"it cannot be read ({error.strerror})"
    if path.name in _NOT_WORK or os.path.isfile(path / "pyvenv.cfg"):
        return "a program made it, not a student"
    if path.is_dir():
        leads_back = path.parent.resolve().is_relative_to(path.resolve())
        return "it is a link to a folder that holds it" if leads_back else None
    if _is_python(path) and path.name.startswith((".", "__")):
        return "its name begins with a dot or two underscores"
    return _TO_CONVERT.get(path.suffix.lower())


def _why_a_helper(source: Source, imported: set[str]) -> str | None:
    if source.has_move:
        return None
    if source.path.stem in imported:
        return _IMPORTED
    for name in sorted(imported):
        # Platforms rename files: lee_12_34_helper-1.py, Ann Lee - helper.py, helper(1).py.
        if re.search(rf"(^|\d_|- ){name}($|[ (]|-\d)", source.path.stem):
            return f"{_IMPORTED} as {name}; put it in a subfolder with its bot, as {name}.py"
    return None


def _imported_by(sources: Iterable[Source]) -> set[str]:
    return {name for each in sources if not _is_test(each.path) for name in each.imports}


def _is_test(path: Path) -> bool:
    return bool(re.search("^tests?(_|$)|_tests?$", path.stem.lower()))


def _is_python(path: Path) -> bool:
    """Notepad adds .txt to a name without showing it."""
    return path.name.lower().endswith((".py", ".py.txt"))


def _absolute(path: Path) -> Path:
    """Without following links, whose own names are the ones to show."""
    return Path(os.path.abspath(path))


def _named(namesakes: dict[Path, Path]) -> dict[str, Path]:
    short = {file: file.stem if file == after else after.name for file, after in namesakes.items()}
    named: dict[str, Path] = {}
    for file, name in sorted(short.items()):
        shared = list(short.values()).count(name) > 1
        unique = readable(f"{namesakes[file].parent.name}/{name}" if shared else name)
        while unique in named:
            unique += "+"
        named[unique] = file
    return dict(sorted(named.items()))
