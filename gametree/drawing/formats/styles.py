"""The colours of every figure, and the stylesheet that applies them."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

Palette = dict[str, str]

LIGHT: Palette = {
    "page": "#ffffff",
    "card": "#ffffff",
    "tray": "#f1f4f8",
    "border": "#b4bdc9",
    "grid": "#6b7482",
    "edge": "#7c8694",
    "ink": "#111111",
    "muted": "#525b69",
    "x": "#005a9c",
    "o": "#a84300",
    "x-tint": "#cfe6f8",
    "o-tint": "#ffe3ad",
    "on-x": "#ffffff",
    "o-badge": "#ffd27f",
    "o-outline": "#111111",
    "tie-fill": "#c5ccd6",
    "o-fill": "#f0a028",
    "accent": "#8b2bb5",
}
DARK: Palette = {
    "page": "#171c26",
    "card": "#212836",
    "tray": "#1d2330",
    "border": "#4d576a",
    "grid": "#8791a3",
    "edge": "#8791a3",
    "ink": "#e2e4e9",
    "muted": "#aab2c0",
    "x": "#56b4e9",
    "o": "#e69f00",
    "x-tint": "#1d4666",
    "o-tint": "#544012",
    "on-x": "#111111",
    "o-badge": "#e69f00",
    "o-outline": "#e69f00",
    "tie-fill": "#59647a",
    "o-fill": "#e69f00",
    "accent": "#dba2f5",
}
# For printers and photocopiers: black lines, and no tint that could hide a mark.
PAPER: Palette = {
    **LIGHT,
    **dict.fromkeys(["border", "grid", "edge", "ink", "muted", "x", "o", "accent"], "#000000"),
    **dict.fromkeys(["x-tint", "o-tint", "o-badge"], "#e0e0e0"),
}

_STYLESHEET = Path(__file__).with_name("figure.css").read_text(encoding="utf-8")

# The presentation attributes of an element, from its tag, its classes and those of its ancestors.
Styles = Callable[[str, str, str], str]


def paints(palette: Palette) -> list[tuple[str, dict[str, str]]]:
    """Each selector with its attributes, and the colours written out."""
    css = re.sub(r"var\(--gt-([a-z-]+)\)", lambda match: palette[match[1]], _STYLESHEET)
    return [
        (selector, dict(each.split(":") for each in body.replace('"', "'").split(";")))
        for selector, body in re.findall(r"^(.+)\{(.+)\}$", css, re.MULTILINE)
    ]


def presentation_attributes(palette: Palette) -> Styles:
    """For files. LibreOffice ignores descendant selectors, and Typst paints `var()` black."""
    return _cascade(tuple(palette.items()))


@cache
def _cascade(colours: tuple[tuple[str, str], ...]) -> Styles:
    """figure.css has only tags and classes as selectors, and its later lines win."""
    lines = [(selector.split(), each) for selector, each in paints(dict(colours))]

    @cache
    def styles(tag: str, kind: str, inside: str) -> str:
        own, above = {tag, "", *kind.split()}, {"", *inside.split()}
        found: dict[str, str] = {}
        for (*ancestors, last), declarations in lines:
            if own >= set(last.split(".")) and above >= set("".join(ancestors).split(".")):
                found |= declarations
        return "".join(f' {name}="{value}"' for name, value in found.items())

    return styles


def themed_css() -> str:
    """For figures inside a page, which follow its theme."""

    def variables(palette: Palette) -> str:
        return "".join(f"--gt-{name}:{colour};" for name, colour in palette.items())

    printed = {"grid": PAPER["grid"], "edge": PAPER["edge"]}
    return (
        f":root{{{variables(LIGHT)}}}\n"
        f'@media screen{{[data-md-color-scheme="slate"]{{{variables(DARK)}}}}}\n'
        f".paper{{{variables(PAPER)}}}\n"
        f"@media print{{:root{{{variables(printed)}}}}}\n{_STYLESHEET}"
    )
