"""Takes any free square."""

import random


def move(board: str) -> int:
    return random.choice([square for square in range(1, 10) if board[square - 1] == "."])
