"""How nodes are written in an option: `2.1, In.Fight`, and `B=a note`. Nothing here needs a tree.

Commas part nodes, and dots part the words of one node. Quotes protect either.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gametree.errors import InputError, option, quoted

LONGEST_NOTE = 300  # characters
# A quote counts only if it is round a whole word, so that a move may be called L'.
_WORD = re.compile(
    r"""
    \s* ["“„] (?P<double> .+? ) ["”“] \s* (?= [.,=] | $ )
    | \s* ['‘] (?P<single> .+? ) ['’] \s* (?= [.,=] | $ )
    | [^.,=]*
    """,
    re.VERBOSE,
)


class Word(NamedTuple):
    """One move, label or name."""

    text: str
    is_quoted: bool = False


def _parted(text: str, sign: str) -> Iterator[str]:
    """Cut a text at each `sign` that is outside quotes."""
    start = end = 0
    while end <= len(text):
        word = _WORD.match(text, end)
        assert word, "an empty word fits anywhere"
        end = word.end() + 1
        if text[word.end() : end] in (sign, ""):
            yield text[start : word.end()]
            start = end


def words_of(node: str) -> list[Word]:
    """The words of one node. One that begins with a dot has an empty first word."""
    words = []
    for part in _parted(node, "."):
        found = _WORD.fullmatch(part)
        inside = found and (found["double"] or found["single"])
        words.append(Word(inside, True) if inside else Word(part.strip()))
    return words


def as_word(text: str) -> str:
    """Write a label or a name so that `words_of` reads it back as one word."""
    is_plain = text == text.strip() and not re.search(r"""[.,=]|^[#"“„'‘]""", text)
    return text if is_plain else f'"{text}"'


def plain_move(word: str) -> str:
    """A move as we write it: "2–1" is "2-1", and "A1-A2" and "a1xb2" lose their sign."""
    plain = re.sub("[‐‑–—−]", "-", word.lower()).replace("’", "'")
    return re.sub(r"^([a-z]\d)[-x]([a-z]\d)$", r"\1\2", plain)


def listed_nodes(name: str, given: object) -> tuple[str, ...]:
    """Read the option `name`, a text or a list of them, into one text for each node."""
    parts = (part for each in _items(given) for part in _parted(_as_text(name, each), ","))
    return tuple(filter(None, map(str.strip, parts)))


def listed_notes(name: str, given: object) -> dict[str, str]:
    """Read notes, as a mapping or as texts like NODE=TEXT, into a text for each node."""
    notes: dict[str, str] = {}
    for nodes, note in _pairs(name, given):
        text = "\n".join(" ".join(line.split()) for line in note.strip().splitlines())
        if len(text) > LONGEST_NOTE or not text.replace("\n", "").isprintable():
            raise InputError(
                f"{option(name)} cannot say {quoted(text)}. "
                f"Use at most {LONGEST_NOTE} characters that can be printed."
            )
        for node in listed_nodes(name, nodes) or ["."]:
            notes[node] = f"{notes.get(node, '')}\n{text}".strip()
    return notes


def _pairs(name: str, given: object) -> Iterator[tuple[str, str]]:
    """Each note's nodes, and its text."""
    if isinstance(given, Mapping):
        for node, note in given.items():
            if isinstance(note, Mapping):  # TOML reads the key 2.1 as a table in a table
                yield from ((f"{node}.{rest}", text) for rest, text in _pairs(name, note))
            elif note is not None:
                yield _as_text(name, node), str(note)
        return
    for each in _items(given):
        nodes, *rest = _parted(str(each), "=")
        if not (rest and isinstance(each, str)):
            raise InputError(
                f"{option(name)} cannot be {quoted(each)}. Give a node, = and the text, "
                "like 2.1=a trap."
            )
        yield nodes, "=".join(rest)


def _items(given: object) -> Iterable[object]:
    if given is None:
        return []
    return given if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _as_text(name: str, node: object) -> str:
    """A node's text. A number with a point will not do, as 2.10 would pass for 2.1."""
    if isinstance(node, bool) or not isinstance(node, str | int):
        raise InputError(
            f"{option(name)} cannot take {repr(node)[:60]} for a node. "
            'Give the way to it as text in quotes, like "2.1".'
        )
    return str(node)
