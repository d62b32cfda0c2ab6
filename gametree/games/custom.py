"""Somebody's own game, held to the protocol so that its mistakes are reported with their place."""

import contextlib
import math
import traceback
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import islice
from numbers import Integral, Real
from pathlib import Path
from types import UnionType
from typing import Any, Literal, get_args

from gametree.common.values import Value, exactly, typed_fraction
from gametree.errors import (
    InputError,
    RulesError,
    UnequalError,
    if_installed,
    in_code,
    note,
    option,
    quoted,
    wrong_type,
)
from gametree.game import (
    CHANCE,
    MOST_PLAYERS,
    Game,
    Kind,
    Move,
    Picture,
    PictureKind,
    Position,
    Size,
    reachable,
    text_picture,
    win_for,
)
from gametree.games.built_in import game_over, not_a_move
from gametree.games.own_copy import OwnCopy
from gametree.games.turns import turn_remover

_ADAPTERS = Path(__file__).with_name("adapters")
ONLY_AS_A_PROGRAM = 'Put the lines that play the game under if __name__ == "__main__":'
_MOST_LOOKED_AT = 200_000
_MOST_WITHOUT_CHANCE = 20_000
_MOST_MOVES = 2_000_000
_PLIES_TRIED_TWICE = 40
_REQUIRED = {
    "start": "start()",
    "to_move": "to_move(position)",
    "moves": "moves(position)",
    "play": "play(position, move)",
    "outcome": "outcome(position)",
}
# A game may use these for something else, so each counts only if it gives this for the start.
_EVERYDAY_NAMES: dict[str, type | UnionType] = {
    "ply": int,
    "size": Size,
    "name_of": str | None,
    "label_of": str | None,
}


def blame(error: BaseException, source: str, otherwise: str) -> str:
    """Describe an exception from somebody's code, with the last line reached in the file `source`.

    If no line is known, `otherwise` names the place.
    """
    if isinstance(error, SyntaxError):
        return f"{in_code(error.filename or source, error.lineno or 1)}: SyntaxError: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)[1:]
    frames = [frame for frame in frames if Path(frame.filename).parent != _ADAPTERS]
    own = [frame for frame in frames if frame.filename == source] or frames[:1]
    place = in_code(own[-1].filename, own[-1].lineno or 1) if own else otherwise
    return f"{place}: {type(error).__name__}: {error}"


