"""A value is a number from Player 1's side: a rating, a leaf, points, or an average of those."""

import math
from collections.abc import Iterable
from fractions import Fraction

from gametree.errors import InputError, LimitError

# A float stands for the decimal that it prints as. A fraction is kept only if none does.
Value = float | Fraction

_MOST_BITS = 3_000


def average(chances: Iterable[Fraction], values: Iterable[Value]) -> Value:
    """Weighted by the chances, with no rounding."""
    possible = [(chance, value) for chance, value in zip(chances, values, strict=True) if chance]
    if infinite := {value for _, value in possible if abs(value) == math.inf}:
        if len(infinite) > 1:
            raise InputError(
                "A chance node can lead to both inf and -inf, which have no average. "
                "Use large numbers in their place."
            )
        return infinite.pop()
    total = Fraction()
    for chance, value in possible:
        total = require_short(total + chance * exactly(value))
    if total.denominator == 1 and abs(total) < 10**16:
        return int(total)
    return float(total) if exactly(float(total)) == total else total


def exactly(value: Value) -> Fraction:
    return Fraction(str(value))


def require_short(fraction: Fraction) -> Fraction:
    if fraction.denominator.bit_length() > _MOST_BITS:
        raise LimitError("These chances make fractions too long to work with. Use rounder ones.")
    return fraction


def as_number(value: Value) -> float:
    """For programs, which may not know fractions."""
    return value if isinstance(value, (int, float)) else float(value)


def number_text(value: Value) -> str:
    """A value as a textbook prints it."""
    return str(value).replace("inf", "∞").replace("-", "−")
