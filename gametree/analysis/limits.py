"""How much work each analysis takes on, and the errors that stop it."""

from collections.abc import Callable, Sequence

from gametree.errors import LimitError, RulesError, quoted
from gametree.game import AnyGame, Move, Position

RATE_CLASSES = 2_000_000
RATE_MOVES = 25_000_000
COUNT_PLIES = 2_000
COUNT_POSITIONS = 10_000_000
COUNT_MOVES = 60_000_000
TABLE_ROWS = 200_000
SEARCH_NODES = 2_000_000
TREE_NODES = 2_000

# Called now and then with how much is done, and the total if it is known.
Progress = Callable[[int, int | None], None]


def no_progress(done: int, total: int | None) -> None:
    """The default: tell nobody."""


def too_big(work: str, limit: int, unit: str, remedy: str = "") -> LimitError:
    remedy = remedy or "Try a later position (--moves) or a smaller game."
    return LimitError(f"This is too big to {work}: the limit is {limit:,} {unit}. {remedy}")


def loop_error(game: AnyGame, position: Position, moves: Sequence[Move]) -> RulesError:
    """For `moves` that lead from `position` back to it, or to a symmetric copy of it."""
    shown = " ".join(map(str, moves[:12])) + (" …" if len(moves) > 12 else "")
    return RulesError(
        f"{game.name} can go round in a loop: from {quoted(game.format(position))}, the moves "
        f"{shown} come back to the same position. Add a rule that ends the game, such as a "
        "count of moves in the position."
    )
