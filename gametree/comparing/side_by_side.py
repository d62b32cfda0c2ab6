"""Drawing somebody's search beside the right one, with the first difference marked."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gametree.analysis.tree import Tree, TreeNode
from gametree.analysis.upwards import evaluated
from gametree.common.values import number_text
from gametree.common.words import Voice, say, sentences, voice
from gametree.comparing.attempts import Attempt
from gametree.comparing.differences import Difference, leaf_numbers
from gametree.comparing.styles import RightSearch
from gametree.comparing.visits import visits_legend, with_visits
from gametree.drawing.diagram import NOT_RATED, Badge
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.placed import Placed, beside, paragraph, stacked
from gametree.drawing.layouts.slides import in_common_places
from gametree.drawing.views.findings import with_values
from gametree.drawing.views.trees import TreeDiagram, tree_diagram
from gametree.tasks.task import no_progress

_WIDEST_PAIR = 1_100  # wider ones stand one under the other
_GAP = 40
_LEAST_WIDTH = 170  # of a half, for its heading


class SideBySide(NamedTuple):
    """The two diagrams of a comparison, not yet laid out, with their words."""

    why: str
    headings: tuple[str, str]
    diagrams: tuple[TreeDiagram, TreeDiagram]
    legend: str
    voice: Voice

    def halves(self) -> list[Placed]:
        """Lay out each diagram under its heading, both at one size."""
        trees = in_common_places(self.diagrams, fit_file)
        heading = partial(
            paragraph, width=max(trees[0].width, _LEAST_WIDTH), size=13, role="strong"
        )
        headings = [*map(heading, self.headings)]
        height = max(each.height for each in headings)
        pairs = zip(headings, trees, strict=True)
        return [stacked([words._replace(height=height), tree], 10) for words, tree in pairs]

    def figure(self, widest: float = _WIDEST_PAIR) -> Figure:
        """Put the halves side by side or, if wider than `widest`, one under the other."""
        halves = self.halves()
        is_narrow = 2 * halves[0].width + _GAP <= widest
        pair = beside(halves, _GAP) if is_narrow else stacked(halves, 24)
        why = paragraph(self.why, pair.width, 14, "strong")
        placed = stacked([why, pair, paragraph(self.legend, pair.width, 11)], 16)
        return Figure(placed, self.headings[0], self.why, voice=self.voice)


def side_by_side(
    tree: Tree, attempt: Attempt, right: RightSearch, difference: Difference | None, why: str
) -> SideBySide:
    """Make the diagrams of their search and the right one, with the difference marked in both."""
    own = wanted = tree_diagram(tree)
    if attempt.visits is not None:
        own = with_visits(own, {tree.nodes[at]: n for n, at in enumerate(attempt.visits, 1)})
    wanted = with_visits(wanted, {node: n for n, node in enumerate(right.visits, 1)})
    if right.style is None:
        wanted = with_values(wanted, evaluated(tree, None, no_progress))
    own = _changed(own, tree.root, badge=_badge(attempt.value))
    wanted = _changed(wanted, tree.root, badge=_badge(right.value))
    if difference and (marked := difference.node):
        name = own.nodes[marked].name
        if not marked.children:
            name = f"{name} {say('leaf {number}', number=leaf_numbers(tree)[marked])}".strip()
        own, wanted = (_changed(each, marked, look="flagged", name=name) for each in (own, wanted))
    if difference and difference.branch and difference.branch.parent:
        alpha, beta = map(number_text, right.windows[difference.branch])
        wanted = _changed(wanted, difference.branch.parent, window=(f"α = {alpha}", f"β = {beta}"))
    headings = say("Your search"), say("Alpha-beta") if right.style else say("Minimax")
    frame = say("The frame marks the first difference.") if difference and difference.node else ""
    legend = sentences(visits_legend(), frame)
    return SideBySide(why, headings, (own, wanted), legend, voice())


def _badge(value: float | None) -> Badge:
    return NOT_RATED if value is None else Badge("value", number_text(value), value)


def _changed(diagram: TreeDiagram, key: TreeNode, **changes: object) -> TreeDiagram:
    """The diagram with some fields of one node changed."""
    node = replace(diagram.nodes[key], **changes)  # type: ignore[arg-type]
    return replace(diagram, nodes={**diagram.nodes, key: node})
