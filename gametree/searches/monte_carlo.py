"""Monte Carlo tree search, which grows a tree of its own by playing random games."""

from collections.abc import Iterator

from gametree.analysis.monte_carlo import MonteCarlo, average_outcome
from gametree.analysis.playouts import PlayoutRecord, playout_record, round_by_round
from gametree.analysis.tree import Tree, grow_tree
from gametree.common.tables import Table
from gametree.game import chooser_name, counted, verdict_text
from gametree.searches.drawn_tree import opened_nodes
from gametree.searches.found import MoveTally, Search
from gametree.searches.wording import Fact, Part, Wording
from gametree.tasks.task import Task


def root_alone(task: Task) -> Tree:
    """The tree that it starts from."""
    return grow_tree(task.game, task.root, plies=0)


def record(_: Tree, task: Task) -> PlayoutRecord:
    """The tree that the search grew or, for steps, each round of it."""
    options = task.options
    if options.steps:
        search = MonteCarlo(task.game, task.root, options.seed, options.explore)
        return round_by_round(search, options.playouts or 0)
    return playout_record(_finished_search(task), options.plies, opened_nodes(task))


def report(task: Task) -> Search:
    """How each first move fared, and the most visited line."""
    search = _finished_search(task)
    top, line = search.root, search.best_line()
    tried = [MoveTally(each.move, each.visits, _whole_if_so(each.wins)) for each in top.children]
    return Search(
        average_outcome(line[0] if line else top),
        line[0].move if line else None,
        search.size,
        [node.move for node in line],
        playouts=task.options.playouts,
        moves=tried + [MoveTally(move, 0, 0) for move in top.moves[len(tried) :]],
    )


def _finished_search(task: Task) -> MonteCarlo:
    search = MonteCarlo(task.game, task.root, task.options.seed, task.options.explore)
    search.run(task.options.playouts or 0, task.progress)
    return search


def _whole_if_so(wins: float) -> float:
    return int(wins) if wins.is_integer() else wins


def words(found: Search, wording: Wording) -> Iterator[Part]:
    """A table of the first moves, and the one that was visited most."""
    game, root = wording.game, wording.root
    if not (found.moves and found.playouts):
        yield f"Value: {verdict_text(game, int(found.value))}"
        yield str(wording.best_move(found))
        return
    who, seed = chooser_name(game, root), wording.options.seed
    yield f"{who} to move. {counted(found.playouts, 'playout')}, with seed {seed}.\n"
    rows = [
        [wording.move(root, move), visits, f"{wins:,}", f"{wins / visits:.0%}" if visits else ""]
        for move, visits, wins in found.moves
    ]
    yield Table(["Move", "Visits", "Wins", "Won"], rows, "<>>>")
    best, visits, _, won = rows[[each.move for each in found.moves].index(found.best_move)]
    yield ""
    share = f"{visits:,} of {found.playouts:,} playouts, and won {won} of them"
    yield Fact("Most visited", f"{game.kind.move.capitalize()} {best} had {share}.")
    yield f"Best move: {best} (the most visited: a guess, not a proof)"
    yield f"Wins are for {who}, and a tie is half a win."
