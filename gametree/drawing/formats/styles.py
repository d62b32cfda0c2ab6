"""How each role looks, and the colours of each theme. Every stylesheet and file follows these."""

from collections.abc import Iterator
from functools import cache

Palette = dict[str, str]
Style = dict[str, str]  # properties as SVG names them; a fill or a stroke names a palette's colour

# Each colour in the light theme and in the dark one.
_COLOURS = {
    "page": ("#ffffff", "#171c26"),
    "card": ("#ffffff", "#212836"),
    "tray": ("#f1f4f8", "#1d2330"),
    "border": ("#b4bdc9", "#4d576a"),
    "grid": ("#6b7482", "#8791a3"),
    "edge": ("#7c8694", "#8791a3"),
    "ink": ("#111111", "#e2e4e9"),
    "muted": ("#525b69", "#aab2c0"),
    "x": ("#005a9c", "#56b4e9"),
    "o": ("#a84300", "#e69f00"),
    "x-tint": ("#cfe6f8", "#1d4666"),
    "o-tint": ("#ffe3ad", "#544012"),
    "on-x": ("#ffffff", "#111111"),
    "on-o": ("#111111", "#111111"),
    "o-badge": ("#ffd27f", "#e69f00"),
    "o-outline": ("#111111", "#e69f00"),
    "tie-fill": ("#c5ccd6", "#59647a"),
    "o-fill": ("#f0a028", "#e69f00"),
    "accent": ("#8b2bb5", "#dba2f5"),
    "third": ("#00704f", "#4fd1a5"),
    "fourth": ("#b01e62", "#f592bf"),
    "fifth": ("#6b5b00", "#d9d05a"),
    "sixth": ("#4338b8", "#aab0ff"),
}
_PLAYERS = ["x", "o", "third", "fourth", "fifth", "sixth"]
LIGHT: Palette = {name: light for name, (light, _) in _COLOURS.items()}
DARK: Palette = {name: dark for name, (_, dark) in _COLOURS.items()}
# For printers and photocopiers: black lines, and no tint that could hide a mark.
PAPER: Palette = {
    **LIGHT,
    **dict.fromkeys(["border", "grid", "edge", "ink", "muted", "accent", *_PLAYERS], "#000000"),
    **dict.fromkeys(["x-tint", "o-tint", "o-badge"], "#e0e0e0"),
}

