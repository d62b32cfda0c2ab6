"""The one solver: rates every position of any game, storing one per symmetry class."""

import sys
from collections.abc import Hashable, Iterable, Iterator

from gametree.analysis import limits
from gametree.analysis.rating_rules import Rule, apply_rating_rules
from gametree.analysis.way_down import WayDown
from gametree.common.memory import MemoryGuard
from gametree.errors import InputError, RulesError, quoted
from gametree.game import AnyGame, Move, Position, counted, rating_words, win_for
from gametree.tasks.needs import WINS_AND_TIES, require
from gametree.tasks.task import Progress, no_progress

# A score holds a rating and its distance in one integer that max and min can compare: 0 for a
# tie, and ±_WON for a finished win, moving one step towards 0 with every ply before it.
_WON = 10**8  # longer than any game, yet small enough for fast arithmetic
_Reached = tuple[Move, Position, Hashable]  # a move, where it leads, and that position's class


class Solution:
    """The ratings of a root and every position below it. A position may be given as text."""

    def __init__(self, game: AnyGame, root: Position, scores: dict[Hashable, int]) -> None:
        self.game, self.root = game, root
        self._scores = scores

    def __len__(self) -> int:
        """The number of symmetry classes rated."""
        return len(self._scores)

    def __repr__(self) -> str:
        rating = rating_words(self.game, self.rating(self.root))
        return (
            f"<Solution of {self.game.name} from {quoted(self.game.format(self.root))}: {rating}, "
            f"{counted(len(self), 'position')} without copies>"
        )

    def rating(self, position: Position) -> int:
        """+1 if Player 1 wins with best play, 0 for a tie, -1 if Player 2 wins."""
        return _sign(self._find(position)[1])

    def plies_to_end(self, position: Position) -> int | None:
        """With the winner hurrying and the loser stalling; None in a tied position."""
        _, score = self._find(position)
        return _WON - abs(score) if score else None

    def best_moves(self, position: Position) -> list[Move]:
        """The moves that keep the rating, then win soonest or lose latest."""
        position, score = self._find(position)
        return [move for move, each in self._after(position) if self._is_kept(score, each)]

    def is_best(self, position: Position, child: Position) -> bool:
        """Whether the move from `position` to `child` is among the best."""
        return self._is_kept(self._find(position)[1], self._find(child)[1])

    def safe_moves(self, position: Position) -> list[Move]:
        """The moves that keep the rating, however long they take."""
        position, score = self._find(position)
        return [move for move, each in self._after(position) if _sign(each) == _sign(score)]

    def rule(self, position: Position) -> Rule | None:
        """The rule that rates this position; None for a finished game."""
        position, _ = self._find(position)
        ratings = [_sign(each) for _, each in self._after(position)]
        return apply_rating_rules(self.game.to_move(position), ratings)[1] if ratings else None

    def _is_kept(self, score: int, after: int) -> bool:
        """Whether a child with the score `after` is as good as its parent promises."""
        return after == score + _sign(score)

    def _after(self, position: Position) -> list[tuple[Move, int]]:
        """The score after each move."""
        game = self.game
        moves = game.moves(position) if game.outcome(position) is None else []
        return [(move, self._find(game.play_listed(position, move))[1]) for move in moves]

    def _find(self, given: Position) -> tuple[Position, int]:
        """Look a position up, and give it in the game's own form with its score.

        Reading a text is slow, so that is tried only second.
        """
        canonical = self.game.canonical
        if type(given) is type(self.root):
            try:
                return given, self._scores[canonical(given)]
            except (KeyError, TypeError, ValueError, RulesError):
                pass
        position = self.game.read(given)
        if canonical(position) not in self._scores and isinstance(given, str):
            position = self.game.parse(given)  # a game's own positions may be strings too
        if (score := self._scores.get(canonical(position))) is None:
            raise _not_below(given)
        return position, score


