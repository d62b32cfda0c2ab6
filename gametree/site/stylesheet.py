"""Keeps the stylesheets that every page needs light: ours are joined, and the theme's trimmed."""

import re
from collections.abc import Iterator, Mapping
from importlib import resources

from rcssmin import cssmin

_JOINED = "docs/assets/site.css"  # the name that mkdocs.yml gives
_PARTS = [f"docs/assets/{name}.css" for name in ("figures", "theme", "content", "widgets")]
# The features of the theme that no page has, as its selectors and icons name them. Tags are in
# use, though only in the results of a search.
UNUSED = re.compile(
    r"md-(annotation|author|banner|consent|feedback|meta|pagination|path|post|profile|select|social"
    r"|source|status|tabs|tooltip|top|version|admonition-icon)|tabbed|footnote|task-?list"
    r"|critic|mermaid|highlighttable|\.keys|\[dir=rtl]|\[data-md-color-(primary|accent)="
)
# An icon, such as --md-path-icon:url("…"); or a rule, such as .a,.b{color:red}
_ICON = re.compile(r"""(--[\w-]+):url\((["']).*?\2\);?""")
_RULE = re.compile(r"([^{}]+)\{[^{}]*}")


def with_one_stylesheet(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The project's files, with the joined stylesheet in place of its parts."""
    others = {path: data for path, data in files.items() if path not in _PARTS}
    return {**others, _JOINED: cssmin(b"".join(files[path] for path in _PARTS))}


def trimmed_theme() -> Iterator[tuple[str, str]]:
    """The path and text of each of the theme's stylesheets, without its unused features.

    MkDocs publishes a file in docs/ in place of the theme's file of the same name.
    """
    for file in (resources.files("material") / "templates/assets/stylesheets").iterdir():
        if file.name.endswith(".css"):
            text = _ICON.sub(_if_used, _RULE.sub(_if_used, file.read_text("utf-8")))
            # With either rule as it is, a change to one element would restyle those inside it.
            text = text.replace("*,:after,:before{box-sizing:inherit}", "*{box-sizing:border-box}")
            yield f"docs/assets/stylesheets/{file.name}", text.replace("([class])", "(.data)")


def _if_used(part: re.Match[str]) -> str:
    """The rule or icon, or nothing if each of its selectors names an unused feature."""
    return "" if all(map(UNUSED.search, part[1].split(","))) else part[0]
