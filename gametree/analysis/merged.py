"""A tree with each position once. Nodes are shared, so it has an arc for every move."""

from collections.abc import Callable, Collection, Hashable

from gametree.analysis import limits
from gametree.analysis.deep_calls import Call, run
from gametree.analysis.tree import Arc, Branches, Tree, TreeNode, branches
from gametree.analysis.way_down import WayDown
from gametree.game import AnyGame, Move, Position


def merge_tree(
    game: AnyGame,
    root: Position,
    plies: int | None = None,
    symmetry: bool = False,
    most_nodes: int = limits.TREE_NODES,
    with_turn: bool = True,
    opened: Collection[TreeNode] = (),
    below: Callable[[AnyGame, Position, bool], Branches] = branches,
) -> Tree:
    """Grow a tree in which the routes to a position meet at one node.

    With `symmetry` each class has one node, shown as the first of its positions that play reaches.
    A node's `ply` is that of the shortest way to it. The rest is as in `grow_tree`.
    """
    game.require_equality(root, by_class=symmetry)

    def key_of(position: Position) -> Hashable:
        """What two positions have in common if they share a node."""
        if with_turn:
            return game.canonical(position) if symmetry else position
        return min(map(game.without_turn, game.images(position) if symmetry else [position]))

    nodes = [TreeNode(root)]
    known: dict[Hashable, TreeNode] = {key_of(root): nodes[0]}
    arcs: dict[TreeNode, list[Arc]] = {}
    moves_drawn, open_keys = 0, {key_of(node.position) for node in opened}
    for node in nodes:  # the loop sees the nodes that we add
        arcs[node] = []
        is_open = plies is None or node.ply < plies or key_of(node.position) in open_keys
        for position, moves in below(game, node.position, symmetry) if is_open else []:
            if (key := key_of(position)) not in known:
                known[key] = TreeNode(position, node, moves, node.ply + 1)
                nodes.append(known[key])
            node.children.append(known[key])
            arcs[node].append(Arc(node, known[key], moves))
        moves_drawn += len(node.children)
        if len(nodes) > most_nodes:
            raise limits.too_big("draw", most_nodes, "nodes", limits.draw_less(game, symmetry))
        if moves_drawn > 4 * most_nodes:
            raise limits.too_big("draw", 4 * most_nodes, "arrows", limits.draw_less(game, symmetry))
    ordered = _parents_first(game, nodes, arcs)
    return Tree(game, ordered, [arc for node in ordered for arc in arcs[node]], symmetry, True)


def _parents_first(
    game: AnyGame, nodes: list[TreeNode], arcs: dict[TreeNode, list[Arc]]
) -> list[TreeNode]:
    """Order the nodes so that each comes before all of its children.

    That is the order found, unless a move leads back to an earlier ply. Then the node with the
    longest way down comes first.
    """
    path, heights = WayDown(game), dict[TreeNode, int]()

    def measure(node: TreeNode, move: Move) -> Call[None]:
        path.enter(node.position, move)
        for _, child, moves in arcs[node]:
            if child not in heights:
                yield measure(child, moves[0])
        heights[node] = 1 + max((heights[child] for child in node.children), default=0)
        path.leave()

    run(measure(nodes[0], None))
    by_ply = all(arc.child.ply > arc.parent.ply for each in arcs.values() for arc in each)
    return nodes if by_ply else sorted(nodes, key=lambda node: -heights[node])
