"""A game as a table of strategies, with its equilibria, and how that is shown."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from gametree.common.tables import Table, notebook_html
from gametree.common.values import Value, payoffs_text
from gametree.game import counted, player_words

_MOST_CELLS = 4_096
_MOST_COLUMNS = 8

Strategy = tuple[str, ...]  # a move for each of a player's nodes or sets, in reading order


class Equilibrium(NamedTuple):
    """A strategy for each player, from which nobody gains by changing theirs alone."""

    strategies: tuple[Strategy, ...]
    payoffs: tuple[Value, ...]
    subgame_perfect: bool


@dataclass(frozen=True, repr=False)
class StrategicForm:
    """A game as a table of strategies, with its equilibria.

    `table` has the payoffs for each choice of `strategies`, the last player's changing first.
    """

    players: tuple[str, ...]
    strategies: tuple[list[Strategy], ...]
    table: list[tuple[Value, ...]]
    equilibria: list[Equilibrium]
    figure: Callable[[], Any] | None = field(default=None, compare=False)  # draws the table

    def __repr__(self) -> str:
        size = " × ".join(str(len(each)) for each in self.strategies)
        found = counted(len(self.equilibria), "pure equilibrium", "pure equilibria")
        return f"<StrategicForm: {size}, {found}>"

    def _repr_html_(self) -> str:
        return notebook_html(in_words(self))


def strategy_text(strategy: Strategy) -> str:
    """A strategy as a table prints it: In/Fight."""
    return "/".join(strategy) or "(no move)"


def in_words(form: StrategicForm) -> Iterator[str | Table]:
    """The tables of payoffs and of equilibria, with the lines that explain them."""
    yield f"Payoffs are in the order {', '.join(map(player_words, form.players))}."
    if any(len(each[0]) > 1 for each in form.strategies):
        yield "A strategy has a move for each of its player's nodes or sets, in reading order."
    if len(form.table) > _MOST_CELLS:
        yield f"\nThe table has {len(form.table):,} cells, and at most {_MOST_CELLS:,} are printed."
    yield from _tables(form)
    yield from _listed(form)


def _tables(form: StrategicForm) -> Iterator[str | Table]:
    """The first two players choose the row and the column, and any others the table."""
    marks = {each.strategies: "**" if each.subgame_perfect else "*" for each in form.equilibria}
    payoffs = dict(zip(product(*form.strategies), form.table, strict=True))
    names = [*map(player_words, form.players), ""]
    alone: list[list[Strategy]] = [] if names[1] else [[()]]
    rows, columns, *others = [*form.strategies, *alone]
    down, across = names[:2]
    if is_turned := len(columns) > max(len(rows), _MOST_COLUMNS):  # long lines would wrap
        rows, columns, down, across = columns, rows, across, down

    def cell(row: Strategy, column: Strategy, rest: tuple[Strategy, ...]) -> str:
        pair = (column, row) if is_turned else (row, column)
        profile = (*pair, *rest)[: len(form.players)]
        return f"{payoffs_text(payoffs[profile])} {marks.get(profile, ''):2}"

    header = ["", *(strategy_text(column) + "   " for column in columns)]
    axes = f"Rows: {down}; columns: {across}" if across else f"Rows: {down}"
    rows_left = _MOST_CELLS // len(columns)
    for rest in product(*others):
        given = [
            f"{name} plays {strategy_text(s)}" for name, s in zip(names[2:], rest, strict=False)
        ]
        body = [
            [strategy_text(row), *(cell(row, column, rest) for column in columns)]
            for row in rows[:rows_left]
        ]
        yield "\n" + "; ".join([axes, *given])
        yield Table(header, body, "<" + ">" * len(columns))
        if not (rows_left := rows_left - len(body)):
            return


def _listed(form: StrategicForm) -> Iterator[str | Table]:
    """The equilibria, in a table of their own."""
    if not form.equilibria:
        yield "\nThere is no equilibrium in pure strategies.\n"
        return
    perfect = sum(each.subgame_perfect for each in form.equilibria)
    found = counted(len(form.equilibria), "equilibrium", "equilibria")
    yield f"\n{found} in pure strategies (*), {perfect:,} subgame perfect (**):\n"
    rows = [
        [*map(strategy_text, strategies), payoffs_text(payoffs), "yes" if is_perfect else "no"]
        for strategies, payoffs, is_perfect in form.equilibria
    ]
    header = [*map(player_words, form.players), "Payoffs", "Subgame perfect"]
    yield Table(header, rows, "<" * len(header))
    yield ""
