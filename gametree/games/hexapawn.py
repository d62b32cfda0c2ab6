"""Hexapawn: three pawns each on a 3×3 board. X starts at the bottom and moves up."""

from functools import cached_property
from typing import NamedTuple

from gametree.common.words import phrase
from gametree.errors import IllegalError
from gametree.game import Kind, Picture, reachable, win_for
from gametree.games.built_in import BuiltIn, rows_of
from gametree.reading.board_text import read_board
from gametree.reading.typed_text import split_turn, with_turn

_SQUARES = [file + rank for rank in "321" for file in "abc"]


class Pawns(NamedTuple):
    """A position: the nine squares from the top left, and the player to move."""

    board: str
    player: int


class Hexapawn(BuiltIn[Pawns, str]):
    name = "hexapawn"
    kind = Kind(ties=False)
    title = phrase("Hexapawn")
    goal = phrase(
        "Player 1's solid pawns move up, Player 2's hollow pawns down. A pawn steps onto an empty "
        "square or captures diagonally. Reach the far row, or leave the other no move, to win. "
        "Square a1 is at the bottom left."
    )

    def start(self) -> Pawns:
        return Pawns("OOO...XXX", 1)

    def moves(self, position: Pawns) -> list[str]:
        """Each move as its two squares, such as "a1a2"."""
        board = position.board
        if "X" in board[:3] or "O" in board[6:]:
            return []
        own, other, ahead = ("X", "O", -3) if position.player == 1 else ("O", "X", 3)
        return sorted(
            _SQUARES[square] + _SQUARES[square + ahead + aside]
            for square, mark in enumerate(board)
            if mark == own
            for aside in (-1, 0, 1)
            if 0 <= square % 3 + aside < 3
            and board[square + ahead + aside] == (other if aside else ".")
        )

    def play_listed(self, position: Pawns, move: str) -> Pawns:
        board = list(position.board)
        origin, target = _SQUARES.index(move[:2]), _SQUARES.index(move[2:])
        board[target], board[origin] = board[origin], "."
        return Pawns("".join(board), 3 - position.player)

    def outcome(self, position: Pawns) -> int | None:
        # Both ways of winning end with the winner's move.
        return None if self.moves(position) else win_for(3 - position.player)

    def canonical(self, position: Pawns) -> Pawns:
        return min(self.images(position))

    def images(self, position: Pawns) -> list[Pawns]:
        mirrored = "".join(position.board[start : start + 3][::-1] for start in (0, 3, 6))
        return [position, Pawns(mirrored, position.player)]

    def parse(self, text: str) -> Pawns:
        body, player = split_turn(text)
        position = Pawns(read_board(body, 3, 3), player)
        if position in self._reachable:
            return position
        other_turn = Pawns(position.board, 3 - player)
        remedy = (
            f"It is Player {3 - player}'s turn there: write {self.format(other_turn)!r}."
            if other_turn in self._reachable
            else f"The game starts at {self.format(self.start())!r}, and X moves up."
        )
        raise IllegalError(f"No game of hexapawn reaches {self.format(position)!r}. {remedy}")

    @cached_property
    def _reachable(self) -> set[Pawns]:
        return set(reachable(self, self.start()))

    def format(self, position: Pawns) -> str:
        return with_turn(position.board, position.player)

    def picture(self, position: Pawns) -> Picture:
        return Picture(rows_of(position.board, 3), "pawns")
