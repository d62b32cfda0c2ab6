"""$…$ in a name. It travels to the painters inside the text, between marks that no name can hold.

A formula is START, what to show, SOURCE, its TeX, END. It holds no space, so it is never wrapped.
"""

import re
from collections.abc import Iterator

from gametree.common.words import said, voice
from gametree.errors import InputError, blamed

_START, _SOURCE, _END, _LOW, _HIGH, _LEVEL, _SPACE = map(chr, range(0xFDD2, 0xFDD9))
_MARKED = re.compile(f"{_START}(.*?){_SOURCE}(.*?){_END}")
SCRIPT_SIZE = 0.75
# As in Markdown, two prices such as "$5 or $7" are no formula.
_FORMULA = re.compile(r"(?<!\\)\$(?=\S)((?:[^$\\]|\\.)+)(?<=\S)\$(?!\d)")
# Something in braces, which may hold two more levels of them.
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_WITH_AN_ARGUMENT = r"(?:sqrt|bar|hat|tilde|dot|vec|\w+line|text|math\w\w\w?\b)(?![a-zA-Z])"
# A subscript or a superscript, such as _1, ^{n+1} or ^\alpha.
_SCRIPT = re.compile(
    rf"(?<!\\)([_^])\s*({_GROUP}|\\(?:text|math\w+|[dt]?frac)(?:{_GROUP})+|[^\s{{}}\\_^'@]|"
    rf"\\(?!{_WITH_AN_ARGUMENT}|[dt]?frac|left|right)[a-zA-Z]++)"
)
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


def marked(name: str) -> str:
    """Mark the formulas in a name, if the figure has mathematics."""
    return _FORMULA.sub(_formula, said(name)) if voice().math else said(name)


def _formula(found: re.Match[str]) -> str:
    """Check one formula, and work out the plain characters and scripts that show it."""
    from pylatexenc.latex2text import LatexNodes2Text

    source = found[1]
    if fault := _fault_in(source):
        raise InputError(f"{blamed(found[0])} {fault}.")
    plain = re.sub(r"\\[dt]frac", r"\\frac", source).replace("-", "−").replace("'", "′")
    plain = re.sub(rf"\\frac\s*({_GROUP})\s*({_GROUP})", _as_a_ratio, plain)
    while script := _SCRIPT.search(plain):
        level = _LOW if script[1] == "_" else _HIGH
        plain = (
            f"{plain[: script.start()]}{{{level}}}{script[2]}{{{_LEVEL}}}{plain[script.end() :]}"
        )
    shown = " ".join(LatexNodes2Text(strict_latex_spaces=False).latex_to_text(plain).split())
    return f"{_START}{shown}{_SOURCE}{source}{_END}".replace(" ", _SPACE)


def _as_a_ratio(fraction: re.Match[str]) -> str:
    """Write a fraction on one line, such as (a+b)/2."""
    return "/".join(f"({part})" if re.search("[−+/]", part) else part for part in fraction.groups())


def _fault_in(source: str) -> str:
    """Why a formula would not be safe or whole in TeX. Empty if it is fine."""
    commands = re.findall(r"\\([a-zA-Z]+|.)", source)
    if others := [each for each in commands if each not in [*COMMANDS.split(), " "]]:
        return f"holds \\{others[0]}, which is not one of the mathematical commands. Take it out"
    bare = re.sub(r"\\[^a-zA-Z]", "@", source)  # a space or a sign, which is no script
    if sign := re.search(r"[%&#~]|\^\^", bare):
        return f"holds {sign[0]}, which is not mathematics. Take it out, or write \\%, \\& or \\#"
    is_doubled = re.search(r"([_^])[_^'\s]*\1|\^[_\s]*'|'[_\s]+[\^']", _SCRIPT.sub(r"\1", bare))
    for _ in range(4):  # scripts within scripts
        bare = _SCRIPT.sub(r"+{\2}", bare)
    # What a command works on is in braces, or else one letter, digit or Greek letter.
    argument = rf"\s*(?:{_GROUP}|\\(?!{_WITH_AN_ARGUMENT}|[dt]?frac|left|right)[a-zA-Z]++|\w)"
    lacks_one = re.search(
        rf"\\(?:[dt]?frac(?!{argument * 2})|{_WITH_AN_ARGUMENT}(?!{argument}))", bare
    )
    is_in_text = re.search(r"\\text(?!\s*\{[^\\_^{}]*\})", source)  # where TeX has no mathematics
    is_open = re.search("[{}]", re.sub(_GROUP, "", bare)) or re.search("[_^]", bare)
    is_broken = is_doubled or lacks_one or is_in_text or is_open
    if is_broken or commands.count("left") != commands.count("right"):
        return "is not a whole formula. Check its braces, and what follows each command, _ and ^"
    return ""


def runs(text: str) -> Iterator[tuple[str, int]]:
    """Cut a text into the pieces to show, each with its level: -1 is lowered, and 1 raised."""
    if _START not in text:
        yield text, 0
        return
    levels = [0]
    for piece in re.split(f"([{_LOW}{_HIGH}{_LEVEL}])", _MARKED.sub(r"\1", text)):
        if piece in (_LOW, _HIGH):
            levels.append(levels[-1] or (-1 if piece == _LOW else 1))
        elif piece == _LEVEL:
            levels.pop()
        elif piece:
            yield piece.replace(_SPACE, " "), levels[-1]


def on_one_level(text: str) -> str:
    """Write formulas as plain text, where only digits and signs can be raised or lowered."""

    def flat(piece: str, level: int) -> str:
        table = _LOWERED if level < 0 else _RAISED
        if level and not {*map(ord, piece)} <= table.keys():
            return ("^" if level > 0 else "_") + (piece if len(piece) == 1 else f"({piece})")
        return piece.translate(table) if level else piece

    return "".join(flat(*run) for run in runs(text))


def with_sources(text: str) -> Iterator[tuple[str, bool]]:
    """Cut a text into pieces for TeX, each with whether it is a formula."""
    for index, piece in enumerate(_MARKED.split(text)):
        if index % 3 != 1:
            yield piece.replace(_SPACE, " "), index % 3 == 2


def has_formula(text: str) -> bool:
    return _START in text
