"""Plays Connect Four by looking a few plies ahead with alpha-beta, and estimating there.

The board is 42 characters, the top row first. Values are from X's side.
"""

from functools import cache
from math import inf

PLIES = 5  # each further ply takes about three times as long
COLUMNS, ROWS = 7, 6
MIDDLE_FIRST = [4, 3, 5, 2, 6, 1, 7]  # good moves first, so that alpha-beta cuts more
WEIGHTS = [0, 1, 3, 9, inf]  # for a line with 0 to 4 discs of one player, and none of the other


def all_lines() -> list[slice]:
    """The 69 ways to get four in a row. board[line] reads one, such as "XX.O"."""
    lines = []
    for row in range(ROWS):
        for column in range(COLUMNS):
            for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]:
                if row + 3 * down < ROWS and 0 <= column + 3 * right < COLUMNS:
                    first, step = row * COLUMNS + column, down * COLUMNS + right
                    lines.append(slice(first, first + 4 * step, step))
    return lines


LINES = all_lines()
CELLS = range(COLUMNS * ROWS)
LINES_THROUGH = [[line for line in LINES if cell in CELLS[line]] for cell in CELLS]


@cache
def worth(four: str) -> float:
    if "X" in four and "O" in four:
        return 0  # nobody can complete it
    return WEIGHTS[four.count("X")] - WEIGHTS[four.count("O")]


def estimate(board: str) -> float:
    """Weighted lines. It is inf if X has won, and -inf if O has."""
    return sum(worth(board[line]) for line in LINES)


def drop(board: str, score: float, column: int, disc: str) -> tuple[str, float]:
    """The board after a move, and its estimate. Only the lines through the new disc change."""
    cell = (ROWS - 1) * COLUMNS + column - 1
    while board[cell] != ".":
        cell -= COLUMNS
    child = board[:cell] + disc + board[cell + 1 :]
    for line in LINES_THROUGH[cell]:
        score += worth(child[line]) - worth(board[line])
    return child, score


def search(
    board: str, score: float, disc: str, plies: int, alpha: float = -inf, beta: float = inf
) -> tuple[float, int]:
    """The value of a board with `disc` to move, and the best column (0 at a leaf)."""
    if score in (inf, -inf):
        return score, 0
    if "." not in board:
        return 0, 0
    if plies == 0:
        return score, 0
    other = "O" if disc == "X" else "X"
    free = [column for column in MIDDLE_FIRST if board[column - 1] == "."]
    best = free[0]
    for column in free:
        child, child_score = drop(board, score, column, disc)
        value, _ = search(child, child_score, other, plies - 1, alpha, beta)
        if disc == "X" and value > alpha:
            alpha, best = value, column
        if disc == "O" and value < beta:
            beta, best = value, column
        if alpha >= beta:
            break
    return (alpha if disc == "X" else beta), best


def move(board: str) -> int:
    """To the search, all wins are equal. So look one ply ahead, then two, and so on."""
    me, win = ("X", inf) if board.count("X") == board.count("O") else ("O", -inf)
    choice = 0
    for plies in range(1, PLIES + 1):
        value, column = search(board, estimate(board), me, plies)
        if value == win:
            return column  # the first win that we see is a quickest one
        if value == -win:
            break  # every move loses, and the last choice holds out longest
        choice = column
    return choice
