"""The view of iterative deepening: a frame for each depth, in which the tree gains a ply."""

from collections.abc import Iterator, Sequence

from gametree.analysis.recorder import AlphaBetaRecord
from gametree.common.words import say, say_for, sentences
from gametree.drawing.diagram import Chooser
from gametree.drawing.views import alpha_beta
from gametree.drawing.views.alpha_beta import on_line, with_cuts, with_windows_entered
from gametree.drawing.views.findings import with_best_line
from gametree.drawing.views.search_notes import with_search_notes
from gametree.drawing.views.steps import Frame, move_words
from gametree.drawing.views.trees import TreeDiagram, with_names
from gametree.drawing.views.values import style_of
from gametree.tasks.options import Options

whole = alpha_beta.whole  # as one picture, it is its deepest search


def frames(diagram: TreeDiagram, deepest: AlphaBetaRecord, options: Options) -> Iterator[Frame]:
    """A frame for each search, from the shallowest."""
    if isinstance(diagram.nodes[diagram.root].face, Chooser):  # captions cannot point at a board
        diagram = with_names(diagram)
    tried_first, on_bold = "", say("Bold arrows are the best line of each search.")
    if deepest.at_root.is_guess:
        on_bold = say("Bold arrows are the best line, which the next search tries first.")
    for plies, record in enumerate([*deepest.earlier, deepest], 1):
        frame = _down_to(with_cuts(diagram, record, options.equal), plies)
        if "window" in options.show:
            frame = with_windows_entered(frame, record)
        if "best" not in options.hide:
            frame = with_best_line(frame, record).with_footer(on_bold, on_line(deepest))
        frame = with_search_notes(frame, record, options)
        line = [move_words(diagram, record.tree.game, key) for key in record.best_line()]
        yield Frame(frame, _caption(record, plies, tried_first, line))
        tried_first = " → ".join(line if len(line) <= 4 else [*line[:3], "…"])


def _down_to(diagram: TreeDiagram, plies: int) -> TreeDiagram:
    """Hide all below the horizon of one search, but keep its room."""
    horizon = (key for key in diagram.nodes if key.ply == plies and key.children)
    beyond = (key for key in diagram.nodes if key.ply > plies)
    diagram = diagram.with_nodes_set(horizon, goes_on=True).with_nodes_set(beyond, look="absent")
    return diagram.with_edges_like_nodes()


def _caption(record: AlphaBetaRecord, plies: int, tried_first: str, line: Sequence[str]) -> str:
    """Say how far one search looked, and what it found."""
    value = style_of(record).text(record.at_root.value)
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
        )
        if record.at_root.is_guess
        else say_for(
            len(record.findings),
            "After {n} node, the value is exactly {value}.",
            "After {n} nodes, the value is exactly {value}.",
            value=value,
        ),
        say("The best move is {move}.", move=line[0]) if line else "",
    )
