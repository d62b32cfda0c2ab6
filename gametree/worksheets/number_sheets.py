"""The two exercises on a number tree: its values, and its cuts."""

import math
from dataclasses import replace

from gametree.analysis.search import CONVENTIONS, Equal, Found, Method, traced
from gametree.drawing.diagram import ROOM_TO_WRITE
from gametree.drawing.views import results
from gametree.drawing.views.trees import TreeDiagram
from gametree.game import AnyGame
from gametree.values import number_text
from gametree.worksheets import page
from gametree.worksheets.page import Side

_CHANCE = "A circle is chance: it is worth the average of its children, weighted by their chances. "


def minimax(game: AnyGame, diagram: TreeDiagram) -> tuple[Side, Side]:
    found, trace = traced(game, diagram.root.position, Method(exact_plies=math.inf))
    values = trace.values(diagram.root)
    key = results.with_values(results.Scale(game), diagram, values)
    key = results.with_bold(key, results.keeping_the_value(game, values))
    task = (
        "Write the value of every node in its box, from the leaves up. MAX chooses at a triangle "
        "that points up, and MIN at one that points down. "
        + _CHANCE * game.outline(diagram.root.position).has_chance
        + "Then mark the best move from the root." * bool(found.line)
    )
    answer = f"{_verdict(diagram, found)} Bold arrows are best moves."
    return page.fit_pair(task, _with_boxes(diagram), answer, key, page.BOARD_TO_READ)


def alpha_beta(game: AnyGame, diagram: TreeDiagram, equal: Equal) -> tuple[Side, Side]:
    found, trace = traced(game, diagram.root.position, Method(equal))
    key = results.with_windows_at_cuts(
        results.Scale(game), results.with_search(results.Scale(game), diagram, trace, equal), trace
    )
    task = (
        "Search with alpha-beta, first branch first. Cross out all that the search never visits. "
        "In each other box write what the search has proved: a value, or a bound with ≤ or ≥. "
        + f"{_CHANCE}Below it, α and β start afresh. "
        * game.outline(diagram.root.position).has_chance
        + CONVENTIONS[equal]
    )
    answer = (
        f"{_verdict(diagram, found)} Leaves never visited (dashed), counting from the first: "
        f"{', '.join(map(str, trace.cut_leaves())) or 'none'}. "
        f"A node that cuts shows the α and β that decide it. {CONVENTIONS[equal]}"
    )
    return page.fit_pair(task, _with_boxes(diagram), answer, key, page.BOARD_TO_READ)


def _with_boxes(diagram: TreeDiagram) -> TreeDiagram:
    return diagram.with_nodes(
        lambda at, node: replace(node, badge=ROOM_TO_WRITE) if at.children else node
    )


def _verdict(diagram: TreeDiagram, found: Found) -> str:
    value = f"The value is {number_text(found.value)}"
    if not found.line:
        return f"{value}."
    edge = diagram.edges_from[diagram.root][found.line[0] - 1]
    return f"{value}, by move {edge.label or edge.move}."
