"""Every option, once. The command line, Python's checks and the TOML keys follow from this file."""

# ruff: noqa: RUF009  # `_option` gives a dataclass field

import contextlib
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from os import PathLike
from typing import Any, Literal, NamedTuple, get_args, get_origin

from gametree.errors import InputError, note, option
from gametree.game import Move, Position
from gametree.tasks import needs
from gametree.tasks.needs import Need

GAMES = (
    "tictactoe, misere, mnk:COLUMNS,ROWS,K, nim, nim-misere, sticks:MAX, sticks-misere:MAX, "
    "subtract:1,3,4, subtract-misere:1,3,4, chomp:COLUMNS,ROWS, hexapawn, connect4, "
    "connect:COLUMNS,ROWS,K, numbers, payoffs"
)
NUMBER_SHEETS = ("minimax", "alpha-beta")
PAYOFF_SHEET = "backward-induction"

Direction = Literal["down", "right"]
Equal = Literal["cut", "keep"]
First = Literal["x", "o"]
Hidden = Literal["plies", "turns", "footer", "best"]
Order = Literal["given", "best"]
Paper = Literal["a4", "letter"]
Plies = int | Literal["all"]
Ratings = Literal["all", "leaves", "none", "blank", "pn", "grundy"]
Root = Literal["max", "min"]
SheetKind = Literal["rate", "complete", "symmetry", "minimax", "alpha-beta", "backward-induction"]
Shown = Literal["names", "moves", "window", "line"]
Evaluate = str | PathLike[str] | Callable[[str], float]
Language = str | PathLike[str]
Moves = str | Iterable[Move]
Players = str | Sequence[str]
Shape = str | int | Sequence[int]

# What an option takes. "other" is checked by whatever reads it, such as a game.
Form = Literal["switch", "whole", "number", "text", "choice", "choices", "other"]
_PLAIN_FORMS: dict[Form, tuple[Any, str]] = {
    "whole": (int, "a whole number"),
    "number": (int | float, "a number"),
    "text": (str, "text in quotes"),
}
# Given all the options, it says what is wrong with one of them, if anything is.
Objection = Callable[["Options"], str | bool | None]


class Option(NamedTuple):
    commands: str
    help: str
    metavar: str = ""
    least: int | None = None
    needs: Need | None = None  # of the game
    zero_sum: bool = False  # it is refused where each player has a payoff
    unused: Objection | None = None  # the end of a note that begins with the option
    refused: Objection | None = None
    # These come from the option's line in `Options`.
    name: str = ""
    default: Any = None
    form: Form = "other"
    choices: Sequence[str] = ()

    @property
    def written(self) -> str:
        return option(self.name, not self.default if self.form == "switch" else None)

    def from_text(self, text: str) -> object:
        """For the command line, where a number is text too."""
        with contextlib.suppress(KeyError, ValueError):
            return {"whole": int, "number": float}[self.form](text)
        return text

    def checked(self, value: Any) -> Any:
        if self.form == "other" or (value is None and self.default is None):
            return value
        if self.form == "switch":
            if value not in (True, False, None):  # any text would count as true, even "no"
                raise self._refusal(value, f"Give {option('', True)} or {option('', False)}")
            return bool(value)
        if self.form == "choices":
            parts = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
            words = re.findall(r"[^\s,]+", " ".join(map(str, parts)))
            return frozenset(map(self._chosen, words))
        is_word = self.form == "choice" or (
            isinstance(value, str) and value.lower() in self.choices
        )
        return self._chosen(value) if is_word else self._typed(value)

    def _chosen(self, word: object) -> str:
        if not isinstance(word, str) or word.lower() not in self.choices:
            raise self._refusal(
                word, "Give one of " + ", ".join(option("", c) for c in self.choices)
            )
        return word.lower()

    def _typed(self, value: Any) -> Any:
        kind, wanted = _PLAIN_FORMS[self.form]
        if isinstance(value, bool) or not isinstance(value, kind):
            quotes = isinstance(value, str) and self.from_text(value) != value
            words = "".join(f", or {option('', word)}" for word in self.choices)
            raise self._refusal(value, f"Give {wanted}{', without quotes' * quotes}{words}")
        if isinstance(value, float) and self.least is not None and not math.isfinite(value):
            raise self._refusal(value, f"Give {wanted} from {self.least} up")
        if self.least is not None and value < self.least:
            raise self._refusal(value, f"Choose {self.least} or more")
        return value

    def _refusal(self, value: object, advice: str) -> InputError:
        shown = option("", value) if isinstance(value, bool) else repr(value)[:60]
        return InputError(f"{option(self.name)} cannot be {shown}. {advice}.")


