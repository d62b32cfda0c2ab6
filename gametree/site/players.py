"""Simple players, and their exact results against each other."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gametree.game import AnyGame, Move, Position, win_for

# A player gives the moves that it would consider, and is equally likely to take each.
Player = Callable[[Position], Sequence[Move]]
# Gives the moves with which the opponent would win, if it were their turn.
Threats = Callable[[Position], Sequence[Move]]


class Chances(NamedTuple):
    first_wins: Fraction
    tie: Fraction
    second_wins: Fraction


def rule_player_moves(
    game: AnyGame, threats: Threats, position: Position
) -> tuple[str, list[Move]]:
    """Win if you can, otherwise block, otherwise move anywhere: the rule and its moves."""
    moves = list(game.moves(position))
    win = win_for(game.to_move(position))
    if wins := [move for move in moves if game.outcome(game.play_listed(position, move)) == win]:
        return "win", wins
    if blocks := list(threats(position)):
        return "block", blocks
    return "free", moves


def exact_chances(game: AnyGame, first: Player, second: Player) -> Chances:
    @cache
    def odds(position: Position) -> tuple[int, int, int]:
        """Whole numbers in the proportions of the chances, as fractions are slow to add."""
        if (outcome := game.outcome(position)) is not None:
            return outcome == 1, outcome == 0, outcome == -1
        player = first if game.to_move(position) == 1 else second
        below = [odds(game.play_listed(position, move)) for move in player(position)]
        common = math.lcm(*map(sum, below))
        wins = ties = losses = 0
        for win, tie, loss in below:
            scale = common // (win + tie + loss)
            wins, ties, losses = wins + scale * win, ties + scale * tie, losses + scale * loss
        return wins, ties, losses

    at_start = odds(game.start())
    return Chances(*(Fraction(each, sum(at_start)) for each in at_start))


def first_choice_game(game: AnyGame, player: Player) -> list[Move]:
    """The game in which both sides always take the player's first choice."""
    position, moves = game.start(), []
    while game.outcome(position) is None:
        moves.append(player(position)[0])
        position = game.play_listed(position, moves[-1])
    return moves