class CheckedGame(Game[Position, Move]):
    """Wraps somebody's game: it passes each call on, and checks the answer.

    Making one also finds out what `Kind` of game it is, partly by playing it.
    """

    _payoff_count = 0  # how many an outcome has, if it is not one number

    def __init__(self, game: Any, file: Path | None = None) -> None:
        source = str(file or type(game).__name__)
        if isinstance(game, type):
            raise RulesError(f"{source}: `game` is a class. Write game = {game.__name__}().")
        if missing := [text for name, text in _REQUIRED.items() if not hasattr(game, name)]:
            raise RulesError(f"{source}: the game lacks {' and '.join(missing)}. Add that method.")
        self._game, self._source = game, source
        self._copy = self._own_copy(game)
        # A worksheet's code names the game, so a file goes by the name that loads it.
        self.name = file.name if file else str(game.name) if self._has("name") else source
        self.title = str(game.title) if self._has("title") else Path(source).stem
        self.goal = str(getattr(game, "goal", ""))
        self.legend = str(getattr(game, "legend", ""))
        players = getattr(game, "players", None)
        self._payoff_count = count = self._payoffs_in_one_game()
        if count:
            self.players = tuple(map(str, range(1, count + 1)))
        if isinstance(players, list | tuple) and {*map(type, players)} == {str}:
            if count not in (0, len(players)):
                raise RulesError(
                    f"{self._place('outcome')}: outcome() gives {count} payoffs, but `players` "
                    f"has {len(players)} names. Give each player one payoff."
                )
            self.players = tuple(players) if len(players) == len(self.players) else self.players
        self.scored = getattr(game, "scored", False) is True
        self.kind = Kind("points" if self.scored else "ratings", self._has_method("chances"))
        self._optional = {name for name in _EVERYDAY_NAMES if self._means_the_same(name)}
        chance = self.kind.chance and self._may_meet_chance()
        values = "payoffs" if count else "points" if chance else self.kind.values
        ties = getattr(game, "ties", True) is not False
        self.kind = Kind(values, chance, self._has_method("estimate"), ties)
        if getattr(game, "impartial", False) is True and values == "ratings":
            self.kind = self.kind._replace(ties=False, impartial=self._way_of_ending())

    def _own_copy(self, game: Any) -> OwnCopy | None:
        advice = "Let play() keep all that changes in the position that it returns."
        return OwnCopy(game, self._source, advice)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def _means_the_same(self, method: str) -> bool:
        """Whether the game has a method of this everyday name, and means by it what we do."""
        if not self._has_method(method):
            return False
        start, kind = self.start(), _EVERYDAY_NAMES[method]
        with contextlib.suppress(RulesError, IndexError):
            move = [self.moves(start)[0]] if method == "label_of" else []
            if isinstance(self._call(method, start, *move), kind):
                return True
        wanted = getattr(kind, "__name__", "text")
        note(
            f"{self._place(method)}: {method}(position) gives no {wanted} for the start, "
            "so it is not used. Mend it, or give it another name."
        )
        return False

    def _payoffs_in_one_game(self) -> int:
        """Play one game to count the payoffs in its outcome. 0 if that is one number.

        A fault in the rules is left for the work to meet.
        """
        with contextlib.suppress(RulesError):
            position, looked_at = self.start(), 0
            while (outcome := self._call("outcome", position)) is None and looked_at < 20_000:
                looked_at += len(moves := self.moves(position))
                position = self.play_listed(position, moves[0])
            if isinstance(outcome, list | tuple) and 2 <= len(outcome) <= MOST_PLAYERS:
                return len(outcome)
        return 0

    def _may_meet_chance(self) -> bool:
        """Whether chance may ever move.

        If not, a game with a `chances` method keeps its ratings.
        """
        return any(
            looked_at == _MOST_WITHOUT_CHANCE
            or (self.outcome(position) is None and self.to_move(position) == CHANCE)
            for looked_at, position in enumerate(reachable(self, self.start()))
        )

    def _way_of_ending(self) -> Literal["normal", "misere"]:
        """Play one game to see whether the player with no move left loses or wins."""
        position = self.start()
        for _ in range(_MOST_LOOKED_AT):
            if self.outcome(position) is not None:
                break
            position = self.play_listed(position, self.moves(position)[-1])
        return "misere" if self.outcome(position) == win_for(self.to_move(position)) else "normal"

    def _has_method(self, name: str) -> bool:
        return self._has(name) and callable(getattr(self._game, name))

    def _has(self, name: str) -> bool:
        """Whether the game has this attribute of its own, and not merely from `Game`."""
        inherited = getattr(type(self._game), name, None) is getattr(Game, name)
        return hasattr(self._game, name) and not inherited

    def _call(self, method: str, *arguments: Any) -> Any:
        """Call one of the game's methods, on our copy of it."""
        copy = self._copy
        # An estimate is no rule, and may draw random numbers.
        if copy and (method == "play" or (copy.changed and method != "estimate")):
            return copy.answer(
                lambda game: self._call_on(game, method, arguments), method == "play"
            )
        return self._call_on(copy.game if copy else self._game, method, arguments)

    def _call_on(self, game: Any, method: str, arguments: Sequence[Any]) -> Any:
        """An exception from the method becomes an error that names its line."""
        try:
            answer = getattr(game, method)(*arguments)
            is_table = method == "chances" and isinstance(answer, Mapping)
            lazy = method in ("moves", "images", "chances") and isinstance(answer, Iterable)
            return in_fixed_order(answer) if lazy and not is_table else answer
        except (Exception, SystemExit) as error:
            call = f"{method}({', '.join(repr(each)[:60] for each in arguments)})"
            kind = InputError if method == "parse" else RulesError
            cause = blame(error, self._source, self._place(method))
            raise kind(f"{cause}, in {call}. Check that call.") from error

    def _place(self, method: str) -> str:
        """Where a method is defined, for a message."""
        code = getattr(getattr(self._game, method), "__code__", None)
        return in_code(code.co_filename, code.co_firstlineno) if code else self._source

    def _wrong(self, method: str, answer: object, expected: str) -> RulesError:
        """The error for a method that returned the wrong sort of thing."""
        place = self._place(method)
        return RulesError(f"{place}: {method}() returned {repr(answer)[:60]}. Return {expected}.")

    def _hashable(self, method: str, *arguments: Any) -> Position:
        """Call a method that must return a position."""
        answer = self._call(method, *arguments)
        with contextlib.suppress(TypeError):
            hash(answer)
            if answer is not None:
                return answer
        wanted = "a hashable position, such as a tuple (not a list) or a frozen dataclass"
        raise self._wrong(method, answer, wanted)

    def start(self) -> Position:
        return self._hashable("start")

    def to_move(self, position: Position) -> int:
        player = self._call("to_move", position)
        if player not in range(CHANCE if self.kind.chance else 1, len(self.players) + 1):
            wanted = "1 or 2" if len(self.players) == 2 else f"1 to {len(self.players)}"
            wanted += ", or gametree.CHANCE in a game with a chances(position) method"
            raise self._wrong("to_move", player, wanted)
        return int(player)

    def moves(self, position: Position) -> Sequence[Move]:
        moves = self._call("moves", position)
        if isinstance(moves, list) and len(moves) > _MOST_MOVES:
            raise self._wrong("moves", moves[:30], f"at most {_MOST_MOVES:,} moves")
        if not isinstance(moves, list) or (not moves and self.outcome(position) is None):
            wanted = f"a list of moves, or let outcome() end the game at {quoted(position)}"
            raise self._wrong("moves", moves, wanted)
        return moves

    def play(self, position: Position, move: Move) -> Position:
        if self.outcome(position) is not None:
            raise game_over(self.format(position), move)
        if _has_equality(move) and move not in self.moves(position):
            raise not_a_move(self.format(position), move)
        return self.play_listed(position, move)

    def play_listed(self, position: Position, move: Move) -> Position:
        return self._hashable("play", position, move)

    def outcome(self, position: Position) -> float | None:
        outcome = self._call("outcome", position)
        if outcome is None:
            return None
        if self._payoff_count:
            return float(self.payoffs(position)[0])
        if self.scored and (points := as_value(outcome)) is not None:
            return points
        if isinstance(outcome, bool) or outcome not in (1, 0, -1):
            values = "a number" if self.scored else "1, 0 or -1 (for points, set scored = True)"
            raise self._wrong("outcome", outcome, f"{values}, and None until the game is over")
        return int(outcome)

    def payoffs(self, position: Position) -> tuple[Value, ...]:
        if not self._payoff_count:
            return super().payoffs(position)
        answer = self._call("outcome", position)
        given = answer if isinstance(answer, list | tuple) else []
        values = [typed_fraction(v) if isinstance(v, Fraction) else as_value(v) for v in given]
        payoffs = tuple(each for each in values if each is not None and math.isfinite(each))
        if not len(payoffs) == len(given) == len(self.players):
            wanted = f"{len(self.players)} finite numbers, a payoff for each player"
            raise self._wrong("outcome", answer, f"{wanted}, for {quoted(self.format(position))}")
        return payoffs

    def information_set(self, position: Position) -> Hashable:
        if not (self._payoff_count and self._has_method("information_set")):
            return None
        answer = self._call("information_set", position)
        return None if answer is None else repr(answer)

    def estimate(self, position: Position) -> float:
        answer = self._call("estimate", position)
        if (value := as_value(answer)) is None:
            raise self._wrong("estimate", answer, f"a number for {quoted(self.format(position))}")
        return value

    def chances(self, position: Position) -> Sequence[Fraction]:
        if self.to_move(position) != CHANCE:
            return ()
        answer, moves = self._call("chances", position), self.moves(position)
        if isinstance(answer, Mapping):
            answer = [answer.get(move) for move in moves]
        chances = [*map(_as_chance, answer)] if isinstance(answer, list) else []
        if len(chances) != len(moves) or min(chances) < 0 or sum(chances) != 1:
            wanted = f"{len(moves)} chances that add up to 1, in the order of moves(position)"
            raise self._wrong("chances", answer, f"{wanted}, for {quoted(self.format(position))}")
        return chances

    def name_of(self, position: Position) -> str:
        return self._words("name_of", position)

    def label_of(self, position: Position, move: Move) -> str:
        return self._words("label_of", position, move)

    def _words(self, method: str, *arguments: Any) -> str:
        """Call an optional method that returns a name or a label."""
        words = self._call(method, *arguments) if method in self._optional else None
        return "" if words is None else " ".join(str(words).split())

    def canonical(self, position: Position) -> Hashable:
        if not self._has("canonical"):
            return super().canonical(position)
        # With the turn, in case the game's own key leaves it out.
        return self.to_move(position), self._hashable("canonical", position)

    def require_equality(self, position: Position, by_class: bool) -> None:
        """Play some moves twice, and refuse the game if the two results are not equal."""
        key = self.canonical if by_class else lambda each: each
        for _ in range(_PLIES_TRIED_TWICE):
            if self.outcome(position) is not None:
                return
            move = self.moves(position)[-1]
            position, again = self.play_listed(position, move), self.play_listed(position, move)
            if key(again) not in {key(position)}:
                raise UnequalError(
                    f"{self._place('play')}: the same move gives two positions that are not equal, "
                    "so they would be counted twice. Give their class __eq__ and __hash__, or make "
                    "it a @dataclass(frozen=True) or a tuple; and keep chance out of play()."
                )

    def images(self, position: Position) -> Sequence[Position]:
        return [position, *(self._call("images", position) if self._has("images") else [])]

    def parse(self, text: str) -> Position:
        """Read a position by the game's own method or, without one, by looking for it."""
        if not isinstance(text, str):
            raise wrong_type("The text to read", text, "a string")
        if self._has("parse"):
            return self._hashable("parse", text.strip())
        # Looking for it lets a worksheet's code work for a game of five methods too.
        for position in islice(reachable(self, self.start()), _MOST_LOOKED_AT):
            if self.format(position) in (text, text.strip()):
                return position
        raise InputError(
            f"No position of {self.name} was found that is written {quoted(text)}. Write it "
            f"exactly as {if_installed('`rate` prints', 'the figure shows')} it, "
            f"play on with {option('moves')}, or add a parse(text) method."
        )

    def read(self, position: object) -> Position:
        if isinstance(position, str) and not isinstance(self.start(), str):
            return self.parse(position)
        try:
            hash(position)
        except TypeError:
            raise wrong_type("The position", position, "one of the game's own, or text") from None
        return position

    def format(self, position: Position) -> str:
        return str(self._call("format", position) if self._has("format") else position)

    def without_turn(self, position: Position) -> str:
        if self._has_method("without_turn"):
            return str(self._call("without_turn", position))
        return self._turn_remover(position)

    @cached_property
    def _turn_remover(self) -> Callable[[Position], str]:
        return turn_remover(self)

    def picture(self, position: Position) -> Picture:
        if not self._has("picture"):
            return super().picture(position)
        picture = self._call("picture", position)
        if isinstance(picture, str):
            return text_picture(picture)
        with contextlib.suppress(TypeError, ValueError):
            if isinstance(picture, Picture) and picture.kind in get_args(PictureKind):
                rows = tuple(tuple(map(str, row)) for row in picture.rows)
                cells = tuple((int(row), int(column)) for row, column in picture.highlighted)
                return Picture(rows, picture.kind, cells)
        raise self._wrong("picture", picture, "text, or a gametree.Picture with rows of marks")

    def ply(self, position: Position) -> int:
        ply = self._call("ply", position) if "ply" in self._optional else 0
        if not isinstance(ply, int):
            raise self._wrong("ply", ply, "a whole number")
        return ply

    def size(self, position: Position) -> Size:
        size = self._call("size", position) if "size" in self._optional else Size()
        if not isinstance(size, Size) or not all(isinstance(each, int) for each in size):
            raise self._wrong("size", size, "a gametree.Size of whole numbers")
        return size


