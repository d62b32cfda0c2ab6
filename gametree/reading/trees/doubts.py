"""Number trees that can be read in two ways. We refuse the worst, and say how we read the rest."""

import re
from collections.abc import Iterator, Sequence

from gametree.errors import InputError, blamed, note, option, quoted
from gametree.reading.trees.drafts import read_chance
from gametree.reading.trees.nodes import TypedNode
from gametree.reading.trees.syntax import without_words

# Such as "1,5; 2,5" or "1,5 2,5": two numbers or four?
_DECIMAL_COMMAS = re.compile(r"[0-9],[0-9]+(\s*;\s*|, +| +)[-+]?[0-9]+,[0-9]")
_TIGHT_COMMA = re.compile(r"(?<![0-9.])[0-9]+(,[0-9]+)+")  # 1,5
_LOOSER_SEPARATOR = re.compile(r";|[0-9](,? +|,?\t)[-+]?[0-9]")  # 1; 5 or 1, 5 or 1 5
_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2}[, ]0[0-9]{2}(?![0-9])")  # 1,000
_SPACED_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2} [0-9]{3}(?![0-9])")  # 1 500
_PART_OF_ONE = re.compile(r"0?\.[0-9]{1,9}|[0-9]{1,2}%|[0-9]{1,3}/[1-9][0-9]{0,2}")
_POINTED_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2}\.[0-9]{2}0(?![0-9])")  # 1.500


def doubt_separators(text: str) -> bool:
    """Refuse or note commas and spaces that may be part of a number. Says if it gave a note."""
    leaves = without_words(text)
    if match := _DECIMAL_COMMAS.search(leaves):
        raise InputError(
            f"The commas in {blamed(match[0])} could be decimal commas. "
            "Use a point for decimals, and the same separator between all numbers."
        )
    if doubt := _separator_doubt(leaves):
        note(doubt)
    return bool(doubt)


def _separator_doubt(text: str) -> str | None:
    """What to tell the user about a number such as 1,000 or 1.000, if there is one."""
    doubtful = (
        _THOUSANDS.search(text)
        or (_LOOSER_SEPARATOR.search(text) and _TIGHT_COMMA.search(text))
        or (re.search("[,;]", text) and _SPACED_THOUSANDS.search(text))
    )
    if doubtful:
        numbers = " and ".join(str(int(each[:20])) for each in re.split("[, ]", doubtful[0])[:4])
        return (
            f"{quoted(doubtful[0])} was read as separate leaves: {numbers}. If it is one number, "
            "write decimals with a point, and thousands with no comma or space."
        )
    if match := _POINTED_THOUSANDS.search(text):
        return (
            f"{quoted(match[0])} was read as {float(match[0]):g}, with a decimal point. "
            "Write thousands with no separator."
        )
    return None


def note_if_flat(children: Sequence[TypedNode]) -> None:
    """Suggest a shape for a flat list, as some tutorials give only the leaves of a deeper tree."""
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


def stray_chance_doubts(node: TypedNode) -> Iterator[str]:
    """Notes on numbers that add up to 1, and so may be meant as chances."""
    pairs = [child.children for child in node.children if len(child.children) == 2]
    if node.chances and not node.odds and len(pairs) == len(node.children) > 1:
        if any(_add_up_to_one([str(pair[side].value) for pair in pairs]) for side in (0, 1)):
            yield "The pairs under chance were read as leaves. Write chances like 0.5:3."
    elif not node.chances and len(node.labels) > 1 and _add_up_to_one(node.labels):
        yield (
            "Labels that add up to 1 were read as names of moves. "
            "If they are chances, write chance before the bracket."
        )


def _add_up_to_one(words: Sequence[str]) -> bool:
    return all(map(_PART_OF_ONE.fullmatch, words)) and sum(map(read_chance, words)) == 1
