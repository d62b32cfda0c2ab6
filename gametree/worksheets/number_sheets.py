"""The two exercises on a number tree: its values, and its cuts."""

from gametree.analysis import upwards
from gametree.analysis.record import AnyRecord
from gametree.analysis.search import alpha_beta_record
from gametree.analysis.tree import Tree
from gametree.common.values import number_text
from gametree.common.words import say, sentences
from gametree.drawing.diagram import ROOM_TO_WRITE
from gametree.drawing.views.alpha_beta import with_cuts, with_windows, with_windows_entered
from gametree.drawing.views.findings import best_line
from gametree.drawing.views.questions import Question, pose
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.drawing.views.upwards import solved
from gametree.tasks.options import Options


def minimax(tree: Tree, options: Options) -> Question:
    diagram, record = tree_diagram(tree), upwards.minimax(tree)
    question = pose(tree.game, diagram, record, ROOM_TO_WRITE, options)
    if record.at_root.best:
        question = question.adding(say("Then mark the best move from the root."))
    answer = sentences(_verdict(diagram, record), say("Bold arrows are best moves."))
    return question._replace(answer=answer, key=solved(diagram, record))


def alpha_beta(tree: Tree, options: Options) -> Question:
    diagram, record = tree_diagram(tree), alpha_beta_record(tree, options.equal)
    question = pose(tree.game, diagram, record, ROOM_TO_WRITE, options)
    leaves = enumerate((node for node in tree.nodes if not node.children), 1)
    key = with_cuts(diagram, record, options.equal).with_notes((leaf, str(n)) for n, leaf in leaves)
    if "window" in options.show:
        key = with_windows_entered(key, record)
        on_windows = say("α and β are as a node was entered → as it was left.")
    else:
        at_cuts = {node: finding.window for kind, node, finding in record.events if kind == "cut"}
        key = with_windows(key, record, at_cuts)
        on_windows = say("A node that cuts shows the α and β that decide it.")
    cut = ", ".join(map(str, cut_leaves(record)))
    answer = sentences(
        _verdict(diagram, record),
        say("Leaves never visited (dashed), counting from the first: {leaves}.", leaves=cut)
        if cut
        else say("Leaves never visited (dashed), counting from the first: none."),
        on_windows,
        question.convention,
    )
    return question._replace(answer=answer, key=key)


def _verdict(diagram: TreeDiagram, record: AnyRecord) -> str:
    value = number_text(record.at_root.value)
    for edge in best_line(diagram, record):
        move = edge.label or diagram.nodes[edge.child].name or edge.move
        return say("The value is {value}, by move {move}.", value=value, move=move)
    return say("The value is {value}.", value=value)


def cut_leaves(record: AnyRecord) -> list[int]:
    leaves = (node for node in record.tree.nodes if not node.children)
    return [number for number, leaf in enumerate(leaves, 1) if leaf not in record.findings]
