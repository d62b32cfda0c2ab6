"""Minimax in its plainest form. The site prints it, and the fast solver is tested against it."""

from gametree.game import AnyGame, Position


def rate(game: AnyGame, position: Position) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf: the game is over
    children = [game.play(position, move) for move in game.moves(position)]
    ratings = [rate(game, child) for child in children]
    win = 1 if game.to_move(position) == 1 else -1
    if len(set(ratings)) == 1:
        return ratings[0]  # all agree
    if win in ratings:
        return win  # takes the win
    return 0  # settles for a tie
