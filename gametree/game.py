"""The small protocol that every game follows, and the words shared by all games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from gametree.common.memory import MemoryGuard
from gametree.common.values import Value, is_unknown
from gametree.common.words import phrase
from gametree.errors import InputError, UnequalError, note, wrong_type

# Each game chooses its own types; the analysis only hands them back.
Position = Any
Move = Any

Estimate = Callable[[Position], float]
# From a position and its estimate: who moves, and each child's estimate, move and position.
Children = Callable[[Position, Any], tuple[int, list[tuple[Any, Move, Position]]]]

P = TypeVar("P", bound=Hashable)
M = TypeVar("M")

MOST_PLAYERS = 6
CHANCE = 0  # in place of a player, where nobody chooses

Cell = tuple[int, int]  # row, column
PictureKind = Literal["grid", "pawns", "discs", "sticks", "bar", "text"]


class Picture(NamedTuple):
    """What a position looks like, as plain data.

    `rows` holds one mark per cell, with "" for an empty one. `kind` says how to draw them:
    "grid" (X and O between lines), "pawns" (X and O as pawns), "discs" (solid and hollow),
    "sticks" (a stick for any mark), "bar" (a square for any mark, crossed if it is X) or "text"
    (each row is a line). `highlighted` cells are struck through, as a winning line is.
    """

    rows: Sequence[Sequence[str]]
    kind: PictureKind = "grid"
    highlighted: Sequence[Cell] = ()


# A node with this picture is drawn as the triangle of its chooser.
NO_PICTURE = Picture((), "text")


def text_picture(text: str) -> Picture:
    """A picture that is only lines of text."""
    return Picture(tuple((line,) for line in text.splitlines() or [""]), "text")


class Size(NamedTuple):
    """Lower bounds on what lies below a position, found without the work; 0 if unknown."""

    plies: int = 0
    classes: int = 0
    moves: int = 0  # from one position of each class
    positions: int = 0
    all_moves: int = 0  # from every position


class Outline(NamedTuple):
    """What a search can be told beforehand, quickly; 0 if unknown."""

    least_visits: int = 0
    # Exact, for a position that holds its whole tree.
    leaves: int = 0
    depth: int = 0
    has_chance: bool = False
    has_fractions: bool = False
    has_points: bool = False  # a leaf is neither 1, 0 nor -1
    has_estimates: bool = False


class Verdict(NamedTuple):
    """What a rule says of an impartial game's position, with no search."""

    mover_wins: bool
    grundy: int | None = None
    plies_to_end: int | None = None


class Kind(NamedTuple):
    """What sort of game it is. `needs.py` holds what each sort of work asks of it."""

    # Ratings are +1, 0 and -1. Points are any numbers, and so are the averages that chance gives.
    # Both are from Player 1's side, and the other player gets the opposite. With payoffs, each of
    # up to six players gets their own.
    values: Literal["ratings", "points", "payoffs"] = "ratings"
    chance: bool = False
    estimate: bool = False
    ties: bool = True  # whether a game can end in one
    typed: bool = False  # a position holds its whole tree, as somebody typed it
    move: Literal["move", "square", "column"] = "move"  # the last two are on a board of X and O
    # Both players have the same moves. Whoever has none loses or, in misère, wins.
    impartial: Literal["", "normal", "misere"] = ""


