"""A number tree as a game: a position is a node, and a move is the number of a child."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from gametree.errors import InputError, note, option, quoted
from gametree.game import CHANCE, NO_PICTURE, Kind, Outline, Picture, Position, text_picture
from gametree.games.built_in import BuiltIn
from gametree.options import Root, Shape
from gametree.reading.trees.checking import read_tree
from gametree.reading.trees.doubts import note_if_flat
from gametree.reading.trees.nodes import KINDS, NumberNode, mirrored, write_node
from gametree.reading.trees.shapes import dealt, read_shape
from gametree.reading.typed_text import split_turn, tidy, with_turn
from gametree.values import Value, Written, number_text, written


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
    kind = Kind("points", chance=True, estimate=True, typed=True)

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
        node: Any = position.node
        return None if node.children else written(math.nan, node.text) if node.text else node.value

    def given_estimate(self, position: Subtree) -> Value | None:
        return position.node.value if position.node.children else None

    def estimate(self, position: Subtree) -> Any:
        if (estimate := position.node.value) is None:
            name = position.node.name or ".".join(map(str, position.path)) or "the root"
            raise InputError(
                f"The node {quoted(name)} has no estimate. Type one before its bracket, like "
                f"4[3,5], or use {option('evaluate')} with a .py file."
            )
        return estimate

    def estimates_after(self, position: Subtree, moves: Sequence[int]) -> list[tuple[int, Any]]:
        """Siblings keep their order unless each has a number."""
        values = [position.node.children[move - 1].value for move in moves]
        return [*zip(moves, [0] * len(moves) if None in values else values, strict=True)]

    def chances(self, position: Subtree) -> tuple[Fraction, ...]:
        return position.node.chances

    def name_of(self, position: Subtree) -> str:
        return position.node.name

    def label_of(self, position: Subtree, move: int) -> str:
        node = position.node
        return node.labels[move - 1] if node.labels else ""

    def chance_labels(self, position: Subtree) -> Sequence[str]:
        return position.node.odds or super().chance_labels(position)

    def images(self, position: Subtree) -> list[Subtree]:
        return [position, position._replace(node=mirrored(position.node))]

    def parse(self, text: str) -> Subtree:
        node, rest = read_tree(tidy(text))
        where, player = split_turn(rest)
        if where and not re.fullmatch(r"@\s*[0-9]{1,7}(\.[0-9]{1,7})*\s*", where):
            raise InputError(f"{quoted(where)} is not a node's path. Write it like @2.1.")
        if not where and not node.children:
            raise InputError("A leaf alone is not a tree. Use brackets, like [[3,12],[2,4]].")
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
        levels = [[position.node]]
        while below := [child for node in levels[-1] for child in node.children]:
            levels.append(below)
        parents = [node for level in levels for node in level if node.children]
        return Outline(
            leaves=sum(map(len, levels)) - len(parents),
            depth=len(levels) - 1,
            has_chance=any(parent.chances for parent in parents),
            has_fractions=any(
                type(node.value) in (Fraction, Written) for level in levels for node in level
            ),
            has_estimates=any(parent.value is not None for parent in parents),
        )


# The two-ply example of Russell and Norvig's textbook.
_TEXTBOOK = Subtree(read_tree("[[3,12,8],[2,4,6],[14,5,2]]")[0])
