"""Game trees as nodes, to any depth, with or without pruning by symmetry."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from gametree.analysis import limits
from gametree.game import AnyGame, Move, Position


class Walkable:
    """Anything with children of its own kind."""

    children: list[Any]

    def walk(self) -> Iterator[Self]:
        """This one and all below it: parents first, then left to right."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))


@dataclass(eq=False)
class Node(Walkable):
    position: Position
    parent: "Node | None" = field(default=None, repr=False)
    # The move that led here, then the moves that pruning folded into it.
    stands_for: list[Move] = field(default_factory=list)
    ply: int = 0
    children: list["Node"] = field(default_factory=list, repr=False)

    @property
    def move(self) -> Move:
        return self.stands_for[0]

    def path(self) -> list["Node"]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]


def branches(
    game: AnyGame, position: Position, symmetry: bool = False
) -> list[tuple[Position, list[Move]]]:
    """Each child with the moves that it stands for.

    Pruning keeps the first child of each class, as it was really played.
    """
    if game.outcome(position) is not None:
        return []
    kept: dict[Hashable, tuple[Position, list[Move]]] = {}
    for index, move in enumerate(game.moves(position)):
        child = game.play(position, move)
        kept.setdefault(game.canonical(child) if symmetry else index, (child, []))[1].append(move)
    return list(kept.values())


def build_tree(
    game: AnyGame,
    root: Position,
    plies: int | None = None,
    symmetry: bool = False,
    most_nodes: int = limits.TREE_NODES,
) -> Node:
    """The tree below `root`, `plies` deep or to the end of every game."""
    top = Node(root)
    size = 1
    expanded: set[Position] = set()
    for node in top.walk():  # the walk sees the children that we add
        if node.ply == plies:
            continue
        if node.position in expanded:
            _refuse_loop(game, node)
        expanded.add(node.position)
        node.children = [
            Node(child, node, moves, node.ply + 1)
            for child, moves in branches(game, node.position, symmetry)
        ]
        size += len(node.children)
        if size > most_nodes:
            remedy = "Try fewer --plies, --symmetry, or a later position (--moves)."
            raise limits.too_big("draw", most_nodes, "nodes", remedy)
    return top


def _refuse_loop(game: AnyGame, node: Node) -> None:
    path = node.path()
    first = [each.position for each in path].index(node.position)
    if first < node.ply:
        raise limits.loop_error(game, node.position, [each.move for each in path[first + 1 :]])
