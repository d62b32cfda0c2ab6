"""How many nodes alpha-beta visits, for the site's table. Remembering counts keeps it quick."""

import math
from functools import cache

from gametree.analysis.tree import branches
from gametree.common.values import Value
from gametree.game import AnyGame, Position
from gametree.tasks.options import Equal


def alpha_beta_visits(game: AnyGame, root: Position, equal: Equal, symmetry: bool = False) -> int:
    @cache  # a position that is entered with the same window is searched in the same way
    def visit(position: Position, alpha: Value, beta: Value) -> tuple[Value, int]:
        if (outcome := game.outcome(position)) is not None:
            return outcome, 1
        maximising, values, nodes = game.to_move(position) == 1, [], 1
        for child, _ in branches(game, position, symmetry):
            value, below = visit(child, alpha, beta)
            values.append(value)
            nodes += below
            alpha, beta = (max(alpha, value), beta) if maximising else (alpha, min(beta, value))
            if alpha >= beta if equal == "cut" else alpha > beta:
                break
        return max(values) if maximising else min(values), nodes

    return visit(root, -math.inf, math.inf)[1]
