"""Number trees that can be read in two ways. We refuse the worst, and say how we read the rest."""

import re
from collections.abc import Sequence

from gametree.errors import InputError, note, option, quoted
from gametree.games.numbers.nodes import NumberNode

# Such as "1,5; 2,5" or "1,5 2,5": two numbers or four?
_DECIMAL_COMMAS = re.compile(r"[0-9],[0-9]+(\s*;\s*|, +| +)[-+]?[0-9]+,[0-9]")
_TIGHT_COMMA = re.compile(r"(?<![0-9.])[0-9]+(,[0-9]+)+")
_LOOSER_SEPARATOR = re.compile(r";|[0-9](,? +|,?\t)[-+]?[0-9]")
_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2}[, ]0[0-9]{2}(?![0-9])")
_SPACED_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2} [0-9]{3}(?![0-9])")
_POINTED_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2}\.[0-9]{2}0(?![0-9])")


def refuse_decimal_commas(text: str) -> None:
    if match := _DECIMAL_COMMAS.search(text):
        raise InputError(
            f"The commas in {quoted(match[0])} could be decimal commas. "
            "Use a point for decimals, and the same separator between all numbers."
        )


def note_separators(text: str) -> None:
    doubtful = (
        _THOUSANDS.search(text)
        or (_LOOSER_SEPARATOR.search(text) and _TIGHT_COMMA.search(text))
        or (re.search("[,;]", text) and _SPACED_THOUSANDS.search(text))
    )
    if doubtful:
        numbers = " and ".join(str(int(each[:20])) for each in re.split("[, ]", doubtful[0])[:4])
        note(
            f"{quoted(doubtful[0])} was read as separate leaves: {numbers}. If it is one number, "
            "write decimals with a point, and thousands with no comma or space."
        )
    elif match := _POINTED_THOUSANDS.search(text):
        note(
            f"{quoted(match[0])} was read as {float(match[0]):g}, with a decimal point. "
            "Write thousands with no separator."
        )


def note_if_flat(children: Sequence[NumberNode]) -> None:
    """Tutorials give a tree as the list of its leaves."""
    if any(each.children for each in children) or not children:
        return
    factors, rest = [], len(children)
    for factor in (5, 3, 2):
        while rest % factor == 0:
            factors.append(factor)
            rest //= factor
    if rest == 1 and len(factors) > 1:
        shape = option("shape", ",".join(map(str, factors)))
        note(
            f"This list was read as one node with {len(children):,} children. "
            f"If they are the leaves of a deeper tree, give its shape, such as {shape}."
        )
