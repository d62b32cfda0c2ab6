"""The right ways to write alpha-beta, as far as they read different leaves."""

from math import inf
from typing import Literal, NamedTuple

from gametree.analysis.tree import Tree, TreeNode
from gametree.tasks.options import Equal


class CuttingStyle(NamedTuple):
    """One right way to write alpha-beta. `equal` says whether it cuts when α = β."""

    equal: Equal
    # Where a value outside the window is returned as the window's edge, which is "fail-hard".
    clamps: Literal["never", "at cuts", "always"] = "never"


# Clamping makes equal values, so it changes what is read only where those are kept.
STYLES = (
    CuttingStyle("cut"),
    CuttingStyle("keep"),
    CuttingStyle("keep", "at cuts"),
    CuttingStyle("keep", "always"),
)


class RightSearch(NamedTuple):
    """What a right search does on one tree."""

    value: float
    visits: list[TreeNode]
    # α and β at a child's parent, when the child was entered or cut.
    windows: dict[TreeNode, tuple[float, float]]
    style: CuttingStyle | None

    @property
    def leaves(self) -> list[TreeNode]:
        return [node for node in self.visits if not node.children]


def right_search(tree: Tree, style: CuttingStyle | None) -> RightSearch:
    """Run alpha-beta in this style or, without a style, minimax."""
    game, visits, windows = tree.game, [], {}

    def value_of(node: TreeNode, alpha: float, beta: float) -> float:
        visits.append(node)
        if (outcome := game.outcome(node.position)) is not None:
            return outcome
        max_chooses, values, is_cut = game.to_move(node.position) == 1, [], False
        for child in node.children:
            windows[child] = alpha, beta
            if is_cut:
                continue
            values.append(value_of(child, alpha, beta))
            if max_chooses:
                alpha = max(alpha, values[-1])
            else:
                beta = min(beta, values[-1])
            is_cut = bool(style and (alpha > beta or (alpha == beta and style.equal == "cut")))
        if style and is_cut and style.clamps != "never":
            return beta if max_chooses else alpha
        if style and style.clamps == "always":
            return alpha if max_chooses else beta
        return max(values) if max_chooses else min(values)

    return RightSearch(value_of(tree.root, -inf, inf), visits, windows, style)
