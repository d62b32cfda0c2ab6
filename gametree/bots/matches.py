"""Deciding a match: by its games, then by the audit or further openings, and last by a coin."""

import contextlib
import math
from functools import cache, cached_property
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from gametree.analysis.solve import Solution, solve
from gametree.bots.audit import audit_bot
from gametree.bots.bot import Bot
from gametree.bots.openings import Opening, seeded_openings
from gametree.bots.playing import PlayedGame, play_game
from gametree.errors import LimitError, RulesError, note
from gametree.game import AnyGame, reachable

MOST_AUDITED = 200_000  # positions in a game whose audits are quick enough for a tie-break


class Match(NamedTuple):
    """What happened when two bots met.

    A bye has one player and no games.

    Where the audit was consulted, `mistakes` has each player's count, or infinity after a fault.
    """

    players: list[str]
    winner: str
    decided_by: Literal["games", "points", "audit", "openings", "coin", "bye"]
    games: list[PlayedGame]
    mistakes: list[float]

    @property
    def verdict(self) -> str:
        """How it was decided, in a few words."""
        forfeited = any(game.fault for game in self.games)
        if self.decided_by == "bye":
            return "bye"
        if self.decided_by == "games":
            won = sum(game.winner == self.winner for game in self.games)
            played_out = "won both games" if won == 2 else "a win and a tie"
            return "by forfeit" if forfeited else played_out
        openings = len(self.games) // 2 - 1
        tie_break = {
            "points": "more points",
            "audit": "fewer mistakes",
            "openings": f"won opening {openings}",
            "coin": "coin toss after openings" if openings else "coin toss",
        }[self.decided_by]
        return f"{'forfeits' if forfeited else 'even match'}: {tie_break}"


class Referee:
    """Plays the matches of one tournament. It prepares a tie-break only once one is needed."""

    def __init__(self, game: AnyGame, seed: int, coin: Random) -> None:
        self._game, self._seed, self._coin = game, seed, coin
        self._audit_once = cache(self._audit)
        self._openings = cache(lambda: seeded_openings(game, seed))

    def match(self, pair: list[Bot], round_number: int) -> Match:
        """Play a pair's two games, and then each tie-break in turn until there is a winner."""
        names, seed = [bot.name for bot in pair], f"{self._seed} {round_number}"
        if len(pair) == 1:
            return Match(names, names[0], "bye", [], [])
        games = self._from_both_sides(pair, Opening((), self._game.start()), seed)
        if winner := _with_more_wins(*games):
            return Match(names, winner, "games", games, [])
        if winner := _with_more_points(*games):
            return Match(names, winner, "points", games, [])
        if mistakes := self._mistakes(pair):
            if mistakes[0] != mistakes[1]:
                return Match(names, names[mistakes.index(min(mistakes))], "audit", games, mistakes)
        else:
            for number, opening in enumerate(self._openings(), 1):
                games += self._from_both_sides(pair, opening, f"{seed} {number}")
                if winner := _with_more_wins(*games[-2:]) or _with_more_points(*games[-2:]):
                    return Match(names, winner, "openings", games, [])
        return Match(names, self._coin.choice(names), "coin", games, mistakes)

    def _from_both_sides(self, pair: list[Bot], opening: Opening, seed: str) -> list[PlayedGame]:
        """Play two games from one opening, so that each bot is Player 1 once."""
        return [
            play_game(self._game, x, o, opening, f"{seed} {x.name}") for x, o in (pair, pair[::-1])
        ]

    def _mistakes(self, pair: list[Bot]) -> list[float]:
        """Count each bot's mistakes.

        Empty unless both audits are whole: samples cannot be compared.
        """
        counts = []
        for bot in pair:
            if (count := self._audit_once(bot)) is None:
                return []
            counts.append(count)
        return counts

    def _audit(self, bot: Bot) -> float | None:
        """Count one bot's mistakes. None if it has no audit of every line.

        A fault ends its line and hides later ones, so it counts as infinity.
        """
        with contextlib.suppress(LimitError):
            if self._solution:
                report = audit_bot(bot, self._solution, self._seed, thorough=False)
                if not report.sampled:
                    return sum(math.inf if side.faults else side.mistakes for side in report.sides)
        return None

    @cached_property
    def _solution(self) -> Solution | None:
        """The game's ratings, if it is small enough for an audit to serve as a tie-break."""
        game, start = self._game, self._game.start()
        if game.kind.values != "ratings" or game.size(start).positions > MOST_AUDITED:
            return None
        with contextlib.suppress(LimitError):
            if sum(1 for _ in islice(reachable(game, start), MOST_AUDITED + 1)) <= MOST_AUDITED:
                try:
                    return solve(game, start)
                except RulesError as error:  # such as a loop, which does not hinder play
                    note(f"There is no audit, so level matches go to openings. {error.template}")
        return None


def _with_more_wins(first: PlayedGame, second: PlayedGame) -> str | None:
    """The name of the bot that won more of the two games, if one did."""
    winners = {first.winner, second.winner} - {None}
    return winners.pop() if len(winners) == 1 else None


def _with_more_points(first: PlayedGame, second: PlayedGame) -> str | None:
    """The name of the bot with the higher total, if there is one.

    Each was Player 1 once, so that is whoever began the game with the higher outcome.
    """
    if first.outcome is None or second.outcome is None or first.outcome == second.outcome:
        return None
    return first.x if first.outcome > second.outcome else second.x
