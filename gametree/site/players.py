"""Simple players of tic-tac-toe, and their exact results against each other."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from statistics import mean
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


@cache
def exact_chances(first: Player, second: Player, board: str = START) -> Chances:
    """How likely each result is when these two play on from the board."""
    if (outcome := GAME.outcome(board)) is not None:
        return Chances(*(Fraction(outcome == result) for result in (1, 0, -1)))
    player = first if GAME.to_move(board) == 1 else second
    # Turning or mirroring a board changes no chance, so one board of each class will do.
    children = [GAME.canonical(GAME.play_listed(board, move)).decode() for move in player(board)]
    below = [exact_chances(first, second, child) for child in children]
    return Chances(*map(mean, zip(*below, strict=True)))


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
