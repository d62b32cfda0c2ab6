"""Frames that share one drawing: a page holds each piece once, and a frame names its pieces.

It names them with SVG's <use>, which needs no script. Where scripts run, pieces.js takes over.
"""

import math
from collections.abc import Callable, Sequence
from hashlib import sha256

from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.slides import versions
from gametree.drawing.shapes import Group

_ID = "<>"  # stands for the start of an id until that is known. Escaped text never holds it


class Pieces:
    """The pieces of one stepper's frames. `as_svg` writes shapes."""

    def __init__(self, as_svg: Callable[[Group], str]) -> None:
        self._as_svg = as_svg
        self._numbers: dict[str, int] = {}

    def add(self, frames: Sequence[Placed]) -> list[str]:
        """Take in frames in common places, and give the few elements that stand for each."""
        items = []
        for looks in versions(frames):
            uses = ((self._use(self._as_svg(shapes)), shown) for shapes, shown in looks)
            items.append([use for use, shown in uses for _ in shown])
        # Neighbours make a piece too, so that a frame need not name every node and edge.
        size = math.isqrt(len(items))
        bundles = [
            [self._use("".join(uses)) for uses in zip(*items[start : start + size], strict=True)]
            for start in range(0, len(items), size)
        ]
        return [f"<g>{''.join(uses)}</g>" for uses in zip(*bundles, strict=True)]

    def before(self, stepper: str, script: str) -> str:
        """Put the pieces before the HTML of the frames. `script` runs pieces.js.

        Their ids come from the drawing, so those of another figure on the page differ.
        """
        pieces = "".join(f'<g id="{_ID}{n:x}">{svg}</g>' for svg, n in self._numbers.items())
        html = f'<div class="gt-pieces" hidden>{script}<svg class="gt">{pieces}</svg></div>'
        digest = sha256(pieces.encode()).hexdigest()[:7]
        return (html + stepper).replace(_ID, f"g{digest}")

    def _use(self, svg: str) -> str:
        return f'<use href="#{_ID}{self._numbers.setdefault(svg, len(self._numbers)):x}"/>'
