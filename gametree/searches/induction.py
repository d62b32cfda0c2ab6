"""Backward induction, which is what solves a game with a payoff for each player."""

from collections.abc import Iterator

from gametree.analysis.induction import PayoffRecord, induction_record, results_of, whole_tree
from gametree.analysis.tree import Tree
from gametree.common.values import as_number, number_text
from gametree.drawing.views.payoffs import order_of_payoffs
from gametree.drawing.views.values import style_of
from gametree.errors import option
from gametree.searches.found import Search, TieResult, exact_value
from gametree.searches.wording import Fact, Part, Wording
from gametree.tasks.needs import ZERO_SUM, require
from gametree.tasks.task import Task


def record(tree: Tree, _: Task) -> PayoffRecord:
    return induction_record(tree)


def report(task: Task) -> Search:
    """What each player gets, and the play that leads there."""
    game = task.game
    if task.options.horizon is not None:
        require(game, ZERO_SUM, asker=option("plies"))
    solved = induction_record(whole_tree(game, task.root))
    results = [
        TieResult([*map(as_number, payoffs)], [node.move for node in line])
        for payoffs, line in results_of(solved).items()
    ]
    payoffs, line = solved.at_root.value, results[0].line
    return Search(
        as_number(payoffs[0]),
        line[0] if line else None,
        len(solved.tree.nodes),
        line,
        exact=exact_value(payoffs[0], game.outline(task.root)),
        payoffs=[*map(as_number, payoffs)],
        players=[*game.players],
        results=results if len(results) > 1 else None,
        record=solved,
    )


def words(found: Search, wording: Wording) -> Iterator[Part]:
    """The payoffs and the play, after the reason for each step if a trace is wanted."""
    solved = found.record
    assert solved, "this search always keeps its record"
    yield order_of_payoffs(wording.game)
    if wording.options.trace:
        for number, node in enumerate((node for node in solved.findings if node.children), 1):
            yield f"{number}. {style_of(solved).why(solved, node, '')}"
    if found.results:
        how_many = f"{len(found.results):,} results, depending on how ties are broken"
        yield Fact(wording.payoffs_heading, how_many)
        for number, (payoffs, line) in enumerate(results_of(solved).items(), 1):
            play = f", by {wording.line([node.move for node in line])}" if line else ""
            yield Fact(f"Result {number}", wording.payoffs([*map(number_text, payoffs)]) + play)
        yield f"Nodes visited: {found.nodes_visited:,}"
        return
    payoff_texts = [*map(number_text, solved.at_root.value)]
    yield Fact(wording.payoffs_heading, wording.payoffs(payoff_texts))
    yield wording.best_move(found)
    yield f"Nodes visited: {found.nodes_visited:,}"
    yield from wording.best_play(found)