class Game(ABC, Generic[P, M]):
    """The rules of a game.

    Positions are immutable and hashable, and know whose turn it is. A move is written as
    `str(move)`. Reaching a position by two routes is fine; meeting it twice on one is an error.
    """

    name = "game"
    title = phrase("A game")
    goal = ""
    legend = ""  # how to read its pictures
    players: tuple[str, ...] = (
        phrase("Player {number}", number=1),
        phrase("Player {number}", number=2),
    )
    first = 1  # who began, where a position does not say
    kind = Kind()
    # A quicker way to each move with the estimate after it, with ±∞ for a win and 0 for a tie.
    estimates_after: Callable[[P, Sequence[M]], list[tuple[M, float]]] | None = None
    # For looking ahead: what can stand in for a position, and a quick way to its children.
    lighter: Callable[[P], tuple[Hashable, Children]] | None = None
    # A quicker way to the outcome of a random game from an unfinished position. Given `random`,
    # it must play moves[int(random() * len(moves))] each time, so that a seed means one thing.
    random_outcome: Callable[[P, Callable[[], float]], float] | None = None

    @abstractmethod
    def start(self) -> P:
        """The position before the first move."""

    @abstractmethod
    def to_move(self, position: P, /) -> int:
        """Who chooses here: a player's number, from 1, or CHANCE."""

    @abstractmethod
    def moves(self, position: P, /) -> Sequence[M]:
        """The legal moves, always in the same order; at least one until the game is over."""

    @abstractmethod
    def play(self, position: P, move: M, /) -> P:
        """The position after a legal move."""

    @abstractmethod
    def outcome(self, position: P, /) -> float | None:
        """+1 if Player 1 has won, -1 if Player 2 has, 0 for a tie; None until the game is over."""

    def payoffs(self, position: P, /) -> tuple[Value, ...]:
        """What each player gets from a finished game. `outcome` is the first of these."""
        outcome = self.outcome(position) or 0
        return outcome, 0 - outcome

    def information_set(self, position: P, /) -> Hashable:
        """The same for positions that their chooser cannot tell apart; None if they can."""
        return None

    def play_listed(self, position: P, move: M, /) -> P:
        """`play` for a move that `moves` gave. Searches call this, so it may skip the checks."""
        return self.play(position, move)

    def estimate(self, position: P, /) -> float:
        """A guess at the value of an unfinished position, from Player 1's side."""
        raise InputError(f"{self.name} has no estimate. Give it an estimate(position) method.")

    def canonical(self, position: P, /) -> Hashable:
        """A value that is the same for all positions of one symmetry class, and only for them."""
        return position

    def children_with_classes(self, position: P, /) -> Iterator[tuple[M, P, Hashable]]:
        """Each move from an unfinished position, with the child and the child's `canonical`.

        Rating spends most of its time here, so a game may do it in a quicker way of its own.
        """
        for move in self.moves(position):
            child = self.play_listed(position, move)
            yield move, child, self.canonical(child)

    def images(self, position: P, /) -> Sequence[P]:
        """The position, followed by its turns and mirrors. Some may coincide."""
        return [position]

    def parse(self, text: str, /) -> P:
        """The position that `text` describes."""
        raise InputError(f"{self.name} cannot read a position. Give it a parse(text) method.")

    def read(self, position: object, /) -> P:
        """A caller's position: one of the game's own, or anything whose text `parse` takes."""
        if position is None:
            raise wrong_type("The position", position, "one of the game's own, or text")
        if hasattr(position, "tolist"):  # a NumPy array, whose text may be cut short
            position = position.tolist()
        own = type(position) is type(self.start()) and not isinstance(position, str)
        return cast(P, position) if own else self.parse(str(position))

    def format(self, position: P, /) -> str:
        """Text that `parse` reads back."""
        return str(position)

    def picture(self, position: P, /) -> Picture:
        """What a figure shows of the position."""
        return text_picture(self.format(position))

    def ply(self, position: P, /) -> int:
        """The moves played so far, if the position shows it. Figures number their plies from it."""
        return 0

    def size(self, position: P, /) -> Size:
        """How much is sure to lie below, so that hopeless work is refused at once."""
        return Size()

    def chances(self, position: P, /) -> Sequence[Fraction]:
        """The chance of each move, where `to_move` is CHANCE."""
        return ()

    def name_of(self, position: P, /) -> str:
        """The name that a position was given, if any."""
        return ""

    def label_of(self, position: P, move: M, /) -> str:
        """What a move is called; empty if it goes by its own text."""
        return ""

    def chance_labels(self, position: P, /) -> Sequence[str]:
        """The chances as a figure prints them."""
        return [str(chance) for chance in self.chances(position)]

    def given_estimate(self, position: P, /) -> Value | None:
        """An estimate that was typed with the position, and so is drawn with it."""
        return None

    def without_turn(self, position: P, /) -> str:
        """In an impartial game, the position's text, the same whoever is to move."""
        return self.format(position).removesuffix(":2")

    def verdict(self, position: P, /) -> Verdict | None:
        """Who wins, if a rule such as the nim-sum tells. It must then do so for all positions
        below.
        """
        return None

    def outline(self, position: P, /, symmetry: bool = False) -> Outline:
        """What a search can be told of the tree below, without growing it."""
        return Outline(has_chance=self.kind.chance)

    def require_equality(self, position: P, /, by_class: bool) -> None:
        """Refuse work that must recognise positions, or their classes, if it could not."""


AnyGame = Game[Any, Any]


def reachable(game: AnyGame, root: Position) -> Iterator[Position]:
    """The root and every position that play can reach from it, nearest first."""
    positions, seen, check_memory = [root], {root}, MemoryGuard("list")
    yield root
    for position in positions:  # the loop sees the positions that we add
        for move in game.moves(position) if game.outcome(position) is None else []:
            if (child := game.play_listed(position, move)) not in seen:
                seen.add(child)
                positions.append(child)
                if len(positions) % 500 == 0:
                    check_memory()
                yield child


def note_if_unequal(game: AnyGame, root: Position, by_class: bool) -> None:
    """Warn if positions cannot be recognised, for work that then stays right but saves nothing."""
    try:
        game.require_equality(root, by_class)
    except UnequalError as doubt:
        note(doubt.template)


def win_for(player: int) -> int:
    """The rating of a win for `player`. Ratings are always from Player 1's side."""
    return 1 if player == 1 else -1


def chooser_name(game: AnyGame, position: Position) -> str:
    chooser = game.to_move(position)
    return phrase("chance") if chooser == CHANCE else game.players[chooser - 1]


def node_name(game: AnyGame, position: Position) -> str:
    """The name that a node was given. A leaf that is a text, as in a bare shape, goes by that."""
    outcome = game.outcome(position)
    return game.name_of(position) or (str(outcome) if is_unknown(outcome) else "")


def player_words(name: str) -> str:
    """A player as a sentence names them: "Player 2", as a bare 2 would pass for a payoff."""
    return phrase("Player {number}", number=name) if name.isdecimal() else name


def rating_numeral(rating: int) -> str:
    return {1: "+1", 0: "0", -1: "−1"}[rating]


def winner_name(game: AnyGame, value: float) -> str:
    """The player whom a value that is not 0 favours."""
    return game.players[0 if value > 0 else 1]


def rating_words(game: AnyGame, rating: int) -> str:
    return phrase("{player} wins", player=winner_name(game, rating)) if rating else phrase("tie")


def verdict_text(game: AnyGame, rating: int) -> str:
    """A rating with its meaning: +1 (X wins)."""
    return f"{rating:+} ({rating_words(game, rating)})" if rating else "0 (tie)"


def counted(number: int, noun: str, plural: str = "") -> str:
    """A count with its unit: 1 ply, 2,000 plies."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
