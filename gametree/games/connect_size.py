"""A sure lower bound on the positions below a Connect Four board, found without making them.

Leave one column alone. Whatever is played on its left in an even number of moves can be followed
by whatever can be played on its right, so the two counts multiply.
"""

from typing import Any

from gametree.game import Position
from gametree.games.connect_gains import bits
from gametree.games.in_a_row import InARow

_MOST_ON_A_SIDE = 6_000
_ENOUGH = 15_000_000  # past every limit


def least_positions(game: InARow[Any], root: Position) -> int:
    """The best bound that any one column gives. Those in the middle are tried first."""
    most = 0
    for column in sorted(range(game.columns), key=lambda each: abs(2 * each + 1 - game.columns)):
        left = _positions(game, root, range(column), _shared_cells(game, root, column))
        right = _positions(game, root, range(column + 1, game.columns), 0)
        even = sum(game.to_move(each) == game.to_move(root) for each in left)
        if (most := max(most, even * len(right))) > _ENOUGH:
            break
    return most


def _shared_cells(game: InARow[Any], root: Position, column: int) -> int:
    """The discs, as bits, that could join discs on the other side of the column in a line."""
    board, shared = game.format(root), 0
    for line in game.lines:
        empty = [square for square in line if board[square] == "."]
        sides = {(s % game.columns > column) - (s % game.columns < column) for s in empty}
        for player, other in enumerate("OX", 1):
            if sides == {-1, 1} and all(board[square] != other for square in line):
                shared |= bits(game, empty, player)
    return shared


def _positions(game: InARow[Any], root: Position, columns: range, barred: int) -> list[Position]:
    """The unfinished positions that moves in these columns reach, without a `barred` disc."""
    found, seen = [root], {root}
    for position in found:  # the loop sees the positions that we add
        for move in game.moves(position):
            if move - 1 in columns and (child := game.play_listed(position, move)) not in seen:
                seen.add(child)
                if game.outcome(child) is None and not child.marks & barred:
                    found.append(child)
        if len(found) > _MOST_ON_A_SIDE:
            break
    return found
