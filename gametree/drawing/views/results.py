"""What ratings, values or a search add to the diagram of a tree."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from gametree.analysis.search import CONVENTIONS, Equal
from gametree.analysis.solve import Solution
from gametree.analysis.trace import Proved, Trace, Visit
from gametree.analysis.tree import TreeNode
from gametree.drawing.diagram import ABOUT, Badge, Edge, Node, rating_badge
from gametree.drawing.views.trees import TreeDiagram
from gametree.game import CHANCE, AnyGame
from gametree.values import Value, number_text

IsBest = Callable[[Edge[TreeNode]], bool]
Values = Mapping[TreeNode, Value]


class Scale(NamedTuple):
    """What the numbers in a figure are: the game's own, or `estimated` at a horizon."""

    game: AnyGame
    estimated: bool = False

    @property
    def has_ratings(self) -> bool:
        return not (self.game.kind.values == "points" or self.estimated)

    def text(self, value: Value) -> str:
        """A win is +1, as on its badge. An estimate is short."""
        if self.estimated and isinstance(value, float):
            return number_text(float(f"{value:.6g}") if value % 1 else value).removesuffix(".0")
        return "+1" if value == 1 and self.has_ratings else number_text(value)


def with_ratings(diagram: TreeDiagram, solution: Solution) -> TreeDiagram:
    """A badge on every node, and best moves in bold."""
    ratings = {key: solution.rating(key.position) for key in diagram.nodes}
    return with_bold(with_values(Scale(solution.game), diagram, ratings), quickest(solution))


def with_values(scale: Scale, diagram: TreeDiagram, values: Values) -> TreeDiagram:
    """A badge on each node that has one of the `values`."""
    return diagram.with_nodes(
        lambda key, node: showing(scale, node, Proved(values[key])) if key in values else node
    )


def showing(scale: Scale, node: Node, proved: Proved) -> Node:
    exact = proved.relation == "="
    if scale.has_ratings:
        badge = rating_badge(int(proved.value))
        bound = Badge("bound", f"{proved.relation} {badge.text}")
        return replace(node, badge=badge if exact else bound)
    if node.value is not None:  # a leaf that is its own number
        return node
    if not exact:
        text = f"{proved.relation} {scale.text(proved.value)}"
        return replace(node, badge=Badge("estimate" if scale.estimated else "bound", text))
    if scale.estimated:
        sure = abs(proved.value) == math.inf
        badge = Badge("estimate", ABOUT * (not sure) + scale.text(proved.value))
        return replace(node, badge=badge, value=proved.value)
    return replace(node, badge=Badge("value", str(proved), proved.value), value=proved.value)


def with_rating_rules(diagram: TreeDiagram, solution: Solution) -> TreeDiagram:
    """Each parent names the rule that rates it."""

    def named(key: TreeNode, node: Node) -> Node:
        rule = solution.rule(key.position) if key.children else None
        return replace(node, note=f"{node.note}\n{rule}".strip()) if rule else node

    return diagram.with_nodes(named)


def quickest(solution: Solution) -> IsBest:
    return lambda edge: solution.is_best(edge.parent.position, edge.child.position)


def keeping_the_value(game: AnyGame, values: Values) -> IsBest:
    return lambda edge: (
        game.to_move(edge.parent.position) != CHANCE
        and values.get(edge.child) == values[edge.parent]
    )


def with_bold(diagram: TreeDiagram, is_best: IsBest) -> TreeDiagram:
    return diagram.with_edges(lambda edge: replace(edge, look="best") if is_best(edge) else edge)


def with_best_line(diagram: TreeDiagram, is_best: IsBest) -> TreeDiagram:
    """From the root, the first best move at each node."""
    line, node = set(), diagram.root
    while edge := next(filter(is_best, diagram.edges_from[node]), None):
        line.add((edge.parent, edge.move))
        node = edge.child
    return with_bold(diagram, lambda edge: (edge.parent, edge.move) in line)


def with_search(scale: Scale, diagram: TreeDiagram, trace: Trace, equal: Equal) -> TreeDiagram:
    """What alpha-beta proved at each node that it visited, and what it cut."""
    visits = trace.visits(diagram.root)

    def searched(key: TreeNode, node: Node) -> Node:
        if key not in visits:
            return replace(node, look="unseen")
        return showing(scale, node, visits[key].proved)

    return with_convention(diagram.with_nodes(searched).with_edges_like_nodes(), equal)


def with_convention(diagram: TreeDiagram, equal: Equal) -> TreeDiagram:
    return diagram.with_footer(f"{CONVENTIONS[equal]} Dashed branches are never visited.")


def with_windows(scale: Scale, diagram: TreeDiagram, trace: Trace) -> TreeDiagram:
    """α and β wherever a player chooses: as the node was entered and, if they changed, left."""
    visits = trace.visits(diagram.root)

    def window(visit: Visit) -> tuple[str, ...]:
        return tuple(
            f"{letter} = {scale.text(before)}"
            + (f" → {scale.text(after)}" if after != before else "")
            for letter, before, after in zip(
                "αβ", (visit.alpha, visit.beta), trace.window_after(visit), strict=True
            )
        )

    shown = diagram.with_nodes(
        lambda key, node: (
            replace(node, window=window(visits[key]))
            if key in visits and has_window(scale.game, key)
            else node
        )
    )
    return shown.with_footer("α and β are as a node was entered → as it was left.")


def with_windows_at_cuts(scale: Scale, diagram: TreeDiagram, trace: Trace) -> TreeDiagram:
    """The α and β that decide each cut."""
    cuts = {key: visit for key, visit in trace.visits(diagram.root).items() if visit.cut_moves}
    return diagram.with_nodes(
        lambda key, node: (
            replace(node, window=window_lines(scale, *trace.window_after(cuts[key])))
            if key in cuts
            else node
        )
    )


def has_window(game: AnyGame, key: TreeNode) -> bool:
    return game.outcome(key.position) is None and game.to_move(key.position) != CHANCE


def window_lines(scale: Scale, alpha: Value, beta: Value) -> tuple[str, str]:
    return f"α = {scale.text(alpha)}", f"β = {scale.text(beta)}"
