"""Notes on a search's progress: the order of its visits, the names of cuts, and intervals."""

from collections.abc import Iterable
from dataclasses import replace

from gametree.analysis.intervals import intervals
from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import TreeNode
from gametree.common.words import say
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import style_of
from gametree.tasks.options import Options


def with_order(diagram: TreeDiagram, visited: Iterable[TreeNode]) -> TreeDiagram:
    """Number the nodes in the order of their first visits."""
    numbered = enumerate(dict.fromkeys(visited), 1)
    nodes = {key: diagram.nodes[key].marked(number=str(number)) for number, key in numbered}
    return replace(diagram, nodes={**diagram.nodes, **nodes}).with_footer(
        say("Ringed numbers are the order in which the search visits the nodes.")
    )


def with_search_notes(diagram: TreeDiagram, record: AnyRecord, options: Options) -> TreeDiagram:
    """Add what was asked for about alpha-beta, as far as its record goes."""
    game, text = record.tree.game, style_of(record).text
    notes: list[tuple[TreeNode, str]] = []
    if "order" in options.show:
        diagram = with_order(diagram, record.findings)
    if "intervals" in options.show:
        parents = ((key, bounds) for key, bounds in intervals(record).items() if key.children)
        notes += [(key, f"[{text(least)}, {text(most)}]") for key, (least, most) in parents]
        diagram = diagram.with_footer(say("[a, b]: the node is worth at least a and at most b."))
    if "cuts" in options.show:
        names = {1: say("β-cut"), 2: say("α-cut")}
        cuts = (event.node for event in record.events if event.kind == "cut")
        notes += [(key, names[game.to_move(key.position)]) for key in cuts]
    return diagram.with_notes(notes)
