"""The hand-written part of the site: pages, styles, scripts and settings."""

from pathlib import Path

# A wheel carries the pages inside the package; a checkout has them at its top.
_PACKAGED = Path(__file__).with_name("source")
SOURCE = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).resolve().parents[2]
_MODULES = "docs/assets/js/"


def source_paths() -> dict[str, Path]:
    found = [SOURCE / "mkdocs.yml", *SOURCE.glob("docs/**/*"), *SOURCE.glob("overrides/**/*")]
    named = {path.relative_to(SOURCE).as_posix(): path for path in found if path.is_file()}
    # pip compiles the downloadable .py files, and editors leave hidden ones.
    return {
        n: path for n, path in sorted(named.items()) if "__pycache__" not in n and "/." not in n
    }


def source_files() -> dict[str, bytes]:
    """Those that go into the MkDocs project as they are."""
    paths = source_paths()
    return {name: paths[name].read_bytes() for name in paths if not name.startswith(_MODULES)}


def script_modules() -> dict[str, str]:
    """By their paths from main.js. The site gets them joined into a script for each page."""
    return {
        name.removeprefix(_MODULES): path.read_text(encoding="utf-8")
        for name, path in source_paths().items()
        if name.startswith(_MODULES) and name.endswith(".js")
    }
