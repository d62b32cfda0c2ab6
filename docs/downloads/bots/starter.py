"""Your tic-tac-toe bot. Rename this file: its name is your bot's name.

`move` is given the board as nine characters in reading order, such as "X...O....".
A dot is a free square. Return the number of the square that you take:

    1 2 3
    4 5 6
    7 8 9

Squares count from 1, but Python counts from 0: square 5 is board[4].
Do not ask for input(), and answer within two seconds. Your variables start
afresh in each game.

To see where your bot goes wrong:  gametree audit starter.py
"""


def move(board: str) -> int:
    # X starts, so it is X's turn when both have the same number of marks.
    me = "X" if board.count("X") == board.count("O") else "O"
    free = [square for square in range(1, 10) if board[square - 1] == "."]

    # One rule to begin with. What should come before it?
    if me == "O" and 5 in free:
        return 5

    return free[0]
