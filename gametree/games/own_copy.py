"""Playing on a copy of somebody's game, and refusing one whose rules change as it is played."""

import contextlib
from collections.abc import Callable
from copy import deepcopy
from time import perf_counter
from typing import Any, TypeVar

from gametree.errors import RulesError
from gametree.games.snapshots import frozen

Answer = TypeVar("Answer")

_CONTAINERS = (list, dict, set)
_SECONDS_OF_GRACE = 2.0
# A change stays, so a long search need not look for one after every move.
_MOVES_ALL_CHECKED, _THEN_ONE_IN = 20_000, 50


class OwnCopy:
    """A copy of somebody's `game`, so that theirs stays as it is.

    A search goes back to earlier positions, so the game must not depend on what was played. It
    may keep a counter or a cache. So once an attribute has changed, we also put each question to
    a copy in which it has not, and the answers must agree.
    """

    def __init__(self, game: Any, name: str, advice: str) -> None:
        self.game, self._name, self._advice = copy_of(game), name, advice
        self._unplayed = copy_of(game)
        self._attributes, self._shared = dict(_attributes(self._unplayed)), _shared_by(game)
        self.changed: set[str] = set()
        self._moves = 0
        self._refusal: RulesError | None = None
        # Checks can be slow, as with a large cache. After some grace, they get as long as the game.
        self._seconds_left = _SECONDS_OF_GRACE

    def answer(self, question: Callable[[Any], Answer], is_a_move: bool = False) -> Answer:
        """Put a question to the game. After a move, look for what has changed in it."""
        if self._refusal:
            raise self._refusal
        self._moves += is_a_move
        looks = is_a_move and (self._moves <= _MOVES_ALL_CHECKED or self._moves % _THEN_ONE_IN == 0)
        if not (looks or self.changed) or self.game is self._unplayed:
            return question(self.game)
        began = perf_counter()
        answer = question(self.game)
        answered = perf_counter()
        self._seconds_left += answered - began
        if self._seconds_left > 0:
            if self.changed and not same(answer, question(self._as_if_unplayed())):
                self._refusal = self.changes(", ".join(f"self.{n}" for n in sorted(self.changed)))
                raise self._refusal
            if looks:
                self._look_for_changes()
            self._seconds_left -= perf_counter() - answered
        return answer

    def changes(self, what: str) -> RulesError:
        """The error for a game in which this changes."""
        return RulesError(
            f"{self._name} changes {what} as it is played, so a search cannot go back. "
            + self._advice
        )

    def _look_for_changes(self) -> None:
        before, now = self._attributes, _attributes(self.game)
        for name in (before.keys() | now.keys()) - self.changed:
            if not (name in before and name in now and same(before[name], now[name])):
                self.changed.add(name)
                self._seconds_left = _SECONDS_OF_GRACE

    def _as_if_unplayed(self) -> Any:
        """A new copy of the game, which shares with ours whatever has not changed."""
        now, shared = _attributes(self.game), dict(self._shared)
        for name in (self._attributes.keys() & now.keys()) - self.changed:
            shared[id(self._attributes[name])] = now[name]
        return deepcopy(self._unplayed, shared)


def copy_of(game: Any) -> Any:
    """A deep copy of the game, which also has its own copy of each list or table of its class.

    It is the game itself if that cannot be copied.
    """
    shared = _shared_by(game)
    for value in _attributes(game).values():
        try:
            deepcopy(value, dict(shared))
        except Exception:  # such as a module or an open file
            shared[id(value)] = value
    try:
        copy = deepcopy(game, shared)
    except Exception:  # a module may serve as a game
        return game
    if copy is not game and hasattr(copy, "__dict__"):
        for name, table in class_tables(game).items():
            with contextlib.suppress(Exception):
                vars(copy).setdefault(name, deepcopy(table, shared))
    return copy


def class_tables(game: Any) -> dict[str, Any]:
    """The lists, dictionaries and sets that the game has from its class."""
    return {n: v for n, v in _of_its_class(game).items() if isinstance(v, _CONTAINERS)}


def same(one: Any, other: Any) -> bool:
    """Whether two values hold the same, even if they have no `==` of their own."""
    with contextlib.suppress(Exception):  # arrays have no single answer
        if one is other or one == other:
            return True
    return frozen(one) == frozen(other)


def _of_its_class(game: Any) -> dict[str, Any]:
    kinds = reversed(type(game).__mro__)
    return {n: v for kind in kinds for n, v in vars(kind).items() if not n.startswith("__")}


def _shared_by(game: Any) -> dict[int, Any]:
    """The constants that a copy must share, as the game may test them with `is`. By their ids."""
    constants = [*_of_its_class(game).values()]
    modules = {id(found): found for v in constants if (found := getattr(v, "__globals__", None))}
    constants += [value for names in modules.values() for value in names.values()]
    return {id(v): v for v in constants if v is not game and not isinstance(v, _CONTAINERS)}


def _attributes(game: Any) -> dict[str, Any]:
    """The object's own attributes, whether or not it has slots."""
    state: Any = object.__getstate__(game)
    return (state[0] or {}) | state[1] if isinstance(state, tuple) else state or {}
