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
    # Letters that pdfLaTeX has in no font, made of others.
    "Ħ": r"\mbox{\rlap{\rule[1.15ex]{.75em}{.04em}}H}",
    "ħ": r"\mbox{\rlap{\rule[1.2ex]{.35em}{.04em}}h}",
    "Ŧ": r"\mbox{\rlap{\kern.16em\rule[.75ex]{.4em}{.04em}}T}",
    "ŧ": r"\mbox{\rlap{\rule[.55ex]{.35em}{.04em}}t}",
    "Ŀ": r"\mbox{\rlap{\kern.3em\raise.7ex\hbox{.}}L}",
    "ŀ": r"l\textperiodcentered{}",
    "ĸ": r"\textsc{k}",
    "ŉ": "’n",
    "ſ": "s",
}
# What LaTeX's default fonts lack and its T1 fonts have, by the command that LaTeX prints it with.
_IN_T1 = r"""
Ð DH  ð dh  Þ TH  þ th  Đ DJ  đ dj  Ŋ NG  ŋ ng  ĄąĘęĮįŲų k  « guillemetleft  » guillemetright
‹ guilsinglleft  › guilsinglright  ‚ quotesinglbase
"""
_SYMBOLS = r"""
− -  ′ '  ∞ \infty  ≤ \leq  ≥ \geq  ≠ \neq  ≈ \approx  × \times  · \cdot  √ \surd
→ \rightarrow  ← \leftarrow  ↑ \uparrow  ↓ \downarrow  ○ \circ  ● \bullet  λ \lambda  Λ \Lambda
△ \bigtriangleup  ▽ \bigtriangledown  ς \varsigma  ο o
Α A  Β B  Ε E  Ζ Z  Η H  Ι I  Κ K  Μ M  Ν N  Ο O  Ρ P  Τ T  Χ X
"""
_IN_MATHEMATICS: dict[str, str] = dict(re.findall(r"(\S) (\S+)", _SYMBOLS))
# Between two signs that TeX would join, as it makes a dash of --
_LIGATURE = re.compile(r"(?<=([-',]))(?=\1)")
_LAST_IN_PDFLATEX = "\u017f"
_PUNCTUATION = "–—‘’‚“”‹›€•"


def as_latex(text: str) -> str:
    """Write a text so that LaTeX prints it as it is. Only its formulas are left as TeX."""
    pieces = with_sources(unicodedata.normalize("NFC", printable(text)))
    return "".join(_formula(piece) if is_formula else _words(piece) for piece, is_formula in pieces)


def letters_for(tex: str) -> str:
    """The lines that let LaTeX print these letters where the document's own fonts cannot."""
    return "".join(
        f"\\ProvideTextCommandDefault{{\\{name}}}"
        f"{{\\UseText{'Accent' if name == 'k' else 'Symbol'}{{T1}}{{\\{name}}}}}%\n"
        for letters, name in re.findall(r"(\S+) (\w+)", _IN_T1)
        if any(letter in tex for letter in letters)
    )


def _formula(tex: str) -> str:
    """A formula as TeX. What TeX's mathematics cannot take, such as é, is set as text."""

    def piece(found: re.Match[str]) -> str:
        if found[1] is not None:
            return f"\\text{{{_words(found[1])}}}"
        if symbol := _symbol(found[0]):
            return f" {symbol} "
        return f"\\text{'it' if found[0].isalpha() else ''}{{{_character(found[0])}}}"

    return "$" + re.sub(r"\\text\s*\{(.*?)\}|[^ -~]", piece, tex) + "$"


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