class ByRule(Solution):
    """A solution that asks a rule, such as the nim-sum, where a game is too big to store.

    If the rule does not tell how long the game lasts, `plies_to_end` is None, and every move that
    keeps the rating is among the best.
    """

    def __len__(self) -> int:
        return min(self.game.size(self.root).classes, sys.maxsize)

    def plies_to_end(self, position: Position) -> int | None:
        return None if abs(self._find(position)[1]) == 1 else super().plies_to_end(position)

    def _is_kept(self, score: int, after: int) -> bool:
        return _sign(after) == score if abs(score) == 1 else super()._is_kept(score, after)

    def _find(self, given: Position) -> tuple[Position, int]:
        game = self.game
        position = game.read(given)
        if (outcome := game.outcome(position)) is not None:
            return position, int(outcome) * _WON
        if not (verdict := game.verdict(position)):
            raise _not_below(given)
        winner = win_for(game.to_move(position)) * (1 if verdict.mover_wins else -1)
        return position, winner * (_WON - verdict.plies_to_end if verdict.plies_to_end else 1)


def _not_below(given: Position) -> InputError:
    return InputError(
        f"{quoted(given)} is not below the position that was solved. Solve from the start."
    )


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)


def solve(game: AnyGame, root: Position, progress: Progress = no_progress) -> Solution:
    """Rate `root` and all below it, depth first, on a stack of our own: games can be long."""
    require(game, *WINS_AND_TIES)
    game.require_equality(root, by_class=True)
    size = game.size(root)
    # A rule that gives less than the solver does, as in misère, is only the last resort.
    verdict = game.verdict(root)
    most_moves = (
        limits.RATE_MOVES if not verdict or verdict.grundy is None else limits.BY_RULE_MOVES
    )
    if verdict and (size.moves > most_moves or size.classes > limits.RATE_CLASSES):
        return ByRule(game, root, {})
    check_budget(game, size.classes, size.moves)
    children_of, outcome_of, to_move = game.children_with_classes, game.outcome, game.to_move
    if (outcome := outcome_of(root)) is not None:
        return Solution(game, root, {game.canonical(root): int(outcome) * _WON})

    scores: dict[Hashable, int] = {}
    known, check_memory = scores.get, MemoryGuard("rate")
    # The position in hand, the children that it has yet to try, and the scores of the others.
    reached, waiting, found = (None, root, game.canonical(root)), children_of(root), list[int]()
    stack: list[tuple[_Reached, Iterator[_Reached], list[int]]] = []  # the same, for those above
    tried, next_check, next_look_for_loops = 0, limits.CHECK_EVERY, 0
    while True:
        for child in waiting:
            _, position, key = child
            if (score := known(key)) is None:
                if (outcome := outcome_of(position)) is None:
                    stack.append((reached, waiting, found))
                    reached, waiting, found = child, children_of(position), []
                    tried += 1
                    break  # to go down
                score = scores[key] = int(outcome) * _WON
            found.append(score)
        else:  # every child has its score, so go back up
            _, position, key = reached
            found.sort()  # quicker than max or min on lists this short
            best = found[-1] if to_move(position) == 1 else found[0]
            score = scores[key] = best - 1 if best > 0 else best + 1 if best else 0
            if not stack:
                return Solution(game, root, scores)
            tried += len(found)
            reached, waiting, found = stack.pop()
            found.append(score)
        if tried >= next_check:
            next_check = tried + limits.CHECK_EVERY
            if len(stack) >= next_look_for_loops:  # a loop makes the stack grow without end
                next_look_for_loops = 2 * len(stack)
                _refuse_a_loop(game, [each[0] for each in stack])
            if verdict and tried > most_moves:
                return ByRule(game, root, {})
            check_budget(game, len(scores) + len(stack), tried)
            check_memory()
            progress(len(scores), None)


def _refuse_a_loop(game: AnyGame, line: Iterable[_Reached]) -> None:
    way = WayDown(game)
    for move, position, key in line:
        way.enter(position, move, key)


def check_budget(game: AnyGame, classes: int, moves: int) -> None:
    """Stop a rating that has stored or tried too much."""
    remedy, unit = limits.look_ahead(game), "positions, not counting copies"
    limits.require_within(classes, limits.RATE_CLASSES, unit, "rate", remedy)
    limits.require_within(moves, limits.RATE_MOVES, "moves tried", "rate", remedy)
