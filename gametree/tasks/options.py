"""Every option, once. The command line, Python's checks and the TOML keys follow from this file."""

# ruff: noqa: RUF009  # `_option` gives a dataclass field

import contextlib
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from os import PathLike
from typing import Any, Literal, NamedTuple, get_args, get_origin

from gametree.errors import InputError, option
from gametree.game import Move, Position
from gametree.tasks import needs
from gametree.tasks.needs import Need
from gametree.tasks.node_text import listed_nodes, listed_notes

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
Shown = Literal[
    "names",
    "moves",
    "window",
    "line",
    "subgames",
    "order",
    "cuts",
    "intervals",
    "negamax",
    "leaves",
]
Evaluate = str | PathLike[str] | Callable[[str], float]
Language = str | PathLike[str]
Moves = str | Iterable[Move]
Nodes = str | int | Iterable[str | int]
Notes = Mapping[Any, Any] | str | Iterable[str]
Players = str | Sequence[str]
Shape = str | int | Sequence[int]

# What an option takes. "other" is checked by whatever reads it, such as a game.
Form = Literal["switch", "whole", "number", "text", "choice", "choices", "nodes", "notes", "other"]
_PLAIN_FORMS: dict[Form, tuple[Any, str]] = {
    "whole": (int, "a whole number"),
    "number": (int | float, "a number"),
    "text": (str, "text in quotes"),
}


class Option(NamedTuple):
    """One option: which commands take it, what it takes, and what it needs of a game."""

    commands: str
    help: str
    metavar: str = ""
    least: int | None = None
    needs: Need | None = None  # of the game
    # These come from the option's line in `Options`.
    name: str = ""
    default: Any = None
    form: Form = "other"
    choices: Sequence[str] = ()

    @property
    def written(self) -> str:
        """The option as a message names it."""
        return option(self.name, not self.default if self.form == "switch" else None)

    def from_text(self, text: str) -> object:
        """Read a value from the command line, where a number is text too."""
        with contextlib.suppress(KeyError, ValueError):
            return {"whole": int, "number": float}[self.form](text)
        return text

    def checked(self, value: Any) -> Any:
        """The value in its usual form, or a refusal that says what the option takes."""
        if self.form == "other" or (value is None and self.default is None):
            return value
        if self.form == "switch":
            if value not in (True, False, None):  # any text would count as true, even "no"
                raise self._refusal(value, f"Give {option('', True)} or {option('', False)}")
            return bool(value)
        if self.form == "nodes":
            return listed_nodes(self.name, value)
        if self.form == "notes":
            return listed_notes(self.name, value) or None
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
            if isinstance(value, str) and self.from_text(value) != value:
                wanted += ", without quotes"
            words = "".join(f", or {option('', word)}" for word in self.choices)
            raise self._refusal(value, f"Give {wanted}{words}")
        if isinstance(value, float) and self.least is not None and not math.isfinite(value):
            raise self._refusal(value, f"Give {wanted} from {self.least} up")
        if self.least is not None and value < self.least:
            raise self._refusal(value, f"Choose {self.least} or more")
        return value

    def _refusal(self, value: object, advice: str) -> InputError:
        shown = option("", value) if isinstance(value, bool) else repr(value)[:60]
        return InputError(f"{option(self.name)} cannot be {shown}. {advice}.")


