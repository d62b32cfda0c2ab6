"""Simple players, and their exact results against each other."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gametree.game import AnyGame, Move, Position, win_for

# The moves that a player would consider. It picks evenly among them.
Player = Callable[[Position], Sequence[Move]]
# The moves that would win for the opponent, were it their turn: only the game can tell.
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
    def chances(position: Position) -> Chances:
        if (outcome := game.outcome(position)) is not None:
            return Chances(*(Fraction(outcome == each) for each in (1, 0, -1)))
        player = first if game.to_move(position) == 1 else second
        below = [chances(game.play_listed(position, move)) for move in player(position)]
        return Chances(*(sum(each, Fraction()) / len(below) for each in zip(*below, strict=True)))

    return chances(game.start())


def first_choice_game(game: AnyGame, player: Player) -> list[Move]:
    """The game in which both sides always take the player's first choice."""
    position, moves = game.start(), []
    while game.outcome(position) is None:
        moves.append(player(position)[0])
        position = game.play_listed(position, moves[-1])
    return moves
