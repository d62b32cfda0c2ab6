"""A figure as HTML for somebody else's page. It brings its own styles, and has no ids."""

import contextlib
from functools import cache
from html import escape
from urllib.parse import quote

from gametree.drawing.figure import Figure
from gametree.drawing.formats.styles import DARK, css_rule, paints
from gametree.drawing.formats.svg import MARGIN, standalone_svg
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import DESKTOP, LEAST_BOARD, PHONE, fit_width
from gametree.drawing.layouts.placed import Placed
from gametree.errors import BuildError

_LEAST_SCALE = 0.8  # a figure that would have to shrink more is redrawn, or scrolls
_LEAST_FOR_A_STEP = 0.6  # a step may shrink more, so that all of it is in view
_PREFIX = "gt-"  # for our classes, so that the page's own rules, say for `card`, leave them alone
# The dark themes of Material and of MkDocs's own theme.
_IN_THE_DARK = ':is([data-md-color-scheme="slate"],[data-bs-theme="dark"]) .gametree'
_LAYOUT = (
    ".gametree{container-type:inline-size}"
    ".gametree>div{overflow-x:auto}"
    ".gametree svg{display:block;max-width:100%;height:auto;margin:auto}"
    ".gametree figcaption{margin-top:.6em;text-align:center}"
    "@media screen{@container (max-width:550px){"
    ".gametree .gt-wide{display:none}.gametree .gt-narrow{display:block!important}}"
    ".gametree>.gt-steps{display:flex;gap:1em;scroll-snap-type:x mandatory}"
    ".gametree .gt-step{flex:none;margin:0;scroll-snap-align:start}}"
    "@media print{.gametree svg{min-width:0!important;break-inside:avoid}}"
)


def figure_html(drawn: Figure | Frames, caption: str = "") -> str:
    if isinstance(drawn, Frames):
        kind, label = ' class="gt-steps"', f"{len(drawn)} steps, side by side"
        art = "".join(_svg(frame, frame.placed, "step") for frame in drawn)
    else:
        kind, label, art = "", drawn.title, _for_each_screen(drawn)
    return (
        # As wide as it may be, even in a parent that shrinks to fit.
        '<figure class="gametree" style="display:block;width:100vw;max-width:100%;margin-inline:0">'
        f'<div{kind} role="group" tabindex="0" aria-label="{escape(label)}" data-search-exclude>'
        # Not in <style>, whose text the search of MkDocs's own theme takes for the page's.
        f'<link rel="stylesheet" href="data:text/css,{quote(_styles(), safe=":;,(){}=")}">'
        f"{art}</div>"
        + (f"<figcaption>{escape(caption)}</figcaption>" if caption else "")
        + "</figure>"
    )


def _for_each_screen(figure: Figure) -> str:
    wide, narrow = _fitted(figure, DESKTOP), _fitted(figure, PHONE)
    if narrow is figure.placed:
        return _svg(figure, wide)
    return _svg(figure, wide, "wide") + _svg(figure, narrow, "narrow")


def _fitted(figure: Figure, width: int) -> Placed:
    if figure.diagram and (figure.placed.width + 2 * MARGIN) * _LEAST_SCALE > width:
        with contextlib.suppress(BuildError):
            return fit_width(figure.diagram, width, LEAST_BOARD[width])
    return figure.placed


def _svg(figure: Figure, placed: Placed, kind: str = "") -> str:
    svg = standalone_svg(placed, figure.title, figure.alt, class_prefix=_PREFIX).replace("\n", "")
    least = placed.width * (_LEAST_FOR_A_STEP if kind == "step" else _LEAST_SCALE)
    style = f"min-width:{least:.0f}px" + ";display:none" * (kind == "narrow")
    classes = f"gt {_PREFIX}{kind}" if kind else "gt"
    return svg.replace('class="gt"', f'class="{classes}" style="{style}"', 1)


@cache
def _styles() -> str:
    """Only the dark colours need rules: the light ones are attributes in the SVG."""
    palette = {**DARK, "page": f"var(--md-default-bg-color,var(--bs-body-bg,{DARK['page']}))"}
    rules = [
        css_rule(f"{_IN_THE_DARK} {selector}", colours)
        for selector, style in paints(palette, _PREFIX)
        if (colours := {name: each for name, each in style.items() if name in ("fill", "stroke")})
    ]
    return f"{_LAYOUT}@media screen{{{''.join(rules)}}}"
