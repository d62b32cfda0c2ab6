"""What the widgets know about tic-tac-toe. The browser looks it up, and works nothing out."""

import json
from collections.abc import Iterable
from functools import cache

from gametree.analysis.search import CONVENTIONS
from gametree.analysis.tree import branches
from gametree.drawing.formats.styles import LIGHT, paints
from gametree.site.subject import CLASSES, ENDING, GAME, SOLUTION, rule_choice


@cache
def _games_below(board: str, symmetry: bool) -> int:
    return sum(_games_below(child, symmetry) for child, _ in branches(GAME, board, symmetry)) or 1


def _digits(squares: Iterable[int]) -> str:
    return "".join(map(str, squares))


def _entry(board: str) -> list[object]:
    """In the order of `Entry` in engine.d.ts."""
    over = GAME.outcome(board) is not None
    reason, choices = ("", []) if over else rule_choice(board)
    return [
        SOLUTION.rating(board),
        SOLUTION.plies_to_end(board),
        _games_below(board, False),
        _games_below(board, True),
        _digits(SOLUTION.best_moves(board)),
        SOLUTION.rule(board),
        reason,
        _digits(choices),
        [_digits(square + 1 for square in line) for line in GAME.completed_lines(board)],
    ]


def engine_module() -> str:
    """What the scripts import from "engine". Its types are in engine.d.ts."""
    exports = {
        "CLASSES": {board: _entry(board) for board in sorted(CLASSES)},
        "SYMMETRIES": [symmetry._asdict() for symmetry in GAME.symmetries],
        "ENDING": ENDING,
        "CONVENTIONS": CONVENTIONS,
        "PAINTS": paints(LIGHT),
    }
    return "".join(
        f"export const {name} = {json.dumps(value, separators=(',', ':'))};\n"
        for name, value in exports.items()
    )