_ROUND_CAP, _ROUND_JOIN = {"stroke-linecap": "round"}, {"stroke-linejoin": "round"}
_TEXT: Style = {"font-family": "Inter,Helvetica,Arial,sans-serif", "fill": "ink"}
# A shape gets every style whose words are all in its role. Later ones win.
_STYLES: dict[str, Style] = {
    "mono": {"font-family": "'DejaVu Sans Mono',Menlo,Consolas,monospace"},
    "strong": {"font-weight": "700"},
    "muted": {"fill": "muted"},
    "accent": {"fill": "accent"},
    "backdrop": {"fill": "page"},
    "tray": {"fill": "tray"},
    "card": {"fill": "card", "stroke": "border"},
    "grid": {"fill": "none", "stroke": "grid"},
    "mark-x": {"fill": "none", "stroke": "x", **_ROUND_CAP},
    "mark-o": {"fill": "none", "stroke": "o", **_ROUND_CAP},
    "new-x": {"fill": "x-tint"},
    "new-o": {"fill": "o-tint"},
    "solid-x": {"fill": "x", "stroke": "x", **_ROUND_JOIN},
    "hollow-o": {"fill": "card", "stroke": "o", "stroke-width": "1.5", **_ROUND_JOIN},
    "chance": {"fill": "tray", "stroke": "ink", "stroke-width": "1.5"},
    "plain": {"fill": "card", "stroke": "ink", "stroke-width": "1.5"},
    "square": {"fill": "tie-fill", "stroke": "grid"},
    "poison": {"fill": "none", "stroke": "ink", "stroke-width": "1.6", **_ROUND_CAP},
    "halo": {"fill": "none", "stroke": "accent", "stroke-width": "2.5"},
    "stick": {"stroke": "ink", **_ROUND_CAP},
    "taken": {"fill": "none", "stroke": "grid", "stroke-dasharray": "1.5 2"},
    "strike": {"stroke": "ink", **_ROUND_CAP},
    "strike-edge": {"stroke": "card", **_ROUND_CAP},
    "guide": {"fill": "none", "stroke": "accent", "stroke-width": "1.8", "stroke-dasharray": "4 3"},
    "edge": {"fill": "none", "stroke": "edge", "stroke-width": "1.1"} | _ROUND_JOIN | _ROUND_CAP,
    "edge best": {"stroke": "ink", "stroke-width": "2.4"},
    "weighted": {"fill": "none", "stroke": "edge", "stroke-linecap": "butt"},
    "weighted chosen": {"stroke": "ink"},
    "highlighted": {"stroke": "accent", "stroke-width": "4.4"},
    "ring": {"fill": "none", "stroke": "accent", "stroke-width": "3"},
    "circled": {"fill": "none", "stroke": "accent", "stroke-width": "1.5", **_ROUND_JOIN},
    "arc": {"fill": "none", "stroke": "ink", "stroke-width": "1.6", **_ROUND_CAP},
    "underline": {"stroke": "ink", "stroke-width": "1.4"},
    "note": {"fill": "accent"},
    "badge-number": {"fill": "card", "stroke": "accent"},
    "weighted accent": {"fill": "none", "stroke": "accent"},
    "edge cut highlighted": {"stroke-linecap": "butt"},
    "edge cut": {"stroke-dasharray": "3 4"},
    "snip": {"stroke": "accent", "stroke-width": "2.4", **_ROUND_CAP},
    "goes-on": {"fill": "none", "stroke": "edge", "stroke-width": ".8"},
    "faded": {"opacity": ".34"},
    "unseen": {"opacity": ".6"},
    "badge-x": {"fill": "x"},
    "on-badge-x": {"fill": "on-x"},
    "badge-tie": {"fill": "card", "stroke": "ink", "stroke-width": "1.1"},
    "badge-p": {"fill": "ink", "stroke": "ink", "stroke-width": "1.1"},
    "badge-o": {"fill": "o-badge", "stroke": "o-outline", "stroke-width": "1.1"},
    "on-badge-o": {"fill": "on-o"},
    "badge-blank": {"fill": "card", "stroke": "ink", "stroke-dasharray": "3 2.5"},
    "badge-estimate": {"fill": "tray", "stroke": "muted", **_ROUND_JOIN},
    "badge-wins-x": {"fill": "x-tint", "stroke": "x"},
    "badge-wins-o": {"fill": "o-tint", "stroke": "o"},
    "about": {"fill": "none", "stroke": "ink"},
    "hole": {"fill": "border"},
    "badge-bound": {"fill": "card", "stroke": "accent", "stroke-width": "1.4"},
    **{f"player-{n}": {"fill": colour} for n, colour in enumerate(_PLAYERS, 1)},
    "information": {"fill": "none", "stroke-width": "1.6", "stroke-dasharray": "5 4"},
    **{f"set-{n}": {"stroke": colour} for n, colour in enumerate(_PLAYERS, 1)},
    "fill-x": {"fill": "x"},
    "fill-tie": {"fill": "tie-fill"},
    "fill-o": {"fill": "o-fill"},
}
# For a shape with the second role, anywhere inside a group with the first.
_STYLES_WITHIN: dict[tuple[str, str], Style] = {
    ("flagged", "card"): {"stroke": "accent", "stroke-width": "2.5"},
    ("pale", "move"): {"fill": "edge"},
    ("unseen", "card"): {"stroke": "grid", "stroke-dasharray": "3 3"},
}


def named_styles(role: str, within: str, is_text: bool) -> Iterator[tuple[str, Style]]:
    """Each style that a shape gets, with its name, the weakest first.

    `within` has the roles of all the groups that the shape is in.
    """
    own, outer = set(role.split()), within.split()
    if is_text:
        yield "text", _TEXT
    yield from ((words, style) for words, style in _STYLES.items() if own.issuperset(words.split()))
    for (around, inner), style in _STYLES_WITHIN.items():
        if around in outer and inner in own:
            yield f"{around} {inner}", style


@cache
def style_of(role: str, within: str, is_text: bool) -> Style:
    """All of a shape's styles, merged into one."""
    styles = named_styles(role, within, is_text)
    return {name: value for _, style in styles for name, value in style.items()}


def coloured(style: Style, palette: Palette) -> Style:
    """The style with the palette's colours in place of their names."""
    return {name: palette.get(value, value) for name, value in style.items()}


def class_names(role: str, prefix: str = "") -> list[str]:
    """A role's CSS classes. Other programs look for `node` and `edge`, so those get no prefix."""
    return [word if word in ("node", "edge") else prefix + word for word in role.split()]


def paints(palette: Palette, prefix: str = "") -> list[tuple[str, Style]]:
    """Each style in these colours, with the CSS selector of its shapes."""

    def selector(*roles: str) -> str:
        return " .".join([".gt", *(".".join(class_names(role, prefix)) for role in roles)])

    rules = [(".gt text", _TEXT), *((selector(role), style) for role, style in _STYLES.items())]
    rules += ((selector(*roles), style) for roles, style in _STYLES_WITHIN.items())
    return [(each, coloured(style, palette)) for each, style in rules]


def css_rule(selector: str, style: Style) -> str:
    return f"{selector}{{{';'.join(f'{name}:{value}' for name, value in style.items())}}}"
