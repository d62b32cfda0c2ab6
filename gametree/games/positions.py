"""From what a caller gave to the game and the position that the work starts from."""

from collections.abc import Iterable
from typing import Literal

from gametree.errors import InputError, note, option, wrong_type
from gametree.game import AnyGame, Move, Position
from gametree.games.custom import as_game
from gametree.games.in_a_row import InARow
from gametree.games.move_text import listed_moves, play_moves
from gametree.games.numbers.doubts import note_if_flat
from gametree.games.numbers.game import NumberTrees, Subtree
from gametree.games.numbers.shapes import Shape, dealt, read_shape

First = Literal["x", "o"]
Root = Literal["max", "min"]
Moves = str | Iterable[Move]


class Typed(str):
    """Text that must be parsed, even for a game whose own positions are strings."""


def set_up(
    given: object,
    position: Position = None,
    moves: Moves | None = None,
    first: First | None = None,
    from_zero: bool = False,
    root: Root | None = None,
    shape: Shape | None = None,
) -> tuple[AnyGame, Position]:
    game = as_game(given)
    if first is not None:
        game = _begun_by(game, _player("first", first, "x", "o"))
    if isinstance(game, NumberTrees):
        position = _number_tree(game, position, root, shape)
    elif root is not None:
        raise InputError(
            f"{option('root')} is for number trees; in {game.name} the position says who moves. "
            "Leave it out."
        )
    elif shape is not None:
        raise InputError(
            f"{option('shape')} is for number trees. "
            f"Use {option('game', 'numbers')}, or leave it out."
        )
    elif isinstance(position, Typed):
        position = game.parse(str(position))
    else:
        position = game.start() if position is None else game.read(position)
    if moves is not None:
        return game, play_moves(game, position, _as_text(game, position, moves), from_zero)
    if from_zero:
        note(f"{option('from_zero', True)} is not used without {option('moves')}.")
    return game, position


def _player(name: str, value: object, *words: str) -> int:
    if not isinstance(value, str) or value.lower() not in words:
        raise wrong_type(option(name), value, " or ".join(words))
    return 1 + words.index(value.lower())


def _begun_by(game: AnyGame, player: int) -> AnyGame:
    if not isinstance(game, InARow):
        raise InputError(
            f"{option('first')} is for boards of X and O; in {game.name} the position says who "
            "moves. Leave it out, and in our own games end the position with :2 for Player 2."
        )
    return game.begun_by(player)


def _number_tree(
    game: NumberTrees, given: Position, root: Root | None, shape: Shape | None
) -> Subtree:
    if shape is not None:
        tree = _shaped(game, given, shape)
    else:
        tree = game.start() if given is None else game.read(given)
        if not isinstance(given, Subtree) and tree.node.kind is None and not tree.node.labels:
            note_if_flat(tree.node.children)
    if root is None:
        return tree
    player = _player("root", root, "max", "min")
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


def _as_text(game: AnyGame, position: Position, moves: Moves) -> str:
    if not isinstance(moves, Iterable):
        raise wrong_type(option("moves"), moves, "text, or a list of moves")
    return moves if isinstance(moves, str) else listed_moves(game, position, moves)
