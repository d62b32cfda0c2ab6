"""Keeps the generated files from one `mkdocs` run to the next, so that a preview is quick."""

import contextlib
import hashlib
import sys
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from gametree.common.addresses import site_url
from gametree.site.project import File, Files
from gametree.site.sources import files_below

_PACKAGE = Path(__file__).resolve().parents[1]


def generated_files(outline: Files, cache: Path) -> Sequence[File]:
    """Read the generated files from the zip file `cache`, or else make them and keep them there."""
    fingerprint = _fingerprint(outline)
    with contextlib.suppress(OSError, BadZipFile), ZipFile(cache) as kept:
        if kept.comment == fingerprint:
            return [(path, kept.read(path)) for path in kept.namelist()]
    print("Running the engine", flush=True)
    from gametree.site.generate import generate  # slow: importing it solves tic-tac-toe

    files = [(path, each() if callable(each) else each) for path, each in generate(outline)]
    cache.parent.mkdir(exist_ok=True)
    with ZipFile(cache, "w") as archive:
        for path, content in files:
            archive.writestr(path, content)
        if _fingerprint(outline) == fingerprint:  # it differs if the code was edited meanwhile
            archive.comment = fingerprint  # last, so that an unfinished file is never trusted
    return files


def _fingerprint(outline: Files) -> bytes:
    """A hash of everything that the generated files depend on."""
    code = {name: path.read_bytes() for name, path in files_below(_PACKAGE).items()}
    installed = sorted(f"{each.name} {each.version}" for each in distributions())
    everything = repr((code, outline, site_url(), installed, sys.version))
    return hashlib.sha256(everything.encode()).hexdigest().encode()
