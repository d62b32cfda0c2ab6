"""A line of play against a bot, with the mistakes that the bot made along it."""

from dataclasses import dataclass
from typing import NamedTuple

from gametree.analysis.solve import Solution
from gametree.bots.replies import Fault
from gametree.game import Move, Position, win_for

# Moves by their indexes among the legal ones. A game's own moves may not be fit to hash or sort.
Indexes = tuple[int, ...]


class Mistake(NamedTuple):
    """The bot's `move`, after the moves `before`, made its rating worse in so many `lines`."""

    before: tuple[Move, ...]
    position: Position
    move: Move
    better: list[Move]
    misses_a_win: bool
    leaves_it_lost: bool
    lines: int
    indexes: Indexes  # of `before` and then `move`


@dataclass(eq=False, slots=True)
class PlayedLine:
    """A game from its start to `position`, in which the bot is `player`.

    Where several lines meet in a position, one may go on for all. It `stands_for` that many.
    """

    solution: Solution
    player: int
    position: Position
    moves: tuple[Move, ...] = ()
    indexes: Indexes = ()
    mistakes: tuple[Mistake, ...] = ()
    stands_for: int = 1
    fault: Fault | None = None

    def then(self, index: int, move: Move) -> "PlayedLine":
        """The line with one more move, which is at `index` among the legal ones."""
        solution, game, mistakes = self.solution, self.solution.game, self.mistakes
        child, indexes = game.play_listed(self.position, move), (*self.indexes, index)
        if game.to_move(self.position) == self.player:
            was, now = (solution.rating(at) * win_for(self.player) for at in (self.position, child))
            if now < was:
                better = solution.best_moves(self.position)
                choice = self.moves, self.position, move, better
                missed_a_win, is_lost = was > 0, now < 0
                mistakes += (Mistake(*choice, missed_a_win, is_lost, self.stands_for, indexes),)
        moves = (*self.moves, move)
        return PlayedLine(solution, self.player, child, moves, indexes, mistakes, self.stands_for)

    @property
    def result(self) -> float | None:
        """+1, 0 or -1 from the bot's side; a fault is a loss.

        None if the game was not played out.
        """
        if self.fault:
            return -1
        outcome = self.solution.game.outcome(self.position)
        return None if outcome is None else outcome * win_for(self.player)

    @property
    def fatal_mistake(self) -> Mistake | None:
        """The last mistake that left the bot lost."""
        return next((each for each in reversed(self.mistakes) if each.leaves_it_lost), None)


def shortest_first(each: PlayedLine | Mistake) -> tuple[int, Indexes]:
    """A key for sorting: by length, and then in the order of the moves."""
    return len(each.indexes), each.indexes
