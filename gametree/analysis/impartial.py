"""Impartial games, where whose turn it is does not matter: N and P positions, Grundy numbers."""

from collections.abc import Hashable, Mapping
from itertools import count

from gametree.analysis import limits
from gametree.analysis.record import Finding, Record
from gametree.analysis.solve import check_budget, solve
from gametree.analysis.tree import Tree, TreeNode, branches
from gametree.analysis.upwards import work_upwards
from gametree.analysis.way_down import WayDown
from gametree.common.memory import MemoryGuard
from gametree.errors import RulesError, quoted
from gametree.game import AnyGame, Position, win_for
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
        """The least number that no child has. It keeps a stack of its own, as games can be long."""
        game, known, key_of = self._game, self._known, self._game.canonical
        if (verdict := game.verdict(root)) and verdict.grundy is not None:
            return verdict.grundy
        size = game.size(root)
        check_budget(game, size.classes, size.moves)
        path, check_memory, tried = WayDown(game), MemoryGuard("rate"), 0
        path.enter(root, None, key_of(root))
        stack = [(root, iter(branches(game, root)), set[int]())]
        while key_of(root) not in known:
            position, rest, found = stack[-1]
            for child, (move,) in rest:
                if (tried := tried + 1) % limits.CHECK_EVERY == 0:
                    check_budget(game, len(known) + len(stack), tried)
                    check_memory()
                    self._progress(len(known), None)
                if (number := known.get(key := key_of(child))) is None:
                    _require_turns(game, position, child)
                    path.enter(child, move, key)
                    stack.append((child, iter(branches(game, child)), set()))
                    break
                found.add(number)
            else:
                known[path.leave()[0]] = number = mex(stack.pop()[2])
                if stack:
                    stack[-1][2].add(number)
        return known[key_of(root)]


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
