"""The hand-written part of the site: pages, styles, scripts and settings."""

import re
from pathlib import Path

# A wheel carries the pages inside the package; a checkout has them at its top.
_PACKAGED = Path(__file__).with_name("source")
SOURCE = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).resolve().parents[2]
_MODULES = "docs/assets/js/"
_INCLUDE = re.compile(r'^\s*--8<-- "([^"]+)"', re.MULTILINE)


def files_below(folder: Path, prefix: str = "") -> dict[str, Path]:
    """Every file in the folder, by its path there, after the `prefix`."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    # Leave out what pip compiles from the downloadable .py files, and the hidden files of editors.
    return {
        prefix + name: path
        for name, path in sorted(found.items())
        if path.is_file() and "__pycache__" not in name and "/." not in f"/{name}"
    }


def source_files() -> dict[str, bytes]:
    """The files that go into the MkDocs project unchanged: all but the JavaScript modules."""
    paths = files_below(SOURCE / "docs", "docs/") | files_below(SOURCE / "overrides", "overrides/")
    paths["mkdocs.yml"] = SOURCE / "mkdocs.yml"
    return {name: paths[name].read_bytes() for name in paths if not name.startswith(_MODULES)}


def included_by(page: bytes) -> list[str]:
    """The names of the figures, tables and listings that a page includes."""
    return _INCLUDE.findall(page.decode())


def script_modules() -> dict[str, str]:
    """The JavaScript modules, by their paths below docs/assets/js/."""
    paths = files_below(SOURCE / _MODULES)
    return {name: path.read_text("utf-8") for name, path in paths.items() if path.suffix == ".js"}
