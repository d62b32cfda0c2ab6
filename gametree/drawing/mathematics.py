"""$…$ in a name. It travels to the painters inside the text, between marks that no name can hold.

A formula is START, what to show, SOURCE, its TeX, END. It holds no space, so it is never wrapped.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from gametree.common.words import said, voice
from gametree.errors import InputError, blamed

_START, _SOURCE, _END, _LOW, _HIGH, _LEVEL, _SPACE = map(chr, range(0xFDD2, 0xFDD9))
_MARKED = re.compile(f"{_START}(.*?){_SOURCE}(.*?){_END}")
SCRIPT_SIZE = 0.75
# As in Markdown, two prices such as "$5 or $7" are no formula.
_FORMULA = re.compile(r"(?<!\\)\$(?=\S)((?:[^$\\]|\\.)+)(?<=\S)\$(?!\d)")
_LOWERED = str.maketrans("0123456789+−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎")
_RAISED = str.maketrans("0123456789+−=()*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾*")
# All that may reach TeX. Each works in LaTeX with no package, or is provided by our file.
COMMANDS = r"""
alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho
sigma tau upsilon phi varphi chi psi omega
Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
le leq ge geq ne neq approx sim equiv succ prec succeq preceq in notin subset subseteq cup cap mid
pm mp times cdot div ast star circ wedge vee neg oplus to gets rightarrow leftarrow Rightarrow
uparrow downarrow infty emptyset ell partial prime forall exists ldots cdots dots langle rangle
sum prod max min log ln exp Pr frac tfrac dfrac sqrt bar hat tilde dot vec overline underline
left right text mathrm mathit mathbf mathsf mathcal mathbb quad , ; : ! { } % $ & # _
"""
_TOKEN = re.compile(
    r"""
    \\text\s*\{[^\\_^{}]*\}     # \text{if so}
    | \\[a-zA-Z]+ | \\.         # \alpha  \%
    | '+\^? | .                 # primes, which count as a superscript; any character
    """,
    re.VERBOSE,
)
_SIGNS = {"-": "−", r"\ne": "≠", r"\neg": "¬", r"\gets": "←", r"\Pr": "Pr", r"\prime": "′"}
_ACCENTS = {
    **{r"\bar": "\u0304", r"\overline": "\u0305", r"\underline": "\u0332", r"\hat": "\u0302"},
    **{r"\tilde": "\u0303", r"\dot": "\u0307", r"\vec": "\u20d7"},
}
_BRACKETS = r"( ) [ ] | / . < > \{ \} \langle \rangle \uparrow \downarrow"
# Until their neighbours are known, a fraction is between _FRACTION and _CLOSE, and a root between
# _ROOT and _CLOSE. They need no brackets beside the signs that bind less tightly than they do.
_FRACTION, _ROOT, _CLOSE = map(chr, range(0xFDD9, 0xFDDC))
_LOOSE = "+−±∓=≠<>≤≥≈∼≡≻≺≽≼∈∉→←⇒,;"
_SCRIPT = f"[{_LOW}{_HIGH}][^{_LEVEL}]*{_LEVEL}"
_ONE_THING = re.compile(rf"(\d+(\.\d+)?|.[{''.join(_ACCENTS.values())}]*)({_SCRIPT}|′)*")
_BROKEN = "is not a whole formula. Check its braces, and what follows each command, _ and ^"


def marked(name: str) -> str:
    """Mark the formulas in a name, if the figure has mathematics."""
    return _FORMULA.sub(_formula, said(name)) if voice().math else said(name)


def _formula(found: re.Match[str]) -> str:
    """Check one formula, and work out the plain characters and scripts that show it."""
    reader = _Reader(found[0])
    shown = unicodedata.normalize("NFC", " ".join(_bracketed(reader.row("$")).split()))
    return f"{_START}{shown}{_SOURCE}{reader.tex[:-1]}{_END}".replace(" ", _SPACE)


class _Reader:
    """Reads a formula as TeX would, and refuses what would not be safe or whole there.

    Each method gives what to show on one line. `tex` has what was read so far.
    """

    def __init__(self, formula: str) -> None:
        self._formula, self.tex = formula, ""
        self._tokens: list[str] = _TOKEN.findall(formula[1:].replace("′", "'"))
        for command in re.findall(r"\\([a-zA-Z]+|.)", formula):
            if command not in [*COMMANDS.split(), " "]:
                raise self._fault(
                    f"holds \\{command}, which is not one of the mathematical commands. Take it out"
                )
        if sign := re.search(r"[%&#~]|\^\^", re.sub(r"\\.", " ", formula)):
            raise self._fault(
                f"holds {sign[0]}, which is not mathematics. Take it out, or write \\%, \\& or \\#"
            )

    def row(self, end: str) -> str:
        """Read up to the token `end`, and take that too."""
        shown, scripts = "", ""  # and the kinds of script that the last thing in it has
        while (token := self._take()) != end:
            if token[0] in "_^'":
                if (kind := "_" if token == "_" else "^") in scripts:
                    raise self._fault()
                shown, scripts = shown.rstrip() + self._script(token), scripts + kind
            elif token.isspace():
                shown += " "
            else:
                thing, scripts = self._thing(token), ""
                # Or the two exponents of {x^2}^3 would run together.
                has_two = thing.endswith(_LEVEL) and self._next() == "^"
                shown += f"({thing})" if has_two else thing
        return shown

    def _script(self, token: str) -> str:
        """Read a subscript, a superscript or primes. A script within it is written out."""
        primes = "′" * token.count("'")
        if token.endswith("'"):
            return primes
        content = on_one_level(_bracketed(self._argument()))
        return f"{primes}{_LOW if token == '_' else _HIGH}{content}{_LEVEL}"

    def _thing(self, token: str) -> str:
        """Read what begins with this token: a group, a command with its arguments, or a sign."""
        if token in ("}", "$", r"\right", r"\text") or token[0] in "_^'":
            raise self._fault()
        if token == "{":
            return self.row("}")
        if token == r"\left":
            return self._bracket() + self.row(r"\right") + self._bracket()
        if token.startswith(r"\text"):
            return token.partition("{")[2][:-1]
        if token.endswith("frac"):
            return f"{_FRACTION}{self._operand()}/{self._operand()}{_CLOSE}"
        if token == r"\sqrt":
            return self._root()
        if token.startswith(r"\math"):
            return re.sub("[A-Za-z0-9]", lambda c: _plain(f"{token}{{{c[0]}}}"), self._argument())
        if token in _ACCENTS:
            under = _bracketed(self._argument()).strip()
            if re.fullmatch(f".({_LOW}[^{_LEVEL}]*{_LEVEL})?", under):
                return under[0] + _ACCENTS[token] + under[1:]
            return f"{token[1:]}({under})"  # a mark on each letter would say something else
        return _plain(token)

    def _root(self) -> str:
        if self._next() != "[":
            return f"{_ROOT}√{self._operand()}{_CLOSE}"
        self._take_next()
        self.tex += "{"
        degree = on_one_level(_bracketed(self.row("]")))
        self.tex = self.tex[:-1] + "}]"
        return f"{_FRACTION}{_HIGH}{degree}{_LEVEL}√{self._operand()}{_CLOSE}"

    def _bracket(self) -> str:
        if (token := self._take_next()) not in _BRACKETS.split():
            raise self._fault(r"needs a bracket after \left and \right, such as \left( x \right)")
        return {".": "", "<": "⟨", ">": "⟩"}.get(token, _plain(token))

    def _operand(self) -> str:
        """Read part of a fraction or a root. Unless it is one number or letter, bracket it."""
        shown = _bracketed(self._argument()).strip()
        return shown if _ONE_THING.fullmatch(shown) else f"({shown})"

    def _argument(self) -> str:
        """Read what a command or a script works on. TeX needs braces round most commands there."""
        is_bare = self._next().isascii() and not self._next().startswith("\\")
        self.tex += "" if is_bare else "{"
        shown = self._thing(self._take_next())
        self.tex += "" if is_bare else "}"
        return shown

    def _next(self) -> str:
        """The next token that is no space, which is left in its place."""
        return next((token for token in self._tokens if not token.isspace()), "")

    def _take_next(self) -> str:
        while (token := self._take()).isspace():
            pass
        return token

    def _take(self) -> str:
        self.tex += self._tokens[0]
        return self._tokens.pop(0)

    def _fault(self, words: str = _BROKEN) -> InputError:
        return InputError(f"{blamed(self._formula)} {words}.")


def _plain(tex: str) -> str:
    """The characters that show one sign, or one letter in a font."""
    from pylatexenc.latex2text import LatexNodes2Text

    return _SIGNS.get(tex) or (LatexNodes2Text().latex_to_text(tex) if tex[0] == "\\" else tex)


def _bracketed(row: str) -> str:
    """Bracket each fraction and root that a neighbour could seem to be a part of, as in (1/2)x.

    A whole number before a fraction of two makes a mixed number, such as 2 1/2.
    """
    row = re.sub(rf"(?<![\d.])(\d+) *{_FRACTION}(?=\d+/\d+{_CLOSE})", rf"{_FRACTION}\1 ", row)

    def closed(found: re.Match[str]) -> str:
        before, after = row[: found.start()].rstrip()[-1:], row[found.end() :].lstrip()[:1]
        is_clear_before = before in _LOOSE + "([{⟨" or (found[1] == _ROOT and before != "/")
        return found[2] if is_clear_before and after in _LOOSE + ")]}⟩" else f"({found[2]})"

    return re.sub(f"([{_FRACTION}{_ROOT}])(.*?){_CLOSE}", closed, row)


def runs(text: str) -> Iterator[tuple[str, int]]:
    """Cut a text into the pieces to show, each with its level: -1 is lowered, and 1 raised."""
    if _START not in text and _LEVEL not in text:
        yield text, 0
        return
    level = 0
    for piece in re.split(f"([{_LOW}{_HIGH}{_LEVEL}])", _MARKED.sub(r"\1", text)):
        if piece in (_LOW, _LEVEL, _HIGH):
            level = (_LOW, _LEVEL, _HIGH).index(piece) - 1
        elif piece:
            yield piece.replace(_SPACE, " "), level


def on_one_level(text: str) -> str:
    """Write formulas as plain text, where only digits and signs can be raised or lowered."""

    def flat(piece: str, level: int, following: str) -> str:
        table = _LOWERED if level < 0 else _RAISED
        if level and not {*map(ord, piece)} <= table.keys():
            is_clear = len(piece) == 1 and not following[:1].isalnum()
            return ("^" if level > 0 else "_") + (piece if is_clear else f"({piece})")
        return piece.translate(table) if level else piece

    pairs = pairwise([*runs(text), ("", 0)])
    return "".join(flat(*run, "" if level else after) for run, (after, level) in pairs)


def with_sources(text: str) -> Iterator[tuple[str, bool]]:
    """Cut a text into pieces for TeX, each with whether it is a formula."""
    for index, piece in enumerate(_MARKED.split(text)):
        if index % 3 != 1:
            yield piece.replace(_SPACE, " "), index % 3 == 2


def has_formula(text: str) -> bool:
    return _START in text
