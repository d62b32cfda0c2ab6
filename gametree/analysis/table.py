"""Every position below a root, and the rating table as CSV."""

import csv
import io
from collections.abc import Sequence
from itertools import islice

from gametree.analysis import limits
from gametree.analysis.solve import solve
from gametree.common.tables import CONVERTED, no_formula
from gametree.game import AnyGame, Position, reachable
from gametree.tasks.needs import WINS_AND_TIES, require
from gametree.tasks.task import Progress, no_progress

COLUMNS = ["position", "to_move", "rating", "plies_to_end", "best_moves"]
IN_WORDS = "in_words"


def positions_below(game: AnyGame, root: Position) -> list[Position]:
    """The root and every position that play can reach, nearest first."""
    positions = list(islice(reachable(game, root), limits.TABLE_ROWS + 1))
    limits.require_within(len(positions), limits.TABLE_ROWS, "rows", "list")
    return positions


def table_csv(game: AnyGame, root: Position, progress: Progress = no_progress) -> str:
    """A row for each position, with its rating and best moves.

    Where a spreadsheet would convert a position or a move, a last column has both in words.
    """
    require(game, *WINS_AND_TIES)
    game.require_equality(root, by_class=False)
    size = game.size(root)
    limits.require_within(size.positions, limits.TABLE_ROWS, "rows", "list")
    limits.require_within(size.moves, limits.RATE_MOVES, "moves tried", "list")
    positions = positions_below(game, root)
    solution = solve(game, root)
    rows: list[Sequence[object]] = []
    needs_words = False
    for done, position in enumerate(positions):
        if done % 2_000 == 0:
            progress(done, len(positions))
        text, best = game.format(position), [str(move) for move in solution.best_moves(position)]
        needs_words = needs_words or any(map(CONVERTED.fullmatch, [text, " ".join(best)]))
        rows.append(
            [
                no_formula(text),
                game.to_move(position) if game.outcome(position) is None else None,
                solution.rating(position),
                solution.plies_to_end(position),
                no_formula(" ".join(best)),
                f"At {text} play {' or '.join(best)}" if best else f"At {text} the game is over",
            ]
        )
    header = [*COLUMNS, IN_WORDS] if needs_words else COLUMNS
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(row[: len(header)] for row in [header, *rows])
    return output.getvalue()
