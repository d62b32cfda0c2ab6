"""Every position below a root, and the rating table as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice

from gametree.analysis import limits
from gametree.analysis.limits import too_big
from gametree.analysis.solve import solve
from gametree.game import AnyGame, Position, reachable
from gametree.tasks.needs import WINS_AND_TIES, require
from gametree.tasks.task import Progress, no_progress

COLUMNS = ["position", "to_move", "rating", "plies_to_end", "best_moves"]
IN_WORDS = "in_words"
# What a spreadsheet turns into a date, a time or another number: 3-1, 21:2, 1,200, 007, 1e3, MAR1.
_CONVERTED = re.compile(
    r"\d+([-/:.,e]\d+)+|0\d+|\d{12,}|\(\d+\)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\W?\d+",
    re.IGNORECASE,
)


def positions_below(game: AnyGame, root: Position) -> list[Position]:
    """The root and every position that play can reach, nearest first."""
    positions = list(islice(reachable(game, root), limits.TABLE_ROWS + 1))
    if len(positions) > limits.TABLE_ROWS:
        raise too_big("list", limits.TABLE_ROWS, "rows")
    return positions


def table_csv(game: AnyGame, root: Position, progress: Progress = no_progress) -> str:
    """A row for each position, with its rating and best moves.

    Where a spreadsheet would convert a position or a move, a last column has both in words.
    """
    require(game, *WINS_AND_TIES)
    game.require_equality(root, by_class=False)
    size = game.size(root)
    if size.positions > limits.TABLE_ROWS:
        raise too_big("list", limits.TABLE_ROWS, "rows")
    if size.moves > limits.RATE_MOVES:
        raise too_big("list", limits.RATE_MOVES, "moves tried")
    positions = positions_below(game, root)
    solution = solve(game, root)
    rows: list[Sequence[object]] = []
    needs_words = False
    for done, position in enumerate(positions):
        if done % 2_000 == 0:
            progress(done, len(positions))
        text, best = game.format(position), [str(move) for move in solution.best_moves(position)]
        needs_words = needs_words or any(map(_CONVERTED.fullmatch, [text, " ".join(best)]))
        rows.append(
            [
                _as_text(text),
                game.to_move(position) if game.outcome(position) is None else None,
                solution.rating(position),
                solution.plies_to_end(position),
                _as_text(" ".join(best)),
                f"At {text} play {' or '.join(best)}" if best else f"At {text} the game is over",
            ]
        )
    header = [*COLUMNS, IN_WORDS] if needs_words else COLUMNS
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(row[: len(header)] for row in [header, *rows])
    return output.getvalue()


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a custom game's text as a formula."""
    formula = re.match(r"[=+\-@\t\r]", cell) and not re.fullmatch(r"[-+]?[\d.]+", cell)
    return f"'{cell}" if formula else cell
