"""One game between two bots."""

from typing import NamedTuple

from gametree.bots.bot import Bot
from gametree.bots.openings import Opening
from gametree.bots.replies import Fault
from gametree.game import AnyGame, Move

MOST_PLIES = 1_000  # somebody's own game may never end


class PlayedGame(NamedTuple):
    """The record of one game.

    `x` is Player 1 and `o` Player 2. `winner` is None for a tie. A `fault` is the loser's.

    `moves` begins with the `opening`. Only a game that was played out has an `outcome`.
    """

    x: str
    o: str
    opening: tuple[Move, ...]
    moves: list[Move]
    winner: str | None
    outcome: float | None = None
    fault: Fault | None = None

    @property
    def stopped(self) -> bool:
        """Whether it went on too long, and so counts as a tie."""
        return self.outcome is None and self.fault is None


def play_game(game: AnyGame, x: Bot, o: Bot, opening: Opening, seed: str) -> PlayedGame:
    """Let two bots play on from an opening, until the game ends or one makes a fault."""
    x.forget()
    o.forget()
    position, moves = opening.position, list(opening.moves)
    played = PlayedGame(x.name, o.name, opening.moves, moves, None)
    visits: dict[str, int] = {}
    while (outcome := game.outcome(position)) is None:
        if len(moves) >= MOST_PLIES:
            return played
        mover, other = (x, o) if game.to_move(position) == 1 else (o, x)
        # With the same seed, a random bot would go round a loop the same way for ever.
        text = game.format(position)
        visits[text] = visits.get(text, 0) + 1
        chosen = mover.choose(position, seed if visits[text] == 1 else f"{seed} {visits[text]}")
        if isinstance(chosen, Fault):
            return played._replace(winner=other.name, fault=chosen)
        moves.append(game.moves(position)[chosen.at])
        position = game.play_listed(position, moves[-1])
    winner = x.name if outcome > 0 else o.name if outcome < 0 else None
    return played._replace(winner=winner, outcome=outcome)
