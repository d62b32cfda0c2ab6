"""Asking a student's bot for moves. This guards against mistakes; it is no sandbox."""

import os
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

from gametree.bots.process import BotProcess, Death
from gametree.bots.replies import Answer, number_in, place_among_moves, why_illegal
from gametree.errors import InputError, Message, Spelling, option
from gametree.game import AnyGame, Position
from gametree.needs import has_board

_TRIAL_GAMES = 4  # to learn whether a bot counts from 0
_CONVINCING_ANSWERS = 6


class Fault(NamedTuple):
    """Why a bot lost a game without being beaten. The `cause` may name an option."""

    cause: str
    line: int | None = None
    timed_out: bool = False

    def worded(self, spelling: Spelling) -> str:
        cause = Message(self.cause).worded(spelling)
        return f"line {self.line}: {cause}" if self.line else cause


class Choice(NamedTuple):
    """A move, by its `place` among the legal ones.

    `luck` is 0 unless the bot used `random`, and then differs between seeds.
    """

    place: int
    luck: int


def readable(text: str) -> str:
    """A student's text, safe for a terminal and for UTF-8."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text)


def check_bot_file(path: Path) -> None:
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


class Bot:
    """Use it in a `with` block: leaving the block ends its process."""

    def __init__(self, game: AnyGame, path: Path, seconds: float, name: str = "") -> None:
        check_bot_file(path)
        if not 0 < seconds <= 600:
            raise InputError(
                f"The time for a move is above 0 and at most 600. Change {option('seconds')}."
            )
        self.name = readable(name or path.stem)
        self.load_fault: Fault | None = None
        self._game, self._path, self._seconds = game, path.resolve(), seconds
        self._process: BotProcess | None = None
        self._shown: tuple[str, ...] = ()  # the positions since it was loaded
        self._too_slow: dict[tuple[str, ...], Fault] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def forget(self) -> None:
        """Load the bot's files afresh, so that their variables hold nothing of an earlier game."""
        self._shown = ()
        if self.load_fault or (self._process and not isinstance(self._exchange({}), Fault)):
            return
        # Only a failure in a new process counts: in a used one, leftovers may be to blame.
        self._stop()
        self._process = BotProcess(self._path, self._seconds, self._game.kind.move)
        if isinstance(loaded := self._exchange({}), Fault):
            self.load_fault = loaded
            self._stop()

    def choose(self, position: Position, seed: str) -> Choice | Fault:
        """A fault ends the game: after one, the bot may have forgotten it."""
        answer = self._ask(position, seed)
        if isinstance(answer, Fault):
            return answer
        if (place := place_among_moves(self._game, position, answer)) is not None:
            return Choice(place, answer.luck)
        from_zero = self._is_legal_with_one_added(position, answer) and self._counts_from_zero
        return Fault(readable(why_illegal(self._game, position, answer, from_zero)))

    def _is_legal_with_one_added(self, position: Position, answer: Answer) -> bool:
        number = number_in(self._game, answer) if has_board(self._game.kind) else None
        return number is not None and number + 1 in self._game.moves(position)

    @cached_property
    def _counts_from_zero(self) -> bool:
        """One answer cannot tell. So try the advice: does it play legally with 1 added?"""
        game, opponent, legal = self._game, Random(0), 0
        for trial in range(_TRIAL_GAMES):
            self.forget()
            position = game.start()
            while game.outcome(position) is None:
                if game.to_move(position) != 1 + trial % 2:
                    move = opponent.choice(game.moves(position))
                else:
                    answer = self._ask(position, str(trial))
                    if isinstance(answer, Fault) or (number := number_in(game, answer)) is None:
                        break
                    if (move := number + 1) not in game.moves(position):
                        return False
                    legal += 1
                position = game.play_listed(position, move)
        return legal >= _CONVINCING_ANSWERS

    def _ask(self, position: Position, seed: str) -> Answer | Fault:
        if self._process is None:
            self.forget()
        if self.load_fault:
            return self.load_fault
        board = self._game.format(position)
        shown = (*self._shown, board)
        if shown in self._too_slow:  # no need to wait for it twice
            return self._too_slow[shown]
        self._shown = shown
        answer = self._exchange({"board": board, "seed": f"{seed} {board}"})
        if not isinstance(answer, Fault):
            return Answer(**answer)
        if answer.timed_out:
            self._too_slow[shown] = answer
        return answer

    def _exchange(self, request: dict[str, str]) -> dict[str, Any] | Fault:
        assert self._process
        answer = self._process.exchange(request)
        if isinstance(answer, Death):
            self._stop()
            if not answer.timed_out:
                return Fault("its process ended without an answer", answer.line)
            took = f"more than {self._seconds:g} s for a move" if request else "too long to load"
            advice = f"if it is slow, and not in an endless loop, raise {option('seconds')}"
            return Fault(f"took {took}; {advice}", answer.line, timed_out=True)
        if answer.get("gone"):
            self._stop()
        return Fault(readable(answer["fault"]), answer.get("line")) if "fault" in answer else answer

    def _stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None
