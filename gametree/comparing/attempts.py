"""One run of somebody's search on one tree, and whatever went wrong in it."""

import contextlib
import io
import traceback
from collections.abc import Callable, Sequence
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from gametree.comparing.copies import FollowingGame
from gametree.comparing.watching import WatchedGame
from gametree.games.custom import as_value
from gametree.games.numbers import NumberTrees

OwnSearch = Callable[[Any, Any], object]

NUMBERS = NumberTrees()
_MOST_PRINTED = 2_000  # characters


class Attempt(NamedTuple):
    """What a search did on one tree. It is plain data, so that it can come from another process."""

    value: float | None = None  # None unless it returned a number
    shown: str = ""  # what it returned, as Python shows it
    # Nodes by their index in reading order. None if the search was stopped from outside.
    visits: Sequence[int] | None = None
    fault: str = ""
    line: int | None = None
    printed: str = ""
    hides_values: bool = False  # we followed its values, and never saw one compared


# Tries a search on a tree's text, and with True follows its values too.
Run = Callable[[str, bool], Attempt]


class _FirstPrints(io.StringIO):
    """Keeps only the start of what is printed, so that a loop cannot fill the memory."""

    def write(self, text: str) -> int:
        super().write(text[: _MOST_PRINTED - self.tell()])
        return len(text)


def attempt(search: OwnSearch, tree: str, follows_values: bool) -> Attempt:
    """Run the search on a tree's text, and record what it visits, prints and returns.

    If we follow its values and it works on a copy of the tree, the visits are those to the copy.
    """
    root, printed = NUMBERS.parse(tree), _FirstPrints()
    game = (FollowingGame if follows_values else WatchedGame)(NUMBERS, root)
    try:
        with contextlib.redirect_stdout(printed):
            returned = search(game, root)
        result = Attempt(as_value(returned), repr(returned)[:40])
    except (Exception, SystemExit) as error:
        result = Attempt(fault=_cause(error), line=_line_of(error))
    tops = (node.path()[0] for node in game.visits)  # it may have tried trees of its own too
    nodes = next(([*top.walk()] for top in tops if top.position == root), [])
    index = {node: number for number, node in enumerate(nodes)}
    visited = [*game.visits]
    if isinstance(game, FollowingGame):
        visited = game.visits_in_the_copy() or visited
        result = result._replace(hides_values=not game.compared)
    visits = [index[node] for node in visited if node in index]
    return result._replace(visits=visits, printed=printed.getvalue())


def attempt_afresh(code: CodeType, module: ModuleType, tree: str, follows_values: bool) -> Attempt:
    """Run the file again and then its search, so that nothing is kept from another tree."""
    with contextlib.redirect_stdout(_FirstPrints()):
        exec(code, vars(module))
    return attempt(module.search, tree, follows_values)


def _cause(error: BaseException) -> str:
    """Say what went wrong, with advice on the mistakes that students often make."""
    if isinstance(error, SystemExit):
        return "called sys.exit(); return the value instead"
    if isinstance(error, RecursionError):
        return "RecursionError: it calls itself for ever; stop at a leaf, and go on with a child"
    cause = f"{type(error).__name__}: {str(error)[:200]}".removesuffix(": ").removesuffix(".")
    cause = cause.replace(f"{WatchedGame.__name__}.", "game.")
    if isinstance(error, TypeError) and "NoneType" in cause:
        return f"{cause}; a call may have ended without a return"
    if isinstance(error, TypeError) and error.__traceback__ and not error.__traceback__.tb_next:
        return f"{cause}; it is called as search(game, position), so give the rest defaults"
    return cause


def _line_of(error: BaseException) -> int | None:
    """The last line that was reached in the search's own file."""
    frames = traceback.extract_tb(error.__traceback__)[1:]  # the first is ours
    own = [frame.lineno for frame in frames if frame.filename == frames[0].filename]
    return own[-1] if own else None
