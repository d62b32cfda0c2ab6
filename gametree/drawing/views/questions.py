"""A tree as a question: empty boxes, and what to write in them. Sheets and figures share it."""

from dataclasses import replace
from typing import NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.analysis.tree import TreeNode
from gametree.common.words import phrase, say, sentences
from gametree.drawing.diagram import Badge, Chooser, Dot, Node, Payoffs
from gametree.drawing.views.findings import with_values
from gametree.drawing.views.payoffs import whose_is_on_top
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import STYLES, style_of
from gametree.game import CHANCE, AnyGame

_ALPHA_BETA = phrase(
    "Search with alpha-beta, first branch first. Cross out all that the search never visits. In "
    "each other box write what the search has proved: a value, or a bound with ≤ or ≥."
)
_TRIANGLES = phrase(
    "Write the value of every node in its box, from the leaves up. MAX chooses at a triangle that "
    "points up, and MIN at one that points down."
)
_CIRCLES = phrase(
    "A circle is chance: it is worth the average of its children, weighted by their chances."
)


class Question(NamedTuple):
    instruction: str
    diagram: TreeDiagram


def question(
    game: AnyGame,
    diagram: TreeDiagram,
    values: str,
    box: Badge,
    given: AnyRecord | None = None,
    by_alpha_beta: bool = False,
) -> Question:
    """Ask for the `values`, such as "ratings", of all nodes that do not show their own.

    With a record that is `given`, the leaves show theirs, and only parents get a `box`.
    """
    if given:
        diagram = with_values(
            diagram, given, {key for key, edges in diagram.edges_from.items() if not edges}
        )
        if any(node.goes_on for node in diagram.nodes.values()):
            diagram = diagram.with_footer(style_of(given).on_stops)

    def with_box(key: TreeNode, node: Node) -> Node:
        is_asked = diagram.edges_from[key] or (node.value is None and not node.badge)
        return replace(node, badge=box) if is_asked else node

    return Question(
        _instruction(game, diagram, values, by_alpha_beta), diagram.with_nodes(with_box)
    )


def _instruction(game: AnyGame, diagram: TreeDiagram, values: str, by_alpha_beta: bool) -> str:
    """What to do, with a word on each sort of node that the diagram has."""
    faces = [node.face for node in diagram.nodes.values()]
    choosers = {face.player for face in faces if isinstance(face, Chooser)} - {None}
    parts = [_TRIANGLES if choosers else STYLES[values](game).instruction()]
    if by_alpha_beta:
        parts = [_ALPHA_BETA]
    if any(isinstance(face, Payoffs) for face in faces):
        parts.insert(0, whose_is_on_top(game))
    if CHANCE in choosers:
        parts += [_CIRCLES, say("Below it, α and β start afresh.") if by_alpha_beta else ""]
    if any(isinstance(face, Dot) and face.player == CHANCE for face in faces):
        parts.append(say("At a hollow dot, take the average, weighted by the chances."))
    return sentences(*parts)
