"""A number tree as a game: a position is a node, and a move is the number of a child."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gametree.errors import InputError, note, option, quoted
from gametree.game import CHANCE, NO_PICTURE, Kind, Outline, Picture, Position, text_picture
from gametree.games.built_in import BuiltIn
from gametree.options import Root, Shape
from gametree.reading.trees.checking import read_tree
from gametree.reading.trees.doubts import note_if_flat
from gametree.reading.trees.nodes import KINDS, NumberNode, mirrored, write_node
from gametree.reading.trees.shapes import dealt, read_shape
from gametree.reading.typed_text import split_turn, tidy, with_turn
from gametree.values import number_text


class Subtree(NamedTuple):
    """Equal subtrees are different nodes, so the path from the root is part of a position.

    `player` chooses here or, at a chance node, next.
    """

    node: NumberNode
    path: tuple[int, ...] = ()
    player: int = 1

    def __hash__(self) -> int:
        return hash(self.path)  # hashing all that is below would make a search quadratic

    def __repr__(self) -> str:
        return f"<Subtree {NumberTrees().format(self)}>"


class NumberTrees(BuiltIn[Subtree, int]):
    name = "numbers"
    title = "Number tree"
    goal = "MAX wants the highest number and MIN the lowest."
    players = ("MAX", "MIN")
    kind = Kind("points", chance=True, typed=True)

    def start(self) -> Subtree:
        return _TEXTBOOK

    def to_move(self, position: Subtree) -> int:
        return CHANCE if position.node.chances else position.player

    def moves(self, position: Subtree) -> range:
        return range(1, len(position.node.children) + 1)

    def play_listed(self, position: Subtree, move: int) -> Subtree:
        node, path, player = position
        child = node.children[move - 1]
        return Subtree(child, (*path, move), child.kind or (player if node.chances else 3 - player))

    def outcome(self, position: Subtree) -> float | None:
        return None if position.node.children else position.node.value

    def chances(self, position: Subtree) -> tuple[Fraction, ...]:
        return position.node.chances

    def name_of(self, position: Subtree) -> str:
        return position.node.name

    def label_of(self, position: Subtree, move: int) -> str:
        node = position.node
        return node.labels[move - 1] if node.labels and not node.chances else ""

    def chance_labels(self, position: Subtree) -> Sequence[str]:
        return position.node.labels or super().chance_labels(position)

    def images(self, position: Subtree) -> list[Subtree]:
        return [position, position._replace(node=mirrored(position.node))]

    def parse(self, text: str) -> Subtree:
        node, rest = read_tree(tidy(text))
        where, player = split_turn(rest)
        if where and not re.fullmatch(r"@\s*[0-9]{1,7}(\.[0-9]{1,7})*\s*", where):
            raise InputError(f"{quoted(where)} is not a node's path. Write it like @2.1.")
        if not where and not node.children:
            raise InputError("A number alone is not a tree. Use brackets, like [[3,12],[2,4]].")
        if ":" in rest and node.kind and node.kind != player:
            raise InputError(
                f"The root is {self.players[node.kind - 1]}, but the tree ends in :{player}. "
                "Leave one of the two out."
            )
        return Subtree(node, tuple(map(int, re.findall("[0-9]+", where))), node.kind or player)

    def set_up(self, given: Position, root: Root | None, shape: Shape | None) -> Subtree:
        """The tree that a caller means, with its shape and who chooses at its root."""
        if shape is not None:
            tree = self._shaped(given, shape)
        else:
            tree = self.start() if given is None else self.read(given)
            if not isinstance(given, Subtree) and tree.node.kind is None and not tree.node.labels:
                note_if_flat(tree.node.children)
        if root is None:
            return tree
        if tree.node.kind and tree.node.kind != KINDS[root]:
            raise InputError(
                f"The root is {self.players[tree.player - 1]}, but {option('root', root)} says "
                "otherwise. Leave one of the two out."
            )
        if (tree.player, root) == (2, "max"):
            note(f"The tree ends in :2, but {option('root', 'max')} lets MAX choose.")
        return tree._replace(player=KINDS[root])

    def _shaped(self, leaves: Position, shape: Shape) -> Subtree:
        levels = read_shape(shape)
        if leaves is None:
            raise InputError(f"{option('shape')} needs leaves to deal. Give a list like [3,5,2,9].")
        bare = isinstance(leaves, str) and not set(leaves) & set("[({")
        flat = self.read(f"[{leaves}]" if bare else leaves)
        return flat._replace(node=dealt(flat.node, levels))

    def format(self, position: Subtree) -> str:
        node, path, player = position
        text = write_node(node) + ("@" + ".".join(map(str, path)) if path else "")
        return text if node.kind else with_turn(text, player)

    def picture(self, position: Subtree) -> Picture:
        value = self.outcome(position)
        return NO_PICTURE if value is None else text_picture(number_text(value))

    def outline(self, position: Subtree, symmetry: bool = False) -> Outline:
        leaves, depth, chance, level = 0, -1, False, [position.node]
        while level:
            parents = [each for each in level if each.children]
            leaves, depth = leaves + len(level) - len(parents), depth + 1
            chance = chance or any(parent.chances for parent in parents)
            level = [child for parent in parents for child in parent.children]
        return Outline(0, leaves, depth, chance)


# The two-ply example of Russell and Norvig's textbook.
_TEXTBOOK = Subtree(read_tree("[[3,12,8],[2,4,6],[14,5,2]]")[0])
