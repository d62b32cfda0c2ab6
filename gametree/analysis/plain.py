"""The searches at their plainest. The site prints them, and tests hold the fast ones to them.

Their lines are short enough for a phone, so the formatter leaves this file alone.
"""

from collections import defaultdict
from collections.abc import Callable
from math import inf, log, sqrt

from gametree.common.values import Value
from gametree.game import CHANCE, AnyGame, Move, Position

Way = tuple[Move, ...]


def rate(
    game: AnyGame, position: Position
) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    ratings = []
    for move in game.moves(position):
        child = game.play(position, move)
        ratings.append(rate(game, child))
    player = game.to_move(position)
    win = 1 if player == 1 else -1
    if len(set(ratings)) == 1:
        return ratings[0]  # all agree
    if win in ratings:
        return win  # takes the win
    return 0  # settles for a tie


def minimax(
    game: AnyGame, position: Position
) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    values = []
    for move in game.moves(position):
        child = game.play(position, move)
        values.append(minimax(game, child))
    if game.to_move(position) == 1:
        return max(values)
    return min(values)


def alpha_beta(
    game: AnyGame, position: Position,
    alpha: float = -inf, beta: float = inf,
) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    is_max = game.to_move(position) == 1
    values = []
    for move in game.moves(position):
        child = game.play(position, move)
        values.append(
            alpha_beta(game, child, alpha, beta)
        )
        if is_max:
            alpha = max(alpha, values[-1])
        else:
            beta = min(beta, values[-1])
        if alpha >= beta:
            break  # cut the other moves
    if is_max:
        return max(values)
    return min(values)


def expectiminimax(
    game: AnyGame, position: Position
) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    values = []
    for move in game.moves(position):
        child = game.play(position, move)
        value = expectiminimax(game, child)
        values.append(value)
    if game.to_move(position) == CHANCE:
        odds = game.chances(position)
        pairs = zip(odds, values, strict=True)
        return sum(p * v for p, v in pairs)
    if game.to_move(position) == 1:
        return max(values)
    return min(values)


def look_ahead(
    game: AnyGame, position: Position,
    plies: int,
) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        # A win beats any estimate.
        return outcome * inf if outcome else 0
    if plies == 0:  # the horizon
        return game.estimate(position)
    values = []
    for move in game.moves(position):
        child = game.play(position, move)
        values.append(
            look_ahead(game, child, plies - 1)
        )
    if game.to_move(position) == 1:
        return max(values)
    return min(values)


def backward_induction(
    game: AnyGame, position: Position
) -> tuple[Value, ...]:
    if game.outcome(position) is not None:
        # A leaf: a payoff for each player.
        return game.payoffs(position)
    results = []
    for move in game.moves(position):
        child = game.play(position, move)
        result = backward_induction(game, child)
        results.append(result)
    own = game.to_move(position) - 1
    # Of equals, max takes the first.
    return max(results, key=lambda r: r[own])


def monte_carlo(
    game: AnyGame, root: Position,
    playouts: int, random: Callable[[], float],
    c: float = sqrt(2),
) -> dict[Move, tuple[float, int]]:
    # A node goes by its Way: the tuple of
    # moves that lead to it. The root is ().
    wins = defaultdict[Way, float](float)
    visits = defaultdict[Way, int](int)

    def score(node: Way) -> float:
        n = visits[node]
        if n == 0:
            return inf  # untried
        parents = visits[node[:-1]]
        bonus = c * sqrt(log(parents) / n)
        return wins[node] / n + bonus

    for _ in range(playouts):
        # Select, as far as a new node: add it.
        position, movers = root, {}
        node: Way = ()
        while game.outcome(position) is None:
            moves = game.moves(position)
            ways = [(*node, m) for m in moves]
            node = max(ways, key=score)
            movers[node] = game.to_move(position)
            move = node[-1]
            position = game.play(position, move)
            if visits[node] == 0:
                break
        # Play out.
        outcome = game.outcome(position)
        while outcome is None:
            moves = game.moves(position)
            pick = int(random() * len(moves))
            move = moves[pick]
            position = game.play(position, move)
            outcome = game.outcome(position)
        # Back up.
        visits[()] += 1
        for node, mover in movers.items():
            sign = 1 if mover == 1 else -1
            visits[node] += 1
            wins[node] += (1 + sign * outcome) / 2
    return {
        move: (wins[move,], visits[move,])
        for move in game.moves(root)
    }
