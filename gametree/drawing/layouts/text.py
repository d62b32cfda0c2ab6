"""Text in the bundled typeface: which characters it has, and how wide they are."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

FONT_FOLDER = Path(__file__).parents[1] / "fonts"
NOTE_SIZE = 11
_UNKNOWN_WIDTH = 1.1  # in ems: enough for Chinese characters and most emoji


class Label(NamedTuple):
    """One line, centred on the height `y`. `style` names its classes."""

    text: str
    x: float
    y: float
    size: float
    style: str = ""
    anchor: str = "middle"


@cache
def _widths(bold: bool) -> dict[str, float]:
    with TTFont(FONT_FOLDER / f"Inter-{'Bold' if bold else 'Regular'}.otf") as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): metrics[name][0] / em for code, name in font.getBestCmap().items()}


def text_width(text: str, size: float, bold: bool = False) -> float:
    widths = _widths(bold)
    # fsum, as `sum` rounds differently from Python 3.12 on, and figures must keep their bytes.
    return size * math.fsum(widths.get(character, _UNKNOWN_WIDTH) for character in text)


def missing_characters(text: str) -> list[str]:
    return sorted(set(text) - _widths(False).keys() - set("\n\t"))


def wrap(text: str, size: float, width: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
