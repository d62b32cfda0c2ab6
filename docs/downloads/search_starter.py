"""Finish minimax, and then make it alpha-beta.

game.outcome(p)     a leaf's number, or None
game.to_move(p)     1 for MAX, and 2 for MIN
game.moves(p)       the moves, left to right
game.play(p, move)  the child it leads to

Press Run in the studio, or in a terminal:
gametree compare search_starter.py
"""

from math import inf


def search(game, position, alpha=-inf, beta=inf):
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome

    best = -inf
    for move in game.moves(position):
        child = game.play(position, move)
        value = search(game, child, alpha, beta)
        # 1. This suits MAX. What about MIN?
        best = max(best, value)
        # 2. MAX raises alpha; MIN lowers beta.
        # 3. When can you skip the other moves?
    return best
