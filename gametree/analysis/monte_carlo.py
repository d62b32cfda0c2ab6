"""The fast Monte Carlo tree search. For the same seed it gives the numbers of the one in plain.py.

It keeps each node's position and moves, and lets a game play out in a quicker way of its own.
"""

from collections.abc import Iterator, Sequence
from math import log, sqrt
from random import Random

from gametree.analysis import limits
from gametree.common.memory import MemoryGuard
from gametree.errors import InputError, LimitError, option
from gametree.game import AnyGame, Move, Position, win_for
from gametree.tasks.task import Progress, no_progress

USUAL_EXPLORE = sqrt(2)
_REPORT_EVERY = 100  # playouts


class Tried:
    """A node that the search has added, with the results of the games through it.

    Its `wins` are those of the `mover`, who moved into it, and a tie is half of one.
    """

    __slots__ = ("children", "move", "mover", "moves", "outcome", "position", "visits", "wins")

    def __init__(self, game: AnyGame, position: Position, move: Move, mover: int) -> None:
        self.position, self.move, self.mover = position, move, mover
        self.outcome = game.outcome(position)
        self.moves: Sequence[Move] = game.moves(position) if self.outcome is None else ()
        self.children: list[Tried] = []  # for the first of its moves; the others are untried
        self.wins, self.visits = 0.0, 0

    def most_visited(self) -> "Tried":
        """The child to recommend. Of those with equal visits, the first with the most wins."""
        return max(self.children, key=lambda child: (child.visits, child.wins))


def score(wins: float, visits: int, parents_visits: int, explore: float) -> float:
    """How much a child deserves the next visit: its share of wins, and a bonus if seldom tried."""
    return wins / visits + explore * sqrt(log(parents_visits) / visits)


class MonteCarlo:
    """A search that grows its tree by one node a round.

    A round is `select`, `add`, `play_out` and `back_up`. A path is nodes from the root down.
    """

    def __init__(
        self, game: AnyGame, root: Position, seed: int = 1, explore: float | None = None
    ) -> None:
        outline = game.outline(root)
        if outline.has_chance or outline.has_points:
            raise InputError(
                f"{option('playouts')} counts wins and ties, so a typed tree must have no chance, "
                "and only the leaves 1, 0 and -1. Change the tree, or leave that out."
            )
        self.game, self.explore = game, USUAL_EXPLORE if explore is None else explore
        self.root = Tried(game, root, None, 3 - game.to_move(root))
        self.size = 1  # in nodes
        # Python promises the same numbers in every version only of `random`, and not of `choice`.
        self._random = Random(str(seed)).random  # as text, or -1 and 1 would be one seed

    def run(self, playouts: int, progress: Progress = no_progress) -> None:
        """Play so many rounds."""
        remedy = f"Try fewer {option('playouts')}."
        limits.require_within(playouts, limits.PLAYOUTS, "playouts", "search", remedy)
        check_memory = MemoryGuard("search")
        for done in range(1, playouts + 1):
            path = self.select()
            self.add(path)
            self.back_up(path, self.play_out(path[-1]))
            if done % _REPORT_EVERY == 0:
                check_memory()
                progress(done, playouts)

    def select(self) -> list[Tried]:
        """Go down by the highest scores, as far as a leaf or a node with an untried move."""
        node, explore = self.root, self.explore
        path = [node]
        while (children := node.children) and len(children) == len(node.moves):
            log_visits, highest = log(node.visits), -1.0
            for child in children:  # `score`, written out, as a call for each would double the time
                visits = child.visits
                if (own := child.wins / visits + explore * sqrt(log_visits / visits)) > highest:
                    node, highest = child, own
            path.append(node)
        return path

    def add(self, path: list[Tried]) -> None:
        """Lengthen the path by a node for its first untried move, unless the game is over."""
        game, node = self.game, path[-1]
        if node.outcome is None:
            move, position = node.moves[len(node.children)], node.position
            child = Tried(game, game.play_listed(position, move), move, game.to_move(position))
            node.children.append(child)
            path.append(child)
            self.size += 1

    def play_out(self, node: Tried) -> float:
        """The outcome of a random game from the node."""
        if node.outcome is not None:
            return node.outcome
        if self.game.random_outcome:
            return self.game.random_outcome(node.position, self._random)
        *_, end = self.random_game(node.position)
        return self.game.outcome(end) or 0

    def random_game(self, position: Position) -> Iterator[Position]:
        """Play at random to the end, and give the position after each move."""
        game, random = self.game, self._random
        for _ in range(limits.PLAYOUT_PLIES + 1):
            if game.outcome(position) is not None:
                return
            moves = game.moves(position)
            position = game.play_listed(position, moves[int(random() * len(moves))])
            yield position
        raise LimitError(
            f"A random game of {game.name} did not end: the limit is {limits.PLAYOUT_PLIES:,} "
            "plies. If the game can go round in a loop or on for ever, add a rule that ends it."
        )

    def back_up(self, path: Sequence[Tried], outcome: float) -> None:
        """Count a game's outcome at every node of the path."""
        wins = {1: (1 + outcome) / 2, 2: (1 - outcome) / 2}
        for node in path:
            node.visits += 1
            node.wins += wins[node.mover]

    def best_line(self) -> list[Tried]:
        """The most visited child of the root, then its own, and so on."""
        line = [self.root]
        while line[-1].children:
            line.append(line[-1].most_visited())
        return line[1:]


def average_outcome(node: Tried) -> float:
    """The average outcome of the games through a node, from Player 1's side."""
    return (2 * node.wins - node.visits) * win_for(node.mover) / node.visits or 0.0
