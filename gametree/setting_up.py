"""From what a caller gave to the game and the position that the work starts from."""

from collections.abc import Iterable, Sequence
from typing import Literal

from gametree.errors import InputError, note, option, wrong_type
from gametree.game import AnyGame, Move, Position
from gametree.games.custom import as_game
from gametree.games.in_a_row import InARow
from gametree.reading.move_text import listed_moves, play_moves

First = Literal["x", "o"]
Root = Literal["max", "min"]
Shape = str | int | Sequence[int]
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
    if game.kind.typed:
        from gametree.number_setup import number_tree  # no other game needs its reader

        player = None if root is None else _player("root", root, "max", "min")
        position = number_tree(position, player, shape)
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


def _as_text(game: AnyGame, position: Position, moves: Moves) -> str:
    if not isinstance(moves, Iterable):
        raise wrong_type(option("moves"), moves, "text, or a list of moves")
    return moves if isinstance(moves, str) else listed_moves(game, position, moves)
