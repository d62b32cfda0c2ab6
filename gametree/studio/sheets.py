"""A tree as a question and its answer, to print."""

from dataclasses import replace

from gametree.analysis.induction import HiddenMoveError
from gametree.drawing.diagram import NOT_RATED
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.slides import in_places_of
from gametree.drawing.tree_figure import draw
from gametree.task import Task
from gametree.values import UnknownLeafError

_TURNLESS = {
    "pn": "Mark each position N, if the next player wins, or P, if the previous player does.",
    "grundy": "Write the Grundy number of each position in its box.",
}


def question_and_answer(task: Task) -> tuple[str, Figure, Figure]:
    """What to do, the figure to do it on, and the same figure when it is done."""
    options = replace(task.options, steps=False)

    def drawn(**changes: object) -> Figure:
        figure = draw(task._replace(options=replace(options, **changes)))  # type: ignore[arg-type]
        assert isinstance(figure, Figure)
        return figure

    plain = options.show - {"line"}  # it would give the answer away
    if not options.has_turns:  # "blank" would ask who wins, with the turns drawn
        answer = drawn()
        return _TURNLESS[options.ratings], _emptied(answer), answer
    try:
        answer = drawn(ratings="all")
    except HiddenMoveError:
        tree = drawn(ratings="none", show=plain)
        return "Find every equilibrium in pure strategies.", tree, tree
    except UnknownLeafError:
        answer = drawn(ratings="blank", show=plain)
    if options.searching:
        words = (
            "Search with alpha-beta. Write what it proves in each box, and cross out what it cuts."
        )
    elif task.game.kind.values == "payoffs":
        words = "Solve by backward induction. Write the payoffs in each box, and mark each choice."
    else:
        words = (
            "Work up from the leaves. Write each node's value in its box, and mark the best moves."
        )
    return words, drawn(ratings="blank", show=plain), answer


def _emptied(answer: Figure) -> Figure:
    assert answer.diagram
    asked = (
        replace(answer.diagram, footer="")
        .with_nodes(lambda _, node: replace(node, badge=NOT_RATED, look=""))
        .with_edges(lambda edge: replace(edge, look=""))
    )
    return Figure(in_places_of(answer.diagram, asked), answer.title, "The positions to mark.")
