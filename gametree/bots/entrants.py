"""Finding the bots among what a class handed in, and saying why the rest was left out.

Here a bot is any file that a student is to be judged by, so a search is one too.
"""

# We ask os.path, as Path's methods raise below an unreadable folder or in a loop of links.
# ruff: noqa: PTH100, PTH112, PTH113, PTH207

import glob
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gametree.bots.bot import check_bot_file
from gametree.bots.replies import readable
from gametree.bots.student_files import StudentFile, read_student_file
from gametree.common.files import expanded
from gametree.errors import InputError, note

_EXAMPLES = ("random_player", "rule_player", "perfect_player", "look_ahead")
_STARTERS = ("starter", "connect4_starter", "search_starter")
_USUAL_NAMES = ("bot", "main", "player", "search")
_NOT_WORK = ("__MACOSX", "node_modules", "site-packages")
TO_CONVERT = {
    ".ipynb": "it is a notebook; export it as a .py file",
    **dict.fromkeys((".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"), "it is an archive; unpack it"),
}


class Entrants(NamedTuple):
    """Each bot under a name of its own, and the reason for each path that was skipped."""

    bots: dict[str, Path]
    skipped: dict[Path, str]

    def noted_skips(self) -> list[dict[str, str]]:
        """Give a note on each path that was skipped, and list them as JSON has them."""
        for path, reason in self.skipped.items():
            note(readable(f"Skipped {path}: {reason}."))
        return [{"path": str(path), "reason": why} for path, why in self.skipped.items()]


def matching(place: Path) -> list[Path]:
    """The paths that a name stands for, with `~` and `*` expanded, as not every shell does that."""
    if os.path.lexists(place):
        return [place]
    name = str(expanded(place))
    if os.path.lexists(name) or not re.search("[*?]", name):
        return [Path(name)]
    if matches := glob.glob(name.replace("[", "[[]")):
        return sorted(map(Path, matches))
    raise InputError(f"No file matches {place}. Check its name.")


def find_bots(
    places: Iterable[Path], game_file: Path | None = None, wanted: str = "move(board)"
) -> Entrants:
    """Find the bots: each file given, each .py file in a folder, and one from each subfolder.

    `wanted` is the function that a bot defines.
    """
    given = [path for place in places for path in matching(place)]
    handed_in = _Submissions(wanted)
    for path in given:
        if os.path.isdir(path):
            handed_in.add_folder(path, alone=len(given) == 1)
        else:
            handed_in.add_file(path)
    bots = _named(handed_in.choose(game_file))
    entered = set(bots.values())
    skipped = sorted(handed_in.skipped.items())
    return Entrants(bots, {path: why for path, why in skipped if _absolute(path) not in entered})


