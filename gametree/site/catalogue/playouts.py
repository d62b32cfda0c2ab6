"""Figures and numbers for Monte Carlo tree search: a round, the growing tree, and a trap."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from gametree import api
from gametree.analysis.monte_carlo import MonteCarlo
from gametree.analysis.playouts import STEPS_A_ROUND
from gametree.analysis.tree import TreeNode
from gametree.common.addresses import studio_link
from gametree.drawing.figure import Figure
from gametree.drawing.frames import Frames
from gametree.drawing.views.trees import TreeDiagram
from gametree.site.catalogue.common import rated_diagram, tic_tac_toe_exhibit
from gametree.site.charts import Bar, bar_chart
from gametree.site.exhibit import Exhibit, exhibit, tree_exhibit
from gametree.site.subject import GAME, SOLUTION, in_words, listed

ENDING, TRAP = "..OXOXX..", "..O....X."
ROUNDS, GROWN, FEW = 6, 16, 300  # playouts in the three figures
_STAGES = (4, 8, 12, GROWN)
_CHARTED = (30, 100, FEW, 1_000, 3_000, 10_000)
_LABELS = "A label is wins/visits for the player who moved into the node, and a tie is ½."


def exhibits() -> Iterator[Exhibit]:
    rounds = api.draw(GAME, ENDING, playouts=ROUNDS, steps=True, hide="footer,plies")
    assert isinstance(rounds, Frames)
    last_two = Frames(rounds.figures[-2 * STEPS_A_ROUND :])
    yield replace(
        _exhibit("playouts-rounds", "Two rounds", _LABELS, ENDING, ROUNDS), steps=last_two
    )
    caption = "Thicker branches had more visits, and the highlighted one is the most visited move."
    growing = _exhibit("playouts-growing", "A lopsided tree", caption, ENDING, GROWN)
    yield replace(growing, steps=Frames(tuple(map(_stage, _STAGES))))
    caption = f"X’s moves after {FEW} playouts. The highlighted branch is the most visited."
    yield _exhibit("playouts-trap", "A trap", caption, TRAP, FEW, plies=1)
    yield tic_tac_toe_exhibit(
        "playouts-trap-rated",
        "The trap, rated",
        "The same moves with their exact ratings.",
        f"A board with {in_words(TRAP)}. Only square {_right_move()} wins for X.",
        rated_diagram(TRAP, plies=1),
    )
    yield _chart()


@cache
def _drawn(board: str, playouts: int, plies: Any = "all") -> Figure:
    hide = "footer,plies" if board == ENDING else "footer"  # or it would not fit a phone
    return api.draw(GAME, board, playouts=playouts, plies=plies, hide=hide)


def _visits_in_words(board: str, playouts: int) -> str:
    moves = api.search(GAME, board, playouts=playouts).moves or []
    squares, visits = (listed(each) for each in [*zip(*moves, strict=True)][:2])
    return f"After {playouts} playouts, squares {squares} have had {visits} visits."


def _exhibit(
    name: str, title: str, caption: str, board: str, playouts: int, plies: Any = "all"
) -> Exhibit:
    diagram = _drawn(board, playouts, plies).diagram
    assert diagram
    alt = f"A board with {in_words(board)}. {_visits_in_words(board, playouts)}"
    return tree_exhibit(name, title, caption, alt, diagram)


def _stage(playouts: int) -> Figure:
    """An early tree in the places of the last. With one seed, a short run is a long one's start."""
    figure = _drawn(ENDING, playouts)
    early, last = figure.diagram, _drawn(ENDING, GROWN).diagram
    assert early and last
    return replace(figure, diagram=_within(last, early), alt=_visits_in_words(ENDING, playouts))


def _within(whole: TreeDiagram, part: TreeDiagram) -> TreeDiagram:
    def route(node: TreeNode) -> tuple[object, ...]:
        return tuple(each.move for each in node.path()[1:])

    nodes = {route(key): replace(node, goes_on=False) for key, node in part.nodes.items()}
    edges = {route(edge.child): edge for edge in part.edges}
    return (
        whole.with_nodes(lambda key, node: nodes.get(route(key), replace(node, look="absent")))
        .with_edges(lambda e: replace(edges.get(route(e.child), e), parent=e.parent, child=e.child))
        .with_edges_like_nodes()
    )


def _right_move() -> int:
    (move,) = SOLUTION.safe_moves(TRAP)
    return int(move)


@cache
def _shares() -> dict[int, int]:
    """The right move's visits in a hundred, at each length of one run."""
    search, shares = MonteCarlo(GAME, TRAP), {}
    for playouts in _CHARTED:
        search.run(playouts - search.root.visits)
        (right,) = (each for each in search.root.children if each.move == _right_move())
        shares[playouts] = round(100 * right.visits / playouts)
    return shares


def _chart() -> Exhibit:
    bars = [Bar(f"{n:,} playouts", 100, share, f"{share}%") for n, share in _shares().items()]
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
        "share": f"{_shares()[_CHARTED[-1]]}%",
        "from_the_start": studio_link(position=ENDING, playouts="12", steps="true"),
        "trap": studio_link(position=TRAP, playouts=str(FEW), plies="1"),
        "connect_four": studio_link(game="connect4", playouts="2000", plies="1"),
    }
