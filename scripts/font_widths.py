"""Writes the table of the bundled fonts' widths, so that drawing needs no library to read fonts."""

import json
from pathlib import Path

from fontTools.ttLib import TTFont

WIDTHS_FILE = Path(__file__).parents[1] / "gametree/drawing/fonts/widths.json"


def widths_in_fonts() -> dict[str, dict[str, str]]:
    """For each weight, each width in ems with all the characters that have it."""
    return {weight: _characters_by_width(weight) for weight in ("Regular", "Bold")}


def _characters_by_width(weight: str) -> dict[str, str]:
    found: dict[str, str] = {}
    with TTFont(WIDTHS_FILE.with_name(f"Inter-{weight}.otf")) as font:
        for code, glyph in sorted(font.getBestCmap().items()):
            width = str(font["hmtx"][glyph][0] / font["head"].unitsPerEm)
            found[width] = found.get(width, "") + chr(code)
    return found


if __name__ == "__main__":
    WIDTHS_FILE.write_text(json.dumps(widths_in_fonts()) + "\n", encoding="utf-8")
