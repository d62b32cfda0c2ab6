"""What all adapters share. An adapter gives another library's game the methods of one of ours."""

import contextlib
import inspect
import io
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from gametree.errors import GameTreeError, InputError, RulesError, quoted, wrong_type
from gametree.game import Move, Picture
from gametree.games.custom import CheckedGame, blame
from gametree.games.snapshots import Snapshot
from gametree.reading.move_text import play_moves

_PLIES_SAMPLED = 600


class Adapter(ABC):
    """Our five methods, for a game that has another library's."""

    _start: Snapshot  # which each adapter sets

    def __init__(self, game: Any) -> None:
        self.game = game
        self.name = self.title = type(game).__name__

    def start(self) -> Snapshot:
        return self._start

    @abstractmethod
    def to_move(self, position: Snapshot) -> int: ...
    @abstractmethod
    def moves(self, position: Snapshot) -> Sequence[Move]: ...
    @abstractmethod
    def play(self, position: Snapshot, move: Move) -> Snapshot: ...
    @abstractmethod
    def outcome(self, position: Snapshot) -> float | Sequence[float] | None: ...
    @abstractmethod
    def is_over(self, position: Snapshot) -> bool: ...
    @abstractmethod
    def text(self, position: Snapshot) -> str:
        """The position as the game itself shows it."""

    def picture(self, position: Snapshot) -> Picture | str:
        """Draw the position from its text. Rows of nothing but X, O and dots become a board."""
        text = textwrap.dedent(self.text(position)).strip("\n")
        lines = [line.rstrip() for line in text.splitlines()]
        rows = [line.upper().replace(" ", "") for line in lines]
        is_upright = len(rows) > 1 and len(set(map(len, rows))) == 1 and "\n " not in text
        if is_upright and set("".join(rows)) <= set("XO."):
            return Picture([[mark.strip(".") for mark in row] for row in rows])
        return "\n".join(lines) or repr(position)

    def sample(self) -> Iterator[Snapshot]:
        """The positions of some random games, always the same.

        We learn from these what a game's results can be, as few games say.
        """
        random, position = Random(0), self.start()
        for _ in range(_PLIES_SAMPLED):
            yield position
            moves = [] if self.is_over(position) else self.moves(position)
            position = self.play(position, random.choice(moves)) if moves else self.start()

    def is_scored(self, seems_so: bool) -> bool:
        """Whether results are points: as the game says or, if it does not, as it seems."""
        said = getattr(self.game, "scored", None)
        return said if isinstance(said, bool) else seems_so

    def rating(self, value: float, win: float, position: Snapshot) -> int:
        """Turn a result into +1, 0 or -1, in a game that seemed to have only ties and wins of
        `win`.
        """
        if abs(value) not in (0, win) and getattr(self.game, "scored", None) is not False:
            raise RulesError(
                f"{self.name} seemed to have only wins and ties, but gives {value} after "
                f"{quoted(position)}. In its class, set scored = True if these are points, or "
                "scored = False if only their sign counts."
            )
        return int(value > 0) - int(value < 0)


def printed_by(show: Callable[..., object], *arguments: Any) -> str:
    """Call a function that shows a position, and catch what it prints or returns."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        returned = show(*arguments)
    return printed.getvalue() or (returned if isinstance(returned, str) else "")


class AdaptedGame(CheckedGame):
    """Another library's game behind its adapter, checked like anybody's own.

    A position is written as the moves that lead to it.
    """

    def __init__(self, adapter: type[Adapter], game: Any, file: Path | None) -> None:
        self._own_file = str(file or _file_of(game))
        try:
            adapted = adapter(game)
        except GameTreeError:
            raise
        except (Exception, SystemExit) as error:
            cause = blame(error, self._own_file, self._own_file)
            raise RulesError(f"{cause}, in a trial game. Mend that, and try again.") from error
        super().__init__(adapted, file)

    def _own_copy(self, game: Any) -> None:
        """None, as each adapter looks after the game behind it."""

    def _call(self, method: str, *arguments: Any) -> Any:
        self._source = self._own_file
        try:
            return super()._call(method, *arguments)
        except RulesError as error:
            if isinstance(error.__cause__, GameTreeError):  # the adapter's own words
                raise error.__cause__ from None
            raise

    def _place(self, method: str) -> str:
        return self._own_file

    def parse(self, text: str) -> Snapshot:
        if not isinstance(text, str):
            raise wrong_type("The text to read", text, "a string")
        try:
            return play_moves(self, self.start(), "" if text.strip() == "start" else text)  # type: ignore[no-any-return]
        except InputError as error:
            advice = f"A position of {self.name} is the moves from its start."
            raise type(error)(f"{advice} {error.template}") from None

    def read(self, position: object) -> Snapshot:
        if not isinstance(position, Snapshot | str):
            raise wrong_type("The position", position, "the moves from the start, as text")
        return position if isinstance(position, Snapshot) else self.parse(position)


def _file_of(game: Any) -> str:
    with contextlib.suppress(TypeError, OSError):
        return inspect.getfile(type(game))
    return type(game).__name__
