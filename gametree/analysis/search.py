"""The fast alpha-beta: the one in plain.py, with no limit on depth, and able to leave a record.

It can also stop at a horizon, try promising moves first, and remember what it has proved.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from math import inf
from operator import ge, gt, itemgetter
from typing import Any, NamedTuple, TypeAlias

from gametree.analysis import limits
from gametree.analysis.deep_calls import Call, run
from gametree.analysis.record import Record
from gametree.analysis.recorder import AlphaBetaRecord, Recorder
from gametree.analysis.tree import Tree, branches, tree_of
from gametree.analysis.way_down import WayDown
from gametree.common.memory import MemoryGuard
from gametree.common.values import Value, average, known
from gametree.common.words import phrase
from gametree.game import CHANCE, AnyGame, Children, Estimate, Move, Position
from gametree.tasks.options import Equal
from gametree.tasks.task import Progress, no_progress

CUTS_WHEN: dict[Equal, str] = {"cut": "≥", "keep": ">"}  # α against β
CONVENTIONS: dict[Equal, str] = {
    "cut": phrase("Equal values are cut (cut when α ≥ β)."),
    "keep": phrase("Equal values are kept (cut only when α > β)."),
}
_FIRST, _SECOND = itemgetter(0), itemgetter(1)
_BEYOND_ANY_ESTIMATE: dict[float | None, float] = {1: inf, 0: 0, -1: -inf}

_Line: TypeAlias = "tuple[Move, _Line] | None"  # a move and the rest, so that nothing is copied
_Result: TypeAlias = tuple[Value, _Line]
_Proved: TypeAlias = tuple[Value, Value, _Line]  # first, the least and most it is worth
_IsCut: TypeAlias = Callable[[Any, Any], bool]  # of α and β
# Games can be longer than Python's stack. So every few plies a call is not made but yielded, and
# `run` makes it and sends back the result.
_PLIES_A_STACK = 32
_Call: TypeAlias = Call[_Result]


class SearchSettings(NamedTuple):
    """How a search is to work. `plies` and `best_first` need an `estimate`."""

    equal: Equal = "cut"
    symmetry: bool = False
    pruning: bool = True
    plies: int | None = None  # the horizon
    estimate: Estimate | None = None
    best_first: bool = False
    remember: bool = False
    lists_cuts: bool = False
    at_horizon: float | None = None  # in place of the estimate there, which then only orders moves

    def values(self, game: AnyGame) -> str:
        """What such a search's values are: the game's own, or estimates."""
        return game.kind.values if self.plies is None else "estimates"


_USUAL = SearchSettings()


class BestPlay(NamedTuple):
    """A search's result. The `line` goes as far as a leaf, the horizon or a chance node."""

    value: Value
    line: list[Move]
    nodes_visited: int
    cuts: Mapping[Position, Sequence[Move]]  # only with `lists_cuts`

    @property
    def best_move(self) -> Move | None:
        return self.line[0] if self.line else None


