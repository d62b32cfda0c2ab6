"""A tree given as a dictionary from names to lists of children, or to numbers."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from gametree.errors import InputError, quoted
from gametree.reading.trees.syntax import Draft


def is_dictionary(draft: Draft) -> bool:
    """{a: 3, b: 5} is a node with labelled moves. A dictionary has quoted keys, or bare names."""
    entries = draft.children or []
    if draft.opener != "{" or any(entry.label is None for entry in entries):
        return False
    if entries[0].quoted_label or any(map(_refers, _below(draft))):
        return draft.kind is None
    keys = {entry.label for entry in entries}
    listed = (each for entry in entries for each in entry.children or [] if each.value is not None)
    if draft.kind is None and (clash := next((e for e in listed if str(e.value) in keys), None)):
        raise InputError(
            f"{clash.value} {clash.where} could be a leaf or the name of a node. Put names in "
            "quotes, or use square brackets if these are labelled moves."
        )
    return False


def joined(dictionary: Draft) -> Draft:
    """The root, with each name replaced by its entry."""
    entries = _entries(dictionary)
    uses = {name: [*filter(_refers, _below(entry))] for name, entry in entries.items()}
    _refuse_cycles(entries, uses)
    used: dict[str, Draft] = {}
    for use in (use for each in uses.values() for use in each):
        if use.name not in entries:
            raise InputError(
                f"{quoted(use.name)} {use.where} is never defined. "
                "Give it an entry: a list of children, or a number."
            )
        if used.setdefault(use.name, use) is not use:
            raise InputError(
                f"{quoted(use.name)} is used twice, {used[use.name].where} and {use.where}. "
                "A node has one parent: give the second its own name."
            )
        entry = entries[use.name]
        use.kind, use.value, use.children = entry.kind, entry.value, entry.children
    root, *others = [entry for name, entry in entries.items() if name not in used]
    if others:
        raise InputError(
            f"The dictionary has {1 + len(others)} roots, such as {quoted(root.name)} and "
            f"{quoted(others[0].name)} {others[0].where}. List all but one as somebody's child."
        )
    return root


def _entries(dictionary: Draft) -> dict[str, Draft]:
    entries: dict[str, Draft] = {}
    for entry in dictionary.children or []:
        key = entry.label or ""
        if entries.setdefault(key, entry) is not entry:
            raise InputError(
                f"{quoted(key)} is defined twice, {entries[key].where} and {entry.where}. "
                "Rename one of them."
            )
        if entry.name:
            raise InputError(
                f"The entry {quoted(key)} {entry.where} holds the name {quoted(entry.name)}. "
                "Give it a list of children, or a number."
            )
    for each in _below(dictionary):
        for child in each.children or [] if each.opener == "{" and each.kind is None else []:
            if child.label and not child.name:  # a key, here or in a dictionary within
                child.name, child.label = child.label, None
    return entries


def _refuse_cycles(entries: dict[str, Draft], uses: dict[str, list[Draft]]) -> None:
    try:
        TopologicalSorter({key: [use.name for use in each] for key, each in uses.items()}).prepare()
    except CycleError as error:
        names = error.args[1][::-1]
        raise InputError(
            f"The dictionary has a cycle, from the entry {entries[names[0]].where}: "
            f"{quoted(' → '.join(names))}. A node cannot be below itself: take one link out."
        ) from None


def _refers(draft: Draft) -> bool:
    """Whether it is a bare name, which stands for an entry."""
    return draft.value is None and draft.children is None


def _below(draft: Draft) -> Iterator[Draft]:
    yield draft
    for child in draft.children or []:
        yield from _below(child)
