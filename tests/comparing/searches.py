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

COPYING = """
def copied(game, position):
    if game.outcome(position) is not None:
        return game.outcome(position)
    return [copied(game, game.play(position, move)) for move in game.moves(position)]
def value(node, sign, alpha, beta):
    if not isinstance(node, list):
        return sign * node
    best = -inf
    for child in node:
        best = max(best, -value(child, -sign, -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best
def search(game, position):
    return value(copied(game, position), 1, -inf, inf)
"""
RIGHT["copying the tree first"] = COPYING


def soft(old, new):
    return changed(SOFT, (old, new))


def with_leaves(expression):
    return soft("return game.outcome(position)", f"v = game.outcome(position); return {expression}")


def cutting_if(condition):
    return changed(NEGAMAX, ("alpha >= beta", condition))


LIMIT, MARGIN, MISSED = "starts at −∞", "look for a margin", "never read leaf"
# Wrong values, each with the fewest leaves that can show it and the words that must explain it.
MISCALCULATING = {
    **{
        f"{number} for infinity": (soft("inf", number), 1, LIMIT)
        for number in ("999", "1e9", "(2**63 - 1)", "10**100")
    },
    "999 for MIN alone": (soft("least = inf", "least = 999"), 1, LIMIT),
    "999 for the window": (soft("-inf, beta=inf", "-999, beta=999"), 2, MARGIN),
    "the wrong infinity": (soft("best = -inf", "best = inf"), 1, LIMIT),
    **{
        rounding: (with_leaves(rounding), 1, "do not round")
        for rounding in ("int(v)", "round(v)", "round(v, 2)", "round(v, 12)", "v // 1")
    },
    "abs": (with_leaves("abs(v)"), 1, "check what each call returns"),
    "the sign alone": (with_leaves("(v > 0) - (v < 0)"), 1, "check what each call returns"),
    "three moves": (soft("moves(position)", "moves(position)[:3]"), 4, f"{MISSED} 4"),
    "three moves of a copy": (changed(COPYING, ("in node:", "in node[:3]:")), 4, f"{MISSED} 4"),
    "ten moves": (soft("moves(position)", "moves(position)[:10]"), 11, f"{MISSED} 11"),
    "not the first move": (soft("moves(position)", "moves(position)[1:]"), 1, f"{MISSED} 1"),
    "returning in the loop": (cutting_if("True"), 2, f"{MISSED} 2"),
    "ten plies": (
        soft("    if game.to_move", "    if position.path[9:]: return 0\n    if game.to_move"),
        1,
        f"{MISSED} 1",
    ),
    "a cut within 1 at MAX": (soft("best >= beta", "best > beta - 1"), 3, MARGIN),
    "a cut within 1 at MIN": (soft("least <= alpha", "least < alpha + 1"), 3, MARGIN),
    "a cut at 1 apart": (cutting_if("alpha + 1 >= beta"), 3, MARGIN),
    "an epsilon": (cutting_if("alpha >= beta - 1e-9"), 3, MARGIN),
    "a tiny epsilon": (soft("best >= beta", "best >= beta - 1e-30"), 3, MARGIN),
    "isclose": (cutting_if("alpha > beta or __import__('math').isclose(alpha, beta)"), 3, MARGIN),
    "MIN takes the highest": (WRONG["MIN takes the highest"][0], 2, "MIN the lowest"),
    "a wrong sign": (WRONG["a wrong sign for MIN"][0], 1, "from MAX's side"),
    "a move": (soft("return best  # low", "return move"), 1, "not its move"),
    "the other bound at a cut": (soft("best  # high", "-inf"), 2, "check what each call returns"),
}
