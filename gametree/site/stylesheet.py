"""Joins the stylesheets that every page needs, so that one request brings them all."""

import re
from collections.abc import Mapping

_JOINED = "docs/assets/site.css"  # as mkdocs.yml asks for it
_PARTS = [f"docs/assets/{name}.css" for name in ("figures", "theme", "content", "widgets")]
_STRING_OR_SPARE = re.compile(rb"""("[^"\n]*"|'[^'\n]*')|/\*.*?\*/|^ +""", re.DOTALL | re.MULTILINE)


def with_one_stylesheet(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The project's files, with that stylesheet in place of its parts."""
    others = {path: data for path, data in files.items() if path not in _PARTS}
    return {**others, _JOINED: b"".join(_without_comments(files[path]) for path in _PARTS)}


def _without_comments(css: bytes) -> bytes:
    """And without indentation. Strings stay as they are."""
    return _STRING_OR_SPARE.sub(rb"\1", css)