class _Submissions:
    """Collects the files that were handed in, so that we can then tell bots from helpers."""

    def __init__(self, wanted: str) -> None:
        self._read = partial(read_student_file, wanted=wanted)
        self.skipped: dict[Path, str] = {}
        self._files: list[StudentFile] = []
        self._subfolders: dict[Path, list[StudentFile]] = {}

    def add_file(self, path: Path) -> None:
        check_bot_file(path)
        if path.suffix.lower() in TO_CONVERT:
            self.skipped[path] = TO_CONVERT[path.suffix.lower()]
        else:
            self._files.append(self._read(path))

    def add_folder(self, folder: Path, alone: bool) -> None:
        """Add a class's folder. It is `alone` if no other place was given."""
        files, subfolders = self._contents(folder, list_all=True)
        if alone and not files and len(subfolders) == 1:  # an unpacked archive is often nested
            self.add_folder(subfolders[0], alone)
            return
        self._files += map(self._read, files)
        for subfolder in subfolders:
            if below := list(map(self._read, self._files_below(subfolder))):
                self._subfolders[subfolder] = below
            else:
                self.skipped.setdefault(subfolder, "it holds no .py file")

    def choose(self, game_file: Path | None) -> dict[Path, Path]:
        """Pick the bots. Gives each one's file, with the file or folder that it is named after."""
        everything = [*self._files, *(each for own in self._subfolders.values() for each in own)]
        imported = _imported_by(everything)
        chosen: dict[Path, Path] = {}
        for file in self._files:
            if game_file and not file.has_wanted and file.path.resolve() == game_file.resolve():
                self.skipped[file.path] = "it is the game"
            elif reason := _why_a_helper(file, imported):
                self.skipped[file.path] = reason
            else:
                chosen[_absolute(file.path)] = _absolute(file.path)
        for folder, files in self._subfolders.items():
            has_wanted = any(each.has_wanted for each in files)
            if folder.name in imported and (
                not has_wanted or os.path.isfile(folder / "__init__.py")
            ):
                self.skipped[folder] = "it is a package that other files import"
            else:
                chosen.setdefault(_absolute(self._one_of(folder, files)), _absolute(folder))
        return chosen

    def _one_of(self, folder: Path, files: Sequence[StudentFile]) -> Path:
        """Pick the likeliest bot among the files of one student's folder."""
        imported = _imported_by(files)
        imported_by_a_bot = _imported_by(each for each in files if each.has_wanted)

        def doubts(file: StudentFile) -> tuple[int | Path, ...]:
            """Reasons to think that this file is not the bot, the strongest first."""
            path = file.path
            return (
                _is_test(path),
                bool(_why_a_helper(file, imported)),
                not file.has_wanted,
                path.stem in _EXAMPLES,
                not imported_by_a_bot.isdisjoint(path.relative_to(folder).with_suffix("").parts),
                len(path.parts),
                path.stem in _STARTERS,
                path.stem.lower() not in (folder.name.lower(), *_USUAL_NAMES),
                path,
            )

        bot, *others = sorted(files, key=doubts)
        instead = f"one file of a subfolder is used, and that is {bot.path.relative_to(folder)}"
        for other in others:
            self.skipped[other.path] = _why_a_helper(other, imported) or instead
        return bot.path

    def _files_below(self, folder: Path) -> Iterator[Path]:
        """The Python files in a folder, however deep."""
        files, subfolders = self._contents(folder, list_all=False)
        yield from files
        for subfolder in subfolders:
            if subfolder.is_symlink():  # two links can lead to each other's folders
                self.skipped[subfolder] = "it is a link to another folder"
            else:
                yield from self._files_below(subfolder)

    def _contents(self, folder: Path, list_all: bool) -> tuple[list[Path], list[Path]]:
        """A folder's Python files and its subfolders.

        With `list_all`, other files get a reason too.
        """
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
    """Why a file or folder cannot hold a student's bot. None if it can."""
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
    return TO_CONVERT.get(path.suffix.lower())


def _why_a_helper(file: StudentFile, imported: set[str]) -> str | None:
    """Why a file seems to be another's helper, and no bot. None if it does not."""
    if file.has_wanted:
        return None
    why = f"it has no {file.wanted}, and other files import it"
    if file.path.stem in imported:
        return why
    for name in sorted(imported):
        # Platforms rename files: lee_12_34_helper-1.py, Ann Lee - helper.py, helper(1).py.
        if re.search(rf"(^|\d_|- ){name}($|[ (]|-\d)", file.path.stem):
            return f"{why} as {name}; put it in a subfolder with the main file, as {name}.py"
    return None


def _imported_by(files: Iterable[StudentFile]) -> set[str]:
    """The names of the modules that these files import. Tests do not count."""
    return {name for each in files if not _is_test(each.path) for name in each.imports}


def _is_test(path: Path) -> bool:
    return bool(re.search("^tests?(_|$)|_tests?$", path.stem.lower()))


def _is_python(path: Path) -> bool:
    """Whether its name ends in .py, or in .py.txt: Notepad adds that without showing it."""
    return path.name.lower().endswith((".py", ".py.txt"))


def _absolute(path: Path) -> Path:
    """The full path. Links are not followed, so that a linked bot keeps the name of its link."""
    return Path(os.path.abspath(path))


def _named(namesakes: dict[Path, Path]) -> dict[str, Path]:
    """Name each bot after its file or folder. If two would share a name, we add to it."""
    short = {file: file.stem if file == after else after.name for file, after in namesakes.items()}
    named: dict[str, Path] = {}
    for file, name in sorted(short.items()):
        shared = list(short.values()).count(name) > 1
        unique = readable(f"{namesakes[file].parent.name}/{name}" if shared else name)
        while unique in named:
            unique += "+"
        named[unique] = file
    return dict(sorted(named.items()))
