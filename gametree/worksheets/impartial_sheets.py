"""The rate sheet of an impartial game, with N and P or with Grundy numbers."""

from dataclasses import replace

from gametree.analysis.impartial import classified
from gametree.analysis.tree import Tree
from gametree.common.words import say, sentences
from gametree.drawing.diagram import ROOM_TO_WRITE, Board
from gametree.drawing.views.impartial import turnless_diagram
from gametree.drawing.views.questions import question
from gametree.drawing.views.upwards import solved
from gametree.worksheets import page
from gametree.worksheets.page import Printout


def label(tree: Tree, values: str) -> tuple[Printout, Printout]:
    record = classified(tree, values)
    # Without the dotted squares that were just eaten: photocopied, they pass for real ones.
    diagram = turnless_diagram(tree).with_nodes(
        lambda _, n: replace(n, face=Board(n.face.picture)) if isinstance(n.face, Board) else n
    )
    task, sheet = question(tree.game, diagram, values, ROOM_TO_WRITE)
    root = record.at_root
    best = [edge.move for edge in diagram.edges_from[tree.root] if edge.child in root.best]
    start = diagram.nodes[tree.root].position
    answer = sentences(
        say("The start, {position}, is {value}.", position=start, value=root.value),
        say("Winning moves from there: {moves}.", moves=", ".join(best))
        if best
        else say("Winning moves from there: none."),
        say("Bold arrows are winning moves."),
    )
    return page.fit_pair(task, sheet, answer, solved(diagram, record), page.BOARD_TO_READ)
