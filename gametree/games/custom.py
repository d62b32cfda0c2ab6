"""Somebody's own game, held to the protocol so that its mistakes are reported with their place."""

import contextlib
import sys
import traceback
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from gametree.errors import InputError, RulesError, quoted
from gametree.files import read_text
from gametree.game import AnyGame, Game, Move, Picture, Position, reachable, text_picture

_MOST_LOOKED_AT = 200_000
_REQUIRED = {
    "start": "start()",
    "to_move": "to_move(position)",
    "moves": "moves(position)",
    "play": "play(position, move)",
    "outcome": "outcome(position)",
}


def load_game_file(path: Path) -> AnyGame:
    source = read_text(path)
    module = ModuleType("gametree_custom_game")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    sys.path.append(str(path.resolve().parent))  # for helpers beside the file, as `python` allows
    try:
        with contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, str(path), "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise RulesError(
            f"{_blame(error, str(path), str(path))}. Mend the file and try again."
        ) from error
    if not hasattr(module, "game"):
        raise RulesError(f"{path} does not define `game`. End it with a line like game = MyGame().")
    return CheckedGame(module.game, str(path))


def as_game(rules: object) -> AnyGame:
    """Accept any object with the protocol's methods. Only our own games go unchecked."""
    built_in = isinstance(rules, Game) and type(rules).__module__.startswith("gametree.")
    return cast(AnyGame, rules) if built_in else CheckedGame(rules, type(rules).__name__)


def _blame(error: BaseException, source: str, otherwise: str) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename or source}, line {error.lineno or 1}: SyntaxError: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == source] or frames[:1]
    place = f"{own[-1].filename}, line {own[-1].lineno}" if own else otherwise
    return f"{place}: {type(error).__name__}: {error}"


class CheckedGame(Game[Position, Move]):
    def __init__(self, rules: Any, source: str) -> None:
        if isinstance(rules, type):
            raise RulesError(f"{source}: `game` is a class. Write game = {rules.__name__}().")
        if missing := [text for name, text in _REQUIRED.items() if not hasattr(rules, name)]:
            raise RulesError(f"{source}: the game lacks {' and '.join(missing)}. Add that method.")
        self._rules, self._source = rules, source
        self.name = Path(source).name
        self.title = str(rules.title) if self._has("title") else Path(source).stem
        self.goal = str(getattr(rules, "goal", ""))

    def _has(self, name: str) -> bool:
        inherited = getattr(type(self._rules), name, None) is getattr(Game, name)
        return hasattr(self._rules, name) and not inherited

    def _call(self, method: str, *arguments: Any) -> Any:
        # Prints are for debugging: keep them out of the results.
        results, sys.stdout = sys.stdout, sys.stderr
        try:
            answer = getattr(self._rules, method)(*arguments)
            lazy = method in ("moves", "images") and isinstance(answer, Iterable)
            return _in_fixed_order(answer) if lazy else answer
        except (Exception, SystemExit) as error:
            call = f"{method}({', '.join(repr(each)[:60] for each in arguments)})"
            kind = InputError if method == "parse" else RulesError
            blame = _blame(error, self._source, self._place(method))
            raise kind(f"{blame}, in {call}. Check that call.") from error
        finally:
            sys.stdout = results

    def _place(self, method: str) -> str:
        code = getattr(getattr(self._rules, method), "__code__", None)
        return f"{code.co_filename}, line {code.co_firstlineno}" if code else self._source

    def _wrong(self, method: str, answer: object, expected: str) -> RulesError:
        place = self._place(method)
        return RulesError(f"{place}: {method}() returned {repr(answer)[:60]}. Return {expected}.")

    def _hashable(self, method: str, *arguments: Any) -> Position:
        answer = self._call(method, *arguments)
        with contextlib.suppress(TypeError):
            hash(answer)
            if answer is not None:
                return answer
        raise self._wrong(method, answer, "a hashable position, such as a tuple (not a list)")

    def start(self) -> Position:
        return self._hashable("start")

    def to_move(self, position: Position) -> int:
        player = self._call("to_move", position)
        if player not in (1, 2):
            raise self._wrong("to_move", player, "1 or 2")
        return int(player)

    def moves(self, position: Position) -> Sequence[Move]:
        moves = self._call("moves", position)
        if not isinstance(moves, list) or (not moves and self.outcome(position) is None):
            wanted = f"a list of moves, or let outcome() end the game at {quoted(position)}"
            raise self._wrong("moves", moves, wanted)
        return moves

    def play(self, position: Position, move: Move) -> Position:
        return self._hashable("play", position, move)

    def outcome(self, position: Position) -> int | None:
        outcome = self._call("outcome", position)
        if isinstance(outcome, bool) or outcome not in (1, 0, -1, None):
            raise self._wrong("outcome", outcome, "1, 0 or -1, and None until the game is over")
        return None if outcome is None else int(outcome)

    def canonical(self, position: Position) -> Hashable:
        if not self._has("canonical"):
            return super().canonical(position)
        # With the turn, in case the game's own key leaves it out.
        return self.to_move(position), self._hashable("canonical", position)

    def images(self, position: Position) -> Sequence[Position]:
        return [position, *(self._call("images", position) if self._has("images") else [])]

    def parse(self, text: str) -> Position:
        if self._has("parse"):
            return self._hashable("parse", text.strip())
        # Looking for it lets a worksheet's code work for a game of five methods too.
        for position in islice(reachable(self, self.start()), _MOST_LOOKED_AT):
            if self.format(position) in (text, text.strip()):
                return position
        raise InputError(
            f"No position of {self.name} was found that is written {quoted(text)}. Write it "
            "exactly as `rate` prints it, play on with --moves, or add a parse(text) method."
        )

    def format(self, position: Position) -> str:
        return str(self._call("format", position) if self._has("format") else position)

    def picture(self, position: Position) -> Picture:
        if not self._has("picture"):
            return super().picture(position)
        picture = self._call("picture", position)
        if isinstance(picture, str):
            return text_picture(picture)
        with contextlib.suppress(TypeError, ValueError):
            if isinstance(picture, Picture) and picture.kind in ("grid", "pawns", "sticks", "text"):
                rows = tuple(tuple(map(str, row)) for row in picture.rows)
                cells = tuple((int(row), int(column)) for row, column in picture.highlighted)
                return Picture(rows, picture.kind, cells)
        raise self._wrong("picture", picture, "text, or a gametree.Picture with rows of marks")


def _in_fixed_order(items: Iterable[Any]) -> list[Any]:
    """A set's order changes from run to run, and figures must not."""
    return sorted(items, key=repr) if isinstance(items, set | frozenset) else list(items)
