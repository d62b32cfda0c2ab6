"""Wins if it can, otherwise blocks, otherwise takes the first free square."""

LINES = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]


def completes_a_line(board: str, square: int, mark: str) -> bool:
    return any(
        square in line and all(board[other - 1] == mark for other in line if other != square)
        for line in LINES
    )


def move(board: str) -> int:
    me, opponent = ("X", "O") if board.count("X") == board.count("O") else ("O", "X")
    free = [square for square in range(1, 10) if board[square - 1] == "."]
    wins = [square for square in free if completes_a_line(board, square, me)]
    blocks = [square for square in free if completes_a_line(board, square, opponent)]
    return (wins or blocks or free)[0]