def _option(default: Any, commands: str, help: str, metavar: str = "", **rules: Any) -> Any:
    """Declare a field of `Options` as an option."""
    return field(default=default, metadata={"option": Option(commands, help, metavar, **rules)})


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
        False, "count draw", "Prune turned and mirrored copies.", needs=needs.ZERO_SUM
    )
    merge: bool = _option(False, "draw worksheet", "Each position once.", needs=needs.ZERO_SUM)
    ratings: Ratings = _option(
        "none",
        "draw worksheet",
        "Where to show them; blank is a question. pn and grundy are for impartial games.",
    )
    alpha_beta: bool = _option(
        False, "draw compare", "Alpha-beta: what it proves, and what it cuts.", needs=needs.ZERO_SUM
    )
    evaluate: Evaluate | None = _option(
        None,
        "search draw",
        "The estimate: own, open-lines, weighted-lines or FILE.py.",
        "NAME",
        needs=needs.ZERO_SUM,
    )
    equal: Equal = _option("cut", _TREES, "Whether to cut a move that can at best be equal.")
    pruning: bool = _option(True, "search", "Without pruning, the search is plain minimax.")
    order: Order = _option(
        "given",
        "search draw",
        "best tries first the move with the best estimate.",
        needs=needs.ZERO_SUM,
    )
    remember: bool = _option(
        False, "search", "Keep what was proved about each position.", needs=needs.ZERO_SUM
    )
    playouts: int | None = _option(
        None,
        "search draw",
        "Monte Carlo tree search, with so many random games.",
        "N",
        least=1,
        needs=needs.COUNTABLE_WINS,
    )
    explore: float | None = _option(
        None,
        "search draw",
        "How much Monte Carlo favours moves with few visits; by default the square root of 2.",
        "C",
        least=0,
    )
    deepen: bool = _option(
        False,
        "search draw",
        "Search 1 ply, then 2, and so on, with the last best line first.",
        needs=needs.ZERO_SUM,
    )
    trace: bool = _option(False, "search", "List every step.")
    show: frozenset[Shown] = _option(
        frozenset(), "draw worksheet", f"Any of {', '.join(get_args(Shown))}.", "LIST"
    )
    hide: frozenset[Hidden] = _option(
        frozenset(), "draw", "Any of plies,turns,footer,best.", "LIST"
    )
    highlight: tuple[str, ...] = _option(
        (), "draw", "Thicken the branch into each node, such as 2.1,In.Fight.", "NODES"
    )
    circle: tuple[str, ...] = _option((), "draw", "A loop round each and all below it.", "NODES")
    arc: tuple[str, ...] = _option((), "draw", "An arc across the branches of each.", "NODES")
    note: Mapping[str, str] | None = _option(None, "draw", "A text beside a node.", "NODE=TEXT")
    fold: tuple[str, ...] = _option((), "draw", "Draw nothing below these.", "NODES")
    open: tuple[str, ...] = _option((), "draw", "Draw on past the plies, to these.", "NODES")
    strategy: str | int | None = _option(
        None, "draw", "Only one best move for this player, and every reply.", "PLAYER"
    )
    equilibrium: int | None = _option(
        None, "draw", "Highlight the moves of the Nth pure equilibrium.", "N", least=1
    )
    direction: Direction | None = _option(None, "draw", "Where play goes; by default, as fits.")
    steps: bool = _option(
        False,
        "draw",
        "A frame for each step of the search or the rating.",
    )
    math: bool = _option(
        False, "draw worksheet equilibria", "$…$ in names, labels and notes is mathematics."
    )
    language: Language = _option(
        "en", "draw worksheet equilibria compare", "en, es, fr, de, or a .po file.", "CODE"
    )
    caption: str = _option("", "block", "Plain text, under the figure.")
    seed: int = _option(1, f"{_TREES} {_BOTS}", "The same seed, the same result.", "N")
    variants: int = _option(1, "worksheet", "Different pages to make.", "N")
    paper: Paper = _option("a4", "worksheet", "The size of the pages.")
    title: str | None = _option(None, "worksheet", "Printed as typed.", "TEXT")
    task: str | None = _option(None, "worksheet", "Your own wording, in place of ours.", "TEXT")
    distinct: bool = _option(False, "worksheet", "Seed trees in which no two leaves are equal.")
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
        of_alpha_beta = sorted(self.show & {"window", "cuts", "intervals"})
        return option("show", of_alpha_beta[0]) if of_alpha_beta else ""

    @property
    def shows_values(self) -> bool:
        """Whether a drawing has to work out what its nodes are worth."""
        return self.ratings != "none" or self.steps or "line" in self.show

    @property
    def has_frames(self) -> bool:
        return self.steps or self.deepen

    @property
    def horizon(self) -> int | None:
        """How many plies deep, or None for no limit."""
        return None if self.plies == "all" else self.plies

    @property
    def has_turns(self) -> bool:
        """Whether it matters who is to move. For N and P, and for Grundy numbers, it does not."""
        return self.ratings not in ("pn", "grundy")

    @property
    def is_seeded(self) -> bool:
        """Whether the seed picks a worksheet's positions."""
        return self.command == "worksheet" and self.position is None and self.moves is None


_FORMS: dict[object, Form] = {
    bool: "switch",
    tuple[str, ...]: "nodes",
    Mapping[str, str] | None: "notes",
    **dict.fromkeys([float, float | None], "number"),
    **dict.fromkeys([int, int | None, Plies | None], "whole"),
    **dict.fromkeys([str, str | None], "text"),
}


def _declared(line: Field[Any]) -> Option:
    """Complete an option from its field's name, type and default."""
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
    """The options that differ from their defaults."""
    return [
        each
        for each in OPTIONS.values()
        # Not by !=, for which an array gives an array.
        if (value := getattr(options, each.name)) is not each.default
        and (each.form == "other" or value != each.default)
    ]
