"""Every search in one table: what asks for it, what it needs of a game, and how it is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from gametree.analysis.negamax import as_negamax
from gametree.analysis.record import AnyRecord, Record
from gametree.analysis.tree import Tree
from gametree.drawing.views import alpha_beta as alpha_beta_view
from gametree.drawing.views import deepening as deepening_view
from gametree.drawing.views import monte_carlo as monte_carlo_view
from gametree.drawing.views import upwards as upwards_view
from gametree.drawing.views.steps import Frame
from gametree.drawing.views.trees import TreeDiagram
from gametree.errors import option
from gametree.searches import alpha_beta, deepening, induction, minimax, monte_carlo
from gametree.searches.drawn_tree import tree_to_draw
from gametree.searches.found import Search
from gametree.searches.wording import Part, Wording
from gametree.tasks.needs import COUNTABLE_WINS, IMPARTIAL, PAYOFFS, ZERO_SUM, Need, require
from gametree.tasks.options import Options
from gametree.tasks.task import Task


class View(Protocol):
    """A module of `drawing/views/`, which adds a search's record to the diagram of its tree."""

    def whole(self, diagram: TreeDiagram, record: Record[Any], options: Options) -> TreeDiagram: ...
    def frames(
        self, diagram: TreeDiagram, record: Record[Any], options: Options
    ) -> Iterable[Frame]: ...


class Method(NamedTuple):
    """One way to search a tree."""

    # Gives the option that asks for it, as written, or else "". None if it is a game's usual one.
    asked_by: Callable[[Options], str] | None
    needs: Need
    # For `draw`: the search of a tree, how it is shown, and the tree to start from.
    record: Callable[[Tree, Task], AnyRecord]
    view: View
    tree: Callable[[Task], Tree] = tree_to_draw
    # For `search`: the result, and its words. Where only the root matters, alpha-beta is quickest.
    report: Callable[[Task], Search] = alpha_beta.report
    words: Callable[[Search, Wording], Iterator[Part]] = alpha_beta.words

    def asker(self, options: Options) -> str:
        return self.asked_by(options) if self.asked_by else ""

    def record_to_show(self, tree: Tree, task: Task) -> AnyRecord:
        """Search the tree, and tell it from the side that was asked for."""
        record = self.record(tree, task)
        return as_negamax(record) if "negamax" in task.options.show else record


METHODS: Sequence[Method] = (
    Method(
        asked_by=lambda given: option("playouts") if given.playouts else "",
        needs=COUNTABLE_WINS,
        record=monte_carlo.record,
        view=monte_carlo_view,
        tree=monte_carlo.root_alone,
        report=monte_carlo.report,
        words=monte_carlo.words,
    ),
    Method(
        asked_by=lambda given: option("deepen", True) if given.deepen else "",
        needs=ZERO_SUM,
        record=deepening.record,
        view=deepening_view,
        report=deepening.report,
        words=deepening.words,
    ),
    Method(
        asked_by=lambda given: given.searching,
        needs=ZERO_SUM,
        record=alpha_beta.record,
        view=alpha_beta_view,
    ),
    Method(
        asked_by=lambda given: "" if given.has_turns else option("ratings", given.ratings),
        needs=IMPARTIAL,
        record=minimax.record,
        view=upwards_view,
    ),
    Method(asked_by=None, needs=ZERO_SUM, record=minimax.record, view=upwards_view),
    Method(
        asked_by=None,
        needs=PAYOFFS,
        record=induction.record,
        view=upwards_view,
        report=induction.report,
        words=induction.words,
    ),
)


def method_for(task: Task) -> Method:
    """The first search that the options ask for, or else the usual one for such a game."""
    for method in METHODS:
        if asker := method.asker(task.options):
            require(task.game, method.needs, asker=asker)
            return method
    return next(m for m in METHODS if not m.asked_by and m.needs.is_met(task.game.kind))
