"""Write minimax, and then alpha-beta. gametree shows the smallest tree on which yours goes wrong.

    gametree compare search_starter.py -o difference.png
    gametree compare search_starter.py --alpha-beta -o difference.png

game.outcome(position)     a leaf's number, and None at any other node
game.to_move(position)     1 for MAX, who wants the highest number, and 2 for MIN
game.moves(position)       the moves, from left to right
game.play(position, move)  the child that the move leads to
"""

from math import inf


def search(game, position, alpha=-inf, beta=inf):
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome

    best = -inf
    for move in game.moves(position):
        value = search(game, game.play(position, move), alpha, beta)
        # 1. This takes the highest child, whoever chooses. What should MIN take?
        best = max(best, value)
        # 2. For alpha-beta: MAX raises alpha to its best, and MIN lowers beta.
        # 3. When can you stop, and leave the other moves untried?
    return best
