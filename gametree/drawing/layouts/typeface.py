"""Text in the bundled typeface: which characters it has, and how wide they are."""

import json
import math
from functools import cache
from pathlib import Path

from gametree.drawing.mathematics import SCRIPT_SIZE, has_formula, runs

FONT_FOLDER = Path(__file__).parents[1] / "fonts"
NOTE_SIZE = 11
_UNKNOWN_WIDTH = 1.1  # in ems: enough for Chinese characters and most emoji


@cache
def _widths(bold: bool) -> dict[str, float]:
    """Each character's width in ems, from the table that scripts/font_widths.py writes."""
    table = json.loads((FONT_FOLDER / "widths.json").read_bytes())["Bold" if bold else "Regular"]
    return {each: float(width) for width, characters in table.items() for each in characters}


def text_width(text: str, size: float, bold: bool = False) -> float:
    if has_formula(text):
        sized = ((piece, size * SCRIPT_SIZE ** abs(level)) for piece, level in runs(text))
        return sum(text_width(piece, own_size, bold) for piece, own_size in sized)
    widths = _widths(bold)
    # `sum` rounds differently from Python 3.12 on; `fsum` gives every version the same figure.
    return size * math.fsum(widths.get(character, _UNKNOWN_WIDTH) for character in text)


def missing_characters(text: str) -> list[str]:
    """The characters of the text that our typeface lacks."""
    return sorted(set(text) - _widths(False).keys() - set("\n\t"))


def wrap(text: str, size: float, width: float, bold: bool) -> list[str]:
    """Break text at spaces into lines that fit `width`."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