class AlphaBeta:
    """Searches positions of one game.

    Its searches share one budget of nodes, of which earlier ones may have `spent` some.
    """

    def __init__(
        self,
        game: AnyGame,
        settings: SearchSettings = _USUAL,
        recorder: Recorder | None = None,
        progress: Progress = no_progress,
        spent: int = 0,
    ) -> None:
        self._game, self._settings = game, settings
        self._recorder, self._progress = recorder, progress
        self._final, self._guess = _valuers(game, settings)
        self._guess_after = _guesser(game, settings, self._guess)
        self._at_horizon = self._guess
        if (fixed := settings.at_horizon) is not None:
            _, self._at_horizon = _valuers(game, settings._replace(estimate=lambda _: fixed))
        self._moves = partial(_distinct_moves, game) if settings.symmetry else game.moves
        self._is_cut: _IsCut = ge if settings.equal == "cut" else gt
        self._horizon = inf if settings.plies is None else settings.plies
        self._prunes, self._best_first = settings.pruning, settings.best_first
        self._remembers, self._keeps_cuts = settings.remember, bool(recorder or settings.lists_cuts)
        self._way = WayDown(game) if settings.plies is None else None  # a horizon ends any loop
        self._proved: dict[Hashable, _Proved] = {}
        self._cuts: dict[Position, Sequence[Move]] = {}
        self._visited, self._next_check = spent, spent + limits.CHECK_EVERY
        self._try_first: list[str] = []  # as texts, since moves may have no `==`
        self._check_memory = MemoryGuard("search")

    def search(
        self, root: Position, alpha: Value = -inf, beta: Value = inf, first: Sequence[Move] = ()
    ) -> BestPlay:
        """Find the value and the best line from the root, going down the line `first` first."""
        settings, self._try_first = self._settings, [*map(str, reversed(first))]
        if settings.plies is None and not (settings.best_first or settings.remember):
            self._check_budget(self._game.outline(root, settings.symmetry).least_visits)
        is_usual = self._prunes and not (self._keeps_cuts or self._game.kind.chance)
        is_usual &= settings.at_horizon is None
        if is_usual and self._best_first and 0 < self._horizon <= _PLIES_A_STACK:
            found: _Result | _Call = self._look_ahead(root, alpha, beta)
        else:
            found = self._enter(root, None, 0, alpha, beta)
        value, line = found if isinstance(found, tuple) else run(found)
        return BestPlay(value, [*_moves_of(line)], self._visited, self._cuts)

    def _enter(
        self, position: Position, move: Move, ply: int, alpha: Value, beta: Value
    ) -> _Result | _Call:
        """Visit a position. This gives its result if that needs no search, and otherwise the call
        that will.
        """
        self._visited += 1
        if self._visited > self._next_check:
            self._check_limits()
        is_horizon = ply == self._horizon
        if (recorder := self._recorder) and recorder.enter(position, move, alpha, beta):
            is_horizon = self._horizon < inf  # a drawn tree may stop sooner on some lines
        value = self._at_horizon(position) if is_horizon else self._final(position)
        if value is not None:
            if recorder:
                recorder.leave(value)
            return value, None
        key = None
        if self._remembers:
            # A position that comes back with other plies left to the horizon is another question.
            key = position, self._horizon - ply
            proved = self._proved.get(key)
            if proved and (found := _settled(proved, alpha, beta, self._is_cut)):
                if recorder:
                    recorder.leave(found[0], proved[:2])
                return found
        return self._search_below(position, move, ply, alpha, beta, key)

    def _search_below(
        self, position: Position, move: Move, ply: int, alpha: Value, beta: Value, key: Hashable
    ) -> _Call:
        """Search an unfinished position, and with a `key`, remember what that proves."""
        if way := self._way:
            way.enter(position, move)
        if (chooser := self._game.to_move(position)) == CHANCE:
            value, line = yield self._average(position, ply + 1)
        else:
            call = self._choose(position, chooser == 1, ply + 1, alpha, beta)
            value, line = (yield from call) if (ply + 1) % _PLIES_A_STACK else (yield call)
        if way:
            way.leave()
        if key:
            least, most = value if value > alpha else -inf, value if value < beta else inf
            self._proved[key] = least, most, line
        if self._recorder:
            self._recorder.leave(value)
        return value, line

    def _choose(
        self, position: Position, maximising: bool, ply: int, alpha: Value, beta: Value
    ) -> _Call:
        """The heart of alpha-beta: try each move until one allows a cut. `ply` is that of the
        children.
        """
        moves, play = self._moves(position), self._game.play_listed
        if self._best_first:
            moves = [*map(_FIRST, self.ranked(position, moves, maximising))]
        if self._try_first:  # so this is still the first way down
            moves = _with_first(self._try_first.pop(), moves, lambda each: each)
        best: Value = 0
        line: _Line = None
        tried = 0  # quicker than enumerate
        for move in moves:
            tried += 1
            found = self._enter(play(position, move), move, ply, alpha, beta)
            value, rest = found if isinstance(found, tuple) else (yield from found)
            if not line or (value > best if maximising else value < best):
                best, line = value, (move, rest)
                if not self._prunes:
                    continue
                if maximising and best > alpha:
                    alpha = best
                elif not maximising and best < beta:
                    beta = best
                if self._is_cut(alpha, beta):
                    if self._keeps_cuts and tried < len(moves):
                        self._cut(position, moves[tried:])
                    break
        return best, line

    def _average(self, position: Position, ply: int) -> _Call:
        """The value of a chance node. That needs every child exactly, so each gets the widest
        window.
        """
        values = []
        for move in self._game.moves(position):
            found = self._enter(self._game.play_listed(position, move), move, ply, -inf, inf)
            values.append((found if isinstance(found, tuple) else (yield found))[0])
        return average(self._game.chances(position), values), None

    def _look_ahead(self, root: Position, alpha: Value, beta: Value) -> _Result:
        """The same search, but faster, for a best-first one with nothing to record.

        A near horizon needs no stack of ours, and just above it the estimates are the values.
        """
        game, settings = self._game, self._settings
        horizon, remembers = int(self._horizon), self._remembers
        is_cut, try_first, visited = self._is_cut, self._try_first, self._visited
        children_of: Children = self._children
        top, worth = root, self._final(root)
        if game.lighter and settings.estimate == game.estimate and not settings.symmetry:
            (top, children_of), worth = game.lighter(root), self._guess(root)
        memory: list[dict[Position, _Proved]] = [{} for _ in range(horizon + 1)]  # by plies left

        def search(position: Position, guess: Any, left: int, alpha: Value, beta: Value) -> _Result:
            nonlocal visited
            visited += 1
            proved = memory[left].get(position) if remembers else None
            if proved and (found := _settled(proved, alpha, beta, is_cut)):
                return found
            player, children = children_of(position, guess)
            if not children:
                return guess, None
            children.sort(key=_FIRST, reverse=(maximising := player == 1))
            line: _Line = None
            if left == 1:
                best, move, _ = children[0]
                cuts = is_cut(best, beta) if maximising else is_cut(alpha, best)
                visited += 1 if cuts else len(children)
                line = move, None
            else:
                if visited > self._next_check:
                    self._visited = visited
                    self._check_limits()
                if try_first:
                    children = _with_first(try_first.pop(), children, _SECOND)
                best, low, high = 0, alpha, beta
                for guess, move, child in children:
                    value, rest = search(child, guess, left - 1, low, high)
                    if not line or (value > best if maximising else value < best):
                        best, line = value, (move, rest)
                        if maximising and best > low:
                            low = best
                        elif not maximising and best < high:
                            high = best
                        if is_cut(low, high):
                            break
            if remembers:
                least, most = best if best > alpha else -inf, best if best < beta else inf
                memory[left][position] = least, most, line
            return best, line

        found = search(top, worth, horizon, alpha, beta)
        self._visited = visited
        return found

    def _children(self, position: Position, _: Value) -> tuple[int, list[tuple[Any, Move, Any]]]:
        """Who moves, and each child's estimate, move and position: none, if the game is over."""
        game = self._game
        if game.outcome(position) is not None:
            return 0, []
        after = [(move, game.play_listed(position, move)) for move in self._moves(position)]
        return game.to_move(position), [(self._guess(child), move, child) for move, child in after]

    def ranked(
        self, position: Position, moves: Sequence[Move], maximising: bool
    ) -> list[tuple[Move, Value]]:
        """Each move with the estimate after it, the most promising first."""
        ranked = self._guess_after(position, moves)
        ranked.sort(key=_SECOND, reverse=maximising)
        return ranked

    def _cut(self, position: Position, moves: Sequence[Move]) -> None:
        """Tell whoever wants to know that these moves are skipped."""
        if self._settings.lists_cuts:
            self._cuts[position] = moves
        if self._recorder:
            self._recorder.cut(moves)

    def _check_limits(self) -> None:
        self._next_check = self._visited + limits.CHECK_EVERY
        self._check_budget(self._visited)
        self._check_memory()
        self._progress(self._visited, None)

    def _check_budget(self, visited: int) -> None:
        if self._settings.plies is None:
            remedy = limits.look_ahead(self._game)
        else:
            remedy = limits.look_less_far(self._prunes, self._best_first, self._remembers)
        limits.require_within(visited, limits.SEARCH_NODES, "nodes", "search", remedy)


