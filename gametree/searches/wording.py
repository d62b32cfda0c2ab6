"""The parts that a search's result is worded from, for the command line and the studio alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gametree.common.tables import Table
from gametree.common.values import number_text
from gametree.game import NO_PICTURE, Move, Position, node_name, player_words
from gametree.searches.found import Search
from gametree.tasks.task import Task

_MOST_LISTED = 100


class Fact(NamedTuple):
    """A main result, under its heading. The studio shows only these."""

    heading: str
    words: str

    def __str__(self) -> str:
        return f"{self.heading}: {self.words}"


Part = Fact | Table | str


class Wording:
    """Words for a terminal, where a move goes by what the next command can take: "2 (Out)"."""

    between_moves = ", "
    payoffs_heading = "Payoffs, by backward induction"

    def __init__(self, task: Task) -> None:
        self.game, self.root, self.options = task.game, task.root, task.options

    def move(self, position: Position, move: Move) -> str:
        child = self.game.play_listed(position, move)
        names = self.game.label_of(position, move), node_name(self.game, child)
        return with_name(move, " to ".join(filter(None, names)))

    def payoffs(self, payoffs: Sequence[str]) -> str:
        return ", ".join(payoffs)

    def best_move(self, found: Search) -> Fact:
        moves = found.best_moves or found.line[:1]
        if moves:
            return Fact("Best move", listed([self.move(self.root, m) for m in moves], " or "))
        if self.game.outcome(self.root) is not None:
            return Fact("Best move", "none, as the game is over")
        if self.game.chances(self.root):
            return Fact("Best move", "none, as chance decides")
        if found.nodes_visited == 1:
            return Fact("Best move", "none, as no move was looked at")
        return Fact("Best move", "not known, as finding the soonest win takes too long")

    def best_play(self, found: Search) -> Iterator[Fact]:
        """The whole line, if it is more than its first move."""
        if len(found.line) > 1:
            yield Fact("Best play", self.line(found.line))

    def line(self, moves: Sequence[Move]) -> str:
        names, position = [], self.root
        for move in moves:
            names.append(self.move(position, move))
            position = self.game.play_listed(position, move)
        return listed(names, self.between_moves)


class WordingBesideFigure(Wording):
    """Words to stand beside the tree's figure, where everything goes by its name: "Out"."""

    between_moves = " → "
    payoffs_heading = "Payoffs"

    def move(self, position: Position, move: Move) -> str:
        game, child = self.game, self.game.play_listed(position, move)
        if name := game.label_of(position, move) or game.name_of(child):
            return name
        if game.picture(position) != NO_PICTURE:
            return str(move)
        leaf = game.outcome(child) if game.kind.values == "points" else None
        return f"branch {move}" if leaf is None else f"the leaf {number_text(leaf)}"

    def payoffs(self, payoffs: Sequence[str]) -> str:
        shares = zip(map(player_words, self.game.players), payoffs, strict=True)
        return ", ".join(map(" ".join, shares))


def with_name(number: object, name: str) -> str:
    return f"{number} ({name})" if name else str(number)


def listed(items: Sequence[str], between: str = ", ") -> str:
    """The items in a row, or the start of a very long one."""
    shown, more = between.join(items[:_MOST_LISTED]), len(items) - _MOST_LISTED
    return f"{shown} and {more:,} more (the JSON has all)" if more > 0 else shown
