"""From what a caller gave to the game and the position that the work starts from."""

from collections.abc import Iterable
from typing import Literal

from gametree.errors import InputError, note, option, wrong_type
from gametree.game import AnyGame, Move, Position
from gametree.games.custom import as_game
from gametree.games.mnk import MNK
from gametree.games.move_text import play_moves
from gametree.games.number_doubts import note_if_flat
from gametree.games.numbers import NumberTrees, Subtree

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
) -> tuple[AnyGame, Position]:
    game = as_game(given)
    if first is not None:
        game = _begun_by(game, _player("first", first, "x", "o"))
    if isinstance(game, NumberTrees):
        position = _number_tree(game, position, root)
    elif root is not None:
        raise InputError(
            f"{option('root')} is for number trees; in {game.name} the position says who moves. "
            "Leave it out."
        )
    elif isinstance(position, Typed):
        position = game.parse(str(position))
    else:
        position = game.start() if position is None else game.read(position)
    if moves is not None:
        return game, play_moves(game, position, _as_text(moves), from_zero)
    if from_zero:
        note(f"{option('from_zero', True)} is not used without {option('moves')}.")
    return game, position


def _player(name: str, value: object, *words: str) -> int:
    if not isinstance(value, str) or value.lower() not in words:
        raise wrong_type(option(name), value, " or ".join(words))
    return 1 + words.index(value.lower())


def _begun_by(game: AnyGame, player: int) -> AnyGame:
    if not isinstance(game, MNK):
        raise InputError(
            f"{option('first')} is for boards of X and O; in {game.name} the position says who "
            "moves. Leave it out, and in our own games end the position with :2 for Player 2."
        )
    return game.begun_by(player)


def _number_tree(game: NumberTrees, given: Position, root: Root | None) -> Subtree:
    tree = game.start() if given is None else game.read(given)
    if not isinstance(given, Subtree):
        note_if_flat(tree.nested)
    if root is None:
        return tree
    player = _player("root", root, "max", "min")
    if (tree.player, player) == (2, 1):
        note(f"The tree ends in :2, but {option('root', 'max')} lets MAX choose.")
    return tree._replace(player=player)


def _as_text(moves: Moves) -> str:
    if not isinstance(moves, Iterable):
        raise wrong_type(option("moves"), moves, "text, or a list of moves")
    return moves if isinstance(moves, str) else f"[{', '.join(map(str, moves))},]"
