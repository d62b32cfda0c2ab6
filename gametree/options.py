"""Every option, once. The command line, Python's checks and the TOML keys follow from this file."""

import contextlib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from gametree.errors import InputError, note, option
from gametree.game import Move, Position
from gametree.needs import Need, has_board, is_typed

GAMES = (
    "tictactoe, misere, mnk:COLUMNS,ROWS,K, nim, nim-misere, sticks:MAX, sticks-misere:MAX, "
    "hexapawn, connect4, connect:COLUMNS,ROWS,K, numbers"
)
NUMBER_SHEETS = ("minimax", "alpha-beta")

Equal = Literal["cut", "keep"]
First = Literal["x", "o"]
Order = Literal["given", "best"]
Paper = Literal["a4", "letter"]
Ratings = Literal["all", "leaves", "none"]
Root = Literal["max", "min"]
SheetKind = Literal["rate", "complete", "symmetry", "minimax", "alpha-beta"]
Shown = Literal["names", "moves", "window", "line"]
Evaluate = str | PathLike[str] | Callable[[str], float]
Moves = str | Iterable[Move]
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
    unused: Objection | None = None  # the end of a note that begins with the option
    refused: Objection | None = None
    # These come from the option's line in `Options`.
    name: str = ""
    default: Any = None
    form: Form = "other"
    choices: Sequence[str] = ()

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
        return self._chosen(value) if self.form == "choice" else self._typed(value)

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
            raise self._refusal(value, f"Give {wanted}{', without quotes' * quotes}")
        if self.least is not None and value < self.least:
            raise self._refusal(value, f"Choose {self.least} or more")
        return value

    def _refusal(self, value: object, advice: str) -> InputError:
        shown = option("", value) if isinstance(value, bool) else repr(value)[:60]
        return InputError(f"{option(self.name)} cannot be {shown}. {advice}.")


def _why_equal_is_unused(given: "Options") -> str | bool:
    if given.command == "worksheet":
        return given.kind != "alpha-beta" and "is used only by the alpha-beta sheet."
    if given.command == "draw":
        return not given.searching and f"is not used without {option('alpha_beta', True)}."
    return not given.pruning and "is not used, as nothing is cut."


def _why_merge_is_refused(given: "Options") -> str | bool:
    merge = option("merge", True)
    if given.command == "draw":
        return given.searching and (
            f"A search meets a merged position more than once, so {merge} cannot show it. "
            f"Leave out that, or {given.searching}."
        )
    if given.kind != "rate":
        return f"{merge} is for the rate sheet. Leave it out."
    return given.is_seeded and f"The seed picks only trees. With {merge}, give a position."


_TREES = "search draw worksheet"
_POSITIONS = f"rate count table {_TREES}"
_BOTS = "audit tournament"
_ANY = f"{_POSITIONS} {_BOTS}"


