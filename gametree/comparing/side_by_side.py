"""Drawing somebody's search beside the right one, with the first difference marked."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gametree.analysis.tree import Tree, TreeNode
from gametree.analysis.upwards import value_record
from gametree.common.values import number_text
from gametree.common.words import say, sentences, voice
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


def side_by_side(
    tree: Tree, attempt: Attempt, right: RightSearch, difference: Difference | None, why: str
) -> Callable[..., Figure]:
    """Mark the difference in both searches. Gives a function that draws them, for any width."""
    own = wanted = tree_diagram(tree)
    if attempt.visits is not None:
        own = with_visits(own, {tree.nodes[at]: n for n, at in enumerate(attempt.visits, 1)})
    wanted = with_visits(wanted, {node: n for n, node in enumerate(right.visits, 1)})
    if right.style is None:
        wanted = with_values(wanted, value_record(tree, None, no_progress))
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
    spoken = voice()

    def figure(widest: float = _WIDEST_PAIR) -> Figure:
        """Put the halves side by side or, if wider than `widest`, one under the other."""
        halves = _halves((own, wanted), headings)
        is_narrow = 2 * halves[0].width + _GAP <= widest
        pair = beside(halves, _GAP) if is_narrow else stacked(halves, 24)
        parts = [paragraph(why, pair.width, 14, "strong"), pair, paragraph(legend, pair.width, 11)]
        return Figure(stacked(parts, 16), headings[0], why, voice=spoken)

    return figure


def _halves(diagrams: Sequence[TreeDiagram], headings: Sequence[str]) -> list[Placed]:
    """Lay out each diagram under its heading, both at one size."""
    trees = in_common_places(diagrams, fit_file)
    width = max(trees[0].width, _LEAST_WIDTH)
    above = [paragraph(heading, width, 13, "strong") for heading in headings]
    height = max(each.height for each in above)
    pairs = zip(above, trees, strict=True)
    return [stacked([words._replace(height=height), tree], 10) for words, tree in pairs]


def _badge(value: float | None) -> Badge:
    return NOT_RATED if value is None else Badge("value", number_text(value), value)


def _changed(diagram: TreeDiagram, key: TreeNode, **changes: object) -> TreeDiagram:
    """The diagram with some fields of one node changed."""
    node = replace(diagram.nodes[key], **changes)  # type: ignore[arg-type]
    return replace(diagram, nodes={**diagram.nodes, key: node})
