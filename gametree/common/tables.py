"""A table of results, as data, as text in columns, as HTML for a notebook, and as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

_MOST_ROWS_IN_HTML = 5_000
# What a spreadsheet turns into a date, a time or another number: 3-1, 21:2, 1,200, 007, 1e3, MAR1.
CONVERTED = re.compile(
    r"\d+([-/:.,e]\d+)+|0\d+|\d{12,}|\(\d+\)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\W?\d+",
    re.IGNORECASE,
)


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

    def html(self) -> str:
        """The same table as HTML. Of one that would stall a browser, only the start."""

        def row(tag: str, cells: Sequence[object]) -> str:
            sides = ("left" if side == "<" else "right" for side in self.align)
            texts = (escape(_cell_text(cell).strip()) for cell in cells)
            return "".join(
                f'<{tag} style="text-align: {side}">{text}</{tag}>'
                for side, text in zip(sides, texts, strict=True)
            )

        body = "".join(f"<tr>{row('td', each)}</tr>" for each in self.rows[:_MOST_ROWS_IN_HTML])
        head = f"<thead><tr>{row('th', self.header)}</tr></thead>"
        more = len(self.rows) - _MOST_ROWS_IN_HTML
        rest = f"<p>Rows left out: {more:,}.</p>" if more > 0 else ""
        return f"<table>{head}<tbody>{body}</tbody></table>{rest}"


def notebook_html(parts: Iterable[object]) -> str:
    """Tables and lines of text, for a notebook's cell. The classes keep $…$ from being typeset."""
    blocks = (
        part.html() if isinstance(part, Table) else f"<p>{escape(str(part).strip())}</p>"
        for part in parts
        if part
    )
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(blocks)}</div>'


def csv_file(keys: Sequence[str], records: Iterable[Mapping[str, object]]) -> bytes:
    """A row for each record, for a spreadsheet. Without the byte-order mark, Excel garbles é."""
    output = io.StringIO()
    writer = csv.DictWriter(output, keys, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({key: _kept_as_is(cell) for key, cell in each.items()} for each in records)
    return output.getvalue().encode("utf-8-sig")


def _kept_as_is(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would convert or run."""
    if not isinstance(cell, str):
        return cell
    return f"'{cell}" if CONVERTED.fullmatch(cell) else no_formula(cell)


def no_formula(cell: str) -> str:
    """Keep a spreadsheet from running somebody's text as a formula."""
    formula = re.match(r"[=+\-@\t\r]", cell) and not re.fullmatch(r"[-+]?[\d.]+", cell)
    return f"'{cell}" if formula else cell


def _cell_text(cell: object) -> str:
    return f"{cell:,}" if isinstance(cell, int) else str(cell)
