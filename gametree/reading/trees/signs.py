"""Signs that brackets are meant in another way than our own grammar would read them.

Patterns see the text as `_plain` leaves it, and ignore case.
"""

import re
from typing import NamedTuple

from gametree.errors import InputError, blamed
from gametree.reading.trees.syntax import without_quotes


class Sign(NamedTuple):
    """A pattern that gives another meaning away.

    The `message` follows what its first group found.
    """

    pattern: str
    message: str = ""
    needs: str = ""  # must be found too, anywhere in the text
    unless: str = ""  # must be found nowhere


_START = r"(?:^|[ \[({,;:=])"  # of a word
_NUMBER = r"[-+–]?(?:\.?\d[\d.e+-]*|inf|∞)"
_TUPLE = r"\([-+\d./]+(?:[ ,;][-+\d./]+)+ ?\)"
_SIBLINGS = r"\] ?\["
# In forest, a bracket holds one word and then only brackets.
_NOT_FOREST = r"[,;:=(]|\] ?[^ \[\]]|[^ \[\]] [^ \[\]]"
_NOT_QTREE = r"[,;]| \.\d"
_OWN = "Write a node's name or kind before its bracket, and a leaf bare, like A[min[3,5],2]."
_ESTIMATE = "looks like an inner node's estimate or value. Write an estimate like 4[3,5]."
_BESIDE = "was read as a leaf beside a list. If it is that list's estimate, write it like 4[3,5]."
_AFTER = "was read as part of the list after it, not of the list round it."
_NAME = "was read as a name. Write a kind like min[3,5], and chances like chance[0.5:3,0.5:9]."

# Every leaf is in a tuple, and moves have labels.
SURELY_PAYOFFS = Sign(
    rf":({_TUPLE})",
    "looks like a payoff for each player, and payoffs are another game, called payoffs. "
    "Give one number for each leaf, and put a node's children in square brackets.",
    needs=r"^[^({]*\[",
    unless=r"(?:^|\))[^()]*\d ?[,;\]]",
)
MAYBE_PAYOFFS = Sign(
    rf"{_START}({_TUPLE})",
    "was read as a node with leaves. A payoff for each player is another game; "
    "for a node, use square brackets.",
    needs=r"[\[{]",
)
# These two only choose a reader, so they need no message.
FOREST = [
    Sign(r"(\[[^ \[\]\d.+-][^ \[\]]* ?\[)", needs=_SIBLINGS, unless=_NOT_FOREST),
    Sign(r"(\[[^ \[\]]+ ?\[[^ \[\]]+ ?\[)", needs=_SIBLINGS, unless=_NOT_FOREST),
]
QTREE = [
    Sign(r"(\[\.[^\d. \[\](),;+-])"),
    Sign(r"(\[\.\d+) ", needs=r" \]|^\[\.\d+ \[\.", unless=_NOT_QTREE),
]
REFUSED = [
    SURELY_PAYOFFS,
    Sign(rf",(?:\w+[:=])?({_NUMBER}[({{])", _ESTIMATE),
    Sign(rf"([\])][:=]{_NUMBER}) ?[,\])]", _ESTIMATE),
    Sign(
        r"[({,](children|value|val)[:=]",
        f"looks like a field of a program's object. {_OWN}",
        needs=r"[({]",
        unless=r"^[^({]*\[.*\]$",
    ),
    Sign(
        rf"{_START}(\d[\d.]*(?: %| / ?\d+|/ \d+)):",
        "is not a chance. Write it with no space, like 50% or 1/2.",
    ),
    Sign(r"chance ?[\[({](\d+,\d+%?):", "has a decimal comma. Write a chance like 0.5."),
]
# Here our own reading is a fair one, so it stands. What `write_node` gives shows none of these
# signs, unless a node is named like a chance.
DOUBTFUL = [
    MAYBE_PAYOFFS,
    Sign(
        r"\[(\.\d+) ",
        "was read as a leaf. If it is a node's label, as in qtree, leave it out.",
        unless=_NOT_QTREE,
    ),
    Sign(rf"{_START}({_NUMBER}) [\[({{]", _BESIDE, needs=","),
    Sign(rf"{_START}({_NUMBER})[({{]", _BESIDE),
    Sign(rf"[\])}}] ({_NUMBER})[ ,\])}}]", _BESIDE, needs=","),
    Sign(rf"[\])}}]({_NUMBER})[ ,\])}}]", _BESIDE),
    Sign(rf"\(({_NUMBER})(?:,\[|\) ?\[)", _BESIDE),
    Sign(rf"\[({_NUMBER}) \[", _BESIDE, _SIBLINGS, _NOT_FOREST),
    Sign(rf"\[({_NUMBER})\[", f"{_AFTER} For forest, add its \\begin.", _SIBLINGS, _NOT_FOREST),
    Sign(  # as in Lisp, where each list begins with its node's value
        rf"^[(\[]({_NUMBER}) [(\[]{_NUMBER} ",
        _BESIDE,
        needs=r"[)\]] ?[(\[]",
        unless=r",|[(\[]{2}|[)\]] ?[-\d]",
    ),
    Sign(
        rf"[,;]({_NUMBER} {_NUMBER})[ ,;\])}}]",
        "was read as two leaves of the same node as the one before. Write a chance like 0.5:3, "
        "and give each node its own brackets.",
    ),
    Sign(r"\[(?!inf)([a-z]\w*) \[", f"{_AFTER} {_OWN}", needs=r"\][ ,]?\["),
    Sign(r"\[(?!inf)([a-z]\w*)\[", f"{_AFTER} {_OWN}", needs=_SIBLINGS),
    Sign(
        rf"{_START}((?:m(?:ax|in)(?:imi[sz]\w+|_?node|_?player)|chance_?node|"
        r"avg|average|mean|exp|expect\w*|rand|random)) ?[\[({]",
        _NAME,
    ),
    Sign(r"\{(max|min|chance):", _NAME),
    Sign(r"chance ?[\[({](0?\.\d+|\d+/\d+|\d+%)=", _NAME),
]


def refuse_other_notations(text: str) -> None:
    if message := first_sign(REFUSED, text):
        raise InputError(message)


def first_sign(signs: list[Sign], text: str) -> str | None:
    """The message of the first sign that the text shows."""
    text = _plain(text)
    for sign in signs:
        found = _search(sign.needs, text) and _search(sign.pattern, text)
        if found and not (sign.unless and _search(sign.unless, text)):
            return f"{blamed(found[1])} {sign.message}"
    return None


def _search(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE | re.ASCII)


def _plain(text: str) -> str:
    """The text as patterns see it: no quotes, and single spaces.

    There is no space beside a separator or after an opening bracket.
    """
    return re.sub(r" (?=[,;:=])|(?<=[,;:=\[({]) ", "", " ".join(without_quotes(text).split()))
