"""Joins the stylesheets that every page needs, so that one request brings them all."""

from collections.abc import Mapping

from rcssmin import cssmin

_JOINED = "docs/assets/site.css"  # the name that mkdocs.yml gives
_PARTS = [f"docs/assets/{name}.css" for name in ("figures", "theme", "content", "widgets")]


def with_one_stylesheet(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The project's files, with the joined stylesheet in place of its parts."""
    others = {path: data for path, data in files.items() if path not in _PARTS}
    return {**others, _JOINED: cssmin(b"".join(files[path] for path in _PARTS))}
