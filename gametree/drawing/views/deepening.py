"""The view of iterative deepening: a frame for each depth, in which the tree gains a ply."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gametree.analysis.record import Record
from gametree.analysis.tree import TreeNode
from gametree.common.words import say, say_for, sentences
from gametree.drawing.diagram import Node
from gametree.drawing.views.alpha_beta import with_cuts, with_windows_entered
from gametree.drawing.views.findings import best_line, with_best_line
from gametree.drawing.views.steps import Frame
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import short, style_of
from gametree.tasks.options import Options


def frames(diagram: TreeDiagram, records: Sequence[Record], options: Options) -> Iterator[Frame]:
    tried_first = ""
    for plies, record in enumerate(records, 1):
        frame = _down_to(with_cuts(diagram, record, options.equal), plies)
        if "window" in options.show:
            frame = with_windows_entered(frame, record)
        if "best" not in options.hide:
            frame = with_best_line(frame, record).with_footer(
                say("Bold arrows are the best line, which the next search tries first.")
            )
        edges = best_line(diagram, record)
        line = [short(e.label or diagram.nodes[e.child].name or e.move) for e in edges]
        yield Frame(frame, _caption(record, plies, tried_first, line))
        tried_first = " → ".join(line if len(line) <= 4 else [*line[:3], "…"])


def _down_to(diagram: TreeDiagram, plies: int) -> TreeDiagram:
    def shown(key: TreeNode, node: Node) -> Node:
        if key.ply > plies:
            return replace(node, look="absent")
        return replace(node, goes_on=True) if key.ply == plies and key.children else node

    return diagram.with_nodes(shown).with_edges_like_nodes()


def _caption(record: Record, plies: int, tried_first: str, line: Sequence[str]) -> str:
    value = style_of(record).text(record.findings[record.tree.root].value)
    return sentences(
        say_for(
            plies,
            "Look {n} ply ahead, trying {line} first.",
            "Look {n} plies ahead, trying {line} first.",
            line=tried_first,
        )
        if tried_first
        else say_for(plies, "Look {n} ply ahead.", "Look {n} plies ahead."),
        say_for(
            len(record.findings),
            "After {n} node, the estimate is {value}.",
            "After {n} nodes, the estimate is {value}.",
            value=value,
        ),
        bool(line) and say("The best move is {move}.", move=line[0]),
    )
