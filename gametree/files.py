"""Reading text as people save it, and writing files whole or not at all."""

import codecs
import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from gametree.errors import BuildError, InputError, LimitError

MAX_TEXT_CHARACTERS = 1_048_576
_MAX_BYTES = 4 * MAX_TEXT_CHARACTERS + 4
# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {path}: {reason}. Check the file's name.") from error


def read_stream(stream: BinaryIO, name: str) -> str:
    data = stream.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise LimitError(f"{name} holds more than 1 MB of text. Try a smaller file.")
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            continue
    raise InputError(f"{name} is not plain text. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8-sig", "cp1252"]


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its place, and only then move them all in."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            target = path.resolve()
            if target.exists() and not target.is_file():
                raise BuildError(f"Cannot write {path}: it is not a file. Choose another name.")
            draft = target.with_name(f".gametree-{os.getpid()}-{len(drafts)}.part")
            drafts[draft] = target
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
        for draft, path in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise BuildError(
            f"Cannot write {path}: {error.strerror}. Choose a folder that exists and is writable."
        ) from error
    finally:
        for draft in filter(os.path.exists, drafts):
            draft.unlink()


def file_kind(path: Path, *kinds: str) -> str:
    """The file's ending, if it is one of `kinds`. Commands check this before they start work."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in kinds:
        endings = ", ".join(f".{each}" for each in kinds)
        raise InputError(f"Cannot tell what to write to {path}. End its name with {endings}.")
    return kind
