"""Reading text as people save it, and writing files whole or not at all."""

import contextlib
import errno
import os
import shutil
import stat
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import BinaryIO

from gametree.errors import BuildError, InputError, LimitError, note, wrong_type

MAX_TEXT_CHARACTERS = 1_048_576
_MAX_BYTES = 4 * MAX_TEXT_CHARACTERS + 4


def expanded(path: Path) -> Path:
    """Write out a leading `~` as the home folder.

    Shells do not do so in quotes, after @, or on Windows.
    """
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)


def named_file(given: object, example: str) -> Path:
    """Check a caller's name for a file to write, and make it a path."""
    if not isinstance(given, str | os.PathLike):
        raise wrong_type("A file's name", given, f"text or a path, such as {example!r}")
    return expanded(Path(given))


def read_text(path: Path, notes: bool = True) -> str:
    """Read a user's file. With `notes`, say so if its encoding had to be guessed."""
    try:
        with expanded(path).open("rb") as stream:
            return read_stream(stream, str(path), notes)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {path}: {reason}. Check the file's name.") from error


def read_stream(stream: BinaryIO, name: str, notes: bool = True) -> str:
    """Read text in UTF-8, UTF-16 or Windows-1252. `name` says in a message where it came from."""
    import ftfy  # slow to load, and most commands read no file

    data = stream.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise LimitError(f"{name} holds more than 1 MB of text. Try a smaller file.")
    unreadable = InputError(f"{name} is not plain text in a known encoding. Save it as UTF-8.")
    try:
        text, encoding = ftfy.guess_bytes(data)
    except UnicodeError:
        raise unreadable from None
    # No text holds a zero. And ftfy says MacRoman for Windows-1252 too, if lines end in a lone CR.
    if "\0" in text or encoding == "macroman":
        raise unreadable
    if notes and encoding == "sloppy-windows-1252":
        note(
            f"{name} is neither UTF-8 nor UTF-16, so it was read as Windows-1252 (Western "
            "European). If its letters come out wrong, save it as UTF-8."
        )
    return text.removeprefix("\ufeff")  # a byte-order mark


def write_files(files: Mapping[Path, bytes | Callable[[], bytes]]) -> None:
    """Write all of the files, or none of them.

    Each is first written in full beside its place. Only then are they moved in, and if one cannot
    be, the earlier ones are put back. A function is called only when its file's turn comes, so
    that many large ones need not be in memory together.
    """
    targets = {path: _writable_target(expanded(path)) for path in files}
    try:
        with contextlib.ExitStack() as tidy_up, contextlib.ExitStack() as undo:

            def spare(target: Path) -> Path:
                """A temporary name beside the target.

                What is left under it is deleted at the end.
                """
                place = target.with_name(f".gametree-{os.urandom(6).hex()}.part")
                tidy_up.callback(place.unlink, missing_ok=True)
                return place

            drafts = {path: spare(target) for path, target in targets.items()}
            for path, draft in drafts.items():
                draft.parent.mkdir(parents=True, exist_ok=True)
                content = files[path]
                draft.write_bytes(content() if callable(content) else content)
            for path, target in targets.items():
                old = Path(shutil.copy2(target, spare(target))) if target.exists() else None
                if old:
                    shutil.copymode(old, drafts[path])
                drafts[path].replace(target)
                undo.callback(partial(old.replace, target) if old else target.unlink)
            undo.pop_all()
    except PermissionError as error:
        raise _cannot_write(
            path, f"{error.strerror}. If a program has it open, close it"
        ) from error
    except OSError as error:
        raise _cannot_write(path, error.strerror) from error


def output_path(path: Path, *kinds: str) -> Path:
    """Check, before a command starts work, that it can write a file of one of these kinds."""
    file_kind(path, *kinds)
    _writable_target(expanded(path))
    return expanded(path)


def real_place(path: Path) -> Path:
    """Follow the links in a path, whether or not anything is there yet."""
    try:
        path.stat()
    except FileNotFoundError:
        pass
    except (OSError, ValueError) as error:
        raise _cannot_write(path, getattr(error, "strerror", None) or str(error)) from error
    return path.resolve()


def _writable_target(path: Path) -> Path:
    """The real place of a file that we may write. It is an error if we may not."""
    target = real_place(path)
    if target.exists():
        if not target.is_file():
            raise _cannot_write(path, "it is not a file")
        # Moving a draft in would replace even a protected file. And os.access tells the
        # administrator yes for every file, so we look at the file's own bits too.
        any_write_bit = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
        if not (os.access(target, os.W_OK) and target.stat().st_mode & any_write_bit):
            raise _cannot_write(path, "it is write-protected")
    folder = next((each for each in target.parents if each.exists()), None)
    if folder is None or not folder.is_dir():
        raise _cannot_write(path, os.strerror(errno.ENOTDIR))
    probe = folder / f".gametree-{os.urandom(6).hex()}.part"
    try:
        probe.touch()  # permissions do not show a read-only disk, so we try it
        probe.unlink()
    except OSError as error:
        raise _cannot_write(path, error.strerror) from error
    return target


def _cannot_write(path: Path, reason: str | None) -> BuildError:
    return BuildError(f"Cannot write {path}: {reason}. Choose another name or folder.")


def file_kind(path: Path, *kinds: str) -> str:
    """The file's ending, without its dot. It is an error unless that is one of `kinds`."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in kinds:
        endings = ", ".join(f".{each}" for each in kinds)
        raise InputError(f"Cannot tell what to write to {path}. End its name with {endings}.")
    return kind
