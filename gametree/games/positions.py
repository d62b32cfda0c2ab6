"""From what a caller gave to the game and the position that the work starts from."""

from collections.abc import Iterable
from typing import Literal, get_args

from gametree.errors import InputError, option, wrong_type
from gametree.game import AnyGame, Move, Position
from gametree.games.custom import as_game
from gametree.games.numbers import NumberTrees
from gametree.games.typed_text import play_moves

Root = Literal["max", "min"]
Moves = str | Iterable[Move]


def set_up(
    given: object, position: Position = None, moves: Moves | None = None, root: Root | None = None
) -> tuple[AnyGame, Position]:
    game = as_game(given)
    position = game.start() if position is None else game.read(position)
    if root is not None:
        position = _with_root(game, position, root)
    return game, position if moves is None else play_moves(game, position, _as_text(moves))


def _with_root(game: AnyGame, position: Position, root: Root) -> Position:
    if root not in get_args(Root):
        raise wrong_type(option("root"), root, "max or min")
    if not isinstance(game, NumberTrees):
        raise InputError(
            f"{option('root')} is for number trees; in {game.name} the position says who moves. "
            "Leave it out."
        )
    return position._replace(player=1 if root == "max" else 2)


def _as_text(moves: Moves) -> str:
    if not isinstance(moves, Iterable):
        raise wrong_type(option("moves"), moves, "text, or a list of moves")
    return moves if isinstance(moves, str) else " ".join(map(str, moves))
