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
# Between two signs that TeX would join, as it makes a dash of --
_LIGATURE = re.compile(r"(?<=([-',]))(?=\1)")
_LAST_IN_PDFLATEX = "\u017f"
_PUNCTUATION = "–—‘’“”€•"


def as_latex(text: str) -> str:
    """Write a text so that LaTeX prints it as it is. Only its formulas are left as TeX."""
    pieces = with_sources(unicodedata.normalize("NFC", printable(text)))
    return "".join(_formula(piece) if is_formula else _words(piece) for piece, is_formula in pieces)


def _formula(tex: str) -> str:
    return f"${''.join(_symbol(each) + ' ' if _symbol(each) else each for each in tex)}$"


def _words(text: str) -> str:
    return _LIGATURE.sub("{}", "".join(map(_character, text))).replace("$-$$", "$-")


def _character(character: str) -> str:
    """One character as LaTeX, outside mathematics."""
    if symbol := _symbol(character):
        return f"${symbol}$"
    if character > _LAST_IN_PDFLATEX and character not in _PUNCTUATION + "".join(_IN_TEXT):
        note("pdfLaTeX may lack some of these characters. Use LuaLaTeX, with a font for them.")
    return _IN_TEXT.get(character, " " if character.isspace() else character)


def _symbol(character: str) -> str:
    """The command that prints a sign or a Greek letter in mathematics. Empty for any other."""
    if character in _IN_MATHEMATICS or character.isascii():
        return _IN_MATHEMATICS.get(character, "")
    greek = re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, ""))
    if not (greek and "Α" <= character <= "ω"):
        return ""
    return "\\" + (greek[2].lower() if greek[1] == "SMALL" else greek[2].title())
