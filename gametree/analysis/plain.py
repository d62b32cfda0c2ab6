"""The searches at their plainest. The site prints them, and tests hold the fast ones to them."""

from collections import defaultdict
from collections.abc import Callable
from math import inf, log, sqrt

from gametree.common.values import Value
from gametree.game import CHANCE, AnyGame, Move, Position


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


def minimax(game: AnyGame, position: Position) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    children = [game.play(position, move) for move in game.moves(position)]
    values = [minimax(game, child) for child in children]
    return max(values) if game.to_move(position) == 1 else min(values)


def alpha_beta(
    game: AnyGame,
    position: Position,
    alpha: float = -inf,
    beta: float = inf,
) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    max_chooses = game.to_move(position) == 1
    values = []
    for move in game.moves(position):
        values.append(alpha_beta(game, game.play(position, move), alpha, beta))
        if max_chooses:
            alpha = max(alpha, values[-1])
        else:
            beta = min(beta, values[-1])
        if alpha >= beta:
            break  # cut: the other moves cannot matter
    return max(values) if max_chooses else min(values)


def expectiminimax(game: AnyGame, position: Position) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome  # a leaf
    children = [game.play(position, move) for move in game.moves(position)]
    values = [expectiminimax(game, child) for child in children]
    if game.to_move(position) == CHANCE:
        pairs = zip(game.chances(position), values, strict=True)
        return sum(chance * value for chance, value in pairs)
    return max(values) if game.to_move(position) == 1 else min(values)


def look_ahead(game: AnyGame, position: Position, plies: int) -> float:
    outcome = game.outcome(position)
    if outcome is not None:
        return outcome * inf if outcome else 0  # a win beats any estimate
    if plies == 0:
        return game.estimate(position)  # the horizon
    children = [game.play(position, move) for move in game.moves(position)]
    values = [look_ahead(game, child, plies - 1) for child in children]
    return max(values) if game.to_move(position) == 1 else min(values)


def backward_induction(game: AnyGame, position: Position) -> tuple[Value, ...]:
    if game.outcome(position) is not None:
        return game.payoffs(position)  # a leaf: a payoff for each player
    children = [game.play(position, move) for move in game.moves(position)]
    results = [backward_induction(game, child) for child in children]
    own = game.to_move(position) - 1
    return max(results, key=lambda payoffs: payoffs[own])  # the first, if equal


def monte_carlo(
    game: AnyGame,
    root: Position,
    playouts: int,
    random: Callable[[], float],
    c: float = sqrt(2),
) -> dict[Move, tuple[float, int]]:
    # A node goes by the moves that lead to it, so the root is ().
    wins: dict[tuple[Move, ...], float] = defaultdict(float)
    visits: dict[tuple[Move, ...], int] = defaultdict(int)

    def score(node: tuple[Move, ...]) -> float:
        w, n, parents = wins[node], visits[node], visits[node[:-1]]
        return w / n + c * sqrt(log(parents) / n) if n else inf

    for _ in range(playouts):
        # Select, as far as a new node, which adds it.
        position, movers = root, {}
        node: tuple[Move, ...] = ()
        while game.outcome(position) is None:
            children = [(*node, move) for move in game.moves(position)]
            node = max(children, key=score)
            movers[node] = game.to_move(position)
            position = game.play(position, node[-1])
            if visits[node] == 0:
                break
        # Play out.
        while (outcome := game.outcome(position)) is None:
            moves = game.moves(position)
            position = game.play(position, moves[int(random() * len(moves))])
        # Back up.
        visits[()] += 1
        for node, mover in movers.items():
            visits[node] += 1
            wins[node] += (1 + (outcome if mover == 1 else -outcome)) / 2
    return {move: (wins[move,], visits[move,]) for move in game.moves(root)}
