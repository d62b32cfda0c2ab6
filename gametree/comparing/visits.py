"""Drawing which nodes somebody's search visited, and in what order."""

from collections.abc import Mapping
from dataclasses import replace

from gametree.analysis.tree import Tree, TreeNode
from gametree.common.words import said, say, sentences, speaking
from gametree.drawing.diagram import Node
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.views.trees import TreeDiagram, tree_diagram, with_moves_under_text
from gametree.languages import voice_of
from gametree.tasks.options import Options


def visits_figure(tree: Tree, visits: Mapping[TreeNode, int], options: Options) -> Figure:
    """The figure of a watched game. `visits` gives each visited node's place in the order."""
    with speaking(voice_of(options)):
        diagram = with_moves_under_text(tree_diagram(tree), tree.game)
        diagram = with_visits(diagram, visits).with_footer(visits_legend())
        title = said(tree.game.title)
        return Figure(fit_file(diagram), title, text_alternative(title, diagram), diagram)


def visits_legend() -> str:
    return sentences(
        say("#1, #2 and so on give the order of the visits."),
        say("Dashed branches are never visited."),
    )


def with_visits(diagram: TreeDiagram, visits: Mapping[TreeNode, int]) -> TreeDiagram:
    """Number the visited nodes, and dash the branches below which nothing was visited."""
    on_the_way = {above for node in visits for above in node.path()}

    def shown(key: TreeNode, node: Node) -> Node:
        if key in visits:
            return replace(node, note=f"#{visits[key]}\n{node.note}".strip())
        return node if key in on_the_way else replace(node, look="unseen")

    return diagram.with_nodes(shown).with_edges_like_nodes()
