"""Positions made from states that may change in place, or have no hash."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any


@dataclass(frozen=True, repr=False)
class Snapshot:
    """A `state` that nobody changes any more. Two are equal if their keys are."""

    key: Hashable
    state: Any = field(compare=False)
    line: tuple[str, ...] = field(default=(), compare=False)  # the moves that led here

    def __repr__(self) -> str:
        return " ".join(self.line) or "start"

    def after(self, move: object, key: Hashable, state: Any) -> "Snapshot":
        """The position that a move leads to."""
        return Snapshot(key, state, (*self.line, str(move)))


def frozen(value: Any, leaving_out: Collection[str] = (), inside: tuple[int, ...] = ()) -> Hashable:
    """Make a hashable copy of any value, equal for values that hold the same, however deep.

    `leaving_out` names attributes to ignore. `inside` has the ids of the values that hold this one.
    """
    if value is None or isinstance(value, str | int | float | Enum) or callable(value):
        return value  # type: ignore[no-any-return]
    if id(value) in inside:  # such as a piece that knows its board
        return "above", inside.index(id(value))
    if hasattr(value, "tolist"):  # an array
        return frozen(value.tolist())

    def part(each: Any) -> Hashable:
        return frozen(each, leaving_out, (*inside, id(value)))

    contents: Hashable = None
    if isinstance(value, Mapping):
        contents = frozenset((key, part(each)) for key, each in value.items())
    elif isinstance(value, set | frozenset):
        contents = frozenset(map(part, value))
    elif isinstance(value, Collection):
        contents = tuple(map(part, value))
    if type(value) in (list, tuple, dict, set):
        return contents
    slots = (name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ()))
    names = {*getattr(value, "__dict__", ()), *slots} - {*leaving_out, "__dict__", "__weakref__"}
    if contents is None and not names and not hasattr(value, "__dict__"):
        return value if isinstance(value, Hashable) else repr(value)
    attributes = frozenset((name, part(getattr(value, name, None))) for name in names)
    return id(type(value)), contents, attributes
