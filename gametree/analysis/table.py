"""Every position below a root, and the rating table as CSV."""

import csv
import io
import re
from itertools import islice

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress, too_big
from gametree.analysis.solve import solve
from gametree.game import AnyGame, Position, reachable

COLUMNS = ["position", "to_move", "rating", "plies_to_end", "best_moves"]


def positions_below(game: AnyGame, root: Position) -> list[Position]:
    positions = list(islice(reachable(game, root), limits.TABLE_ROWS + 1))
    if len(positions) > limits.TABLE_ROWS:
        raise too_big("list", limits.TABLE_ROWS, "rows")
    return positions


def table_csv(game: AnyGame, root: Position, progress: Progress = no_progress) -> str:
    limits.require_wins_and_ties(game)
    if game.size(root).moves > limits.RATE_MOVES:
        raise too_big("list", limits.RATE_MOVES, "moves tried")
    positions = positions_below(game, root)
    solution = solve(game, root)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for done, position in enumerate(positions):
        if done % 2_000 == 0:
            progress(done, len(positions))
        writer.writerow(
            [
                _as_text(game.format(position)),
                game.to_move(position) if game.outcome(position) is None else None,
                solution.rating(position),
                solution.plies_to_end(position),
                _as_text(" ".join(map(str, solution.best_moves(position)))),
            ]
        )
    return text.getvalue()


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a custom game's text as a formula."""
    formula = re.match(r"[=+\-@\t\r]", cell) and not re.fullmatch(r"[-+]?[\d.]+", cell)
    return f"'{cell}" if formula else cell
