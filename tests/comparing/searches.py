"""Searches as students write them, right and wrong, as source text."""

from math import inf

SOFT = """
def search(game, position, alpha=-inf, beta=inf):
    if game.outcome(position) is not None:
        return game.outcome(position)
    if game.to_move(position) == 1:
        best = -inf
        for move in game.moves(position):
            best = max(best, search(game, game.play(position, move), alpha, beta))
            alpha = max(alpha, best)
            if best >= beta:
                return best  # high
        return best  # low
    least = inf
    for move in game.moves(position):
        least = min(least, search(game, game.play(position, move), alpha, beta))
        beta = min(beta, least)
        if least <= alpha:
            return least  # low
    return least  # high
"""
NEGAMAX = """
def search(game, position, alpha=-inf, beta=inf):
    if not game.moves(position):
        return game.outcome(position) * (1 if game.to_move(position) == 1 else -1)
    best = -inf
    for child in [game.play(position, move) for move in game.moves(position)]:
        best = max(best, -search(game, child, -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best
"""


def changed(source, *pairs):
    for old, new in pairs:
        assert old in source
        source = source.replace(old, new)
    return source


def keeping(source):
    return source.replace(">=", ">").replace("<=", "<")


def function(source):
    names = {"inf": inf}
    exec(compile(source, "mine.py", "exec"), names)
    return names["search"]


HARD_AT_CUTS = changed(SOFT, ("best  # high", "beta"), ("least  # low", "alpha"))
RIGHT = {
    "fail-soft": SOFT,
    "fail-hard": changed(HARD_AT_CUTS, ("best  # low", "alpha"), ("least  # high", "beta")),
    "hard at cuts": HARD_AT_CUTS,
    "negamax": NEGAMAX,
    "negamax that returns alpha": changed(NEGAMAX, ("return best", "return alpha")),
}
# Each with the fewest nodes that can show it.
WRONG = {
    "never cutting": (changed(NEGAMAX, ("break", "pass")), 5),
    "losing deep cuts": (changed(NEGAMAX, ("-beta, -alpha", "-inf, -alpha")), 7),
    "losing deep cuts by beta": (
        changed(
            SOFT,
            (
                "alpha, beta))\n            alpha =",
                "alpha, inf))\n            alpha =",
            ),
        ),
        8,
    ),
    "swapped": (changed(SOFT, ("move), alpha, beta", "move), beta, alpha")), 4),
    "not swapped in negamax": (changed(NEGAMAX, ("-beta, -alpha", "-alpha, -beta")), 4),
    "cutting on the wrong side": (changed(SOFT, ("least <= alpha", "least >= alpha")), 4),
    "cutting only at MIN": (changed(SOFT, ("best >= beta", "False")), 6),
    "MIN takes the highest": (
        changed(SOFT, ("least = inf", "least = -inf"), ("min(least", "max(least")),
        4,
    ),
    "a wrong sign for MIN": (changed(NEGAMAX, ("else -1", "else 1")), 2),
    "0 for the best": (changed(SOFT, ("best = -inf", "best = 0")), 2),
    "0 for alpha": (changed(SOFT, ("alpha=-inf", "alpha=0")), 4),
    "a leaf of 0 is no leaf": (changed(SOFT, (" is not None", "")), 2),
}
