"""Game trees as nodes, to any depth, with or without pruning by symmetry."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gametree.analysis import limits
from gametree.analysis.way_down import WayDown
from gametree.errors import LimitError
from gametree.game import CHANCE, AnyGame, Move, Position

Moves = tuple[str, ...]  # a node's place, which is the same in any tree from the same root
Branches = list[tuple[Position, list[Move]]]  # each child, with the moves that it stands for


@dataclass(eq=False, slots=True)
class TreeNode:
    """One place in a tree. Several nodes may show the same position."""

    position: Position
    parent: "TreeNode | None" = field(default=None, repr=False)
    # The move that led here, then the moves that pruning folded into it.
    stands_for: list[Move] = field(default_factory=list)
    ply: int = 0
    children: list["TreeNode"] = field(default_factory=list, repr=False)

    @property
    def move(self) -> Move:
        return self.stands_for[0]

    def add_child(self, position: Position, stands_for: list[Move]) -> "TreeNode":
        self.children.append(TreeNode(position, self, stands_for, self.ply + 1))
        return self.children[-1]

    def walk(self) -> Iterator["TreeNode"]:
        """This node and all below it: parents first, then left to right."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))

    def path(self) -> list["TreeNode"]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> Moves:
        """The moves that lead here from the root."""
        return tuple(str(node.move) for node in self.path()[1:])


class Arc(NamedTuple):
    """A move from a node to its child. `moves` also has those that pruning folded into it."""

    parent: TreeNode
    child: TreeNode
    moves: list[Move]


class Tree(NamedTuple):
    """A game's tree, as lists of its nodes and arcs, with parents before their children.

    If it is `merged`, a node may have several parents.
    """

    game: AnyGame
    nodes: list[TreeNode]
    arcs: list[Arc]
    symmetry: bool = False
    merged: bool = False

    @property
    def root(self) -> TreeNode:
        return self.nodes[0]

    @property
    def horizon(self) -> list[TreeNode]:
        """The nodes where this tree stops, though the game goes on."""
        ends = (node for node in self.nodes if not node.children)
        return [node for node in ends if self.game.outcome(node.position) is None]

    def child_by_move(self) -> dict[tuple[TreeNode, str], TreeNode]:
        """Where each move leads from each node. A move goes by its text, as it may have no `==`."""
        return {(arc.parent, str(move)): arc.child for arc in self.arcs for move in arc.moves}

    def along(self, moves: Iterable[Move]) -> list[TreeNode]:
        """The nodes that these moves lead through from the root, as far as this tree has them."""
        child_by, nodes = self.child_by_move(), [self.root]
        for move in moves:
            if not (child := child_by.get((nodes[-1], str(move)))):
                break
            nodes.append(child)
        return nodes[1:]

    @property
    def has_plies(self) -> bool:
        """Whether every move goes one ply down, as it may not in a merged tree."""
        return all(arc.child.ply == arc.parent.ply + 1 for arc in self.arcs)


def branches(game: AnyGame, position: Position, symmetry: bool = False) -> Branches:
    """Each child with the moves that it stands for.

    Pruning keeps the first child of each class, as it was really played. Chance keeps them all, as
    each counts towards its average.
    """
    if game.outcome(position) is not None:
        return []
    symmetry = symmetry and game.to_move(position) != CHANCE
    kept: dict[Hashable, tuple[Position, list[Move]]] = {}
    for index, move in enumerate(game.moves(position)):
        child = game.play_listed(position, move)
        kept.setdefault(game.canonical(child) if symmetry else index, (child, []))[1].append(move)
    return list(kept.values())


def grow_tree(
    game: AnyGame,
    root: Position,
    plies: int | None = None,
    symmetry: bool = False,
    most_nodes: int = limits.TREE_NODES,
    opened: Collection[TreeNode] = (),
    below: Callable[[AnyGame, Position, bool], Branches] = branches,
) -> Tree:
    """The tree below `root`, `plies` deep or to the end of every game.

    Nodes of another tree that are `opened` get their children however deep they are.
    """
    top, path, size = TreeNode(root), WayDown(game), 1
    open_places = {node.moves() for node in opened}
    for node in top.walk():  # the walk sees the children that we add
        if plies is not None and node.ply >= plies and not (opened and node.moves() in open_places):
            continue
        path.back_to(node.ply)
        path.enter(node.position, node.move if node.parent else None)
        for child, moves in below(game, node.position, symmetry):
            node.add_child(child, moves)
        size += len(node.children)
        if size > most_nodes:
            raise limits.too_big("draw", most_nodes, "nodes", limits.draw_less(game, symmetry))
    return tree_of(game, top, symmetry)


def can_draw_whole(game: AnyGame, root: Position) -> bool:
    try:
        grow_tree(game, root)
    except LimitError:
        return False
    return True


def tree_of(game: AnyGame, top: TreeNode, symmetry: bool = False) -> Tree:
    """List the nodes and arcs below a node that has been grown."""
    nodes = [*top.walk()]
    arcs = [Arc(node, child, child.stands_for) for node in nodes for child in node.children]
    return Tree(game, nodes, arcs, symmetry)
