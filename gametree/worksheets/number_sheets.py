"""The two exercises on a number tree: its values, and its cuts."""

from dataclasses import replace

from gametree.analysis import upwards
from gametree.analysis.record import Record
from gametree.analysis.search import CONVENTIONS, searched
from gametree.analysis.tree import Tree
from gametree.common.values import number_text
from gametree.common.words import phrase, say, sentences
from gametree.drawing.diagram import ROOM_TO_WRITE
from gametree.drawing.views.alpha_beta import with_cuts, with_windows
from gametree.drawing.views.findings import best_line
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.drawing.views.upwards import solved
from gametree.tasks.options import Equal
from gametree.worksheets import page
from gametree.worksheets.page import Printout

_CHANCE = phrase(
    "A circle is chance: it is worth the average of its children, weighted by their chances."
)


def minimax(tree: Tree) -> tuple[Printout, Printout]:
    diagram, record = tree_diagram(tree), upwards.minimax(tree)
    task = sentences(
        say(
            "Write the value of every node in its box, from the leaves up. MAX chooses at a "
            "triangle that points up, and MIN at one that points down."
        ),
        tree.game.outline(tree.root.position).has_chance and _CHANCE,
        bool(record.findings[tree.root].best) and say("Then mark the best move from the root."),
    )
    answer = sentences(_verdict(diagram, record), say("Bold arrows are best moves."))
    return page.fit_pair(
        task, _with_boxes(diagram), answer, solved(diagram, record), page.BOARD_TO_READ
    )


def alpha_beta(tree: Tree, equal: Equal) -> tuple[Printout, Printout]:
    diagram, record = tree_diagram(tree), searched(tree, equal)
    at_cuts = {key: finding.working for kind, key, finding in record.events if kind == "cut"}
    key = with_windows(with_cuts(diagram, record, equal), record, at_cuts)
    has_chance = tree.game.outline(tree.root.position).has_chance
    task = sentences(
        say(
            "Search with alpha-beta, first branch first. Cross out all that the search never "
            "visits. In each other box write what the search has proved: a value, or a bound with "
            "≤ or ≥."
        ),
        has_chance and sentences(_CHANCE, say("Below it, α and β start afresh.")),
        CONVENTIONS[equal],
    )
    cut = ", ".join(map(str, cut_leaves(record)))
    answer = sentences(
        _verdict(diagram, record),
        say("Leaves never visited (dashed), counting from the first: {leaves}.", leaves=cut)
        if cut
        else say("Leaves never visited (dashed), counting from the first: none."),
        say("A node that cuts shows the α and β that decide it."),
        CONVENTIONS[equal],
    )
    return page.fit_pair(task, _with_boxes(diagram), answer, key, page.BOARD_TO_READ)


def _with_boxes(diagram: TreeDiagram) -> TreeDiagram:
    return diagram.with_nodes(
        lambda at, node: replace(node, badge=ROOM_TO_WRITE) if at.children else node
    )


def _verdict(diagram: TreeDiagram, record: Record) -> str:
    value = number_text(record.findings[diagram.root].value)
    for edge in best_line(diagram, record):
        return say(
            "The value is {value}, by move {move}.", value=value, move=edge.label or edge.move
        )
    return say("The value is {value}.", value=value)


def cut_leaves(record: Record) -> list[int]:
    leaves = (node for node in record.tree.nodes if not node.children)
    return [number for number, leaf in enumerate(leaves, 1) if leaf not in record.findings]
