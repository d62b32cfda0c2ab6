"""Figures and numbers for Monte Carlo tree search: a round, the growing tree, and a trap."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from gametree import api
from gametree.analysis.playouts import STEPS_A_ROUND
from gametree.common.addresses import studio_link
from gametree.drawing.figure import Figure
from gametree.drawing.frames import Frames
from gametree.drawing.views.trees import TreeDiagram
from gametree.site.charts import Bar, bar_chart
from gametree.site.exhibit import Exhibit, drawn, exhibit
from gametree.site.subject import GAME, SOLUTION, in_words, listed

ENDING, TRAP = "..OXOXX..", "..O....X."
ROUNDS, GROWN, FEW = 6, 16, 300  # playouts in the three figures
_STAGES = (4, 8, 12, GROWN)
_CHARTED = (30, 100, FEW, 1_000, 3_000, 10_000)
_SMALL_PRINT = "footer,plies"  # with it, the ending's trees would not fit a phone
_LABELS = "A label is wins/visits for the player who moved into the node, and a tie is ½."


def exhibits() -> Iterator[Exhibit]:
    rounds = api.draw(GAME, ENDING, playouts=ROUNDS, steps=True, hide=_SMALL_PRINT)
    assert isinstance(rounds, Frames)
    tree = drawn(position=ENDING, playouts=ROUNDS, hide=_SMALL_PRINT)
    last = tree.exhibit("playouts-rounds", "Two rounds", _LABELS, _alt(ENDING, ROUNDS))
    yield replace(last, steps=Frames(rounds.figures[-2 * STEPS_A_ROUND :]))

    tree = drawn(position=ENDING, playouts=GROWN, hide=_SMALL_PRINT)
    caption = "Thicker branches had more visits, and the highlighted one is the most visited move."
    last = tree.exhibit("playouts-growing", "A lopsided tree", caption, _alt(ENDING, GROWN))
    yield replace(last, steps=Frames(tuple(_stage(each, tree.diagram) for each in _STAGES)))

    tree = drawn(position=TRAP, playouts=FEW, plies=1)
    caption = f"X’s moves after {FEW} playouts. The highlighted branch is the most visited."
    yield tree.exhibit("playouts-trap", "A trap", caption, _alt(TRAP, FEW))

    tree = drawn(position=TRAP, plies=1, ratings="all")
    caption = "The same moves with their exact ratings."
    alt = f"A board with {in_words(TRAP)}. Only square {_right_move()} wins for X."
    yield tree.exhibit("playouts-trap-rated", "The trap, rated", caption, alt)
    yield _chart()


def _visits_in_words(board: str, playouts: int) -> str:
    moves = api.search(GAME, board, playouts=playouts).moves or []
    squares, visits = (listed(each) for each in [*zip(*moves, strict=True)][:2])
    return f"After {playouts} playouts, squares {squares} have had {visits} visits."


def _alt(board: str, playouts: int) -> str:
    return f"A board with {in_words(board)}. {_visits_in_words(board, playouts)}"


def _stage(playouts: int, last: TreeDiagram) -> Figure:
    """An early tree in the places of the last. With one seed, a short run is a long one's start."""
    figure = api.draw(GAME, ENDING, playouts=playouts, hide=_SMALL_PRINT)
    assert figure.diagram
    alt = _visits_in_words(ENDING, playouts)
    return replace(figure, diagram=_within(last, figure.diagram), alt=alt)


def _within(whole: TreeDiagram, part: TreeDiagram) -> TreeDiagram:
    """The `part`, with an invisible node for each that only the `whole` has."""
    nodes = {node.way: replace(node, goes_on=False) for node in part.nodes.values()}
    edges = {edge.child.moves(): edge for edge in part.edges}
    whole = whole.with_nodes(lambda _, node: nodes.get(node.way, replace(node, look="absent")))
    return whole.with_edges(
        lambda e: replace(edges.get(e.child.moves(), e), parent=e.parent, child=e.child)
    ).with_edges_like_nodes()


def _right_move() -> int:
    (move,) = SOLUTION.safe_moves(TRAP)
    return int(move)


@cache
def _share(playouts: int) -> int:
    """The percentage of the visits that go to the right move."""
    moves = api.search(GAME, TRAP, playouts=playouts).moves or []
    return round(100 * sum(each.visits for each in moves if each.move == _right_move()) / playouts)


def _chart() -> Exhibit:
    bars = [Bar(f"{n:,} playouts", 100, _share(n), f"{_share(n)}%") for n in _CHARTED]
    legend = ["The move that wins", "All the others"]
    return exhibit(
        "playouts-share",
        "More playouts, better choice",
        f"The share of the visits that goes to square {_right_move()}, as one search runs on.",
        "A bar chart. " + " ".join(f"{bar.name}: {bar.label}." for bar in bars),
        lambda width: bar_chart(bars, width, legend),
    )


def facts() -> dict[str, Any]:
    return {
        "favourite": api.search(GAME, ENDING, playouts=GROWN).best_move,
        "tempting": api.search(GAME, TRAP, playouts=FEW).best_move,
        "right": _right_move(),
        "share": f"{_share(_CHARTED[-1])}%",
        "from_the_start": studio_link(position=ENDING, playouts="12", steps="true"),
        "trap": studio_link(position=TRAP, playouts=str(FEW), plies="1"),
        "connect_four": studio_link(game="connect4", playouts="2000", plies="1"),
    }
