"""Making the PNG of the ring chart light enough for a phone."""

import io
from itertools import combinations_with_replacement

from PIL import Image, ImageColor

from gametree.drawing.formats.styles import Palette


def with_fewer_colours(png: bytes, palette: Palette) -> bytes:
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
    original = Image.open(io.BytesIO(png)).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", original.size, palette["page"]), original)
    smaller = io.BytesIO()
    flat.convert("RGB").quantize(palette=swatches, dither=Image.Dither.NONE).save(smaller, "png")
    return smaller.getvalue()
