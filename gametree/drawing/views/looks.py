"""The last touches to a diagram: its legend, and what the caller chose to hide or to turn."""

from dataclasses import replace

from gametree.analysis.record import Record
from gametree.common.words import say
from gametree.drawing.diagram import PlyLabel
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import style_of
from gametree.tasks.options import Options


def as_chosen(diagram: TreeDiagram, record: Record | None, options: Options) -> TreeDiagram:
    diagram = diagram.with_footer(style_of(record).on_numbers if record else "")
    diagram = diagram.with_footer(options.symmetry and say("×n: the branch stands for n moves."))
    if "best" in options.hide:
        diagram = diagram.with_edges(lambda e: replace(e, look="") if e.look == "best" else e)
    if "plies" in options.hide:
        diagram = replace(diagram, ply_labels=[PlyLabel("", "")] * len(diagram.ply_labels))
    footer = "" if "footer" in options.hide else diagram.footer
    return replace(diagram, footer=footer, direction=options.direction)
