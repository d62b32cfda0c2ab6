"""Plays Connect Four by Monte Carlo tree search: it knows the rules, and nothing else.

The board is 42 characters, the top row first.
"""

import random
from math import log, sqrt

PLAYOUTS = 2000  # twice as many take twice as long
EXPLORE = sqrt(2)  # a larger one gives more visits to moves that look bad
COLUMNS, ROWS = 7, 6


def lines_through(cell: int) -> list[slice]:
    """The ways to get four in a row with this cell. board[line] reads one, such as "XX.O"."""
    lines = []
    for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        for back in range(4):
            row, column = cell // COLUMNS - back * down, cell % COLUMNS - back * right
            ends = [(row, column), (row + 3 * down, column + 3 * right)]
            if all(0 <= r < ROWS and 0 <= c < COLUMNS for r, c in ends):
                first, step = row * COLUMNS + column, down * COLUMNS + right
                lines.append(slice(first, first + 4 * step, step))
    return lines


LINES_THROUGH = [lines_through(cell) for cell in range(COLUMNS * ROWS)]


def free_columns(board: str) -> list[int]:
    return [column for column in range(1, COLUMNS + 1) if board[column - 1] == "."]


def drop(board: str, column: int) -> tuple[str, str]:
    """The board after a move, and the result: "X", "O", "tie", or "" if the game goes on."""
    disc = "O" if board.count(".") % 2 else "X"
    cell = column - 1 + COLUMNS * (board[column - 1 :: COLUMNS].count(".") - 1)
    board = board[:cell] + disc + board[cell + 1 :]
    for line in LINES_THROUGH[cell]:
        if board[line] == disc * 4:
            return board, disc
    return board, "" if "." in board else "tie"


class Node:
    """Its wins are those of the `mover`, who moved into it. A tie is half a win."""

    def __init__(self, board: str, result: str = "") -> None:
        self.board, self.result = board, result
        self.mover = "X" if board.count(".") % 2 else "O"
        self.untried = [] if result else free_columns(board)
        self.children: dict[int, Node] = {}
        self.wins, self.visits = 0.0, 0

    def score(self, child: "Node") -> float:
        return child.wins / child.visits + EXPLORE * sqrt(log(self.visits) / child.visits)


def one_round(root: Node) -> None:
    node, path = root, [root]
    while node.children and not node.untried:  # select
        node = max(node.children.values(), key=node.score)
        path.append(node)
    if node.untried:  # add
        column = node.untried.pop(0)
        node.children[column] = Node(*drop(node.board, column))
        path.append(node.children[column])
    board, result = path[-1].board, path[-1].result
    while not result:  # play out
        board, result = drop(board, random.choice(free_columns(board)))
    for node in path:  # back up
        node.visits += 1
        node.wins += 0.5 if result == "tie" else result == node.mover


def move(board: str) -> int:
    """The most visited column. To a playout all wins are equal, so first look for one at once."""
    for column in free_columns(board):
        if drop(board, column)[1]:
            return column
    root = Node(board)
    for _ in range(PLAYOUTS):
        one_round(root)
    return max(root.children, key=lambda column: root.children[column].visits)