class Options(NamedTuple):
    """The checked options of one command. Those that it does not take have their defaults."""

    command: str
    kind: Annotated[
        SheetKind, Option("worksheet", "rate, complete, symmetry, minimax or alpha-beta.", "KIND")
    ] = "rate"
    game: Annotated[object, Option(_ANY, f"{GAMES}, or a .py file.", "GAME")] = None
    position: Annotated[
        Position,
        Option(
            _POSITIONS,
            'Such as X...O.... or [[3,5],[2,9]]; "@FILE" reads it from a file, and - from standard '
            "input. By default the game's start, but for a worksheet the seed picks positions.",
            "[POSITION]",
        ),
    ] = None
    moves: Annotated[
        Moves | None,
        Option(_POSITIONS, 'Play on from POSITION: "5 1 9" or "(2,2) (1,1)".', "MOVES"),
    ] = None
    first: Annotated[
        First | None,
        Option(
            _POSITIONS,
            "Who began on a board. By default, x.",
            needs=Need(
                has_board,
                f"{option('first')} is for boards of X and O; in {{game}} the position says who "
                "moves. Leave it out, and in our own games end the position with :2 for Player 2.",
            ),
        ),
    ] = None
    from_zero: Annotated[
        bool,
        Option(
            _POSITIONS,
            "Squares, rows and columns in the moves count from 0.",
            unused=lambda given: given.moves is None and f"is not used without {option('moves')}.",
            needs=Need(
                has_board,
                f"{option('from_zero', True)} is for the squares or columns of a board; "
                "{game} names its moves in its own way. Leave it out.",
            ),
        ),
    ] = False
    root: Annotated[
        Root | None,
        Option(
            _TREES,
            "Who chooses at the root of a number tree. By default, max.",
            needs=Need(
                is_typed,
                f"{option('root')} is for number trees; in {{game}} the position says who moves. "
                "Leave it out.",
            ),
        ),
    ] = None
    shape: Annotated[
        Shape | None,
        Option(
            _TREES,
            "A number tree's children on each level.",
            "2,2,2",
            needs=Need(
                is_typed,
                f"{option('shape')} is for number trees. "
                f"Use {option('game', 'numbers')}, or leave it out.",
            ),
            refused=lambda given: (
                given.command == "worksheet"
                and given.kind not in NUMBER_SHEETS
                and f"{option('shape')} is for the minimax and alpha-beta sheets. Leave it out."
            ),
        ),
    ] = None
    plies: Annotated[
        int | None,
        Option(
            "search draw",
            "How deep. A search estimates there. By default it goes to the end, and a drawing "
            "shows the whole tree if that is small, and else 2 plies.",
            "N",
            least=0,
        ),
    ] = None
    symmetry: Annotated[bool, Option("count draw", "Prune turned and mirrored copies.")] = False
    merge: Annotated[
        bool,
        Option(
            "draw worksheet",
            "Each position once, with all its arrows.",
            refused=_why_merge_is_refused,
        ),
    ] = False
    ratings: Annotated[
        Ratings,
        Option(
            "draw",
            "Which nodes show a rating; leaves are where the drawing stops.",
            unused=lambda given: (
                given.searching
                and f"is not used, as {given.searching} shows what the search proves."
            ),
        ),
    ] = "none"
    alpha_beta: Annotated[bool, Option("draw", "Show what alpha-beta proves and cuts.")] = False
    equal: Annotated[
        Equal,
        Option(
            _TREES,
            "Whether alpha-beta cuts a move that can at best equal another.",
            unused=_why_equal_is_unused,
        ),
    ] = "cut"
    evaluate: Annotated[
        Evaluate | None,
        Option(
            "search draw",
            "The estimate: own, open-lines, weighted-lines or FILE.py.",
            "NAME",
            unused=lambda given: (
                (given.command, given.plies, given.order) == ("search", None, "given")
                and f"is not used without {option('plies')}."
            ),
        ),
    ] = None
    pruning: Annotated[bool, Option("search", "Without it, the search is plain minimax.")] = True
    order: Annotated[
        Order, Option("search", "best tries first the move that the estimate likes most.")
    ] = "given"
    remember: Annotated[bool, Option("search", "Keep what was proved about each position.")] = False
    trace: Annotated[bool, Option("search", "List every step.")] = False
    show: Annotated[frozenset[Shown], Option("draw", "Any of names,moves,window,line.", "LIST")] = (
        frozenset()
    )
    steps: Annotated[bool, Option("draw", "A frame for each step of the search or the rating.")] = (
        False
    )
    caption: Annotated[str, Option("block", "Plain text, under the figure.")] = ""
    seed: Annotated[int, Option(f"worksheet {_BOTS}", "The same seed, the same result.", "N")] = 1
    variants: Annotated[int, Option("worksheet", "Different pages to make.", "N")] = 1
    paper: Annotated[Paper, Option("worksheet", "The size of the pages.")] = "a4"
    title: Annotated[str | None, Option("worksheet", "Printed as typed.", "TEXT")] = None
    no_code: Annotated[
        bool, Option("worksheet", "Leave the code off the sheet, but not off the key.")
    ] = False
    seconds: Annotated[float, Option(_BOTS, "Time for each move.", "S")] = 2.0

    @property
    def searching(self) -> str:
        """The option that makes a drawing show alpha-beta, if any does."""
        if self.alpha_beta:
            return option("alpha_beta", True)
        return option("show", "window") if "window" in self.show else ""

    @property
    def is_seeded(self) -> bool:
        return self.command == "worksheet" and self.position is None and self.moves is None


_FORMS: dict[object, Form] = {
    bool: "switch",
    float: "number",
    **dict.fromkeys([int, int | None], "whole"),
    **dict.fromkeys([str, str | None], "text"),
}


def _declared(name: str, default: object) -> Option:
    kind, declared = get_args(Options.__annotations__[name])
    form = _FORMS.get(kind, "other")
    words = next((get_args(t) for t in (kind, *get_args(kind)) if get_origin(t) is Literal), ())
    if words:
        form = "choices" if get_origin(kind) is frozenset else "choice"
    whole: Option = declared._replace(name=name, default=default, form=form, choices=words)
    return whole


OPTIONS = {name: _declared(name, default) for name, default in Options._field_defaults.items()}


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
            note(f"{option(each.name, each.form == 'switch' or None)} {why}")
            options = options._replace(**{each.name: each.default})
    return options
