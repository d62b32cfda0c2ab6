"""Reading a tree that is a set of entries, each a name with its children or its number.

The entries are a dictionary, such as {"A": ["B", "C"], "B": 3, "C": 5}, or stand one to a line.
Two dictionaries, one of children and one of values, are one set.
"""

import re
from graphlib import CycleError, TopologicalSorter
from itertools import islice

from gametree.errors import InputError, quoted
from gametree.reading.trees.drafts import QUOTED, Draft, Place, unquoted
from gametree.reading.trees.outlines import is_indented, leaves_a_bracket_open, lines_of
from gametree.reading.trees.syntax import read_brackets

# What begins an entry's line, such as `a:` or `"b" =`.
_KEY = re.compile(rf"\s*+({QUOTED}|[^\s:=\[({{#][^:=\[({{]*+)\s*[:=]\s*+(?=\S)")
# What begins one of several dictionaries, such as `values = ` before {"D": 3}.
_DICTIONARY = re.compile(r"(?m)^ *(?:(?:const|let|var) +)?\w+ *= *(?=\{\s*[^\s,:{}]+ *:)")


def is_dictionary(draft: Draft) -> bool:
    """Whether braces hold entries, which have quoted keys or bare names among their values.

    {a: 3, b: 5} does not: it is a node with labelled moves.
    """
    entries = draft.children or []
    has_keys = bool(entries) and all(entry.label is not None for entry in entries)
    if not has_keys or draft.opener != "{" or draft.kind is not None:
        return False
    if entries[0].quoted_label or any(each.is_word for each in draft.walk()):
        return True
    _refuse_numbers_as_names(entries)
    return False


def from_statements(text: str, payoffs: bool) -> Draft | None:
    """Read an entry from each line, or the entries of several dictionaries. None if it is neither.

    A name with both children and a number has that number as its estimate.
    """
    starts = [*_DICTIONARY.finditer(text)]
    if len(starts) > 1 and not text[: starts[0].start()].strip():
        ends = [each.start() for each in starts[1:]] + [len(text)]
        parts = zip(starts, ends, strict=True)
        read = (read_brackets(Place(text, start.end()), payoffs, end)[0] for start, end in parts)
        given = [entry for dictionary in read for entry in dictionary.children or []]
    elif _is_entry_lines(text):
        given = [_entry_on(line, payoffs) for line in lines_of(text)]
    else:
        return None
    entries: list[Draft] = []
    first: dict[str | None, Draft] = {}
    for entry in given:
        other = first.setdefault(entry.label, entry)
        parent, leaf = (entry, other) if other.children is None else (other, entry)
        if parent.children == [] and leaf.children is None:
            other.take(leaf.typed).children = None
        elif parent.children and parent.value is None and leaf.is_number:
            other.value, other.word, other.children = leaf.value, parent.word, parent.children
        else:
            entries.append(entry)
    _refuse_numbers_as_names(entries)
    return joined(Draft(Place(text, 0), children=entries))


def _is_entry_lines(text: str) -> bool:
    """Whether the text has an entry on each line, such as "a: [b, c]" and then "b=9"."""
    lines = [line[0] for line in islice(lines_of(text), 2)]
    are_entries = [_KEY.match(line) and not leaves_a_bracket_open(line) for line in lines]
    return len(lines) > 1 and all(are_entries) and "[" in text and not is_indented(text)


def _entry_on(line: re.Match[str], payoffs: bool) -> Draft:
    text = line.string
    if not (key := _KEY.match(text, line.start(), line.end())):
        raise InputError(
            f"{quoted(line[0].strip())} {Place(text, line.start())} is not an entry. "
            "Write each line like a: [b, c] or b=9."
        )
    entry = read_brackets(Place(text, key.end()), payoffs, line.end())[0]
    entry.where, entry.label = Place(text, key.start(1)), unquoted(key[1].strip())
    return entry


def joined(dictionary: Draft) -> Draft:
    """Join the entries into one tree, by putting each in the place where its name is used.

    A name that has no entry is a leaf.
    """
    entries = _entries(dictionary)
    uses = {
        name: [e for e in entry.walk() if e is not entry and e.is_word and e.word in entries]
        for name, entry in entries.items()
    }
    _refuse_cycles(entries, uses)
    used: dict[str, Draft] = {}
    for use in (use for each in uses.values() for use in each):
        name = str(use.word)
        if used.setdefault(name, use) is not use:
            raise InputError(
                f"{quoted(name)} is used twice, {used[name].where} and {use.where}. "
                "A node has one parent: give the second its own name."
            )
        if (entry := entries[name]).children != []:
            use.name, use.value, use.children = name, entry.value, entry.children
            use.word, use.typed = entry.word, entry.typed
    root, *others = [entry for name, entry in entries.items() if name not in used]
    if others:
        raise InputError(
            f"The dictionary has {1 + len(others)} roots, such as {quoted(root.name)} and "
            f"{quoted(others[0].name)} {others[0].where}. List all but one as somebody's child."
        )
    return root


def _refuse_numbers_as_names(entries: list[Draft]) -> None:
    """Refuse {1: [2, 3], 2: …}, where the child 2 could be a leaf or an entry."""
    keys = {entry.label for entry in entries}
    listed = (each for entry in entries for each in entry.children or [] if each.value is not None)
    if clash := next((each for each in listed if str(each.value) in keys), None):
        raise InputError(
            f"{clash.value} {clash.where} could be a leaf or the name of a node. Put names in "
            "quotes, or use square brackets if these are labelled moves."
        )


def _entries(dictionary: Draft) -> dict[str, Draft]:
    """The dictionary's entries by name. Each key becomes the name of its node."""
    entries: dict[str, Draft] = {}
    for entry in dictionary.children or []:
        if not (key := entry.label):
            raise InputError(f"The entry {entry.where} has an empty name. Give it one.")
        if entries.setdefault(key, entry) is not entry:
            raise InputError(
                f"{quoted(key)} is defined twice, {entries[key].where} and {entry.where}. "
                "Rename one of them."
            )
    for key, entry in entries.items():
        is_name = entry.word in entries or (entry.children and entry.kind is None)
        if name := entry.name or (entry.word if is_name else None):
            raise InputError(
                f"The entry {quoted(key)} {entry.where} holds the name {quoted(name)}. "
                "Give it a list of children, or a number."
            )
        entry.name, entry.label = key, None
        for each in entry.walk():
            for child in each.children or [] if each.opener == "{" and each.kind is None else []:
                is_named = child.name or (child.word and child.children and child.kind is None)
                if child.label and not is_named:  # a key, in a dictionary within
                    child.name, child.label = child.label, None
        for each in entry.walk():
            each.children = each.children and [*map(_without_braces, each.children)]
    return entries


def _without_braces(node: Draft) -> Draft:
    """In ["A", {"B": [3, 5]}], the braces only give B its name, and are no node of their own."""
    only, *others = node.children or [node]
    return only if node.opener == "{" and node.is_plain_list and only.name and not others else node


def _refuse_cycles(entries: dict[str, Draft], uses: dict[str, list[Draft]]) -> None:
    """Refuse entries that are, in the end, their own children."""
    below = {key: [str(use.word) for use in each] for key, each in uses.items()}
    try:
        TopologicalSorter(below).prepare()
    except CycleError as error:
        names = error.args[1][::-1]
        raise InputError(
            f"The dictionary has a cycle, from the entry {entries[names[0]].where}: "
            f"{quoted(' → '.join(names))}. A node cannot be below itself: take one link out."
        ) from None
