"""Every position below a root, and the rating table as CSV."""

import csv
import io
import re

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress, too_big
from gametree.analysis.solve import solve
from gametree.game import AnyGame, Position

COLUMNS = ["position", "to_move", "rating", "plies_to_end", "best_moves"]


def positions_below(game: AnyGame, root: Position) -> list[Position]:
    """The root and every position that play can reach from it, nearest first."""
    positions, seen = [root], {root}
    tried = 0
    for position in positions:  # the loop sees the positions that we add
        for move in game.moves(position) if game.outcome(position) is None else []:
            tried += 1
            if (child := game.play(position, move)) not in seen:
                seen.add(child)
                positions.append(child)
        if len(positions) > limits.TABLE_ROWS:
            raise too_big("list", limits.TABLE_ROWS, "rows")
        if tried > limits.RATE_MOVES:
            raise too_big("list", limits.RATE_MOVES, "moves tried")
    return positions


def table_csv(game: AnyGame, root: Position, progress: Progress = no_progress) -> str:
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
