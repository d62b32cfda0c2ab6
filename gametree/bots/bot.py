"""Asking a student's bot for moves. This guards against mistakes; it is no sandbox."""

import os
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from gametree.bots.process import BotProcess
from gametree.bots.replies import Fault, Reply, index_among_moves, number_in, readable, why_illegal
from gametree.errors import InputError
from gametree.game import AnyGame, Position
from gametree.tasks.needs import has_board

_TRIAL_GAMES = 4  # to learn whether a bot counts from 0
_CONVINCING_REPLIES = 6


class ChosenMove(NamedTuple):
    """A bot's move, by its index among the legal ones, with the `luck` of its reply."""

    at: int
    luck: int


def check_bot_file(path: Path) -> None:
    """Refuse a path that is not a file, and say what it is instead."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises below a closed folder
        raise InputError(f"{path} is a folder. Give one bot's .py file.")
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check its name.") from error
    if not path.is_file():
        raise InputError(f"There is no bot file {path}. Check its name.")


class Bot(AbstractContextManager["Bot"]):
    """One student's bot, running in a process of its own. Leaving a `with` block ends that."""

    def __init__(self, game: AnyGame, path: Path, seconds: float, name: str = "") -> None:
        check_bot_file(path)
        self.name = readable(name or path.stem)
        self.load_fault: Fault | None = None
        self._game = game
        self._process = BotProcess(path.resolve(), seconds, game.kind.move)
        self._shown: tuple[str, ...] = ()  # the positions since it was loaded
        self._too_slow: dict[tuple[str, ...], Fault] = {}

    def __exit__(self, *_: object) -> None:
        self._process.stop()

    def forget(self) -> None:
        """Load the bot's files afresh, so that their variables hold nothing of an earlier game."""
        self._shown = ()
        self.load_fault = self.load_fault or self._process.load()

    def choose(self, position: Position, seed: str) -> ChosenMove | Fault:
        """Ask the bot for its move.

        A game cannot go on after a fault, as the bot may have been loaded afresh.
        """
        game, reply = self._game, self._ask(position, seed)
        if isinstance(reply, Fault):
            return reply
        if (index := index_among_moves(game, position, reply)) is not None:
            return ChosenMove(index, reply.luck)
        number = number_in(game, reply) if has_board(game.kind) else None
        one_short = number is not None and number + 1 in game.moves(position)
        cause = why_illegal(game, position, reply, one_short and self._counts_from_zero)
        return Fault(readable(cause))

    @cached_property
    def _counts_from_zero(self) -> bool:
        """Whether it plays a few trial games legally if we add 1 to each of its moves."""
        game, opponent, legal = self._game, Random(0), 0
        for trial in range(_TRIAL_GAMES):
            self.forget()
            position = game.start()
            while game.outcome(position) is None:
                if game.to_move(position) != 1 + trial % 2:
                    move = opponent.choice(game.moves(position))
                else:
                    reply = self._ask(position, str(trial))
                    if isinstance(reply, Fault) or (number := number_in(game, reply)) is None:
                        break
                    if (move := number + 1) not in game.moves(position):
                        return False
                    legal += 1
                position = game.play_listed(position, move)
        return legal >= _CONVINCING_REPLIES

    def _ask(self, position: Position, seed: str) -> Reply | Fault:
        """Show the bot a position, and give what it returned, legal or not."""
        if not self._process.running:
            self.forget()
        if self.load_fault:
            return self.load_fault
        board = self._game.format(position)
        shown = (*self._shown, board)
        if shown in self._too_slow:  # no need to wait for it twice
            return self._too_slow[shown]
        self._shown = shown
        response = self._process.exchange({"board": board, "seed": f"{seed} {board}"})
        if isinstance(response, Fault) and response.timed_out:
            self._too_slow[shown] = response
        return response if isinstance(response, Fault) else Reply(**response)
