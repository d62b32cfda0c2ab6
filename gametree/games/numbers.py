"""Number trees, as in textbooks: nested lists with a value at each leaf."""

import re
from typing import NamedTuple

from gametree.errors import InputError, quoted
from gametree.game import NO_PICTURE, Outline, Picture, number_text, text_picture
from gametree.games.built_in import BuiltIn
from gametree.games.number_text import Nested, read_nested, write_nested
from gametree.games.typed_text import split_turn, with_turn


class Subtree(NamedTuple):
    """A node. Equal subtrees are different nodes, so the path from the root is part of it."""

    nested: Nested
    path: tuple[int, ...] = ()
    player: int = 1

    def __hash__(self) -> int:
        return hash(self.path)  # hashing all that is below would make a search quadratic


class NumberTrees(BuiltIn[Subtree, int]):
    name = "numbers"
    title = "Number tree"
    goal = "MAX wants the highest number and MIN the lowest."
    players = ("MAX", "MIN")
    scored = True

    def start(self) -> Subtree:
        """The two-ply example of Russell and Norvig's textbook."""
        return Subtree(((3, 12, 8), (2, 4, 6), (14, 5, 2)))

    def to_move(self, position: Subtree) -> int:
        return position.player

    def moves(self, position: Subtree) -> range:
        return range(1, len(position.nested) + 1 if isinstance(position.nested, tuple) else 1)

    def play_listed(self, position: Subtree, move: int) -> Subtree:
        assert isinstance(position.nested, tuple)
        return Subtree(position.nested[move - 1], (*position.path, move), 3 - position.player)

    def outcome(self, position: Subtree) -> float | None:
        return None if isinstance(position.nested, tuple) else position.nested

    def images(self, position: Subtree) -> list[Subtree]:
        return [position, Subtree(_mirrored(position.nested), position.path, position.player)]

    def parse(self, text: str) -> Subtree:
        body, player = split_turn(text)
        body, at, path = body.partition("@")
        if at and not re.fullmatch(r"[0-9]{1,7}(\.[0-9]{1,7})*", path.strip()):
            raise InputError(f"{quoted(path)} is not a node's path. Write it like @2.1.")
        nested = read_nested(body)
        if not at and not isinstance(nested, tuple):
            raise InputError("A number alone is not a tree. Use brackets, like [[3,12],[2,4]].")
        return Subtree(nested, tuple(map(int, path.strip().split("."))) if at else (), player)

    def format(self, position: Subtree) -> str:
        path = "@" + ".".join(map(str, position.path)) if position.path else ""
        return with_turn(write_nested(position.nested) + path, position.player)

    def picture(self, position: Subtree) -> Picture:
        value = self.outcome(position)
        return NO_PICTURE if value is None else text_picture(number_text(value))

    def outline(self, position: Subtree, symmetry: bool = False) -> Outline:
        leaves, depth, level = 0, -1, [position.nested]
        while level:
            parents = [each for each in level if isinstance(each, tuple)]
            leaves, depth = leaves + len(level) - len(parents), depth + 1
            level = [child for parent in parents for child in parent]
        return Outline(leaves=leaves, depth=depth)


def _mirrored(nested: Nested) -> Nested:
    return tuple(map(_mirrored, reversed(nested))) if isinstance(nested, tuple) else nested
