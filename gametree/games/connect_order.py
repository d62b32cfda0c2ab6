"""Whether the discs of a Connect Four board can have been dropped by turns."""

from typing import Any

from gametree.games.in_a_row import InARow

_MOST_TRIED = 200_000


def why_not_stacked(game: InARow[Any], board: str, first: int) -> str | None:
    """Say why no order of play stacks the discs like this. None if one does, or may.

    It tries to take all discs back off the top, by turns. The caller has checked their numbers.
    """
    columns = game.columns
    stacks = [board[column::columns].lstrip(".")[::-1] for column in range(columns)]
    heights = tuple(map(len, stacks))
    lines = game.completed_lines(board)
    winning = set(lines[0]).intersection(*lines) if lines else None

    def earlier(heights: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """Each square that the last disc can be on, with the heights before it fell."""
        last = game.players[(first + sum(heights)) % 2]
        return [
            ((game.rows - height) * columns + c, (*heights[:c], height - 1, *heights[c + 1 :]))
            for c, height in enumerate(heights)
            if height and stacks[c][height - 1] == last
        ]

    waiting = [each for square, each in earlier(heights) if winning is None or square in winning]
    if lines and not waiting:
        return "play went on after a win, as the line lies under later discs. Take those away"
    seen = set(waiting)
    while waiting and len(seen) < _MOST_TRIED:
        if not any(heights := waiting.pop()):
            return None
        new = [each for _, each in earlier(heights) if each not in seen]
        seen.update(new)
        waiting += new
    if waiting or not board.strip("."):  # too many orders to try them all, or no disc
        return None
    return "its discs cannot have been dropped by turns. Check the order within each column"