def as_value(answer: object) -> float | None:
    """What somebody's code returned, as an int or a float. None if it is no number, True or NaN."""
    if isinstance(answer, bool) or not isinstance(answer, Real | Decimal):
        return None
    with contextlib.suppress(OverflowError, ValueError):
        if not math.isnan(answer):
            return int(answer) if isinstance(answer, Integral) else float(answer)
    return None


def _as_chance(answer: object) -> Fraction:
    """What somebody's code returned, as an exact chance; or -1 if it is none.

    A float such as 1 / 6 stands for the simplest fraction near it.
    """
    if isinstance(answer, Fraction):
        return answer
    if (value := as_value(answer)) is None or not 0 <= value <= 1:
        return Fraction(-1)
    simple = Fraction(value).limit_denominator(10**6)
    return simple if math.isclose(simple, value, rel_tol=1e-12) else exactly(value)


def _has_equality(value: object) -> bool:
    """Whether its class defines `__eq__`. Without that, an object equals only itself."""
    return any("__eq__" in vars(kind) for kind in type(value).__mro__[:-1])


def in_fixed_order(items: Iterable[Any]) -> list[Any]:
    """Make a list. A set is sorted, as its order changes from run to run, and figures must not."""
    if isinstance(items, set | frozenset):
        return sorted(items, key=repr)
    return [*islice(items, _MOST_MOVES + 1)]