def _option(default: Any, commands: str, help: str, metavar: str = "", **rules: Any) -> Any:
    return field(default=default, metadata={"option": Option(commands, help, metavar, **rules)})


def _equal_is_unused(given: "Options") -> str | bool:
    if given.command == "worksheet":
        return given.kind != "alpha-beta" and "is used only by the alpha-beta sheet."
    if given.command == "draw":
        return not given.searching and f"is not used without {option('alpha_beta', True)}."
    return not given.pruning and "is not used, as nothing is cut."


def _evaluate_is_unused(given: "Options") -> str | bool:
    to_the_end = (given.command, given.horizon, given.order) == ("search", None, "given")
    return to_the_end and f"is not used without {option('plies')}."


def _ratings_are_unused(given: "Options") -> str | bool:
    if given.command == "worksheet":
        is_used = given.kind == "rate" and not given.has_turns
        return not is_used and "is used only by the rate sheet, as pn or grundy."
    is_used = not given.searching or given.ratings == "blank"
    return not is_used and f"is not used, as {given.searching} shows what the search proves."


def _ratings_are_refused(given: "Options") -> str | bool:
    ratings = option("ratings", given.ratings)
    if given.ratings == "blank" and given.steps:
        return f"{ratings} is one question, and {option('steps', True)} answers it. Leave one out."
    is_mixed = not given.has_turns and given.evaluate is not None
    return is_mixed and f"{ratings} is exact, and takes no {option('evaluate')}. Leave one out."


def _hide_is_refused(given: "Options") -> str | bool:
    is_both = "best" in given.hide and "line" in given.show
    return is_both and f"{option('show', 'line')} draws best moves, so they cannot be hidden."


def _merge_is_refused(given: "Options") -> str | bool:
    merge = option("merge", True)
    if given.searching:
        return (
            f"A search meets a merged position more than once, so {merge} cannot show it. "
            f"Leave out that, or {given.searching}."
        )
    if given.kind != "rate":
        return f"{merge} is for the rate sheet. Leave it out."
    return given.is_seeded and f"The seed picks only trees. With {merge}, give a position."


def _shape_is_refused(given: "Options") -> str | bool:
    wrong = given.command == "worksheet" and given.kind not in (*NUMBER_SHEETS, PAYOFF_SHEET)
    sheets = f"the minimax and alpha-beta sheets, and for {PAYOFF_SHEET}"
    return wrong and f"{option('shape')} is for {sheets}. Leave it out."


def _playouts_are_refused(given: "Options") -> str | bool:
    playouts, is_a_drawing = option("playouts"), given.command == "draw"
    if given.trace:
        return f"{playouts} has no {option('trace', True)}. Use draw with {option('steps', True)}."
    if given.plies is not None and (given.steps or not is_a_drawing):
        return f"{playouts} plays every game to its end, so leave out {option('plies')}."
    others = "deepen evaluate equal pruning order remember symmetry merge ratings"
    clashes = [each.written for each in in_use(given) if each.name in others.split()]
    clash = given.searching or next(iter(clashes), "")
    return clash and f"{playouts} is a search of its own, which takes no {clash}. Leave one out."


def _without_playouts(given: "Options") -> str | bool:
    is_unused = given.command in ("search", "draw") and given.playouts is None
    return is_unused and f"is not used without {option('playouts')}."


def _deepen_is_refused(given: "Options") -> str | bool:
    deepen = option("deepen", True)
    if not given.horizon:
        return f"{deepen} needs a depth to stop at. Give {option('plies')} a number from 1 up."
    if given.trace or given.ratings == "blank":
        other = option("trace", True) if given.trace else option("ratings", "blank")
        return f"{deepen} makes several searches, and {other} is for one. Leave one out."
    return False


