"""The hand-written part of the site: pages, styles, scripts and settings."""

import re
from pathlib import Path

# A wheel carries the pages inside the package; a checkout has them at its top.
_PACKAGED = Path(__file__).with_name("source")
SOURCE = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).resolve().parents[2]
_MODULES = "docs/assets/js/"
_INCLUDE = re.compile(r'^\s*--8<-- "([^"]+)"', re.MULTILINE)


def files_below(folder: Path, prefix: str = "") -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    # Leave out what pip compiles from the downloadable .py files, and the hidden files of editors.
    return {
        prefix + name: path
        for name, path in sorted(found.items())
        if path.is_file() and "__pycache__" not in name and "/." not in f"/{name}"
    }


def source_paths() -> dict[str, Path]:
    return {
        **files_below(SOURCE / "docs", "docs/"),
        "mkdocs.yml": SOURCE / "mkdocs.yml",
        **files_below(SOURCE / "overrides", "overrides/"),
    }


def source_files() -> dict[str, bytes]:
    """The files that go into the MkDocs project unchanged: all but the JavaScript modules."""
    paths = source_paths()
    return {name: paths[name].read_bytes() for name in paths if not name.startswith(_MODULES)}


def included_by(page: bytes) -> list[str]:
    return _INCLUDE.findall(page.decode())


def script_modules() -> dict[str, str]:
    """The JavaScript modules, by their paths below docs/assets/js/."""
    return {
        name.removeprefix(_MODULES): path.read_text(encoding="utf-8")
        for name, path in source_paths().items()
        if name.startswith(_MODULES) and name.endswith(".js")
    }
