"""From what a caller gave to the game and the position that the work starts from."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from gametree.common.files import expanded, read_text
from gametree.errors import GameTreeError, IllegalError, InputError, option, wrong_type
from gametree.game import AnyGame, Position
from gametree.games import is_open_spiel, load_game
from gametree.games.built_in import BuiltIn
from gametree.reading.board_marks import is_nearly_a_board
from gametree.reading.typed_text import is_efg, tidy
from gametree.tasks.clashes import check_options
from gametree.tasks.needs import require
from gametree.tasks.options import (
    NUMBER_SHEETS,
    PAYOFF_SHEET,
    Options,
    in_use,
    options_of,
)
from gametree.tasks.task import Progress, Task, no_progress


class Typed(str):
    """Text that must be parsed, even for a game whose own positions are strings."""


def typed_or_fetched(text: str, folder: Path = Path()) -> Typed:
    """The text itself or, for "@FILE", that file's."""
    with _about("position"):
        return Typed(read_text(folder / expanded(Path(text[1:]))) if text[:1] == "@" else text)


def set_up(command: str, given: Mapping[str, Any], progress: Progress | None = None) -> Task:
    """Check the options that are `given` by name, and find the game and position that they mean.

    An error says which option it is `about`.
    """
    if progress is not None and not callable(progress):
        raise wrong_type(option("progress"), progress, "a function of the work done and the total")
    options = check_options(command, given)
    game, root = _game_and_position(options)
    with _about("moves"):
        root = root if options.moves is None else _after_moves(game, root, options)
    estimate = None
    if options.evaluate is not None:
        from gametree.games.estimates import find_estimate

        with _about("evaluate"):
            estimate = find_estimate(game, options.evaluate)
    return Task(game, root, options, estimate, progress or no_progress)


def is_tree(given: object) -> bool:
    """Whether a caller's first argument is a tree, and not a game or the name of one."""
    if isinstance(given, str):
        is_a_name = given.lower().endswith(".py") or is_open_spiel(given)
        return bool(re.search(r"[\[({\n]", given.strip())) and not is_a_name
    is_data = isinstance(given, list | tuple | dict) or hasattr(given, "tolist")
    return is_data and not hasattr(given, "start")


def as_game(given: object) -> AnyGame:
    """A game, from its name or from any object with the protocol's methods.

    Only our own go unchecked.
    """
    if isinstance(given, str | os.PathLike):
        return load_game(given)
    if isinstance(given, BuiltIn) and type(given).__module__.startswith("gametree."):
        return given
    from gametree.games.adapters import checked_game

    return checked_game(given)


@contextlib.contextmanager
def _about(name: str) -> Iterator[None]:
    """Blame this option for any error in the block that does not know its own."""
    try:
        yield
    except GameTreeError as error:
        error.about = error.about or name
        raise


def _game_and_position(options: Options) -> tuple[AnyGame, Position]:
    """Start the game that is named or, if none is, the one that the position is for."""
    if options.game is not None:
        return _start(options.game, options)
    if means_payoffs(options.command, vars(options)):
        return _start("payoffs", options)
    if options.kind in NUMBER_SHEETS:
        return _start("numbers", options)
    try:
        return _start("tictactoe", options)
    except GameTreeError as no_board:
        from gametree.reading.trees.notations import may_be_a_tree

        text = tidy(str(options.position))
        is_other = options.position is not None and (options.shape or may_be_a_tree(text))
        if isinstance(no_board, IllegalError) or not is_other or is_nearly_a_board(text):
            raise
        if "shape" not in options_of(options.command):  # so it takes no trees
            advice = " Number trees work with search, draw and worksheet."
            with _about("position"):
                raise type(no_board)(no_board.template + advice) from None
    return _start(numbers_for(text), options)


def means_payoffs(command: str, given: Mapping[str, Any]) -> bool:
    """Whether a tree that came without a game has a payoff for each player."""
    is_gambits = isinstance(given["position"], str) and is_efg(given["position"])
    wants_them = command == "equilibria" or given.get("kind") == PAYOFF_SHEET
    return wants_them or is_gambits or given.get("players") is not None


def numbers_for(tree: object) -> str:
    """The game of a tree that came without one, and with no other sign of payoffs."""
    from gametree.reading.trees.notations import may_have_payoffs

    if may_have_payoffs(tidy(str(tree))):
        raise InputError(
            "These round brackets could hold a payoff for each player, or be nodes. For payoffs, "
            f"add {option('game', 'payoffs')}. For nodes, which are {option('game', 'numbers')}, "
            "write square brackets."
        )
    return "numbers"


def _start(given: object, options: Options) -> tuple[AnyGame, Position]:
    """Load the game, check that the options suit it, and read the position."""
    with _about("game"):
        game: Any = as_game(given)
    for each in in_use(options):
        if each.needs:
            require(game, each.needs, asker=each.written)
    if options.first:
        game = game.begun_by(1 if options.first == "x" else 2)
    position = options.position
    with _about("position"):
        if game.kind.typed:
            typed: tuple[AnyGame, Position] = game.set_up(options)
            return typed
        if isinstance(position, Typed):
            return game, game.parse(str(position))
        return game, game.start() if position is None else game.read(position)


def _after_moves(game: AnyGame, position: Position, options: Options) -> Position:
    """Play the moves of the options."""
    from gametree.reading.move_text import listed_moves, play_moves

    moves = options.moves
    if not isinstance(moves, Iterable):
        raise wrong_type(option("moves"), moves, "text, or a list of moves")
    text = moves if isinstance(moves, str) else listed_moves(game, position, moves)
    return play_moves(game, position, text, options.from_zero)