def _steps_are_unused(given: "Options") -> str | bool:
    return (
        given.deepen and f"is not used, as {option('deepen', True)} gives a frame for each depth."
    )


_TREES, _BOTS = "search draw worksheet", "audit tournament"
_POSITIONS = f"rate count table {_TREES} equilibria"


@dataclass(frozen=True, repr=False, eq=False)
class Options:
    """The checked options of one command. Those that it does not take have their defaults."""

    command: str
    kind: SheetKind = _option("rate", "worksheet", ", ".join(get_args(SheetKind)) + ".", "KIND")
    game: object = _option(
        None, f"{_POSITIONS} {_BOTS}", f"{GAMES}, openspiel:NAME, or a .py file.", "GAME"
    )
    position: Position = _option(
        None,
        _POSITIONS,
        'Such as X...O.... or [[3,5],[2,9]]; "@FILE" reads it from a file, and - from standard '
        "input. By default the game's start, but for a worksheet the seed picks positions.",
        "[POSITION]",
    )
    moves: Moves | None = _option(
        None, _POSITIONS, 'Play on from POSITION: "5 1 9" or "(2,2) (1,1)".', "MOVES"
    )
    first: First | None = _option(None, _POSITIONS, "Who began; by default x.", needs=needs.X_OR_O)
    from_zero: bool = _option(
        False,
        _POSITIONS,
        "Squares, rows and columns in the moves count from 0.",
        needs=needs.NUMBERED_MOVES,
        unused=lambda given: given.moves is None and f"is not used without {option('moves')}.",
    )
    root: Root | None = _option(
        None, _TREES, "Who chooses at a number tree's root; by default max.", needs=needs.OPEN_ROOT
    )
    shape: Shape | None = _option(
        None,
        _TREES,
        "The children on each level of a number tree.",
        "2,2,2",
        needs=needs.LEAVES,
        refused=_shape_is_refused,
    )
    players: Players | None = _option(
        None,
        f"{_TREES} equilibria",
        "The players of a tree with payoffs, in the order of the payoffs.",
        "A,B",
        needs=needs.NAMED_PLAYERS,
    )
    plies: Plies | None = _option(
        None,
        "search draw",
        "How deep. By default a search goes to the end, and a large drawing stops at 2.",
        "N|all",
        least=0,
    )
    symmetry: bool = _option(
        False, "count draw", "Prune turned and mirrored copies.", zero_sum=True
    )
    merge: bool = _option(
        False, "draw worksheet", "Each position once.", refused=_merge_is_refused, zero_sum=True
    )
    ratings: Ratings = _option(
        "none",
        "draw worksheet",
        "Where to show them; blank is a question. pn and grundy are for impartial games.",
        unused=_ratings_are_unused,
        refused=_ratings_are_refused,
    )
    alpha_beta: bool = _option(
        False, "draw compare", "Alpha-beta: what it proves, and what it cuts.", zero_sum=True
    )
    evaluate: Evaluate | None = _option(
        None,
        "search draw",
        "The estimate: own, open-lines, weighted-lines or FILE.py.",
        "NAME",
        unused=_evaluate_is_unused,
        zero_sum=True,
    )
    equal: Equal = _option(
        "cut", _TREES, "Whether to cut a move that can at best be equal.", unused=_equal_is_unused
    )
    pruning: bool = _option(True, "search", "Without pruning, the search is plain minimax.")
    order: Order = _option(
        "given", "search draw", "best tries first the move with the best estimate.", zero_sum=True
    )
    remember: bool = _option(
        False, "search", "Keep what was proved about each position.", zero_sum=True
    )
    playouts: int | None = _option(
        None,
        "search draw",
        "Monte Carlo tree search, with so many random games.",
        "N",
        least=1,
        needs=needs.COUNTABLE_WINS,
        refused=_playouts_are_refused,
    )
    explore: float | None = _option(
        None,
        "search draw",
        "How much Monte Carlo favours moves with few visits; by default the square root of 2.",
        "C",
        least=0,
        unused=_without_playouts,
    )
    deepen: bool = _option(
        False,
        "search draw",
        "Search 1 ply, then 2, and so on, with the last best line first.",
        refused=_deepen_is_refused,
        zero_sum=True,
    )
    trace: bool = _option(False, "search", "List every step.")
    show: frozenset[Shown] = _option(frozenset(), "draw", "Any of names,moves,window,line.", "LIST")
    hide: frozenset[Hidden] = _option(
        frozenset(), "draw", "Any of plies,turns,footer,best.", "LIST", refused=_hide_is_refused
    )
    direction: Direction | None = _option(None, "draw", "Where play goes; by default, as fits.")
    steps: bool = _option(
        False,
        "draw",
        "A frame for each step of the search or the rating.",
        unused=_steps_are_unused,
    )
    math: bool = _option(False, "draw worksheet", "$…$ in names and labels is mathematics.")
    language: Language = _option(
        "en", "draw worksheet compare", "en, es, fr, de, or a .po file.", "CODE"
    )
    caption: str = _option("", "block", "Plain text, under the figure.")
    seed: int = _option(
        1, f"{_TREES} {_BOTS}", "The same seed, the same result.", "N", unused=_without_playouts
    )
    variants: int = _option(1, "worksheet", "Different pages to make.", "N")
    paper: Paper = _option("a4", "worksheet", "The size of the pages.")
    title: str | None = _option(None, "worksheet", "Printed as typed.", "TEXT")
    no_code: bool = _option(False, "worksheet", "Leave the code off the sheet, but not the key.")
    seconds: float = _option(2.0, f"{_BOTS} compare", "Time for each move, or tree.", "S")

    @property
    def searching(self) -> str:
        """The option that makes a drawing show alpha-beta, if any does."""
        if self.alpha_beta:
            return option("alpha_beta", True)
        if self.deepen:
            return option("deepen", True)
        if self.order == "best":
            return option("order", "best")
        return option("show", "window") if "window" in self.show else ""

    @property
    def horizon(self) -> int | None:
        return None if self.plies == "all" else self.plies

    @property
    def has_turns(self) -> bool:
        """N and P positions and Grundy numbers are the same whoever is to move."""
        return self.ratings not in ("pn", "grundy")

    @property
    def is_seeded(self) -> bool:
        return self.command == "worksheet" and self.position is None and self.moves is None


