"""Tic-tac-toe, solved once for all the figures, tables and facts."""

from collections.abc import Iterable

from gametree.analysis.count import count
from gametree.analysis.solve import solve
from gametree.analysis.table import positions_below
from gametree.games.mnk import MNK

GAME = MNK()
START = GAME.start()
SOLUTION = solve(GAME, START)
POSITIONS: list[str] = positions_below(GAME, START)
CLASSES = {GAME.canonical(board).decode() for board in POSITIONS}  # one board of each
FULL, PRUNED = count(GAME, START), count(GAME, START, symmetry=True)
ENDING = "..OXXOXO."  # small enough to see whole, and it uses all three rating rules
OPENINGS = {1: "corner", 2: "side", 5: "centre"}


def after(*moves: int) -> str:
    """The board after these moves from the start."""
    board = START
    for move in moves:
        board = GAME.play_listed(board, move)
    return board


def in_words(board: str) -> str:
    """A board for somebody who cannot see it."""
    marks = [
        f"{mark} on {', '.join(str(square) for square, m in enumerate(board, 1) if m == mark)}"
        for mark in "XO"
        if mark in board
    ]
    return " and ".join(marks) or "the empty board"


def listed(items: Iterable[object]) -> str:
    """The items as a sentence lists them: "1, 2 and 3"."""
    words = [str(item) for item in items]
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
