"""Frames as HTML with Back and Next. Without scripts, and on paper, all show. It has no ids."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from gametree.common.words import say
from gametree.drawing.mathematics import runs

STYLES = (
    ".gt-frame{break-inside:avoid}"
    ".gt-stepper .gt-frame>p{margin:.8em 0;text-align:center}"
    ".gt-buttons{display:none}"
    "@media screen{"
    # All captions share one cell, so that the picture under them does not jump.
    ".gt-ready>.gt-frames{display:grid;grid-template-columns:minmax(0,1fr)}"
    ".gt-ready .gt-frame{display:contents;visibility:hidden}"
    ".gt-ready .gt-frame>p{grid-area:1/1}"
    ".gt-ready .gt-frame:not(.gt-shown)>div{display:none}"
    ".gt-ready .gt-shown{visibility:visible}"
    ".gt-ready>.gt-buttons{position:relative;display:flex;gap:1em;align-items:center;"
    "justify-content:center;font-variant-numeric:tabular-nums}"
    ".gt-buttons button{min-width:5.5em;min-height:44px;border:1px solid;border-radius:6px;"
    "background:none;color:inherit;font:inherit;cursor:pointer}"
    '.gt-buttons [aria-disabled="true"]{opacity:.45;cursor:default}'
    ".gt-buttons [aria-live]{position:absolute;width:1px;height:1px;overflow:hidden;"
    "clip-path:inset(50%)}}"
)


def stepper_html(frames: Iterable[tuple[str, str]], title: str) -> str:
    """Put frames under Back and Next. Each is its picture as HTML, and its caption.

    The page needs `STYLES` and `script`.
    """
    listed = "".join(
        f'<div class="gt-frame"><p>{as_html(words)}</p>{art}</div>' for art, words in frames
    )
    back, forward = escape(say("Back")), escape(say("Next"))
    return (
        f'<div class="gt-stepper" role="group" aria-label="{escape(title)}">'
        f'<div class="gt-buttons"><button type="button">{back}</button><span></span>'
        f'<button type="button">{forward}</button><span aria-live="polite"></span></div>'
        f'<div class="gt-frames">{listed}</div></div>'
    )


def as_html(words: str) -> str:
    """Text as HTML, with its subscripts and superscripts."""
    forms = {-1: "<sub>{}</sub>", 0: "{}", 1: "<sup>{}</sup>"}
    return "".join(forms[level].format(escape(text)) for text, level in runs(words))


@cache
def script(name: str = "stepper") -> str:
    """A script of ours, by default the buttons'. One line, which is safe in Markdown."""
    source = Path(__file__).with_name(f"{name}.js").read_text("utf-8")
    return " ".join(re.sub(r"(?m)^ *(//|/\*\*).*", "", source).split())
