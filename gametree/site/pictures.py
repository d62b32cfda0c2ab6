"""A figure too heavy to inline, as pictures for each theme: their files, and their HTML."""

import io
from collections.abc import Iterator
from html import escape
from itertools import combinations_with_replacement

from PIL import Image, ImageColor

from gametree.drawing.formats.styles import DARK, LIGHT, Palette
from gametree.drawing.formats.svg import MARGIN
from gametree.drawing.formats.typeset import png_file
from gametree.drawing.layouts.fitting import PHONE
from gametree.site.exhibit import Exhibit

_PHONE_SCREEN = "(max-width: 440px)"
_PHONE_PIXELS = 3 * PHONE
_HAS_AVIF = ".avif" in Image.registered_extensions()  # from Pillow 11.3


def picture_html(exhibit: Exhibit, small_on_phones: bool = False) -> str:
    """The stylesheet hides one theme's, and a lazy image that is hidden is never fetched."""
    figure = exhibit.figure

    def picture(theme: str) -> str:
        stem = _stem(exhibit, theme)
        sources = f'<source type="image/avif" srcset="{stem}.avif">'
        if small_on_phones:
            phone = f'srcset="{stem}-phone.avif" media="{_PHONE_SCREEN}"'
            sources = f'<source type="image/avif" {phone}>{sources}'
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
    download = _opaque(figure.render("png"), LIGHT)
    yield f"docs/figures/{exhibit.name}.png", _with_fewer_colours(download, LIGHT)
    # Cutting the margin off the download is much quicker than painting the light picture again.
    margin = round(download.width * MARGIN / (figure.placed.width + 2 * MARGIN))
    light = download.crop((margin, margin, download.width - margin, download.height - margin))
    dark = _opaque(png_file(figure, DARK, margin=0), DARK)
    for theme, whole, palette in [("light", light, LIGHT), ("dark", dark, DARK)]:
        stem = f"docs/{_stem(exhibit, theme)}"
        # For browsers without AVIF, and for links: this address is permanent.
        yield f"{stem}.png", _with_fewer_colours(whole, palette)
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


def _opaque(png: bytes, palette: Palette) -> Image.Image:
    """The picture on the colour of the page."""
    original = Image.open(io.BytesIO(png)).convert("RGBA")
    page = Image.new("RGBA", original.size, palette["page"])
    return Image.alpha_composite(page, original).convert("RGB")


def _with_fewer_colours(picture: Image.Image, palette: Palette) -> bytes:
    """A small PNG, in the figure's colours and a few blends. With every blend it is megabytes."""
    rgb = {name: ImageColor.getrgb(colour) for name, colour in palette.items()}
    fills = [rgb[name] for name in ("page", "x", "tie-fill", "o-fill")]
    blends = [
        tuple(sum(channel) // len(channel) for channel in zip(*mix, strict=True))
        for mix in combinations_with_replacement(fills, 5)
    ]
    colours = [*blends, *(rgb[name] for name in ("card", "border", "grid", "muted", "ink"))]
    swatches = Image.new("P", (1, 1))
    swatches.putpalette([channel for colour in colours for channel in colour])
    smaller = io.BytesIO()
    picture.quantize(palette=swatches, dither=Image.Dither.NONE).save(smaller, "png")
    return smaller.getvalue()
