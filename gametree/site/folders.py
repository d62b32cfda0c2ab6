"""Output folders. Each lists the files that a build wrote, so we never delete anybody else's."""

import contextlib
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from gametree.common.files import real_place
from gametree.errors import BuildError

MANIFEST = ".gametree-files"
_DESKTOP_LITTER = {".DS_Store", "Thumbs.db"}  # left by merely opening a folder


def _contents(folder: Path) -> set[str]:
    """The paths of the files, links and empty folders below `folder`."""
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.name not in _DESKTOP_LITTER
        and (path.is_symlink() or not path.is_dir() or not any(path.iterdir()))
    } - {MANIFEST}


def _write_manifest(folder: Path, names: set[str]) -> None:
    (folder / MANIFEST).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def claim(folder: Path) -> None:
    """List what MkDocs wrote as ours. Hidden files, such as .git, were there before it ran."""
    _write_manifest(folder, {name for name in _contents(folder) if not name.startswith(".")})


def _require_ours(folder: Path) -> None:
    """Refuse a folder that holds anything which no build wrote."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder. Choose another place.")
    manifest = folder / MANIFEST
    ours = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    our_folders = {parent.as_posix() for name in ours for parent in Path(name).parents}
    strangers = sorted(_contents(folder) - set(ours) - our_folders)
    if strangers:
        more = f" and {len(strangers) - 1:,} more" if len(strangers) > 1 else ""
        raise BuildError(
            f"{folder} holds {strangers[0]}{more}, which no gametree build wrote, so it was left "
            "alone. Move that away, or choose a new or empty folder."
        )


@contextlib.contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Give a draft folder that takes the place of `folder` only if the block succeeds."""
    folder = real_place(folder)
    _require_ours(folder)
    if folder == Path.cwd():
        raise BuildError(
            "A build replaces its folder, so it cannot be the current one. Use -o site."
        )
    folder.parent.mkdir(parents=True, exist_ok=True)
    # On Windows, only its owner could read a site that was made inside a folder from `mkdtemp`.
    work = folder.with_name(f".site-{secrets.token_hex(6)}")
    draft, previous = work / "draft", work / "previous"
    try:
        draft.mkdir(parents=True)
        yield draft
        _write_manifest(draft, _contents(draft))
        _require_ours(folder)  # somebody may have added a file during the build
        if folder.exists():
            folder.rename(previous)
        draft.rename(folder)
    finally:
        if previous.exists() and not folder.exists():
            previous.rename(folder)
        shutil.rmtree(work, ignore_errors=True)
