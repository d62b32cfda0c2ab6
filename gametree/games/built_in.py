"""What our own games share: they play quickly for a search, and check a caller's move."""

from abc import abstractmethod

from gametree.errors import IllegalError, quoted, wrong_type
from gametree.game import Game, M, P


class BuiltIn(Game[P, M]):
    """The base of our own games. Each gives `play_listed`, and gets `play` with its checks."""

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    @property
    def scored(self) -> bool:
        """Whether it has points. A user's game that is built on this one is asked by this name."""
        return self.kind.values == "points"

    def to_move(self, position: P, /) -> int:
        """Most of our positions have a field that says so."""
        return position.player  # type: ignore[attr-defined, no-any-return]

    @abstractmethod
    def play_listed(self, position: P, move: M, /) -> P: ...

    def play(self, position: P, move: M, /) -> P:
        if type(position) is not type(self.start()):
            raise wrong_type("The position", position, "one from start(), play() or parse()")
        if self.outcome(position) is not None:
            raise game_over(self.format(position), move)
        legal = self.moves(position)
        if move not in legal:
            raise not_a_move(self.format(position), move)
        return self.play_listed(position, legal[legal.index(move)])


def game_over(position: str, move: object) -> IllegalError:
    return IllegalError(f"The game is over in {quoted(position)}, so {move} cannot be played.")


def not_a_move(position: str, move: object) -> IllegalError:
    return IllegalError(
        f"{move!r} is not a move in {quoted(position)}. Choose one from moves(position)."
    )


def rows_of(board: str, columns: int) -> tuple[tuple[str, ...], ...]:
    """A board as the rows of a picture."""
    marks = ["" if mark == "." else mark for mark in board]
    return tuple(tuple(marks[start : start + columns]) for start in range(0, len(marks), columns))
