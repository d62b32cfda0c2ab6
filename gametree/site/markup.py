"""The HTML of figures, badges and small boards, as pages include it."""

from html import escape

from gametree.drawing.badges import draw_badge, rating_badge
from gametree.drawing.cards import draw_card, place_card, shared_frame
from gametree.drawing.diagram import position_card
from gametree.drawing.svg import Drawing, inline_svg, moved
from gametree.game import rating_numeral, rating_words
from gametree.site.exhibit import PHONE, Exhibit
from gametree.site.subject import GAME, in_words


def _with_room_for_strokes(drawing: Drawing) -> Drawing:
    return Drawing(drawing.width + 2, drawing.height + 2, moved(drawing.body, 1, 1))


def badge_html(rating: int) -> str:
    drawing = _with_room_for_strokes(draw_badge(rating_badge(rating)))
    return inline_svg(drawing, rating_numeral(rating), "badge")


def rating_html(rating: int) -> str:
    return f'<span class="rating">{badge_html(rating)} {rating_words(GAME, rating)}</span>'


def board_html(board: str, parent: str) -> str:
    """A small board that links to the explorer."""
    card = position_card(GAME, board, parent)
    box = draw_card(card, shared_frame([card], 44))
    drawing = _with_room_for_strokes(Drawing(box.width, box.height, place_card(card, box, 0, 0)))
    link = f"explore.html?board={board}&amp;symmetry=0"
    return f'<a class="small-board" href="{link}">{inline_svg(drawing, in_words(board))}</a>'


def themed_picture(exhibit: Exhibit) -> str:
    """A picture too heavy to inline. A lazy image that is hidden is never fetched."""
    figure = exhibit.figure
    return "".join(
        f'<img class="only-{theme}" src="assets/{exhibit.name}-{theme}.png" loading="lazy" '
        f'width="{figure.drawing.width:.0f}" height="{figure.drawing.height:.0f}" '
        f'alt="{escape(figure.alt)}">'
        for theme in ("light", "dark")
    )


def figure_html(exhibit: Exhibit) -> str:
    figure, anchor = exhibit.figure, f"figure-{exhibit.name}"
    if exhibit.narrow is None:
        art = themed_picture(exhibit)
    elif figure.drawing.width <= PHONE:
        art = inline_svg(figure.drawing, figure.alt)
    else:
        art = inline_svg(figure.drawing, figure.alt, "wide")
        art += inline_svg(exhibit.narrow, figure.alt, "narrow")
    links = {"Link": f"#{anchor}", "Download": f"figures.html#{exhibit.name}"}
    if exhibit.explore:
        links["Explore"] = f"explore.html?{exhibit.explore}"
    anchors = " ".join(
        f'<a href="{escape(address)}" aria-label="{text}: {escape(figure.title)}">{text}</a>'
        for text, address in links.items()
    )
    explore = f' data-explore="{escape(exhibit.explore)}"' if exhibit.explore else ""
    return (
        f'<figure class="figure" id="{anchor}"{explore}>\n'
        f'<div class="art" data-search-exclude>{art}</div>\n'
        f"<figcaption><strong>{escape(figure.title)}.</strong> {escape(exhibit.caption)} "
        f'<span class="figure-links">{anchors}</span></figcaption>\n</figure>\n'
    )
