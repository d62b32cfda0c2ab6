"""The two exercises on a number tree: its values, and its cuts."""

from gametree.analysis import upwards
from gametree.analysis.record import AnyRecord
from gametree.analysis.search import CONVENTIONS, alpha_beta_record
from gametree.analysis.tree import Tree
from gametree.common.values import number_text
from gametree.common.words import say, sentences
from gametree.drawing.diagram import ROOM_TO_WRITE
from gametree.drawing.views.alpha_beta import with_cuts, with_windows
from gametree.drawing.views.findings import best_line
from gametree.drawing.views.questions import question
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.drawing.views.upwards import solved
from gametree.tasks.options import Options
from gametree.worksheets import page
from gametree.worksheets.page import Printout


def minimax(tree: Tree, _: Options) -> tuple[Printout, Printout]:
    diagram, record = tree_diagram(tree), upwards.minimax(tree)
    task, sheet = question(tree.game, diagram, record.values, ROOM_TO_WRITE)
    if record.at_root.best:
        task = sentences(task, say("Then mark the best move from the root."))
    answer = sentences(_verdict(diagram, record), say("Bold arrows are best moves."))
    return page.fit_pair(task, sheet, answer, solved(diagram, record), page.BOARD_TO_READ)


def alpha_beta(tree: Tree, options: Options) -> tuple[Printout, Printout]:
    equal = options.equal
    diagram, record = tree_diagram(tree), alpha_beta_record(tree, equal)
    at_cuts = {key: finding.window for kind, key, finding in record.events if kind == "cut"}
    key = with_windows(with_cuts(diagram, record, equal), record, at_cuts)
    task, sheet = question(tree.game, diagram, record.values, ROOM_TO_WRITE, by_alpha_beta=True)
    task = sentences(task, CONVENTIONS[equal])
    cut = ", ".join(map(str, cut_leaves(record)))
    answer = sentences(
        _verdict(diagram, record),
        say("Leaves never visited (dashed), counting from the first: {leaves}.", leaves=cut)
        if cut
        else say("Leaves never visited (dashed), counting from the first: none."),
        say("A node that cuts shows the α and β that decide it."),
        CONVENTIONS[equal],
    )
    return page.fit_pair(task, sheet, answer, key, page.BOARD_TO_READ)


def _verdict(diagram: TreeDiagram, record: AnyRecord) -> str:
    value = number_text(record.at_root.value)
    for edge in best_line(diagram, record):
        move = edge.label or diagram.nodes[edge.child].name or edge.move
        return say("The value is {value}, by move {move}.", value=value, move=move)
    return say("The value is {value}.", value=value)


def cut_leaves(record: AnyRecord) -> list[int]:
    leaves = (node for node in record.tree.nodes if not node.children)
    return [number for number, leaf in enumerate(leaves, 1) if leaf not in record.findings]
