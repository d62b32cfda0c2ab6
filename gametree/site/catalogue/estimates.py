"""Figures and numbers for looking ahead: open lines, the horizon, and Connect Four."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from gametree.analysis.record import Finding
from gametree.analysis.search import SearchSettings, alpha_beta
from gametree.analysis.tree import branches
from gametree.api import search
from gametree.common.addresses import studio_link
from gametree.common.values import number_text
from gametree.drawing.diagram import Board, Node, side_by_side
from gametree.drawing.layouts.fitting import DESKTOP
from gametree.drawing.layouts.strips import strip
from gametree.drawing.views.trees import position_node
from gametree.drawing.views.values import EstimateStyle
from gametree.games.connect import Connect
from gametree.games.estimates import find_estimate
from gametree.reading.move_text import play_moves
from gametree.searches.found import Depth
from gametree.site.charts import Bar, bar_chart
from gametree.site.exhibit import Exhibit, drawn, exhibit
from gametree.site.subject import GAME, OPENINGS, START, after, in_words, listed

CONNECT = Connect()
_COUNTED = after(5, 2)
_TRAP, _TRAP_PLIES = "3344", 3
_DEEPENED = "A[B=4[D=3[3,1], E=6[5,8]], C=6[F=2[2,0], G=7[9,4]]]"
_GROWTH_PLIES, _RACE_PLIES = 7, 6
_METHODS: dict[str, dict[str, Any]] = {
    "Plain minimax": {"pruning": False},
    "With alpha-beta": {},
    "And the best-looking move first": {"order": "best"},
    "And remembering positions": {"order": "best", "remember": True},
}


def exhibits() -> Iterator[Exhibit]:
    yield from (_open_lines(), _two_ply_estimates(), _columns(), _race())


def _lines_open_for(mark: str) -> list[tuple[int, ...]]:
    return [line for line in GAME.lines if {_COUNTED[square] for square in line} == {mark, "."}]


def _open_lines() -> Exhibit:
    def across(line: tuple[int, ...]) -> tuple[float, float, float, float]:
        (top, left), (bottom, right) = divmod(line[0], 3), divmod(line[-1], 3)
        ends = [(left, right), (top, bottom), (right, left), (bottom, top)]
        x1, y1, x2, y2 = (0.5 + (end - 1) * (0.29 if end == other else 0.43) for end, other in ends)
        return x1, y1, x2, y2

    lines = {mark: _lines_open_for(mark) for mark in "XO"}
    nodes = [
        Node(
            _COUNTED,
            Board(GAME.picture(_COUNTED), mirrors=tuple(map(across, each))),
            note=f"open for {mark}: {len(each)}",
        )
        for mark, each in lines.items()
    ]
    return exhibit(
        "open-lines",
        "Open lines",
        "One board, twice. The middle column is open for neither player.",
        f"A board with {in_words(_COUNTED)}. {len(lines['X'])} lines are open for X, "
        f"and {len(lines['O'])} for O.",
        lambda width: strip(side_by_side(nodes), 120, width, gap=30),
    )


def _estimate(board: str) -> float:
    """By open lines, with the horizon on the second ply."""
    return search(GAME, board, plies=2 - GAME.ply(board), evaluate="open-lines").value


def _two_ply_estimates() -> Exhibit:
    openings = [f"{name} {number_text(_estimate(after(move)))}" for move, name in OPENINGS.items()]
    return drawn(plies=2, symmetry=True, evaluate="open-lines").exhibit(
        "two-ply-estimates",
        "The two-ply tree, estimated",
        "A slanted label with ≈ is an estimate. The second ply counts open lines, and minimax "
        "brings the numbers up. Bold arrows are the moves that look best. "
        "The explorer shows the true ratings.",
        f"The pruned two-ply tree with estimates. The openings: {listed(openings)}.",
    )


def _columns() -> Exhibit:
    position = play_moves(CONNECT, CONNECT.start(), _TRAP)
    nodes, words = [], []
    for child, (column,) in branches(CONNECT, position):
        answer = search(CONNECT, child, plies=_TRAP_PLIES - 1)
        finding = Finding(answer.value, is_guess=not answer.proved)
        node = replace(position_node(CONNECT, child, position), note=f"column {column}")
        nodes.append(EstimateStyle(CONNECT).showing(node, finding))
        words.append(f"column {column}, {number_text(answer.value)}")
    return exhibit(
        "connect-columns",
        "Seven columns, three plies ahead",
        "X has the solid discs, and the newest is tinted. ∞ is no guess: X can force a win.",
        f"Connect Four after columns {listed(_TRAP)}. X's moves are worth: {'; '.join(words)}.",
        lambda width: strip(side_by_side(nodes), 64 if width == DESKTOP else 48, width, gap=12),
    )


@cache
def _nodes_visited() -> dict[str, int]:
    return {
        name: search(CONNECT, plies=_RACE_PLIES, **options).nodes_visited
        for name, options in _METHODS.items()
    }


def _race() -> Exhibit:
    bars = [Bar(name, nodes, nodes) for name, nodes in _nodes_visited().items()]
    return exhibit(
        "nodes-ahead",
        "One improvement at a time",
        f"Nodes visited to look {_RACE_PLIES} plies ahead from the empty Connect Four board.",
        "A bar chart. " + " ".join(f"{bar.name}: {bar.total:,} nodes." for bar in bars),
        lambda width: bar_chart(bars, width, names_above=True),
    )


@cache
def growth() -> list[tuple[int, int]]:
    """Connect Four's nodes and positions on each of its first plies."""
    layer = {CONNECT.start(): 1}
    sizes = [(1, 1)]
    for _ in range(_GROWTH_PLIES):
        layer, above = {}, layer
        for position, nodes in above.items():
            for move in CONNECT.moves(position):
                child = CONNECT.play_listed(position, move)
                layer[child] = layer.get(child, 0) + nodes
        sizes.append((sum(layer.values()), len(layer)))
    return sizes


@cache
def losses_as_o(plies: int, evaluate: str = "open-lines") -> int:
    """Of all the games that X can play against one who takes the first move that looks best."""
    estimate = cache(find_estimate(GAME, evaluate))  # the searches meet the same boards
    settings = SearchSettings(plies=plies, estimate=estimate, remember=True)

    @cache
    def losses(board: str) -> int:
        if (outcome := GAME.outcome(board)) is not None:
            return outcome == 1
        if GAME.to_move(board) == 1:
            return sum(losses(child) for child, _ in branches(GAME, board))
        return losses(GAME.play_listed(board, alpha_beta(GAME, board, settings).line[0]))

    return losses(START)


@cache
def depths() -> list[Depth]:
    return search(CONNECT, plies=_RACE_PLIES, deepen=True).depths or []


def facts() -> dict[str, Any]:
    most, at_once, *_, fewest = _nodes_visited().values()
    return {
        "open": {mark: len(_lines_open_for(mark)) for mark in "XO"},
        "counted": number_text(GAME.open_lines(_COUNTED)),
        **{name: number_text(_estimate(after(move))) for move, name in OPENINGS.items()},
        "losses": {f"at_{plies}": losses_as_o(plies) for plies in (3, 4)},
        "seventh_ply": growth()[7][0],
        "saving": round(most / fewest),
        "deepened": sum(each.nodes_visited for each in depths()),
        "at_once": at_once,
        "in_the_studio": studio_link(position=_DEEPENED, plies="3", deepen="true"),
    }
