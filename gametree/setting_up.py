"""From what a caller gave to the game and the position that the work starts from."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gametree.common.files import expanded, read_text
from gametree.errors import (
    GameTreeError,
    IllegalError,
    InputError,
    about,
    option,
    shell_word,
    wrong_type,
)
from gametree.game import AnyGame, Position
from gametree.games import is_open_spiel, load_game
from gametree.games.built_in import BuiltIn
from gametree.reading.board_marks import is_nearly_a_board
from gametree.reading.typed_text import is_efg, tidy
from gametree.tasks.clashes import check_options
from gametree.tasks.needs import WINS_AND_TIES, require
from gametree.tasks.options import NUMBER_SHEETS, PAYOFF_SHEET, Options, in_use, options_of
from gametree.tasks.task import Progress, Task, no_progress

_NINE_NUMBERS = re.compile(r"\s*[\[({][\s,;\[\](){}]*(?:[-+]?[0-9.]++[\s,;\[\](){}]++){9}")


class Typed(str):
    """Text that must be parsed, even for a game whose own positions are strings."""


def typed_or_fetched(text: str, folder: Path = Path()) -> Typed:
    """The text itself or, for "@FILE", that file's."""
    with about("position"):
        return Typed(read_text(folder / expanded(Path(text[1:]))) if text[:1] == "@" else text)


def set_up(command: str, given: Mapping[str, Any], progress: Progress | None = None) -> Task:
    """Check the options that are `given` by name, and find the game and position that they mean.

    An error says which option it is `about`.
    """
    if progress is not None and not callable(progress):
        raise wrong_type(option("progress"), progress, "a function of the work done and the total")
    options = check_options(command, given)
    game, root = _game_and_position(options)
    with about("moves"):
        root = root if options.moves is None else _after_moves(game, root, options)
    estimate = None
    if options.evaluate is not None:
        from gametree.games.estimates import find_estimate

        with about("evaluate"):
            estimate = find_estimate(game, options.evaluate)
    return Task(game, root, options, estimate, progress or no_progress)


def is_tree(given: object) -> bool:
    """Whether a caller's first argument is a tree, and not a game or the name of one."""
    if isinstance(given, str):
        is_a_name = given.lower().endswith(".py") or is_open_spiel(given)
        return bool(re.search(r"[\[({<\n]", given.strip())) and not is_a_name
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


def _game_and_position(options: Options) -> tuple[AnyGame, Position]:
    """Start the game that is named or, if none is, the one that the position is for."""
    if options.game is not None:
        return _start(options.game, options)
    if options.kind in NUMBER_SHEETS and options.players is None:
        return _start("numbers", options)
    if _needs_payoffs(options.command, vars(options)):
        return _start(game_of_tree(options.command, vars(options)), options)
    if options.position is None:
        return _start("tictactoe", options)
    text, takes_trees = tidy(str(options.position)), "shape" in options_of(options.command)
    could_be_both = options.command in ("search", "draw") and _NINE_NUMBERS.fullmatch(text)
    try:
        board = _start("tictactoe", options)
    except IllegalError as illegal:
        advice = f" If it is a tree, add {option('game', 'numbers')}." if could_be_both else ""
        with about(illegal.about):
            raise IllegalError(illegal.template + advice) from None
    except GameTreeError as no_board:
        from gametree.reading.trees.notations import may_be_a_tree

        if not (options.shape or may_be_a_tree(text)) or is_nearly_a_board(text):
            raise
        if not (takes_trees or is_efg(text)):
            advice = " Number trees work with search, draw and worksheet."
            with about("position"):
                raise type(no_board)(no_board.template + advice) from None
        return _start(game_of_tree(options.command, vars(options)), options)
    if could_be_both and not (options.first or options.from_zero):
        raise InputError(
            "These nine numbers could be a tree, or a board of tic-tac-toe. "
            f"Add {option('game', 'numbers')} or {option('game', 'tictactoe')}."
        )
    return board


def game_of_tree(command: str, given: Mapping[str, Any]) -> str:
    """The game of a tree that came without one: "numbers" or "payoffs"."""
    from gametree.reading.trees.which_game import as_moves_at_once, games_that_fit

    tree = given["position"]
    text = str(tree.tolist() if hasattr(tree, "tolist") else tree)
    with about("position"):
        matrix = command == "equilibria" and not is_efg(text) and as_moves_at_once(text)
    if matrix:
        raise InputError(
            "This could be a matrix, whose players move at once, or a tree in which they take "
            f"turns. For the tree, add {option('game', 'payoffs')}. For the matrix, a # hides "
            f"the first move: {shell_word(matrix)}"
        )
    if _needs_payoffs(command, given):
        return "payoffs"
    game, *others = games_that_fit(text)
    if others:
        raise InputError(
            "These round brackets could hold a payoff for each player, or be nodes. For payoffs, "
            f"add {option('game', 'payoffs')}. For nodes, add {option('game', 'numbers')}, "
            "or write square brackets."
        )
    return game


def _needs_payoffs(command: str, given: Mapping[str, Any]) -> bool:
    is_their_work = command == "equilibria" or given.get("kind") == PAYOFF_SHEET
    return is_their_work or given.get("players") is not None


def _start(given: object, options: Options) -> tuple[AnyGame, Position]:
    """Load the game, check that the options suit it, and read the position."""
    with about("game"):
        game: Any = as_game(given)
    if game.kind.typed and options.command in ("count", "rate", "table"):
        require(game, *WINS_AND_TIES)  # first, as leaving out an option would not help
    for each in in_use(options):
        if each.needs:
            require(game, each.needs, asker=each.written)
    if options.first:
        game = game.begun_by(1 if options.first == "x" else 2)
    position = options.position
    with about("position"):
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
