"""The one solver: rates every position of any game, storing one per symmetry class."""

from collections.abc import Hashable, Iterator

from gametree.analysis import limits
from gametree.analysis.limits import Progress, no_progress, too_big
from gametree.analysis.rules import Rule, apply_rules
from gametree.errors import InputError, quoted
from gametree.game import AnyGame, Move, Position

# A score holds a rating and its distance in one integer that max and min can compare: 0 for a
# tie, and ±_WON for a finished win, moving one step towards 0 with every ply before it.
_WON = 10**8  # longer than any game, yet small enough for fast arithmetic
_ON_PATH = 2 * _WON
_CHECK_EVERY = 20_000


class Solution:
    """The ratings of a root and every position below it."""

    def __init__(self, game: AnyGame, scores: dict[Hashable, int]) -> None:
        self.game = game
        self._scores = scores

    def __len__(self) -> int:
        """The number of symmetry classes rated."""
        return len(self._scores)

    def rating(self, position: Position) -> int:
        """+1 if Player 1 wins with best play, 0 for a tie, -1 if Player 2 wins."""
        score = self._score(position)
        return (score > 0) - (score < 0)

    def plies_to_end(self, position: Position) -> int | None:
        """With the winner hurrying and the loser stalling; None in a tied position."""
        score = self._score(position)
        return _WON - abs(score) if score else None

    def best_moves(self, position: Position) -> list[Move]:
        """The moves that keep the rating, then win soonest or lose latest."""
        score = self._score(position)
        wanted = score + (score > 0) - (score < 0)
        return [move for move, child in self._children(position) if self._score(child) == wanted]

    def safe_moves(self, position: Position) -> list[Move]:
        """The moves that keep the rating, however long they take."""
        rating = self.rating(position)
        return [move for move, child in self._children(position) if self.rating(child) == rating]

    def rule(self, position: Position) -> Rule | None:
        """The rule that rates this position; None for a finished game."""
        ratings = [self.rating(child) for _, child in self._children(position)]
        return apply_rules(self.game.to_move(position), ratings)[1] if ratings else None

    def _children(self, position: Position) -> list[tuple[Move, Position]]:
        if self.game.outcome(position) is not None:
            return []
        return [(move, self.game.play(position, move)) for move in self.game.moves(position)]

    def _score(self, position: Position) -> int:
        try:
            return self._scores[self.game.canonical(position)]
        except (AttributeError, KeyError, TypeError, ValueError):
            raise InputError(
                f"{quoted(position)} is not below the position that was solved. "
                "Solve from the start, and read any text with game.parse first."
            ) from None


def solve(game: AnyGame, root: Position, progress: Progress = no_progress) -> Solution:
    """Rate `root` and all below it, depth first, on a stack of our own: games can be long."""
    size = game.size(root)
    _check_budget(size.classes, size.moves)
    canonical, play, outcome_of = game.canonical, game.play, game.outcome
    moves_of, to_move = game.moves, game.to_move
    if (outcome := outcome_of(root)) is not None:
        return Solution(game, {canonical(root): int(outcome) * _WON})

    position, key = root, canonical(root)
    scores = {key: _ON_PATH}
    known = scores.get
    moves = iter(moves_of(root))
    found: list[int] = []  # the scores of the children of `position` so far
    stack: list[tuple[Position, Hashable, Move, Iterator[Move], list[int]]] = []
    tried, next_check = 0, _CHECK_EVERY
    while True:
        for move in moves:
            child = play(position, move)
            child_key = canonical(child)
            score = known(child_key)
            if score is None:
                outcome = outcome_of(child)
                if outcome is None:
                    stack.append((position, key, move, moves, found))
                    position, key, found = child, child_key, []
                    moves = iter(moves_of(child))
                    scores[key] = _ON_PATH
                    tried += 1
                    break
                score = scores[child_key] = int(outcome) * _WON
            elif score == _ON_PATH:
                path = [*((entry[1], entry[2]) for entry in stack), (key, move)]
                first = [each for each, _ in path].index(child_key)
                raise limits.loop_error(game, child, [each for _, each in path[first:]])
            found.append(score)
        else:
            found.sort()  # quicker than max or min on lists this short
            best = found[-1] if to_move(position) == 1 else found[0]
            score = scores[key] = best - 1 if best > 0 else best + 1 if best else 0
            if not stack:
                return Solution(game, scores)
            tried += len(found)
            position, key, _, moves, found = stack.pop()
            found.append(score)
        if tried >= next_check:
            next_check = tried + _CHECK_EVERY
            _check_budget(len(scores), tried)
            progress(len(scores), None)


def _check_budget(classes: int, moves: int) -> None:
    if classes > limits.RATE_CLASSES:
        raise too_big("rate", limits.RATE_CLASSES, "positions, not counting copies")
    if moves > limits.RATE_MOVES:
        raise too_big("rate", limits.RATE_MOVES, "moves tried")
