"""Which values of a search with a horizon are exact: those that no estimate could change."""

from functools import reduce
from math import inf
from typing import Any

from gametree.analysis.record import ANYTHING, Bounds, Record, best_of
from gametree.analysis.search import AlphaBeta, BestPlay, SearchSettings
from gametree.analysis.tree import TreeNode
from gametree.errors import InputError, LimitError
from gametree.game import CHANCE, AnyGame, Position
from gametree.tasks.task import Progress


def is_proved(
    game: AnyGame, root: Position, settings: SearchSettings, found: BestPlay, progress: Progress
) -> bool:
    """Whether the value and the best move stay, with the worst and the best at the horizon."""
    end = reduce(game.play_listed, found.line, root)
    if game.outcome(end) is None and game.to_move(end) != CHANCE:
        return False  # the value is the estimate there
    for extreme in -inf, inf:
        search = AlphaBeta(game, settings._replace(at_horizon=extreme), progress=progress)
        try:
            again = search.search(root, first=found.line)
        except (InputError, LimitError):  # such as an average of ∞ and −∞
            return False
        if (again.value, again.best_move) != (found.value, found.best_move):
            return False
    return True


def mark_guesses(record: Record[Any]) -> None:
    """Set `is_guess` on each finding that depends on an estimate."""
    if record.values != "estimates":
        return
    game, bounds = record.tree.game, dict[TreeNode, Bounds]()
    for node in reversed(record.tree.nodes):
        below = [bounds[child] for child in node.children]
        is_open = game.outcome(node.position) is None
        if node not in record.findings or (is_open and not below):
            bounds[node] = ANYTHING
        elif is_open and (chooser := game.to_move(node.position)) != CHANCE:
            bounds[node] = best_of(chooser, below)
        elif all(least == most for least, most in below):
            bounds[node] = Bounds(record.findings[node].value, record.findings[node].value)
        else:
            bounds[node] = ANYTHING
    for _, node, finding in record.events:
        least, most = bounds[node]
        holds = {"=": least == most, "≥": least == finding.value, "≤": most == finding.value}
        finding.is_guess = not holds[finding.relation]