_FORMS: dict[object, Form] = {
    bool: "switch",
    **dict.fromkeys([float, float | None], "number"),
    **dict.fromkeys([int, int | None, Plies | None], "whole"),
    **dict.fromkeys([str, str | None], "text"),
}


def _declared(line: Field[Any]) -> Option:
    kind, form = line.type, _FORMS.get(line.type, "other")
    words = next((get_args(t) for t in (kind, *get_args(kind)) if get_origin(t) is Literal), ())
    if words and form == "other":
        form = "choices" if get_origin(kind) is frozenset else "choice"
    declared: Option = line.metadata["option"]
    return declared._replace(name=line.name, default=line.default, form=form, choices=words)


OPTIONS = {line.name: _declared(line) for line in fields(Options) if line.metadata}


def options_of(command: str) -> dict[str, Option]:
    return {name: each for name, each in OPTIONS.items() if command in each.commands.split()}


def in_use(options: Options) -> list[Option]:
    """Those that differ from their defaults."""
    return [
        each
        for each in OPTIONS.values()
        # Not by !=, for which an array gives an array.
        if (value := getattr(options, each.name)) is not each.default
        and (each.form == "other" or value != each.default)
    ]


def check_options(command: str, given: Mapping[str, Any]) -> Options:
    """Each value by itself, and then whether it goes with the others."""
    options = Options(command, **{name: OPTIONS[name].checked(given[name]) for name in given})
    for each in in_use(options):
        if each.refused and (why := each.refused(options)):
            raise InputError(str(why))
        if each.unused and (why := each.unused(options)):
            note(f"{each.written} {why}")
            options = replace(options, **{each.name: each.default})
    return options
