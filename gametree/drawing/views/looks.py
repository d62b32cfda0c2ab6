"""The first and last touches to a diagram, which follow the caller's options and no search."""

from dataclasses import replace

from gametree.analysis.negamax import second_players_nodes
from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import Tree
from gametree.common.words import say
from gametree.drawing.diagram import PlyLabel
from gametree.drawing.views import trees
from gametree.drawing.views.impartial import turnless_diagram
from gametree.drawing.views.payoffs import payoff_diagram
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import style_of
from gametree.tasks.needs import has_payoffs
from gametree.tasks.options import Options


def bare_diagram(tree: Tree, options: Options) -> TreeDiagram:
    """The nodes to draw, with their names and moves, before any search has been added."""
    has_turns = "turns" not in options.hide
    if "negamax" in options.show:
        diagram = trees.tree_diagram(tree, has_turns, second_players_nodes(tree))
        legend = say("Each value is from the side of whoever is to move there.")
        diagram = diagram.with_footer(legend)
    elif has_payoffs(tree.game.kind):
        diagram = payoff_diagram(tree, has_turns)
    elif options.has_turns:
        diagram = trees.tree_diagram(tree, has_turns)
    else:
        diagram = turnless_diagram(tree)
    if "names" in options.show:
        diagram = trees.with_names(diagram)
    if "moves" in options.show:
        return trees.with_moves(diagram)
    return trees.with_moves_under_text(diagram, tree.game)


def with_last_touches(
    diagram: TreeDiagram, record: AnyRecord | None, options: Options
) -> TreeDiagram:
    """Add the legend, take away what the caller chose to hide, and turn the diagram as asked."""
    if record:
        diagram = diagram.with_footer(style_of(record).on_numbers)
    if options.symmetry:
        diagram = diagram.with_footer(say("×n: the branch stands for n moves."))
    if "best" in options.hide:
        diagram = diagram.with_edges_set(lambda edge: edge.look == "best", look="")
    if "plies" in options.hide:
        diagram = replace(diagram, ply_labels=[PlyLabel("", "")] * len(diagram.ply_labels))
    footer = "" if "footer" in options.hide else diagram.footer
    return replace(diagram, footer=footer, direction=options.direction)
