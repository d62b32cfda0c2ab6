"""The turns and mirrors of a rectangular board."""

from typing import NamedTuple


class Symmetry(NamedTuple):
    """One turn or mirror. `sources[i]` is the square (from 0) whose mark lands on square `i`."""

    name: str
    sources: tuple[int, ...]

    def apply(self, board: str) -> str:
        return "".join(board[source] for source in self.sources)


def board_symmetries(columns: int, rows: int) -> list[Symmetry]:
    """The symmetries of a board: eight for a square and four for a rectangle, "as it is" first."""
    right, bottom = columns - 1, rows - 1
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    origins = {
        "as it is": cells,
        "quarter turn right": [(bottom - c, r) for r, c in cells],
        "half turn": [(bottom - r, right - c) for r, c in cells],
        "quarter turn left": [(c, right - r) for r, c in cells],
        "left-right mirror": [(r, right - c) for r, c in cells],
        "top-bottom mirror": [(bottom - r, c) for r, c in cells],
        "falling diagonal mirror": [(c, r) for r, c in cells],
        "rising diagonal mirror": [(right - c, bottom - r) for r, c in cells],
    }
    return [
        Symmetry(name, tuple(r * columns + c for r, c in sources))
        for name, sources in origins.items()
        if set(sources) == set(cells)
    ]
