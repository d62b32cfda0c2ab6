"""A knockout of tic-tac-toe bots."""

import contextlib
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from gametree.analysis.limits import Progress, no_progress
from gametree.analysis.solve import solve
from gametree.classroom.audit import Audit, audit
from gametree.classroom.bots import Bot, Fault
from gametree.errors import InputError
from gametree.games.mnk import MNK

LEAST_BOTS, MOST_BOTS = 2, 64
_GAME = MNK()


class PlayedGame(NamedTuple):
    """`winner` is None for a tie. A `fault` is the loser's."""

    x: str
    o: str
    moves: list[int]
    winner: str | None
    fault: Fault | None = None


class Match(NamedTuple):
    """A bye has one player and no games.

    Where the audit was consulted, `mistakes` has each player's count, or None after a fault.
    """

    players: list[str]
    winner: str
    decided_by: Literal["games", "audit", "coin", "bye"]
    games: list[PlayedGame]
    mistakes: list[int | None]

    @property
    def verdict(self) -> str:
        forfeited = any(game.fault for game in self.games)
        if self.decided_by == "bye":
            return "bye"
        if self.decided_by != "games":
            tie_break = "fewer mistakes" if self.decided_by == "audit" else "coin toss"
            return f"{'forfeits' if forfeited else 'even match'}: {tie_break}"
        if forfeited:
            return "by forfeit"
        won = sum(game.winner == self.winner for game in self.games)
        return "won both games" if won == 2 else "a win and a tie"


def round_names(rounds: int) -> list[str]:
    numbered = [f"Round {number}" for number in range(1, rounds - 2)]
    return [*numbered, "Quarter-finals", "Semi-finals", "Final"][-rounds:]


def run_tournament(
    entrants: Mapping[str, Path],
    seed: int,
    seconds: float,
    progress: Progress = no_progress,
) -> list[list[Match]]:
    """The rounds, first to last."""
    if not LEAST_BOTS <= len(entrants) <= MOST_BOTS:
        raise InputError(
            f"A tournament takes {LEAST_BOTS} to {MOST_BOTS} bots, not {len(entrants)}. "
            "Give their .py files, or a folder that holds them."
        )
    random = Random(str(seed))
    solution = solve(_GAME, _GAME.start())

    @cache
    def audited(bot: Bot) -> Audit:
        return audit(bot, solution, seed, thorough=False)

    def match(pair: list[Bot], round_number: int) -> Match:
        names = [bot.name for bot in pair]
        if len(pair) == 1:
            return Match(names, names[0], "bye", [], [])
        games = [play_game(x, o, f"{seed} {round_number} {x.name}") for x, o in (pair, pair[::-1])]
        wins = [sum(game.winner == name for game in games) for name in names]
        if wins[0] != wins[1]:
            return Match(names, names[wins.index(max(wins))], "games", games, [])
        audits = [audited(bot) for bot in pair]
        mistakes = [None if each.forfeits else each.mistakes for each in audits]
        # A fault ends its line and hides later mistakes, so it counts as more than any number.
        ranks = [math.inf if each is None else each for each in mistakes]
        if ranks[0] != ranks[1]:
            return Match(names, names[ranks.index(min(ranks))], "audit", games, mistakes)
        return Match(names, random.choice(names), "coin", games, mistakes)

    with contextlib.ExitStack() as running:
        bots = {
            name: running.enter_context(Bot(entrants[name], seconds, name)) for name in entrants
        }
        pairs = _first_round([bots[name] for name in sorted(bots)], random)
        rounds: list[list[Match]] = []
        played = 0
        while True:
            rounds.append([])
            for pair in pairs:
                progress(played, len(bots) - 1)
                rounds[-1].append(match(pair, len(rounds)))
                played += len(pair) - 1
            winners = [bots[each.winner] for each in rounds[-1]]
            if len(winners) == 1:
                return rounds
            pairs = [winners[start : start + 2] for start in range(0, len(winners), 2)]


def _first_round(bots: list[Bot], random: Random) -> list[list[Bot]]:
    """Byes fill the field to a power of two, and are spread evenly over the bracket."""
    waiting = iter(random.sample(bots, len(bots)))
    slots = 1 << (len(bots) - 1).bit_length() - 1
    matches = len(bots) - slots
    sizes = [1 + (slot + 1) * matches // slots - slot * matches // slots for slot in range(slots)]
    return [[next(waiting) for _ in range(size)] for size in sizes]


def play_game(x: Bot, o: Bot, seed: str) -> PlayedGame:
    x.forget()
    o.forget()
    board, moves = _GAME.start(), list[int]()
    while (outcome := _GAME.outcome(board)) is None:
        mover, other = (x, o) if _GAME.to_move(board) == 1 else (o, x)
        choice = mover.choose(board, seed)
        if isinstance(choice, Fault):
            return PlayedGame(x.name, o.name, moves, other.name, choice)
        moves.append(choice.square)
        board = _GAME.play(board, choice.square)
    return PlayedGame(x.name, o.name, moves, {1: x.name, 0: None, -1: o.name}[outcome])
