"""A tree as a question: empty boxes, and what to write in them.

Sheets, blank figures, the studio's print and the quizzes are all formats of one `Question`.
"""

from typing import NamedTuple

from gametree.analysis.record import AnyRecord
from gametree.analysis.search import CONVENTIONS
from gametree.common.words import phrase, say, sentences
from gametree.drawing.diagram import Badge, Chooser, Dot, Payoffs
from gametree.drawing.views.findings import with_values
from gametree.drawing.views.payoffs import whose_is_on_top
from gametree.drawing.views.trees import TreeDiagram
from gametree.drawing.views.values import STYLES, style_of
from gametree.game import CHANCE, AnyGame
from gametree.tasks.options import Options

_ALPHA_BETA = phrase(
    "Search with alpha-beta, first branch first. Cross out all that the search never visits. In "
    "each other box write what the search has proved: a value, or a bound with ≤ or ≥."
)
_ALPHA_BETA_ON_SCREEN = phrase(
    "Search with alpha-beta, first branch first. Answer for the root, and say of each leaf "
    "whether the search reads it."
)
_INDUCTION_ON_SCREEN = phrase("Solve the game by backward induction.")
_TRIANGLES = phrase(
    "Write the value of every node in its box, from the leaves up. MAX chooses at a triangle that "
    "points up, and MIN at one that points down."
)
_CIRCLES = phrase(
    "A circle is chance: it is worth the average of its children, weighted by their chances."
)


class Question(NamedTuple):
    """A diagram with empty boxes, and the search that fills them.

    Without a `record` it cannot be marked, as in a bare shape or a tree to be drawn by hand.
    """

    instruction: str  # for paper
    diagram: TreeDiagram
    key: TreeDiagram
    answer: str = ""  # the key's words
    record: AnyRecord | None = None
    on_screen: str = ""  # the instruction for a quiz, in which nothing can be crossed out
    convention: str = ""  # which moves alpha-beta cuts. Only its questions have one

    def adding(self, *more: str) -> "Question":
        """Add to the instruction for paper."""
        return self._replace(instruction=sentences(self.instruction, *more))


def pose(
    game: AnyGame,
    diagram: TreeDiagram,
    record: AnyRecord | None,
    box: Badge,
    options: Options,
    given: AnyRecord | None = None,
) -> Question:
    """Ask for the record's values at all nodes that do not show their own. The key is still bare.

    With a record that is `given`, the leaves show theirs, and only parents get a `box`.
    """
    bare = diagram
    if given:
        diagram = with_values(diagram, given, set(diagram.leaves))
        if any(node.goes_on for node in diagram.nodes.values()):
            diagram = diagram.with_footer(style_of(given).on_stops)
    asks_window = "window" in options.show
    parents = diagram.parents
    unknown = [key for key, node in diagram.nodes.items() if node.value is None and not node.badge]
    diagram = diagram.with_nodes_set(parents + unknown, badge=box)
    if asks_window:
        choosers = (key for key in parents if game.to_move(key.position) != CHANCE)
        boxes = tuple(box._replace(text=f"{letter} =", slots=3) for letter in "αβ")
        diagram = diagram.with_nodes_set(choosers, boxes=boxes)
    values = record.values if record else game.kind.values
    by_alpha_beta = bool(options.searching) or options.kind == "alpha-beta"
    on_paper, on_screen = _instructions(game, diagram, values, by_alpha_beta)
    on_window = say("Give α and β too, as each node is entered and as it is left.")
    instruction = sentences(on_paper, on_window if asks_window else "")
    convention = CONVENTIONS[options.equal] if by_alpha_beta else ""
    return Question(instruction, diagram, bare, "", record, on_screen, convention)


def _instructions(
    game: AnyGame, diagram: TreeDiagram, values: str, by_alpha_beta: bool
) -> tuple[str, str]:
    """What to do on paper and on a screen, with a word on each sort of node in the diagram."""
    faces = [node.face for node in diagram.nodes.values()]
    choosers = {face.player for face in faces if isinstance(face, Chooser)} - {None}
    tasks = [_TRIANGLES if choosers else STYLES[values](game).instruction()] * 2
    before, after = "", []
    if by_alpha_beta:
        tasks = [_ALPHA_BETA, _ALPHA_BETA_ON_SCREEN]
    if values == "payoffs":
        tasks[1] = _INDUCTION_ON_SCREEN
    if any(isinstance(face, Payoffs) for face in faces):
        before = whose_is_on_top(game)
    if CHANCE in choosers:
        after += [_CIRCLES, say("Below it, α and β start afresh.") if by_alpha_beta else ""]
    if any(isinstance(face, Dot) and face.player == CHANCE for face in faces):
        after.append(say("At a hollow dot, take the average, weighted by the chances."))
    return sentences(before, tasks[0], *after), sentences(before, tasks[1], *after)
