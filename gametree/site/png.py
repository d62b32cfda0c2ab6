"""Reading a PNG, and making that of the ring chart small enough to download."""

import io
from itertools import combinations_with_replacement

from PIL import Image, ImageColor

from gametree.drawing.formats.styles import Palette


def opaque(png: bytes, palette: Palette) -> Image.Image:
    """The picture on the colour of the page."""
    original = Image.open(io.BytesIO(png)).convert("RGBA")
    page = Image.new("RGBA", original.size, palette["page"])
    return Image.alpha_composite(page, original).convert("RGB")


def with_fewer_colours(picture: Image.Image, palette: Palette) -> bytes:
    """Thousands of blended arcs make megabytes. The figure's colours and a few blends will do."""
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
