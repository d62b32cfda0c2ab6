"""A number tree as a game: a position is a node, and a move is the number of a child."""

import math
from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple

from gametree.common.values import Value, number_text, written
from gametree.common.words import phrase
from gametree.errors import InputError, blamed, if_installed, option
from gametree.game import CHANCE, NO_PICTURE, Kind, Picture, Position, counted, text_picture
from gametree.games.tree_text import write_node
from gametree.games.typed import TypedTrees, read_path, with_path
from gametree.reading.trees.checking import read_tree
from gametree.reading.trees.choosers import KINDS
from gametree.reading.trees.nodes import TypedNode
from gametree.reading.trees.shapes import read_shape
from gametree.reading.typed_text import split_turn, with_turn
from gametree.tasks.options import Options, Shape


class Subtree(NamedTuple):
    """A position: a node of the typed tree, and the way to it.

    Equal subtrees are different nodes, which is why the `path` is part of it. `player` chooses here
    or, at a chance node, next.
    """

    node: TypedNode
    path: tuple[int, ...] = ()
    player: int = 1

    def __hash__(self) -> int:
        return hash(self.path)  # hashing all that is below would make a search quadratic

    def __repr__(self) -> str:
        return f"<Subtree {NumberTrees().format(self)}>"


class NumberTrees(TypedTrees[Subtree]):
    """Every number tree, as one game. The position holds the tree."""

    name = "numbers"
    title = phrase("Number tree")
    goal = phrase("MAX wants the highest number and MIN the lowest.")
    players = ("MAX", "MIN")
    kind = Kind("points", chance=True, estimate=True, typed=True)

    def start(self) -> Subtree:
        return _TEXTBOOK

    def to_move(self, position: Subtree) -> int:
        return CHANCE if position.node.chances else position.player

    def play_listed(self, position: Subtree, move: int) -> Subtree:
        node, path, player = position
        child = node.children[move - 1]
        return Subtree(child, (*path, move), child.kind or (player if node.chances else 3 - player))

    def outcome(self, position: Subtree) -> float | None:
        node: Any = position.node
        return None if node.children else written(math.nan, node.text) if node.text else node.value

    def given_estimate(self, position: Subtree) -> Value | None:
        return position.node.value if position.node.children else None

    def estimate(self, position: Subtree) -> Any:
        if (estimate := position.node.value) is None:
            name = position.node.name or ".".join(map(str, position.path)) or "the root"
            by_file = if_installed(f", or use {option('evaluate')} with a .py file")
            raise InputError(
                f"The node {blamed(name)} has no estimate. Type one before its bracket, like "
                f"4[3,5]{by_file}."
            )
        return estimate

    def estimates_after(self, position: Subtree, moves: Sequence[int]) -> list[tuple[int, Any]]:
        """The typed estimate after each move.

        Unless all have one, all get 0 and keep their order.
        """
        values = [position.node.children[move - 1].value for move in moves]
        return [*zip(moves, [0] * len(moves) if None in values else values, strict=True)]

    def parse(self, text: str) -> Subtree:
        node, rest = read_tree(text)
        where, player = split_turn(rest)
        path = read_path(where)
        if not path and not node.children:
            raise InputError("A leaf alone is not a tree. Use brackets, like [[3,12],[2,4]].")
        if ":" in rest and node.kind and node.kind != player:
            raise InputError(
                f"The root is {self.players[node.kind - 1]}, but the tree ends in :{player}. "
                "Leave one of the two out."
            )
        return Subtree(node, path, node.kind or player)

    def set_up(self, options: Options) -> tuple["NumberTrees", Subtree]:
        """The tree that a caller means, with its shape and who chooses at its root."""
        given, root = options.position, options.root
        if options.shape is not None and not options.is_seeded:  # the seed's trees will have it
            tree = self._shaped(given, options.shape)
        else:
            tree = self.start() if given is None else self.read(given)
        if root is None:
            return self, tree
        if (tree.node.kind or tree.player == 2) and tree.player != KINDS[root]:
            raise InputError(
                f"The root is {self.players[tree.player - 1]}, but {option('root', root)} says "
                "otherwise. Leave one of the two out."
            )
        return self, tree._replace(player=KINDS[root])

    def _shaped(self, leaves: Position, shape: Shape) -> Subtree:
        """Deal a flat list of leaves into a tree of that shape."""
        levels = read_shape(shape)
        if leaves is None:
            raise InputError(f"{option('shape')} needs leaves to deal. Give a list like [3,5,2,9].")
        bare = isinstance(leaves, str) and not set(leaves) & set("[({")
        flat = self.read(f"[{leaves}]" if bare else leaves)
        return flat._replace(node=dealt(flat.node, levels))

    def format(self, position: Subtree) -> str:
        node, path, player = position
        text = with_path(write_node(node), path)
        return text if node.kind else with_turn(text, player)

    def picture(self, position: Subtree) -> Picture:
        value = self.outcome(position)
        return NO_PICTURE if value is None else text_picture(number_text(value))


def dealt(flat: TypedNode, levels: Sequence[int]) -> TypedNode:
    """Deal the children of `flat` out as the leaves of a tree of that shape."""
    if flat.labels or flat.chances or any(child.children for child in flat.children):
        raise InputError(
            f"{option('shape')} takes one flat list of leaves, like [3,5,2,9], but this tree has "
            "a form of its own. Leave one of the two out."
        )
    if len(flat.children) != prod(levels):
        raise InputError(
            f"The list does not fit {option('shape', ','.join(map(str, levels)))}: that shape has "
            f"{counted(prod(levels), 'leaf', 'leaves')}, not {len(flat.children):,}. "
            "Change the list or the shape."
        )
    row = flat.children
    for size in reversed(levels[1:]):
        row = tuple(TypedNode(row[start : start + size]) for start in range(0, len(row), size))
    return flat._replace(children=row)


# The two-ply example of Russell and Norvig's textbook.
_TEXTBOOK = Subtree(read_tree("[[3,12,8],[2,4,6],[14,5,2]]")[0])
