"""A table of results, as data, and as text in columns."""

from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    """Rows under a header. No cell is ever cut short or read as markup."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    align: str  # < or > for each column

    def __str__(self) -> str:
        cells = [[_cell_text(cell) for cell in row] for row in [self.header, *self.rows]]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        lines = []
        for row in cells:
            columns = zip(row, self.align, widths, strict=True)
            lines.append("  ".join(f"{cell:{side}{width}}" for cell, side, width in columns))
        return "\n".join(line.rstrip() for line in lines)


def _cell_text(cell: object) -> str:
    return f"{cell:,}" if isinstance(cell, int) else str(cell)
