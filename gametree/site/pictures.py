"""A figure too heavy to inline, as pictures for each theme: their files, and their HTML."""

import io
from collections.abc import Iterator
from html import escape

from PIL import Image

from gametree.drawing.formats.styles import DARK, LIGHT
from gametree.drawing.formats.svg import MARGIN
from gametree.drawing.formats.typeset import figure_png
from gametree.drawing.layouts.fitting import PHONE
from gametree.site.exhibit import Exhibit
from gametree.site.png import opaque, with_fewer_colours

_PHONE_SCREEN = "(max-width: 440px)"
_PHONE_PIXELS = 3 * PHONE
_HAS_AVIF = ".avif" in Image.registered_extensions()  # from Pillow 11.3


def picture_html(exhibit: Exhibit, small_on_phones: bool = False) -> str:
    """The stylesheet hides one theme's, and a lazy image that is hidden is never fetched."""
    figure = exhibit.figure

    def picture(theme: str) -> str:
        stem = _stem(exhibit, theme)
        phone = f'<source type="image/avif" srcset="{stem}-phone.avif" media="{_PHONE_SCREEN}">'
        sources = phone * small_on_phones + f'<source type="image/avif" srcset="{stem}.avif">'
        return (
            f"<picture>{sources if _HAS_AVIF else ''}"
            f'<img class="only-{theme}" src="{stem}.png" loading="lazy" '
            f'width="{figure.placed.width:.0f}" height="{figure.placed.height:.0f}" '
            f'alt="{escape(figure.alt)}"></picture>'
        )

    return picture("light") + picture("dark")


def picture_files(exhibit: Exhibit) -> Iterator[tuple[str, bytes]]:
    """The PNG to download, and the pictures of the pages, by their paths in the project."""
    figure = exhibit.figure
    download = opaque(figure.render("png"), LIGHT)
    yield f"docs/figures/{exhibit.name}.png", with_fewer_colours(download, LIGHT)
    # Typst takes long over it, so the light theme's is cut from the download.
    margin = round(download.width * MARGIN / (figure.placed.width + 2 * MARGIN))
    light = download.crop((margin, margin, download.width - margin, download.height - margin))
    dark = opaque(figure_png(figure.placed, figure.title, figure.alt, DARK, margin=0), DARK)
    for theme, whole, palette in [("light", light, LIGHT), ("dark", dark, DARK)]:
        stem = f"docs/{_stem(exhibit, theme)}"
        # For browsers without AVIF, and for links: this address is permanent.
        yield f"{stem}.png", with_fewer_colours(whole, palette)
        if not _HAS_AVIF:
            continue
        small = whole.resize((_PHONE_PIXELS, round(_PHONE_PIXELS * whole.height / whole.width)))
        yield f"{stem}-phone.avif", _avif(small, coarseness=48, speed=8)
        yield f"{stem}.avif", _avif(whole, coarseness=45, speed=9)


def _stem(exhibit: Exhibit, theme: str) -> str:
    return f"assets/{exhibit.name}-{theme}"


def _avif(picture: Image.Image, coarseness: int, speed: int) -> bytes:
    """`coarseness` is from 0 to 63. Pillow's own `quality` means more bytes in older versions."""
    # The tuning "iq" keeps edges and flat colours clean, and saves on the finest stripes.
    encoder = {"tune": "iq", "end-usage": "q", "cq-level": str(coarseness)}
    file = io.BytesIO()
    # One thread, or the bytes would depend on the machine's cores.
    picture.save(file, "avif", speed=speed, max_threads=1, advanced=encoder)
    return file.getvalue()
