"""Your Connect Four bot. Rename this file: its name is your bot's name.

`move` is given the board as 42 characters: six rows of seven, the top row first.
X and O are discs, and a dot is an empty cell. Return a column from 1 to 7 that is not full.

    . . . . . . .     board[0] to board[6]
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . O . . .
    . . X X . . .     board[35] to board[41]
    1 2 3 4 5 6 7

Do not ask for input(), and answer within two seconds. Your variables start afresh in each
game, and a game may begin with a few discs already played.

To try your bot:  gametree tournament connect4_starter.py look_ahead.py --game connect4
"""

COLUMNS, ROWS = 7, 6


def drop(board: str, column: int, disc: str) -> str:
    """The board after a disc has fallen down a column that is not full."""
    cell = max(cell for cell in range(column - 1, len(board), COLUMNS) if board[cell] == ".")
    return board[:cell] + disc + board[cell + 1 :]


def has_four(board: str, disc: str) -> bool:
    # With a space after each row, no line can run off one edge and on at the other.
    spaced = " ".join(board[row * COLUMNS : (row + 1) * COLUMNS] for row in range(ROWS))
    steps = [1, COLUMNS, COLUMNS + 1, COLUMNS + 2]  # across, down left, down, down right
    return any(disc * 4 in spaced[start::step] for step in steps for start in range(step))


def move(board: str) -> int:
    # X starts, so it is X's turn when both have the same number of discs.
    me = "X" if board.count("X") == board.count("O") else "O"
    free = [column for column in range(1, COLUMNS + 1) if board[column - 1] == "."]

    # One rule to begin with: win if you can. What should come after it?
    for column in free:
        if has_four(drop(board, column, me), me):
            return column

    return free[0]
