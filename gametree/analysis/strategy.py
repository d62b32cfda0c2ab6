"""One player's whole strategy: the first best move at each of their nodes, and every reply."""

from collections.abc import Callable

from gametree.analysis.induction import induction_record
from gametree.analysis.solve import solve
from gametree.analysis.tree import Branches, Tree, TreeNode, branches
from gametree.analysis.upwards import value_record
from gametree.errors import InputError, blamed, option
from gametree.game import AnyGame, Position, player_words
from gametree.tasks.needs import has_payoffs
from gametree.tasks.task import Task

_SIDES = {"x": 1, "o": 2, "max": 1, "min": 2}


def player_of(task: Task) -> int:
    """The number of the player whose strategy is asked for."""
    game, word = task.game, str(task.options.strategy).strip()
    known = {} if has_payoffs(game.kind) else dict(_SIDES)
    for number, name in enumerate(game.players, 1):
        known |= {str(number): number, player_words(name).lower(): number}
    if word in game.players:
        return game.players.index(word) + 1
    if word.lower() not in known:
        players = ", ".join(game.players)
        raise InputError(
            f"{option('strategy')} cannot be {blamed(word)}. Give one of {players}, or a number."
        )
    return known[word.lower()]


def branches_of_strategy(task: Task) -> Callable[[AnyGame, Position, bool], Branches]:
    """A way to grow only the strategy, for a game with ratings, whose whole tree may be huge."""
    player, solution = player_of(task), solve(task.game, task.root, task.progress)

    def below(game: AnyGame, position: Position, symmetry: bool) -> Branches:
        found = branches(game, position, symmetry)
        if found and game.to_move(position) == player:
            return [next(each for each in found if solution.is_best(position, each[0]))]
        return found

    return below


def moves_passed_over(tree: Tree, task: Task) -> set[tuple[TreeNode, str]]:
    """Each move in the tree that the strategy does not make, with its node."""
    game, player = tree.game, player_of(task)
    choices = {n for n in tree.nodes if len(n.children) > 1 and game.to_move(n.position) == player}
    if not choices:
        return set()
    estimate = task.estimate or (game.estimate if task.options.deepen else None)
    record = (
        induction_record(tree)
        if has_payoffs(game.kind)
        else value_record(tree, estimate, task.progress)
    )
    passed = set()
    for parent, child, moves in tree.arcs:
        if parent in choices and child is not record.findings[parent].best[0]:
            passed.add((parent, str(moves[0])))
    return passed
