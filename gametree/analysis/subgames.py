"""The subgames of a tree: the parts that can be played, and solved, by themselves."""

from collections.abc import Iterator

from gametree.analysis.induction import information_sets
from gametree.analysis.tree import Tree, TreeNode


def proper_subgames(tree: Tree) -> Iterator[TreeNode]:
    """The top of each subgame but the whole game, with children before their parents.

    A subgame begins where the player knows where they are, and no information set leaves it.
    """
    place = {node: index for index, node in enumerate(tree.nodes)}
    fellows = {node: nodes for nodes in information_sets(tree) for node in nodes}
    # For each node, in reading order: where the sets from it down begin and end, and its own end.
    reach: dict[TreeNode, tuple[int, int, int]] = {}
    for node in reversed(tree.nodes):
        own, below = fellows.get(node, [node]), [reach[child] for child in node.children]
        first = min([place[own[0]], *(each[0] for each in below)])
        last = max([place[own[-1]], *(each[1] for each in below)])
        end = below[-1][2] if below else place[node]
        reach[node] = first, last, end
        is_parent = tree.game.outcome(node.position) is None
        if (first, last, len(own)) == (place[node], end, 1) and node.parent and is_parent:
            yield node
