"""Which notation a tree is written in. Each has a reader of its own, and each gives a draft."""

import re
from typing import NamedTuple

from gametree.errors import note
from gametree.reading.trees import dictionaries, latex, objects, outlines, signs
from gametree.reading.trees.doubts import doubt_separators
from gametree.reading.trees.drafts import Draft, Place, require_short_text
from gametree.reading.trees.named_lists import with_first_words_as_names
from gametree.reading.trees.syntax import read_brackets

_LATEX = (
    ("forest", latex.read_forest, r"\\begin\s*\{forest|\\Forest\b", signs.FOREST),
    ("qtree", latex.read_qtree, r"\\Tree\b", signs.QTREE),
)
_TUPLE_IN_OUTLINE = signs.MAYBE_PAYOFFS._replace(needs="")
_TEXT_PAYOFFS = signs.Sign(r":(\([^()\[\]]+,[^()\[\]]+\))")


def may_be_a_tree(text: str) -> bool:
    return bool(re.search(r"[\[({]", text)) or outlines.is_indented(text)


def may_have_payoffs(text: str) -> bool:
    """Whether it has round brackets that could hold payoffs, and not only a node's leaves."""
    may_hold = "[" in text or outlines.is_outline(text)
    return may_hold and bool(signs.first_sign([_TUPLE_IN_OUTLINE, _TEXT_PAYOFFS], text))


class Reading(NamedTuple):
    """What the reader of a notation made of a text."""

    draft: Draft
    rest: str = ""  # the text that follows the tree
    doubt: str | None = None  # to be said, unless checking the tree raises a more exact one


def read_draft(text: str) -> Reading:
    """Find the notation of a number tree, and read it. The surest signs are tried first."""
    require_short_text(text)
    for _, read, wrapper, _ in _LATEX:
        if re.search(rf"(?m)^[^'\"\n]*?(?:{wrapper})", text):
            return Reading(read(text))
    if (start := objects.start_of_objects(text)) is not None:
        draft, rest = read_brackets(Place(text, start))
        return Reading(objects.from_objects(draft), rest)
    if dictionaries.is_entry_lines(text):
        return Reading(dictionaries.from_lines(text))
    if outlines.is_outline(text):
        draft = outlines.read_outline(text, outlines.read_number_line)
        return Reading(draft, doubt=signs.first_sign([_TUPLE_IN_OUTLINE], text))
    for name, read, _, its_signs in _LATEX:
        if signs.first_sign(its_signs, text):
            note(f"This was read as LaTeX's {name}, where a node's text opens its own bracket.")
            return Reading(read(text))
    return _in_brackets(text)


def _in_brackets(text: str) -> Reading:
    """Read our own brackets, or the dictionaries and named lists that fit their grammar."""
    signs.refuse_other_notations(text)
    is_doubted = doubt_separators(text)
    draft, rest = read_brackets(Place(text, 0, by_line="\n" in text.strip()))
    doubt = None if is_doubted else signs.first_sign(signs.DOUBTFUL, text)
    if dictionaries.is_dictionary(draft):
        return Reading(dictionaries.joined(draft), rest, doubt)
    return Reading(with_first_words_as_names(draft), rest, doubt)
