"""Keeps the engine's files from one `mkdocs` run to the next, while nothing they follow changes."""

import contextlib
import hashlib
import io
import sys
from importlib.metadata import distributions
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from gametree.addresses import site_url
from gametree.files import write_files
from gametree.site.project import Files, run_engine
from gametree.site.sources import files_below

_PACKAGE = Path(__file__).resolve().parents[1]


def cached_engine(cache: Path, outline: Files) -> Files:
    fingerprint = _fingerprint(outline)
    with contextlib.suppress(OSError, BadZipFile), ZipFile(cache) as kept:
        if kept.comment == fingerprint:
            return {name: kept.read(name) for name in kept.namelist()}
    print("Running the engine", flush=True)
    files = run_engine(outline)
    if _fingerprint(outline) == fingerprint:  # or the engine was edited while it ran
        write_files({cache: _zipped(files, fingerprint)})
    return files


def _fingerprint(outline: Files) -> bytes:
    code = {name: path.read_bytes() for name, path in files_below(_PACKAGE).items()}
    installed = sorted(f"{each.name} {each.version}" for each in distributions())
    everything = repr((code, outline, site_url(), installed, sys.version))
    return hashlib.sha256(everything.encode()).hexdigest().encode()


def _zipped(files: Files, comment: bytes) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.comment = comment
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
