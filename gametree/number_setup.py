"""The number tree that a caller means, with its shape and who chooses at its root."""

from gametree.errors import InputError, note, option
from gametree.game import Position
from gametree.games.numbers import NumberTrees, Subtree
from gametree.reading.trees.doubts import note_if_flat
from gametree.reading.trees.shapes import dealt, read_shape
from gametree.setting_up import Shape


def number_tree(given: Position, player: int | None, shape: Shape | None) -> Subtree:
    game = NumberTrees()
    if shape is not None:
        tree = _shaped(game, given, shape)
    else:
        tree = game.start() if given is None else game.read(given)
        if not isinstance(given, Subtree) and tree.node.kind is None and not tree.node.labels:
            note_if_flat(tree.node.children)
    if player is None:
        return tree
    root = game.players[player - 1].lower()
    if tree.node.kind and tree.node.kind != player:
        raise InputError(
            f"The root is {game.players[tree.player - 1]}, but {option('root', root)} says "
            "otherwise. Leave one of the two out."
        )
    if (tree.player, player) == (2, 1):
        note(f"The tree ends in :2, but {option('root', 'max')} lets MAX choose.")
    return tree._replace(player=player)


def _shaped(game: NumberTrees, leaves: Position, shape: Shape) -> Subtree:
    levels = read_shape(shape)
    if leaves is None:
        raise InputError(f"{option('shape')} needs leaves to deal. Give a list like [3,5,2,9].")
    bare = isinstance(leaves, str) and not set(leaves) & set("[({")
    flat = game.read(f"[{leaves}]" if bare else leaves)
    return flat._replace(node=dealt(flat.node, levels))
