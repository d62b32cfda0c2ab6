"""Alpha-beta's trace: a step for each node that it entered, as a list and as a table."""

from collections.abc import Iterator
from typing import Any

from gametree.analysis.record import Record
from gametree.analysis.recorder import AlphaBetaRecord, Window
from gametree.analysis.search import CUTS_WHEN
from gametree.analysis.tree import TreeNode
from gametree.common.tables import Table
from gametree.common.values import as_number, number_text
from gametree.game import Position, chooser_name, node_name
from gametree.searches.found import Step
from gametree.searches.wording import Part, listed
from gametree.tasks.options import Equal


def steps_of(record: AlphaBetaRecord) -> Iterator[Step]:
    for way, node, window in _entered(record):
        yield Step(way, *map(as_number, [*window, record.findings[node].value]))


def _entered(record: AlphaBetaRecord) -> Iterator[tuple[str, TreeNode, Window]]:
    """Each node in the order entered, with the moves that lead to it and its α and β then."""
    way_to_children: dict[TreeNode | None, str] = {}
    for kind, node, finding in record.events:
        if kind == "enter":
            way = f"{way_to_children[node.parent]}{node.move}" if node.parent else ""
            way_to_children[node] = f"{way}." if node.parent else ""
            yield way, node, finding.window


def trace_table(record: Record[Any], equal: Equal) -> Iterator[Part]:
    """The table that students fill in by hand."""
    game = record.tree.game
    recalled = {node for kind, node, _ in record.events if kind == "recall"}

    def named(way: str, position: Position) -> str:
        return f"{way} {node_name(game, position)}".strip() or "root"

    def kind_of(node: TreeNode) -> str:
        if node.children:
            return chooser_name(game, node.position)
        if node in recalled:
            return "remembered"
        return "estimate" if game.outcome(node.position) is None else "leaf"

    rows = []
    for number, (way, node, window) in enumerate(_entered(record), 1):
        proof = record.findings[node]
        cut = [
            named(f"{way}.{move}".removeprefix("."), game.play_listed(node.position, move))
            for move in proof.cut_moves
        ]
        alpha, beta = map(number_text, proof.window)
        why = f"{listed(cut)}, as α = {alpha} {CUTS_WHEN[equal]} β = {beta}" if cut else ""
        value = f"{proof.relation} {number_text(proof.value)}".removeprefix("= ")
        name = named(way, node.position)
        rows.append([number, name, kind_of(node), *map(number_text, window), value, why])
    yield Table(["Step", "Node", "Kind", "α", "β", "Value", "Cuts"], rows, "><<>>><")
    yield "\nA node goes by the moves that lead to it. α and β are as it was entered.\n"
