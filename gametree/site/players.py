"""Simple players of tic-tac-toe, and their exact results against each other."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gametree.site.subject import GAME, SOLUTION, START, after

# A player gives the moves that it would consider, and is equally likely to take each.
Player = Callable[[str], Sequence[int]]


class Chances(NamedTuple):
    first_wins: Fraction
    tie: Fraction
    second_wins: Fraction


@cache
def rule_choice(board: str) -> tuple[str, Sequence[int]]:
    """Win if you can, otherwise block, otherwise move anywhere: the rule and its moves."""
    own, other = ("X", "O") if GAME.to_move(board) == 1 else ("O", "X")
    if wins := GAME.completing_squares(board, own):
        return "win", wins
    if blocks := GAME.completing_squares(board, other):
        return "block", blocks
    return "free", GAME.moves(board)


def exact_chances(first: Player, second: Player) -> Chances:
    """How likely each result is when these two meet."""

    @cache
    def odds(board: str) -> tuple[int, int, int]:
        """Whole numbers in the proportions of the chances, as fractions are slow to add."""
        if (outcome := GAME.outcome(board)) is not None:
            return outcome == 1, outcome == 0, outcome == -1
        player = first if GAME.to_move(board) == 1 else second
        below = [odds(GAME.play_listed(board, move)) for move in player(board)]
        common = math.lcm(*map(sum, below))
        wins = ties = losses = 0
        for win, tie, loss in below:
            scale = common // (win + tie + loss)
            wins, ties, losses = wins + scale * win, ties + scale * tie, losses + scale * loss
        return wins, ties, losses

    at_start = odds(START)
    return Chances(*(Fraction(each, sum(at_start)) for each in at_start))


def _rule_game() -> list[int]:
    """The game in which both sides take the first square that their rule allows."""
    moves: list[int] = []
    while GAME.outcome(board := after(*moves)) is None:
        _, squares = rule_choice(board)
        moves.append(squares[0])
    return moves


RULE_GAME = _rule_game()
PLAYERS: dict[str, Player] = {
    "random": GAME.moves,
    "blocker": lambda board: rule_choice(board)[1],
    "perfect": cache(SOLUTION.safe_moves),
}
