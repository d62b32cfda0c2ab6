"""The HTML of figures, badges and small boards as pages include it, and the CSS for them."""

from functools import partial
from html import escape

from gametree.common.addresses import explorer_link
from gametree.drawing.diagram import rating_badge
from gametree.drawing.formats import stepper
from gametree.drawing.formats.styles import DARK, LIGHT, PAPER, Palette, css_rule, paints
from gametree.drawing.formats.svg import inline_svg
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.badges import badge_shapes, badge_size
from gametree.drawing.layouts.boxes import measure
from gametree.drawing.layouts.fitting import LEAST_BOARD, PHONE, fit_width
from gametree.drawing.layouts.nodes import PlacedNode
from gametree.drawing.layouts.panels import shared_panel
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.slides import in_common_places, without_room_below
from gametree.drawing.shapes import Group
from gametree.drawing.views.trees import position_node
from gametree.game import rating_numeral, rating_words
from gametree.site.exhibit import Exhibit
from gametree.site.exploring import moves_to
from gametree.site.pictures import picture_html
from gametree.site.subject import GAME, in_words

_STROKE = 1  # room for an outline


def badge_html(rating: int) -> str:
    badge = rating_badge(rating)
    width, height = (side + 2 * _STROKE for side in badge_size(badge))
    placed = Placed(width, height, [Group([*badge_shapes(badge)], _STROKE, _STROKE)])
    return inline_svg(placed, rating_numeral(rating), "badge")


def rating_html(rating: int) -> str:
    return f'<span class="rating">{badge_html(rating)} {rating_words(GAME, rating)}</span>'


def board_html(board: str, parent: str) -> str:
    """A small board that links to the explorer."""
    node = position_node(GAME, board, parent)
    box = measure(node, shared_panel([node], 44))
    size = box.width + 2 * _STROKE, box.height + 2 * _STROKE
    placed = Placed(*size, [PlacedNode(node, box, _STROKE, _STROKE)])
    link = explorer_link(moves=moves_to(board))
    return f'<a class="small-board" href="{link}">{inline_svg(placed, in_words(board))}</a>'


def figure_html(exhibit: Exhibit) -> str:
    figure, anchor = exhibit.figure, f"figure-{exhibit.name}"
    if exhibit.narrow is None:
        art = _art(picture_html(exhibit, small_on_phones=True))
    elif exhibit.steps:
        art = f"<div data-search-exclude>{_steps_html(exhibit.steps)}</div>"
    else:
        art = _for_each_screen(figure.placed, exhibit.narrow, figure.alt)
    explore = f' data-explore="{escape(exhibit.explore.base)}"' if exhibit.explore else ""
    return (
        f'<figure class="figure" id="{anchor}"{explore}>\n'
        f"{art}\n"
        f"<figcaption><strong>{escape(figure.title)}.</strong> {escape(exhibit.caption)} "
        f"{_links_html(exhibit, anchor)}</figcaption>\n</figure>\n"
    )


def _links_html(exhibit: Exhibit, anchor: str) -> str:
    """A figure's links, behind one control that needs no script."""
    links = [f'<a href="#{anchor}">Link</a>', f'<a href="figures.html#{exhibit.name}">Download</a>']
    if exhibit.explore:
        links.append(f'<a class="needs-script" href="{escape(exhibit.explore.whole)}">Explore</a>')
    if exhibit.edit:
        links.append(f'<a class="needs-script" href="{escape(exhibit.edit)}">Edit</a>')
    label = f"Use this figure: {escape(exhibit.figure.title)}"
    return (
        '<details class="figure-links" data-search-exclude>'
        f'<summary aria-label="{label}">Use this figure</summary>{" ".join(links)}</details>'
    )


def _art(html: str) -> str:
    return f'<div class="art" data-search-exclude>{html}</div>'


def _for_each_screen(wide: Placed, narrow: Placed, alt: str) -> str:
    if wide.width <= PHONE:
        return _art(inline_svg(wide, alt))
    return _art(inline_svg(wide, alt, "wide") + inline_svg(narrow, alt, "narrow"))


def _steps_html(steps: Frames) -> str:
    layouts = (partial(fit_width, width=w, least_board=least) for w, least in LEAST_BOARD.items())
    wide, narrow = (map(without_room_below, in_common_places(steps.diagrams, at)) for at in layouts)
    frames = [
        (_for_each_screen(a, b, f"The tree at step {n}."), frame.alt)
        for n, (frame, a, b) in enumerate(zip(steps, wide, narrow, strict=True), 1)
    ]
    return f"{stepper.stepper_html(frames, 'Step by step')}<script>{stepper.script()}</script>"


def themed_css() -> str:
    """For figures inside a page, which follow its theme."""

    def variables(selector: str, palette: Palette) -> str:
        return css_rule(selector, {f"--gt-{name}": colour for name, colour in palette.items()})

    dark = variables('[data-md-color-scheme="slate"]', DARK)
    printed = variables(":root", {name: PAPER[name] for name in ("grid", "edge")})
    rules = [css_rule(*each) for each in paints({name: f"var(--gt-{name})" for name in LIGHT})]
    themes = [variables(":root", LIGHT), f"@media screen{{{dark}}}", variables(".paper", PAPER)]
    return "\n".join([*themes, f"@media print{{{printed}}}", *rules, stepper.STYLES, ""])
