"""A value is a number from Player 1's side: a rating, a leaf, points, or an average of those."""

import math
from collections.abc import Iterable
from fractions import Fraction

from gametree.errors import InputError, LimitError, blamed, option

# A float stands for the decimal that it prints as. A fraction is kept only if none does.
Value = float | Fraction

_MOST_BITS = 3_000


class Written(float):
    """A number that prints as it was typed, such as 1/2. A leaf that is any other text is NaN."""

    text: str

    def __str__(self) -> str:
        return self.text


def written(number: float, text: str) -> Written:
    value = Written(number)
    value.text = text
    return value


def typed_fraction(fraction: Fraction) -> Value:
    """A fraction as a value that still prints as a fraction."""
    value = plainest(fraction)
    return written(value, str(fraction)) if isinstance(value, float) else value


class UnknownLeafError(InputError):
    """Work had to read a leaf that is no number."""


def is_unknown(value: object) -> bool:
    """Whether a leaf is a text, such as x, in place of a number."""
    return isinstance(value, Written) and math.isnan(value)


def known(value: float | None) -> float | None:
    """A leaf's value, for work that cannot do with a text."""
    if is_unknown(value):
        raise UnknownLeafError(
            f"The leaf {blamed(value)} is not a number, and this work has to read it. Give it one. "
            f"It can stay as it is where alpha-beta cuts it, or in a drawing with no values, or "
            f"with {option('ratings', 'blank')}."
        )
    return value


def average(chances: Iterable[Fraction], values: Iterable[Value]) -> Value:
    """The average of the values, weighted by their chances, with no rounding."""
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
    return plainest(total)


def plainest(total: Fraction) -> Value:
    """A fraction as a whole number or a decimal, if that is exact."""
    if total.denominator == 1 and abs(total) < 10**16:
        return int(total)
    return float(total) if exactly(float(total)) == total else total


def negated(value: Value) -> Value:
    """A value from the other player's side. One that was typed as 1/2 becomes -1/2."""
    if isinstance(value, Written):
        is_negative = value.text.startswith(("-", "−"))
        return written(-value, value.text[1:] if is_negative else f"−{value.text}")
    return 0 - value


def exactly(value: Value) -> Fraction:
    """The fraction that a value stands for: 0.1 is a tenth."""
    return Fraction(str(value))


def require_short(fraction: Fraction) -> Fraction:
    """Refuse a fraction that would make arithmetic slow."""
    if fraction.denominator.bit_length() > _MOST_BITS:
        raise LimitError("These chances make fractions too long to work with. Use rounder ones.")
    return fraction


def as_number(value: Value) -> float:
    """A value for programs, which may not know fractions."""
    return value if isinstance(value, int) else float(value)


def number_text(value: Value) -> str:
    """A value as a textbook prints it."""
    if is_unknown(value):
        return str(value)
    return str(value).replace("inf", "∞").replace("-", "−")


def payoffs_text(payoffs: Iterable[Value]) -> str:
    return ", ".join(map(number_text, payoffs))
