"""Impartial games, where whose turn it is does not matter: N and P positions, Grundy numbers."""

from collections.abc import Hashable, Mapping
from itertools import count

from gametree.analysis import limits
from gametree.analysis.deep_calls import Call, run
from gametree.analysis.record import Finding, Record
from gametree.analysis.solve import check_budget, solve
from gametree.analysis.tree import Tree, TreeNode, branches
from gametree.analysis.upwards import work_upwards
from gametree.analysis.way_down import WayDown
from gametree.common.memory import MemoryGuard
from gametree.errors import RulesError, quoted
from gametree.game import AnyGame, Move, Position, win_for
from gametree.tasks.needs import NORMAL_PLAY, require
from gametree.tasks.task import Progress, no_progress


def mex(numbers: set[int]) -> int:
    """The minimum excluded number: the least of 0, 1, 2, … that is not among them."""
    return next(number for number in count() if number not in numbers)


class GrundyNumbers:
    """Finds the Grundy numbers of a game's positions, working out each only once."""

    def __init__(self, game: AnyGame, progress: Progress = no_progress) -> None:
        require(game, *NORMAL_PLAY)
        self._game, self._progress = game, progress
        self._known: dict[Hashable, int] = {}

    def of(self, root: Position) -> int:
        """The least number that no child has."""
        game, known, key_of = self._game, self._known, self._game.canonical
        if (verdict := game.verdict(root)) and verdict.grundy is not None:
            return verdict.grundy
        size = game.size(root)
        check_budget(game, size.classes, size.moves)
        path, check_memory, tries = WayDown(game), MemoryGuard("rate"), count(1)

        def number_of(position: Position, move: Move, key: Hashable, ply: int) -> Call[int]:
            path.enter(position, move, key)
            below = set()
            for child, (move,) in branches(game, position):
                if (tried := next(tries)) % limits.CHECK_EVERY == 0:
                    check_budget(game, len(known) + ply + 1, tried)
                    check_memory()
                    self._progress(len(known), None)
                if (child_key := key_of(child)) not in known:
                    _require_turns(game, position, child)
                    known[child_key] = yield number_of(child, move, child_key, ply + 1)
                below.add(known[child_key])
            path.leave()
            return mex(below)

        if (key := key_of(root)) not in known:
            known[key] = run(number_of(root, None, key, 0))
        return known[key]


def impartial_record(
    tree: Tree, values: str, progress: Progress = no_progress
) -> Record[Finding[int | str]]:
    """Label every node N or P, if `values` is "pn", or else with its Grundy number.

    The best moves are all that lead to P, which is also 0.
    """
    game = tree.game
    numbers = GrundyNumbers(game, progress) if values == "grundy" else None
    solution = None if numbers else solve(game, tree.root.position, progress)
    for parent, _, moves in tree.arcs:
        _require_turns(game, parent.position, game.play_listed(parent.position, moves[0]))

    def learn(node: TreeNode, found: Mapping[TreeNode, Finding[int | str]]) -> Finding[int | str]:
        best = [child for child in node.children if found[child].value in ("P", 0)]
        if numbers:
            return Finding(numbers.of(node.position), best=best)
        assert solution
        wins = solution.rating(node.position) == win_for(game.to_move(node.position))
        if node.children and wins != bool(best):
            raise _not_impartial(game, node.position, "it matters who is to move")
        return Finding("N" if wins else "P", best=best)

    return work_upwards(tree, values, learn)


def _require_turns(game: AnyGame, parent: Position, child: Position) -> None:
    """Check one move of a game that claims to be impartial."""
    mover = game.to_move(parent)
    if game.to_move(child) == mover:
        raise _not_impartial(game, child, "the turn has not changed")
    last_move_wins = game.kind.impartial == "normal"
    if game.outcome(child) not in (None, win_for(mover if last_move_wins else 3 - mover)):
        verb = "win" if last_move_wins else "lose"
        raise _not_impartial(game, child, f"the last move does not {verb}")


def _not_impartial(game: AnyGame, position: Position, why: str) -> RulesError:
    return RulesError(
        f"{game.name} says that it is impartial, but in {quoted(game.format(position))} {why}. "
        "Mend its rules, or take out impartial = True."
    )
