"""The least and the most that each node can be worth, given what alpha-beta has read so far."""

from gametree.analysis.negamax import other_side
from gametree.analysis.record import ANYTHING, AnyRecord, Bounds, best_of
from gametree.analysis.tree import TreeNode
from gametree.game import CHANCE


def intervals(record: AnyRecord) -> dict[TreeNode, Bounds]:
    """The interval of each node that was met. The record may stop in the middle of the search."""
    game, found = record.tree.game, dict[TreeNode, Bounds]()
    left = {event.node: event.finding.bounds for event in record.events if event.kind == "leave"}

    def seen_from(node: TreeNode, bounds: Bounds) -> Bounds:
        """From Player 1's side to the side that the record has for this node, or back."""
        return other_side(bounds) if node in (record.negated or ()) else bounds

    for node in reversed(record.findings):  # children before their parents
        if bounds := left.get(node):
            found[node] = bounds
        elif not node.children or (chooser := game.to_move(node.position)) == CHANCE:
            found[node] = ANYTHING  # one unread child could take an average anywhere
        else:
            below = [seen_from(child, found.get(child, ANYTHING)) for child in node.children]
            found[node] = seen_from(node, best_of(chooser, below))
    return found
