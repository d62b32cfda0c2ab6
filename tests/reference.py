"""What the engine should find and figures should show, by plain recursion on a game's rules.

Nothing here imports gametree, so that a fault there cannot hide in both.
"""

import math
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tests.reading import Arrow, Badge

BADGES = {1: Badge("+1", "rectangle"), 0: Badge("0", "hexagon"), -1: Badge("−1", "pill")}


def branches(game, position, symmetry=False):
    """Each child, with the moves that it stands for."""
    if game.outcome(position) is not None:
        return []
    groups = {}
    for move in game.moves(position):
        child = game.play(position, move)
        key = (game.to_move(child), game.canonical(child)) if symmetry else move
        groups.setdefault(key, (child, []))[1].append(move)
    return list(groups.values())


def walk(game, position, plies=math.inf, symmetry=False, route=()):
    """Every node as its moves from the root and its position, parents first."""
    yield route, position
    if len(route) < plies:
        for child, moves in branches(game, position, symmetry):
            yield from walk(game, child, plies, symmetry, (*route, moves[0]))


@cache
def minimax(game, position):
    if game.outcome(position) is not None:
        return game.outcome(position)
    choose = max if game.to_move(position) == 1 else min
    return choose(minimax(game, child) for child, _ in branches(game, position))


def safe_moves(game, position):
    value = minimax(game, position)
    return [move for child, (move,) in branches(game, position) if minimax(game, child) == value]


@cache
def plies_to_end(game, position):
    """The winner hurries and the loser stalls."""
    if minimax(game, position) == 0:
        return None
    winning = (minimax(game, position) > 0) == (game.to_move(position) == 1)
    lengths = [plies_to_end(game, game.play(position, m)) for m in safe_moves(game, position)]
    return 1 + (min if winning else max)(lengths) if lengths else 0


def best_moves(game, position):
    length = plies_to_end(game, position)
    return [
        move
        for move in safe_moves(game, position)
        if length is None or plies_to_end(game, game.play(position, move)) == length - 1
    ]


@dataclass
class Searched:
    """A visited node. Whatever was cut, its true value lies from `low` to `high`."""

    value: float
    low: float
    high: float
    children: dict = field(default_factory=dict)  # by move, without those that were cut

    @property
    def relation(self):
        return "" if self.low == self.high else "≥ " if self.value == self.low else "≤ "

    def walk(self, route=()):
        yield route, self
        for move, child in self.children.items():
            yield from child.walk((*route, move))


def alpha_beta(game, position, equal="cut", symmetry=False, alpha=-math.inf, beta=math.inf):
    if (outcome := game.outcome(position)) is not None:
        return Searched(outcome, outcome, outcome)
    choose = max if game.to_move(position) == 1 else min
    options, seen = branches(game, position, symmetry), {}
    for child, (move, *_) in options:
        seen[move] = alpha_beta(game, child, equal, symmetry, alpha, beta)
        if choose is max:
            alpha = max(alpha, seen[move].value)
        else:
            beta = min(beta, seen[move].value)
        if alpha > beta or (alpha == beta and equal == "cut"):
            break
    cut = len(options) - len(seen)
    return Searched(
        choose(each.value for each in seen.values()),
        choose([each.low for each in seen.values()] + [-math.inf] * cut),
        choose([each.high for each in seen.values()] + [math.inf] * cut),
        seen,
    )


# Figures


class Row(NamedTuple):
    """A node of a figure. A tree is a list of these, parents first."""

    depth: int
    shows: str
    badge: Badge | None
    arrow: Arrow | None
    goes_on: bool


def rows_read(tree):
    return [Row(d, n.shows, n.badge, n.arrow, n.goes_on) for d, n in tree.root.walk()]


def rows_expected(game, root, plies=math.inf, symmetry=False, ratings="none", equal=None):
    """With `equal`, the figure is of a search."""
    numbers = getattr(game, "name", "") == "numbers"
    searched = dict(alpha_beta(game, root, equal, symmetry).walk()) if equal else {}
    positions = dict(walk(game, root, plies, symmetry))
    rows = []
    for route, position in positions.items():
        over, last = game.outcome(position) is not None, len(route) == plies
        found, arrow = None, Arrow()
        if equal:
            found = searched.get(route)
            arrow = Arrow(dashed=not found, snipped=not found and route[:-1] in searched)
        elif ratings == "all" or (ratings == "leaves" and (over or last)):
            found = Searched(*[minimax(game, position)] * 3)
            if ratings == "all" and route:
                best = (safe_moves if numbers else best_moves)(game, positions[route[:-1]])
                arrow = Arrow(bold=route[-1] in best)
        badge = None if not found or (numbers and over) else _badge(found, numbers)
        shows = picture(game, position)
        rows.append(Row(len(route), shows, badge, arrow if route else None, last and not over))
    return rows


def as_in_dot(rows):
    """The part of each row that `read_dot` gives."""
    return [
        (
            row.depth,
            row.shows,
            row.badge.text.replace(" ", "") if row.badge else "",
            "" if not row.arrow else "dashed" * row.arrow.dashed + "bold" * row.arrow.bold,
        )
        for row in rows
    ]


def _badge(found, numbers):
    if numbers:
        return Badge(found.relation + _number(found.value), "rounded")
    exact = BADGES[found.value]
    return Badge(found.relation + exact.text, "rounded") if found.relation else exact


def _number(value):
    return f"{value:g}".replace("-", "−").replace("inf", "∞")


def picture(game, position):
    """From the position's text, and not from the game's own picture."""
    if not hasattr(game, "name"):
        return str(position)
    family, _, sizes = game.name.partition(":")
    if family == "numbers":
        value = game.outcome(position)
        return "▲▼"[game.to_move(position) - 1] if value is None else _number(value)
    text = game.format(position).partition(":")[0]
    if family == "sticks":
        return _in_rows("|" * int(text), 5)
    if family.startswith("nim"):
        return "/".join("|" * int(pile) for pile in text.split(",")).rstrip("/")
    return _in_rows(text, int(sizes.split(",")[0]) if family == "mnk" else 3)


def _in_rows(text, length):
    return "/".join(text[start : start + length] for start in range(0, len(text), length))
