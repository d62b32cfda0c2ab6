"""A figure as HTML: in somebody else's page, in a notebook, or alone."""

import contextlib
from collections.abc import Callable, Sequence
from functools import cache, partial
from html import escape
from urllib.parse import quote

from gametree.common.words import speaking
from gametree.drawing.figure import Figure
from gametree.drawing.formats import stepper
from gametree.drawing.formats.pieces import Pieces
from gametree.drawing.formats.styles import DARK, LIGHT, css_rule, paints
from gametree.drawing.formats.svg import MARGIN, elements, on_a_backdrop, titled_svg
from gametree.drawing.formats.words import printable
from gametree.drawing.layouts.fitting import DESKTOP, LEAST_BOARD, PHONE, fit_width
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.slides import in_common_places
from gametree.drawing.shapes import Group
from gametree.errors import BuildError

_LEAST_SCALE = 0.8  # a figure that would have to shrink more is redrawn, or scrolls
_LEAST_FOR_A_STEP = 0.6  # a step may shrink more, so that all of it is in view
_LEAST_ALONE = 0.5  # in a window of its own. Below that nothing could be read, so it scrolls
_PREFIX = "gt-"  # for our classes, so that the page's own rules, say for `card`, leave them alone
# The dark themes of Material and of MkDocs's own theme.
_IN_THE_DARK = ':is([data-md-color-scheme="slate"],[data-bs-theme="dark"]) .gametree'
LAYOUT = (
    ".gametree{container-type:inline-size}"
    ".gametree .gt-art{overflow-x:auto}"
    ".gametree svg{display:block;max-width:100%;height:auto;margin:auto}"
    ".gametree figcaption{margin-top:.6em;text-align:center}"
    "@media screen{@container (max-width:550px){"
    ".gametree .gt-wide{display:none}.gametree .gt-narrow{display:block!important}}}"
    "@media print{.gametree svg{min-width:0!important;break-inside:avoid}}"
)
# The picture fills the window, with the buttons and the caption in view.
_ALONE = (
    "body{margin:12px;background:#fff;color:#111;"
    "font:clamp(15px,2vw,26px)/1.4 system-ui,sans-serif}"
    "@media screen{.gt-ready .gt-art{max-height:calc(100vh - 80px - 5em)}}"
    "@media screen and (min-width:575px){.gametree svg{width:100%;max-height:calc(100vh - 24px);"
    "min-width:var(--gt-across)!important;min-height:var(--gt-down)}"
    ".gametree .gt-frame svg{max-height:calc(100vh - 80px - 5em)}}"
)


def html_file(*figures: Figure) -> bytes:
    """A whole page that shows one figure, or steps through several."""
    first = figures[0]
    page = (
        f'<!doctype html>\n<html lang="{first.voice.language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(first.title)}</title>'
        f"<style>{LAYOUT}{stepper.STYLES}{_ALONE}</style></head>\n"
        f'<body><main class="gametree gt-alone">{art(figures)}</main>\n'
    )
    return printable(f"{page}</body></html>\n").encode()


def notebook_html(figures: Sequence[Figure]) -> str:
    """Frames with Back and Next, for a notebook's cell."""
    styles = f"<style>{LAYOUT}{stepper.STYLES}</style>"
    return f'<div class="gametree" style="width:100%">{styles}{art(figures)}</div>'


def figure_html(figures: Sequence[Figure], caption: str = "") -> str:
    """A <figure> for somebody's Markdown page.

    Its styles and script are addresses, as MkDocs's own search would take their text for prose.
    """
    styles = f"{LAYOUT}{stepper.STYLES}@media screen{{{dark_rules(_IN_THE_DARK)}}}"
    data = partial(quote, safe=":;,(){}=")
    drawn = art(figures, lambda code: f'<script src="data:text/javascript,{data(code)}"></script>')
    return (
        # As wide as it may be, even in a parent that shrinks to fit.
        '<figure class="gametree" style="display:block;width:100vw;max-width:100%;margin-inline:0">'
        f'<div data-search-exclude><link rel="stylesheet" href="data:text/css,{data(styles)}">'
        f"{drawn}</div>"
        + (f"<figcaption>{escape(caption)}</figcaption>" if caption else "")
        + "</figure>"
    )


def art(
    figures: Sequence[Figure], as_script: Callable[[str], str] = "<script>{}</script>".format
) -> str:
    """The HTML of one figure, or of frames in a stepper.

    Each is in a box that can scroll. If its two layouts differ, CSS shows one of them.
    """
    first, pieces = figures[0], Pieces(_elements)
    wide, narrow = _fitted(figures, DESKTOP), _fitted(figures, PHONE)
    layouts = {"": wide} if narrow[0] is wide[0] else {"wide": wide, "narrow": narrow}
    svgs = []
    for kind, frames in layouts.items():
        whole = [*map(on_a_backdrop, frames)]
        drawings = pieces.add(whole) if first.caption else [_elements(Group(whole[0].shapes()))]
        svgs.append([*map(partial(_svg, kind=kind), figures, frames, drawings)])
    box = f'<div class="gt-art" role="group" tabindex="0" aria-label="{escape(first.title)}">'
    pictures = [f"{box}{''.join(each)}</div>" for each in zip(*svgs, strict=True)]
    if not first.caption:
        return pictures[0]
    with speaking(first.voice):
        captions = (figure.caption for figure in figures)
        steps = stepper.stepper_html(zip(pictures, captions, strict=True), first.title)
    return pieces.before(steps, as_script(stepper.script("pieces"))) + as_script(stepper.script())


def _fitted(figures: Sequence[Figure], width: int) -> list[Placed]:
    """The figures' own layouts or, if those are too wide for the column, narrower ones."""
    own = [figure.uncaptioned or figure.placed for figure in figures]
    diagrams = [figure.diagram for figure in figures if figure.diagram]
    if diagrams and (own[0].width + 2 * MARGIN) * _LEAST_SCALE > width:
        layout = partial(fit_width, width=width, least_board=LEAST_BOARD[width])
        with contextlib.suppress(BuildError):
            return in_common_places(diagrams, layout) if diagrams[1:] else [layout(diagrams[0])]
    return own


def _elements(shapes: Group) -> str:
    return elements([shapes], LIGHT, _PREFIX).replace("\n", "")


def _svg(figure: Figure, placed: Placed, drawing: str, kind: str) -> str:
    """One layout as SVG in a page. `kind` is the screen that it is for, if not for all."""
    svg = titled_svg(drawing, placed.size(MARGIN), figure.title, figure.alt).replace("\n", "")
    least = placed.width * (_LEAST_FOR_A_STEP if figure.caption else _LEAST_SCALE)
    across, down = (side * _LEAST_ALONE for side in placed.size())
    style = f"min-width:{least:.0f}px;--gt-across:{across:.0f}px;--gt-down:{down:.0f}px"
    style += ";display:none" if kind == "narrow" else ""
    classes = f"gt {_PREFIX}{kind}" if kind else "gt"
    return svg.replace('class="gt"', f'class="{classes}" style="{style}"', 1)


@cache
def dark_rules(scope: str) -> str:
    """The CSS that turns figures dark within `scope`. The light colours are in the SVG."""
    palette = {**DARK, "page": f"var(--md-default-bg-color,var(--bs-body-bg,{DARK['page']}))"}
    return "".join(
        css_rule(f"{scope} {selector}", colours)
        for selector, style in paints(palette, _PREFIX)
        if (colours := {name: each for name, each in style.items() if name in ("fill", "stroke")})
    )
