"""Anybody's text as LaTeX that prints it, in pdfLaTeX with no package."""

import re
import unicodedata

from gametree.drawing.formats.words import printable
from gametree.drawing.mathematics import with_sources
from gametree.errors import note

_IN_TEXT = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",  # the default fonts have it nowhere else
    "`": r"\`{}",
    "\xa0": "~",
    "…": r"\dots{}",
    "„": r",\kern-.1em,",
}
_SYMBOLS = r"""
− -  ′ '  ∞ \infty  ≤ \leq  ≥ \geq  ≠ \neq  ≈ \approx  × \times  · \cdot  √ \surd  « \ll  » \gg
→ \rightarrow  ← \leftarrow  ↑ \uparrow  ↓ \downarrow  ○ \circ  ● \bullet  λ \lambda  Λ \Lambda
△ \bigtriangleup  ▽ \bigtriangledown  ς \varsigma  ο o
Α A  Β B  Ε E  Ζ Z  Η H  Ι I  Κ K  Μ M  Ν N  Ο O  Ρ P  Τ T  Χ X
"""
_IN_MATHEMATICS: dict[str, str] = dict(re.findall(r"(\S) (\S+)", _SYMBOLS))
_LIGATURE = re.compile(r"(?<=([-',]))(?=\1)")
_LAST_IN_PDFLATEX = "\u017f"
_PUNCTUATION = "–—‘’“”€•"


def as_latex(text: str) -> str:
    return "".join(
        f"${''.join(_symbol(c) + ' ' if _symbol(c) else c for c in piece)}$"
        if is_formula
        else _LIGATURE.sub("{}", "".join(map(_character, piece))).replace("$-$$", "$-")
        for piece, is_formula in with_sources(unicodedata.normalize("NFC", printable(text)))
    )


def _character(character: str) -> str:
    if symbol := _symbol(character):
        return f"${symbol}$"
    if character > _LAST_IN_PDFLATEX and character not in _PUNCTUATION + "".join(_IN_TEXT):
        note("pdfLaTeX may lack some of these characters. Use LuaLaTeX, with a font for them.")
    return _IN_TEXT.get(character, " " if character.isspace() else character)


def _symbol(character: str) -> str:
    if character in _IN_MATHEMATICS or character.isascii():
        return _IN_MATHEMATICS.get(character, "")
    greek = re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, ""))
    if not (greek and "Α" <= character <= "ω"):
        return ""
    return "\\" + (greek[2].lower() if greek[1] == "SMALL" else greek[2].title())