def alpha_beta(game: AnyGame, root: Position, settings: SearchSettings = _USUAL) -> BestPlay:
    """One search, with nothing recorded."""
    return AlphaBeta(game, settings).search(root)


def alpha_beta_record(tree: Tree, equal: Equal = "cut") -> AlphaBetaRecord:
    """Record what plain alpha-beta does in the tree."""
    return recorded(tree, SearchSettings(equal, tree.symmetry))


def recorded(
    tree: Tree, settings: SearchSettings, progress: Progress = no_progress
) -> AlphaBetaRecord:
    """Record a search of the tree. Where that stops, it estimates, or else searches on."""
    if settings.best_first:
        tree = _in_order_tried(tree, AlphaBeta(tree.game, settings))
    recorder = Recorder(tree.game, tree.root, grows=False)
    AlphaBeta(tree.game, settings, recorder, progress).search(tree.root.position)
    return Record(tree, settings.values(tree.game), recorder.events)


def _in_order_tried(tree: Tree, search: AlphaBeta) -> Tree:
    """Sort each node's children as a best-first search tries them, for a figure to show."""
    game = tree.game
    for node in tree.nodes:
        if node.children and (chooser := game.to_move(node.position)) != CHANCE:
            moves = [child.move for child in node.children]
            ranked = search.ranked(node.position, moves, chooser == 1)
            node.children = [node.children[moves.index(move)] for move, _ in ranked]
    return tree_of(game, tree.root, tree.symmetry)


