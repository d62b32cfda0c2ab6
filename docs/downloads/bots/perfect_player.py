"""Rates the whole tree with minimax, and picks a child with the best rating."""

from functools import cache

LINES = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]


def x_to_move(board: str) -> bool:
    return board.count("X") == board.count("O")


def children(board: str) -> dict[int, str]:
    """The board after each move."""
    mark = "X" if x_to_move(board) else "O"
    free = [square for square in range(1, 10) if board[square - 1] == "."]
    return {square: board[: square - 1] + mark + board[square:] for square in free}


@cache  # many move orders meet in one position: rate it once
def score(board: str) -> int:
    """Above 0 if X wins, below 0 if O wins. A quicker win is further from 0."""
    for a, b, c in LINES:
        if board[a - 1] == board[b - 1] == board[c - 1] != ".":
            return (1 if board[a - 1] == "X" else -1) * (1 + board.count("."))
    best = max if x_to_move(board) else min
    return best([score(child) for child in children(board).values()], default=0)


def move(board: str) -> int:
    best = max if x_to_move(board) else min
    choices = children(board)
    return best(choices, key=lambda square: score(choices[square]))
