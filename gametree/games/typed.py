"""What all typed trees share: a position holds its node, and a move is the number of a child."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, TypeVar

from gametree.common.values import Written
from gametree.errors import InputError, blamed
from gametree.game import Outline
from gametree.games.built_in import BuiltIn
from gametree.reading.trees.nodes import TypedNode

T = TypeVar("T", bound=Any)  # a named tuple with a `node`


class TypedTrees(BuiltIn[T, int]):
    """The base of the games of number trees and of trees with payoffs."""

    def moves(self, position: T) -> range:
        return range(1, len(position.node.children) + 1)

    def chances(self, position: T) -> Sequence[Fraction]:
        return tuple(position.node.chances)

    def name_of(self, position: T) -> str:
        return str(position.node.name)

    def label_of(self, position: T, move: int) -> str:
        labels: Sequence[str] = position.node.labels
        return labels[move - 1] if labels else ""

    def chance_labels(self, position: T) -> Sequence[str]:
        return position.node.odds or super().chance_labels(position)

    def images(self, position: T) -> list[T]:
        return [position, position._replace(node=_mirrored(position.node))]

    def outline(self, position: T, symmetry: bool = False) -> Outline:
        """Count the whole tree, which the position holds, and see what it has in it."""
        levels = [[position.node]]
        while below := [child for node in levels[-1] for child in node.children]:
            levels.append(below)
        nodes = [node for level in levels for node in level]
        parents = [node for node in nodes if node.children]
        numbers = (number for node in nodes for number in node.payoffs or [node.value])
        return Outline(
            leaves=len(nodes) - len(parents),
            depth=len(levels) - 1,
            has_chance=any(parent.chances for parent in parents),
            has_fractions=any(type(number) in (Fraction, Written) for number in numbers),
            has_points=any(node.value not in (1, 0, -1) for node in nodes if not node.children),
            has_estimates=any(parent.value is not None for parent in parents),
        )


def _mirrored(node: TypedNode) -> TypedNode:
    """The tree with every node's children in the opposite order."""
    children = tuple(map(_mirrored, reversed(node.children)))
    return node._replace(
        children=children,
        labels=node.labels[::-1],
        chances=node.chances[::-1],
        odds=node.odds[::-1],
    )


def read_path(text: str) -> tuple[int, ...]:
    """Read what may follow a subtree to say where it stood, such as @2.1."""
    if text and not re.fullmatch(r"@\s*[0-9]{1,7}(\.[0-9]{1,7})*\s*", text):
        raise InputError(f"{blamed(text)} is not a node's path. Write it like @2.1.")
    return tuple(map(int, re.findall("[0-9]+", text)))


def with_path(tree: str, path: Sequence[int]) -> str:
    """Write a subtree with where it stood. `read_path` reads that back."""
    return f"{tree}@{'.'.join(map(str, path))}" if path else tree