def _valuers(
    game: AnyGame, settings: SearchSettings
) -> tuple[Callable[[Position], Value | None], Callable[[Position], Value]]:
    """Two ways to value a position without a search.

    The first gives its value if the game is over, and otherwise None. The second estimates in place
    of None. Beside estimates, a win counts as infinite.
    """
    estimate = settings.estimate or game.estimate
    wins = _BEYOND_ANY_ESTIMATE if game.kind.values == "ratings" else None
    outcome_of = game.outcome if wins else partial(_known_outcome, game)

    def guess(position: Position) -> Value:
        if (outcome := outcome_of(position)) is None:
            return estimate(position)
        return wins[outcome] if wins else outcome

    def final(position: Position) -> Value | None:
        outcome = outcome_of(position)
        return None if outcome is None else _BEYOND_ANY_ESTIMATE[outcome]

    return final if wins and settings.plies is not None else outcome_of, guess


def _known_outcome(game: AnyGame, position: Position) -> float | None:
    """The outcome, with a refusal for a typed leaf that is a text."""
    return known(game.outcome(position))


def _guesser(
    game: AnyGame, settings: SearchSettings, guess: Callable[[Position], Value]
) -> Callable[[Position, Sequence[Move]], list[tuple[Move, Any]]]:
    """A function that gives each move with the estimate after it: the game's own, if it fits."""
    if game.estimates_after and settings.estimate == game.estimate:
        return game.estimates_after
    return lambda position, moves: [(m, guess(game.play_listed(position, m))) for m in moves]


def _distinct_moves(game: AnyGame, position: Position) -> Sequence[Move]:
    """One move for each child that is not a turned or mirrored copy of an earlier one."""
    return [moves[0] for _, moves in branches(game, position, symmetry=True)]


def _with_first(text: str, items: Sequence[Any], move_of: Callable[[Any], Move]) -> list[Any]:
    """The items in their order, but beginning with the one whose move has this text."""
    return sorted(items, key=lambda item: str(move_of(item)) != text)


def _settled(proved: _Proved, alpha: Value, beta: Value, is_cut: _IsCut) -> _Result | None:
    """The result of a remembered position, if what was proved is enough for this window."""
    least, most, line = proved
    if least == most or is_cut(least, beta):
        return least, line
    return (most, line) if is_cut(alpha, most) else None


def _moves_of(line: _Line) -> Iterator[Move]:
    """Unpack a line into its moves."""
    while line:
        move, line = line
        yield move
